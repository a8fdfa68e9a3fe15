//! PNG pictures: one moment, or a storyboard of them all.

use std::io::{self, Write};

use resvg::tiny_skia::Pixmap;

use super::scene::{Look, Scene};
use super::sheet::{Plan, Sheet};
use crate::engine::JobControl;
use crate::puzzle::{Game, Landmark, words};

/// A longer game shows this many of its moments, evenly spread.
const MOST_PANELS: usize = 60;

pub(super) fn check_cancelled(job: &JobControl) -> io::Result<()> {
    if job.is_cancelled() { Err(io::Error::other("it was cancelled")) } else { Ok(()) }
}

/// One moment of a game. The start has no caption.
pub(crate) fn picture(
    game: &Game,
    index: usize,
    title: &str,
    look: Look,
    most_pixels: usize,
) -> io::Result<Pixmap> {
    let caption = if index == 0 { String::new() } else { words::caption(game, index) };
    let plan = Plan {
        title,
        panels: 1,
        largest_cell: 64,
        most_pixels,
        caption_width: if index == 0 { 0 } else { 260 },
    };
    let sheet = Sheet::new(game.board(), &plan, look);
    let mut pixmap = sheet.blank()?;
    sheet.draw(&mut pixmap, 0, Scene::at_rest(&game.moment(index)), &caption);
    Ok(pixmap)
}

/// The start, each move, each wave and the end, side by side.
pub(crate) fn storyboard(
    game: &Game,
    title: &str,
    look: Look,
    most_pixels: usize,
    job: &JobControl,
) -> io::Result<Pixmap> {
    let landmarks = game.landmarks();
    let panels = landmarks.len().min(MOST_PANELS);
    let sheet = Sheet::new(
        game.board(),
        &Plan { title, panels, largest_cell: 32, most_pixels, caption_width: 220 },
        look,
    );
    let mut pixmap = sheet.blank()?;
    job.set_total(panels + 1);
    for panel in 0..panels {
        check_cancelled(job)?;
        let (index, landmark) = landmarks[panel * (landmarks.len() - 1) / (panels - 1).max(1)];
        let caption = if matches!(landmark, Landmark::Start | Landmark::End) {
            landmark.to_string()
        } else {
            words::caption(game, index)
        };
        sheet.draw(&mut pixmap, panel, Scene::at_rest(&game.moment(index)), &caption);
        job.advance(1);
    }
    Ok(pixmap)
}

/// Writes an opaque picture with a piece of text inside.
pub(crate) fn write_png(
    out: impl Write,
    pixmap: &Pixmap,
    (keyword, text): (&str, &str),
    job: &JobControl,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk(keyword.to_owned(), text.to_owned())?;
    let mut writer = encoder.write_header().map_err(io_error)?;
    let mut rows = writer.stream_writer().map_err(io_error)?;
    for row in pixmap.data().chunks(pixmap.width() as usize * 4) {
        check_cancelled(job)?;
        rows.write_all(&row.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect::<Vec<u8>>())?;
    }
    rows.finish().map_err(io_error)?;
    writer.finish().map_err(io_error)
}

/// Keeps the kind of a failed write, by which a closed pipe is known.
fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
