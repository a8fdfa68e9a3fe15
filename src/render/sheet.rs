//! The layout of an exported picture: a title, and boards with a caption under each.

use std::io;

use resvg::tiny_skia::{Color, Pixmap, Transform};

use super::colour::Colour;
use super::lettering::Line;
use super::raster::draw_board;
use super::scene::{Look, Scene};
use super::typeface::{Runs, Weight};
use crate::engine::Board;

const LONGEST_SIDE: usize = 8192;
/// Keeps a picture's pixels within 128 MB.
pub(crate) const MOST_PIXELS: usize = 32 * 1024 * 1024;
const LONGEST_TITLE: usize = 200;
const MARGIN: usize = 24;
const TITLE_HEIGHT: usize = 36;
const CAPTION_HEIGHT: usize = 30;

/// What a picture must hold.
pub(super) struct Plan<'a> {
    pub(super) title: &'a str,
    pub(super) panels: usize,
    pub(super) largest_cell: usize,
    pub(super) most_pixels: usize,
    /// The least width of a panel, which leaves room for its caption. With 0 there is none.
    pub(super) caption_width: usize,
}

pub(super) struct Sheet {
    look: Look,
    title: String,
    cell: f32,
    board: [f32; 2],
    /// The width and height of a board and its caption, with the margin after them.
    panel: [usize; 2],
    columns: usize,
    top: usize,
    size: [usize; 2],
}

impl Sheet {
    /// The sheet with the largest cells that keep it within the limits.
    pub(super) fn new(board: &Board, plan: &Plan<'_>, look: Look) -> Self {
        let columns =
            if plan.panels <= 5 { plan.panels } else { (plan.panels as f32 * 1.6).sqrt().ceil() as usize }
                .max(1);
        let top = MARGIN + if plan.title.is_empty() { 0 } else { TITLE_HEIGHT };
        let least_width = plan.caption_width.max(if plan.title.is_empty() || columns > 1 { 0 } else { 200 });
        let mut cell = plan.largest_cell.max(1) as f32;
        loop {
            let board = [board.width(), board.height()].map(|cells| (cells as f32 * cell).ceil());
            let caption_height = if plan.caption_width > 0 { CAPTION_HEIGHT } else { 0 };
            let panel =
                [(board[0] as usize).max(least_width) + MARGIN, board[1] as usize + caption_height + MARGIN];
            let size = [MARGIN + columns * panel[0], top + plan.panels.div_ceil(columns) * panel[1]];
            if size[0].max(size[1]) <= LONGEST_SIDE && (size[0] * size[1] <= plan.most_pixels || cell < 0.01)
            {
                return Self {
                    look,
                    title: plan.title.chars().take(LONGEST_TITLE).collect(),
                    cell,
                    board,
                    panel,
                    columns,
                    top,
                    size,
                };
            }
            cell = if cell > 1.0 { cell - 1.0 } else { cell * 0.9 };
        }
    }

    /// The backdrop and the title.
    pub(super) fn blank(&self) -> io::Result<Pixmap> {
        let mut pixmap =
            Pixmap::new(self.size[0] as u32, self.size[1] as u32).ok_or(io::ErrorKind::OutOfMemory)?;
        let [red, green, blue, alpha] = self.look.palette.backdrop.0;
        pixmap.fill(Color::from_rgba8(red, green, blue, alpha));
        let place = [self.size[0] as f32 / 2.0, MARGIN as f32 + 15.0];
        write(
            &mut pixmap,
            &self.title,
            (20.0, Weight::Bold),
            place,
            self.size[0] - MARGIN,
            self.look.palette.text,
        );
        Ok(pixmap)
    }

    pub(super) fn draw(&self, pixmap: &mut Pixmap, panel: usize, scene: Scene<'_>, caption: &str) {
        let middle =
            (MARGIN + panel % self.columns * self.panel[0]) as f32 + (self.panel[0] - MARGIN) as f32 / 2.0;
        let top = (self.top + panel / self.columns * self.panel[1]) as f32;
        draw_board(pixmap, scene, self.look, [(middle - self.board[0] / 2.0).round(), top], self.cell);
        write(
            pixmap,
            caption,
            (14.0, Weight::Regular),
            [middle, top + self.board[1] + 30.0],
            self.panel[0] - 8,
            self.look.palette.text,
        );
    }
}

/// The letters of a title that a picture cannot show.
pub(crate) fn missing_letters(title: &str) -> String {
    Runs::of(&title.chars().take(LONGEST_TITLE).collect::<String>(), Weight::Bold).missing
}

/// Writes a line around the middle of a baseline, smaller or shorter if it is too wide.
fn write(
    pixmap: &mut Pixmap,
    text: &str,
    (size, weight): (f32, Weight),
    [x, y]: [f32; 2],
    room: usize,
    colour: Colour,
) {
    const SMALLEST: f32 = 0.7;
    let mut line = Line::new(text, size, weight);
    let mut kept = text.chars().count();
    while line.width * SMALLEST > room as f32 && kept > 0 {
        kept = (kept - 1).min((kept as f32 * room as f32 / (line.width * SMALLEST)) as usize + 1);
        line = Line::new(&text.chars().take(kept).chain(['…']).collect::<String>(), size, weight);
    }
    let scale = (room as f32 / line.width).min(1.0);
    line.fill(
        &mut pixmap.as_mut(),
        Transform::from_row(scale, 0.0, 0.0, scale, x - line.width * scale / 2.0, y),
        colour,
    );
}
