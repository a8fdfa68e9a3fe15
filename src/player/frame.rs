//! A scene as numbers for a canvas: little-endian floats.
//!
//! A sprite is its index, x, y, size and RGBA. A line is -1, or -2 if it is closed, then its number of points, 0,
//! its width, RGBA and the points.

use std::collections::BTreeSet;

use crate::engine::{Position, Square, Table};
use crate::render::{Look, Mark, Painter, Pose, Quad, Scene, Window, shaped_tray, veil};

#[derive(Default)]
struct Frame(Vec<u8>);

impl Frame {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = f32>) {
        self.0.extend(numbers.into_iter().flat_map(f32::to_le_bytes));
    }

    fn quad(&mut self, Quad { sprite, centre: [x, y], size, tint }: Quad) {
        self.numbers([sprite.index() as f32, x, y, size].into_iter().chain(tint.0.map(f32::from)));
    }

    fn mark(&mut self, Mark { points, is_closed, width, colour }: Mark) {
        self.numbers(
            [if is_closed { -2.0 } else { -1.0 }, points.len() as f32, 0.0, width]
                .into_iter()
                .chain(colour.0.map(f32::from)),
        );
        self.numbers(points.into_iter().flatten());
    }
}

/// With `lit`, all other cells are dimmed. `marks` go over all the rest.
pub(super) fn of_scene(
    scene: Scene<'_>,
    look: Look,
    lit: Option<BTreeSet<Position>>,
    marks: Vec<Mark>,
) -> Vec<u8> {
    let (mut frame, window) = (Frame::default(), Window::whole(scene.board()));
    shaped_tray(scene.board(), &window, look, &mut |quad| frame.quad(quad));
    scene.draw(&window, look, &mut |quad| frame.quad(quad));
    scene.frames(&window, look, &mut |mark| frame.mark(mark));
    if let Some(lit) = lit {
        veil(scene.board(), &window, &lit, look.palette).for_each(|quad| frame.quad(quad));
    }
    marks.into_iter().for_each(|mark| frame.mark(mark));
    frame.0
}

pub(super) fn of_square(table: &Table, square: Square, look: Look) -> Vec<u8> {
    let mut frame = Frame::default();
    Painter::new(look, table, &mut |quad| frame.quad(quad)).square(square, Pose::at(Position::default()));
    frame.0
}
