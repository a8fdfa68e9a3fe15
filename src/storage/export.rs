//! Every way to write a puzzle out, for the window and the command line alike.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{FileError, Format, atomic};
use crate::engine::JobControl;
use crate::format::{self, MAX_INPUT_BYTES};
use crate::puzzle::{Game, Puzzle};
use crate::render::{self, Look, Pixmap};

/// One thing to write.
#[derive(Debug)]
pub(crate) struct Export {
    pub(crate) format: Format,
    pub(crate) puzzle: Puzzle,
    pub(crate) look: Look,
    /// For a PNG, the game and the moment to show instead of the starting board.
    pub(crate) moment: Option<(Game, usize)>,
}

/// An export that nothing but a failed write can still stop.
pub(crate) enum Prepared<'a> {
    Bytes(Vec<u8>),
    /// Drawn as it is written, because all its frames would take too much memory.
    Gif(&'a Export, Game),
}

fn too_large() -> io::Error {
    io::Error::other("it would be larger than the limit of 32 MB, and could not be opened again")
}

/// The text of a board file, unless it would be too large to read back.
pub(crate) fn board_file(puzzle: &Puzzle) -> io::Result<String> {
    let text = format::to_ron(puzzle);
    if text.len() > MAX_INPUT_BYTES { Err(too_large()) } else { Ok(text) }
}

impl Export {
    /// The puzzle as text. For a picture, that is the share code inside it.
    pub(crate) fn text(&self) -> io::Result<String> {
        let board = self.puzzle.board();
        Ok(match self.format {
            Format::Ron => board_file(&self.puzzle)?,
            Format::Json => format::to_json(board),
            Format::Csv => format::to_csv(board),
            Format::Text => format::to_text(board),
            _ => format::share_code_within_limit(&self.puzzle).ok_or_else(too_large)? + "\n",
        })
    }

    /// What the user should know of the result, as a clause.
    pub(crate) fn warning(&self) -> Option<String> {
        let missing = if self.format.is_picture() {
            render::missing_letters(self.puzzle.title())
        } else {
            String::new()
        };
        (!missing.is_empty()).then(|| {
            format!("the picture's title lacks “{missing}”, which no font on this computer can draw")
        })
    }

    /// The opening cascade, and then the stored solution if that wins.
    fn game(&self, job: &JobControl) -> io::Result<Game> {
        let cancelled = || io::Error::other("it was cancelled");
        let check_length = |game: &Game| match render::gif_refusal(game) {
            Some(advice) if self.format == Format::Gif => Err(io::Error::other(advice)),
            _ => Ok(()),
        };
        let opening = Game::new_watched(&self.puzzle, &job.part()).ok_or_else(cancelled)?;
        let mut game = opening.clone();
        check_length(&game)?;
        for &swap in self.puzzle.solution() {
            if job.is_cancelled() {
                return Err(cancelled());
            } else if game.play(swap).is_err() {
                break;
            }
            check_length(&game)?;
        }
        Ok(if game.is_won() { game } else { opening })
    }

    pub(crate) fn picture(&self, most_pixels: usize, job: &JobControl) -> io::Result<Pixmap> {
        let (title, look) = (self.puzzle.title(), self.look);
        match (self.format, &self.moment) {
            (Format::Storyboard, _) => render::storyboard(&self.game(job)?, title, look, most_pixels, job),
            (_, Some((game, index))) => render::picture(game, *index, title, look, most_pixels),
            (_, None) => render::picture(&Game::new(&self.puzzle), 0, title, look, most_pixels),
        }
    }

    /// A PNG that carries the puzzle, with cells small enough for the file to stay within `limit` bytes.
    fn png(&self, limit: usize, job: &JobControl) -> io::Result<Vec<u8>> {
        const FEWEST_PIXELS: usize = 100_000;
        let code = self.text()?;
        let mut most_pixels = render::MOST_PIXELS;
        while most_pixels >= FEWEST_PIXELS && code.len() < limit {
            let (picture, mut bytes) = (self.picture(most_pixels, job)?, Vec::new());
            render::write_png(&mut bytes, &picture, (format::PNG_KEYWORD, code.trim_end()), job)?;
            if bytes.len() <= limit {
                return Ok(bytes);
            }
            let share = (limit - code.len()) as f64 / (bytes.len() - code.len()) as f64;
            most_pixels = (picture.pixels().len().min(most_pixels) as f64 * share * 0.9) as usize;
        }
        Err(too_large())
    }

    pub(crate) fn prepare(&self, job: &JobControl) -> io::Result<Prepared<'_>> {
        Ok(match self.format {
            Format::Gif => Prepared::Gif(self, self.game(job)?),
            Format::Png | Format::Storyboard => Prepared::Bytes(self.png(MAX_INPUT_BYTES, job)?),
            _ => Prepared::Bytes(self.text()?.into_bytes()),
        })
    }
}

impl Prepared<'_> {
    pub(crate) fn write(&self, out: &mut dyn Write, job: &JobControl) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => out.write_all(bytes),
            Self::Gif(export, game) => render::write_gif(out, game, export.puzzle.title(), export.look, job),
        }
    }

    pub(crate) fn write_file(&self, path: &Path, job: &JobControl) -> Result<(), FileError> {
        atomic::write_with(path, |file| {
            let mut out = BufWriter::new(file);
            self.write(&mut out, job)?;
            out.flush()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Board, Cell, Random};
    use crate::render::Palette;

    fn export(format: Format, puzzle: Puzzle) -> Export {
        Export { format, puzzle, look: Look { palette: &Palette::DARK, numbers: false }, moment: None }
    }

    #[test]
    fn a_picture_shrinks_until_its_file_is_within_the_limit() {
        let mut random = Random::new(1);
        let board = Board::from_fn(24, 24, |_| Cell::candy(1 + random.below(9999) as u16).unwrap());
        let (export, job) = (export(Format::Png, Puzzle::new(board)), JobControl::default());
        let limit = export.png(usize::MAX, &job).unwrap().len() / 3;
        let bytes = export.png(limit, &job).unwrap();
        assert!(bytes.len() <= limit);
        assert_eq!(format::read(&bytes), Ok(export.puzzle.clone()));
        assert!(export.png(2000, &job).unwrap_err().to_string().contains("could not be opened again"));
    }

    #[test]
    fn a_puzzle_too_large_to_read_back_is_not_written() {
        let puzzle = Puzzle::new(Board::blank(1, 1)).with_notes("a".repeat(MAX_INPUT_BYTES));
        for format in [Format::Ron, Format::Code, Format::Png] {
            assert!(export(format, puzzle.clone()).prepare(&JobControl::default()).is_err(), "{format:?}");
        }
    }
}
