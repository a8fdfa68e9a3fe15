//! Every way to write a puzzle out, for the window and the command line alike.

use std::io::{self, Write};

use crate::engine::{JobControl, Rules};
use crate::format;
use crate::puzzle::{Game, Goal, Puzzle};
use crate::render::{self, Look, Pixmap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Ron,
    Json,
    Csv,
    Text,
    Code,
    Png,
    Gif,
    Storyboard,
}

impl Format {
    pub(crate) const ALL: [Self; 8] =
        [Self::Ron, Self::Json, Self::Csv, Self::Text, Self::Code, Self::Png, Self::Gif, Self::Storyboard];

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Text => "txt",
            Self::Code => "code",
            Self::Png | Self::Storyboard => "png",
            Self::Gif => "gif",
        }
    }

    /// The puzzle in this format, unless it is a picture.
    pub(crate) fn text(self, puzzle: &Puzzle) -> Option<String> {
        Some(match self {
            Self::Ron => format::to_ron(puzzle),
            Self::Json => format::to_json(&puzzle.board),
            Self::Csv => format::to_csv(&puzzle.board),
            Self::Text => format::to_text(&puzzle.board),
            Self::Code => format::to_share_code(puzzle) + "\n",
            Self::Png | Self::Gif | Self::Storyboard => return None,
        })
    }

    /// What this puzzle has that the format cannot hold: "the title and the rules".
    pub(crate) fn leaves_out(self, puzzle: &Puzzle) -> Option<String> {
        let parts = [
            (!puzzle.title.is_empty(), "title"),
            (!puzzle.author.is_empty(), "author"),
            (!puzzle.notes.is_empty(), "notes"),
            (puzzle.rules != Rules::default(), "rules"),
            (puzzle.goal != Goal::default(), "goal"),
            (puzzle.move_limit.is_some(), "move limit"),
            (!puzzle.solution.is_empty(), "solution"),
        ];
        let lost: Vec<&str> = parts.into_iter().filter(|&(has, _)| has).map(|(_, name)| name).collect();
        let (last, others) =
            lost.split_last().filter(|_| matches!(self, Self::Json | Self::Csv | Self::Text))?;
        Some(if others.is_empty() {
            format!("the {last}")
        } else {
            format!("the {} and {last}", others.join(", "))
        })
    }
}

/// One thing to write.
pub(crate) struct Export {
    pub(crate) format: Format,
    pub(crate) puzzle: Puzzle,
    pub(crate) look: Look,
    /// For a PNG, the game and the moment to show instead of the starting board.
    pub(crate) moment: Option<(Game, usize)>,
}

impl std::fmt::Debug for Export {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.format.fmt(formatter)
    }
}

impl Export {
    /// The opening cascade, and then the stored solution if that wins.
    fn game(&self) -> Game {
        let mut game = Game::new(&self.puzzle);
        let _ = self.puzzle.solution.iter().try_for_each(|&swap| game.play(swap).map(drop));
        if !game.is_won() {
            game.rewind_to(0);
        }
        game
    }

    pub(crate) fn picture(&self, job: &JobControl) -> io::Result<Pixmap> {
        let title = self.puzzle.title();
        match (self.format, &self.moment) {
            (Format::Storyboard, _) => render::storyboard(&self.game(), title, self.look, job),
            (_, Some((game, index))) => render::picture(game, *index, title, self.look),
            (_, None) => render::picture(&Game::new(&self.puzzle), 0, title, self.look),
        }
    }

    pub(crate) fn write(&self, out: &mut dyn Write, job: &JobControl) -> io::Result<()> {
        if let Some(text) = self.format.text(&self.puzzle) {
            return out.write_all(text.as_bytes());
        }
        if self.format == Format::Gif {
            let game = self.game();
            return match render::gif_refusal(&game) {
                Some(advice) => Err(io::Error::other(advice)),
                None => render::write_gif(out, &game, self.puzzle.title(), self.look, job),
            };
        }
        render::write_png(
            out,
            &self.picture(job)?,
            (format::PNG_KEYWORD, format::to_share_code(&self.puzzle)),
            job,
        )
    }

    pub(crate) fn write_file(
        &self,
        path: &std::path::Path,
        job: &JobControl,
    ) -> Result<(), super::FileError> {
        super::atomic::write_with(path, |file| {
            let mut out = io::BufWriter::new(file);
            self.write(&mut out, job)?;
            out.flush()
        })
    }
}
