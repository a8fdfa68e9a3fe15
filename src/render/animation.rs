//! An animated GIF of a game, written frame by frame.

use std::io::{self, Write};

use resvg::tiny_skia::Pixmap;

use super::look::Look;
use super::raster::SMALLEST_ART;
use super::scene::{Scene, duration};
use super::sheet::{Caption, Plan, Sheet};
use super::still::{check_cancelled, most_lines, panel_caption};
use super::style::Style;
use crate::engine::JobControl;
use crate::puzzle::{Game, Moment, Puzzle};

/// About two minutes.
const MOST_MOMENTS: usize = 300;
/// In hundredths of a second, as GIF counts.
const FRAME: u16 = 4;
const REST: u16 = 14;
const REST_AT_ENDS: u16 = 130;
/// Each line of a caption is given this long to be read.
const REST_FOR_A_LINE: u16 = 110;
/// Browsers show a shorter frame for a tenth of a second.
const SHORTEST_FRAME: f32 = 2.0;
const MOST_PIXELS: usize = 8 * 1024 * 1024;
/// The palette entry for a pixel that stays as it was.
const UNCHANGED: u8 = 255;

/// Why a game would make a GIF too long to be useful, if it would.
pub(crate) fn gif_refusal(game: &Game) -> Option<String> {
    (game.moment_count() > MOST_MOMENTS).then(|| {
        format!("this GIF would be too long to watch (the limit is {MOST_MOMENTS} snapshots). Make a storyboard instead")
    })
}

/// A GIF that is laid out, and is drawn as it is written.
pub(crate) struct Animation {
    game: Game,
    style: Style,
    sheet: Sheet,
}

impl Animation {
    pub(crate) fn new(puzzle: &Puzzle, game: Game, style: Style, job: &JobControl) -> io::Result<Self> {
        let usual_cell = (640 / game.board().width().max(game.board().height())).min(48);
        let lines = most_lines(&game, 0..game.moment_count(), &style, job);
        let sheet = Sheet::new(
            puzzle,
            &style,
            &Plan { panels: 1, usual_cell, most_pixels: MOST_PIXELS, caption_width: 280.0, lines },
        )?;
        Ok(Self { game, style, sheet })
    }

    pub(crate) fn cell(&self) -> f32 {
        self.sheet.cell
    }

    pub(crate) fn is_one_frame(&self) -> bool {
        self.game.moment_count() == 1
    }

    pub(crate) fn write(&self, out: impl Write, job: &JobControl) -> io::Result<()> {
        let Self { game, style, sheet } = self;
        let blank = sheet.blank()?;
        let draw = |moment: &Moment, before: Option<&Moment>, progress: f32, caption: &Caption| {
            let mut pixmap = blank.clone();
            sheet.draw(
                &mut pixmap,
                0,
                Scene::Moving { moment, before: before.map(|before| &before.snapshot), progress },
                caption,
            );
            pixmap
        };
        let landmarks = game.landmarks();
        let samples = landmarks.iter().step_by(landmarks.len().div_ceil(6));
        let samples = samples
            .map(|&(index, _)| draw(&game.moment(index), None, 1.0, &panel_caption(game, index, style)));
        let mut frames = Frames::new(out, &blank, Colours::of(samples, sheet.look))?;
        let mut before = None;
        job.set_total(game.moment_count());
        for index in 0..game.moment_count() {
            let (moment, caption) = (game.moment(index), panel_caption(game, index, style));
            let delays = self.delays(index, &moment, caption.lines.len());
            for (frame, &delay) in (1_u16..).zip(&delays) {
                check_cancelled(job)?;
                frames.add(
                    &draw(&moment, before.as_ref(), f32::from(frame) / delays.len() as f32, &caption),
                    delay,
                )?;
            }
            before = Some(moment);
            job.advance(1);
        }
        frames.encoder.into_inner().map(drop).map_err(io_error)
    }

