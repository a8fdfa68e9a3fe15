//! An animated GIF of a game, written frame by frame.

use std::io::{self, Write};

use resvg::tiny_skia::Pixmap;

use super::raster::SMALLEST_ART;
use super::scene::{Look, Scene, duration};
use super::sheet::{MOST_PIXELS, Plan, Sheet};
use super::still::check_cancelled;
use crate::engine::JobControl;
use crate::puzzle::{Game, Moment, words};

/// About two minutes.
const MOST_MOMENTS: usize = 300;
/// In hundredths of a second, as GIF counts.
const FRAME: u16 = 4;
const REST: u16 = 14;
const REST_AT_ENDS: u16 = 130;
/// The palette entry for a pixel that stays as it was.
const UNCHANGED: u8 = 255;

/// Why a game would make a GIF too long to be useful, if it would.
pub(crate) fn gif_refusal(game: &Game) -> Option<String> {
    (game.moment_count() > MOST_MOMENTS).then(|| {
        format!("this GIF would be too long to watch (the limit is {MOST_MOMENTS} snapshots). Make a storyboard instead")
    })
}

pub(crate) fn write_gif(
    out: impl Write,
    game: &Game,
    title: &str,
    look: Look,
    job: &JobControl,
) -> io::Result<()> {
    let board = game.board();
    let largest_cell = (640 / board.width().max(board.height())).min(48);
    let sheet = Sheet::new(
        board,
        &Plan { title, panels: 1, largest_cell, most_pixels: MOST_PIXELS, caption_width: 280 },
        look,
    );
    let blank = sheet.blank()?;
    let draw = |index: usize, moment: &Moment, before: Option<&Moment>, progress: f32| {
        let mut pixmap = blank.clone();
        sheet.draw(
            &mut pixmap,
            0,
            Scene::Moving { moment, before: before.map(|before| &before.snapshot), progress },
            &words::caption(game, index),
        );
        pixmap
    };

    let landmarks = game.landmarks();
    let samples = landmarks
        .iter()
        .step_by(landmarks.len().div_ceil(6))
        .map(|&(index, _)| draw(index, &game.moment(index), None, 1.0));
    let mut frames = Frames::new(out, &blank, Colours::of(samples, look))?;
    let mut before = None;
    job.set_total(game.moment_count());
    for index in 0..game.moment_count() {
        let moment = game.moment(index);
        // Cells of a few pixels are flat colours, which show no motion.
        let count = if index == 0 || (largest_cell as f32) < SMALLEST_ART {
            1
        } else {
            (duration(&moment) * 100.0) as u16 / FRAME
        };
        for frame in 1..=count {
            check_cancelled(job)?;
            let rest = if index == 0 || index + 1 == game.moment_count() {
                REST_AT_ENDS
            } else if count == 1 {
                3 * REST
            } else {
                REST
            };
            frames.add(
                &draw(index, &moment, before.as_ref(), f32::from(frame) / f32::from(count)),
                if frame == count { rest } else { FRAME },
            )?;
        }
        before = Some(moment);
        job.advance(1);
    }
    frames.encoder.into_inner().map(drop).map_err(io_error)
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