    /// How long each frame of the way into a moment stays. The last is the rest at that moment.
    fn delays(&self, index: usize, moment: &Moment, lines: usize) -> Vec<u16> {
        // Cells of a few pixels are flat colours, which show no motion.
        let in_motion = if index == 0 || self.sheet.cell < SMALLEST_ART {
            0
        } else {
            (duration(moment) * 100.0) as u16 / FRAME - 1
        };
        let rest = if index == 0 || index + 1 == self.game.moment_count() {
            REST_AT_ENDS
        } else if in_motion == 0 {
            3 * REST
        } else {
            REST
        };
        // A faster GIF has fewer frames, and a slower one longer frames.
        let speed = self.style.speed;
        let count = (f32::from(in_motion) / speed.max(1.0)).round();
        let (frame, total) = (
            (f32::from(FRAME) / speed.min(1.0)).floor(),
            f32::from(in_motion * FRAME + rest + lines as u16 * REST_FOR_A_LINE) / speed,
        );
        let mut delays = vec![frame as u16; count as usize];
        delays.push((total - frame * count).max(SHORTEST_FRAME).round() as u16);
        delays
    }
}

/// One palette for all frames, so that nothing flickers.
struct Colours {
    palette: Vec<[u8; 3]>,
    /// The nearest entry for each colour met so far, by its top six bits of red, green and blue.
    nearest: Vec<Option<u8>>,
}

impl Colours {
    fn of(samples: impl Iterator<Item = Pixmap>, look: Look) -> Self {
        // The flat colours are kept exact, and the rest of the palette goes to the art.
        let flat = [
            look.palette.backdrop,
            look.palette.tray,
            look.palette.tiles[0],
            look.palette.tiles[1],
            look.palette.text,
        ]
        .map(|colour| colour.0);
        let mut art: Vec<u8> = flat.concat();
        for sample in samples {
            art.extend(
                sample.data().as_chunks::<4>().0.iter().filter(|pixel| !flat.contains(pixel)).flatten(),
            );
        }
        let learnt = color_quant::NeuQuant::new(3, usize::from(UNCHANGED) - flat.len(), &art).color_map_rgb();
        let palette = flat
            .into_iter()
            .map(|[red, green, blue, _]| [red, green, blue])
            .chain(learnt.as_chunks().0.iter().copied())
            .collect();
        Self { palette, nearest: vec![None; 1 << 18] }
    }

    fn index_of(&mut self, pixel: &[u8]) -> u8 {
        let key = pixel[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        *self.nearest[key].get_or_insert_with(|| {
            let distance = |entry: &[u8; 3]| {
                entry.iter().zip(pixel).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            (0..=u8::MAX)
                .zip(&self.palette)
                .min_by_key(|(_, entry)| distance(entry))
                .map_or(0, |(index, _)| index)
        })
    }
}

struct Frames<W: Write> {
    encoder: gif::Encoder<W>,
    colours: Colours,
    shown: Vec<u8>,
}

impl<W: Write> Frames<W> {
    fn new(out: W, blank: &Pixmap, colours: Colours) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(
            out,
            blank.width() as u16,
            blank.height() as u16,
            colours.palette.as_flattened(),
        )
        .map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
        Ok(Self { encoder, colours, shown: vec![UNCHANGED; blank.pixels().len()] })
    }

    /// Writes only the pixels that differ from the frame before.
    fn add(&mut self, pixmap: &Pixmap, delay: u16) -> io::Result<()> {
        let changes = pixmap.data().chunks(4).zip(&mut self.shown).map(|(pixel, shown)| {
            let index = self.colours.index_of(pixel);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let frame = gif::Frame::from_indexed_pixels(
            pixmap.width() as u16,
            pixmap.height() as u16,
            changes.collect::<Vec<u8>>(),
            Some(UNCHANGED),
        );
        self.encoder
            .write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
            .map_err(io_error)
    }
}

fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
