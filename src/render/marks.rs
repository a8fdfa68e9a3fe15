//! Lines drawn over a board: the frame of a run, and the way that a candy came.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::colour::Colour;
use super::palette::Palette;
use super::quad::centre;
use crate::puzzle::explain::{Arrival, Line, Route};

/// A stroked path. Lengths are in cells, from the board's top left corner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub(crate) points: Vec<[f32; 2]>,
    pub(crate) is_closed: bool,
    pub(crate) width: f32,
    pub(crate) colour: Colour,
}

impl Mark {
    /// Under this many pixels a cell, an arrow would only be clutter.
    pub(crate) const SMALLEST_ARROW_CELL: f32 = 16.0;

    /// A column's frame lies a little inside a row's, so that two that cross stay apart.
    pub(crate) fn frame(line: Line, width: f32, colour: Colour) -> Self {
        let inset = if line.is_horizontal { 0.04 } else { 0.07 };
        let first = [line.first.column, line.first.row].map(|edge| edge as f32 + inset);
        let last = [line.last().column, line.last().row].map(|edge| edge as f32 + 1.0 - inset);
        Self::rounded(first, last, width, colour)
    }

    /// A rectangle from its top left to its bottom right corner.
    pub(super) fn rounded(first: [f32; 2], last: [f32; 2], width: f32, colour: Colour) -> Self {
        let radius = ((last[0] - first[0]).min(last[1] - first[1]) / 2.0).min(0.2);
        let ([left, top], [right, bottom]) =
            (first.map(|edge| edge + radius), last.map(|edge| edge - radius));
        let mut points = Vec::with_capacity(16);
        for (quarter, [x, y]) in
            [[right, bottom], [left, bottom], [left, top], [right, top]].into_iter().enumerate()
        {
            for step in 0..4 {
                let (sin, cos) = ((quarter as f32 + step as f32 / 3.0) * FRAC_PI_2).sin_cos();
                points.push([x + radius * cos, y + radius * sin]);
            }
        }
        Self { points, is_closed: true, width, colour }
    }

    /// An arrow that bows out beside the candies, from a dot where one was. It lies on a halo, to show on any art.
    pub(crate) fn arrow(
        Arrival { from, to, route }: Arrival,
        palette: &Palette,
    ) -> impl Iterator<Item = Self> {
        let moved = |[x, y]: [f32; 2], [across, down]: [f32; 2], by: f32| [x + across * by, y + down * by];
        let unit = |[x, y]: [f32; 2], [to_x, to_y]: [f32; 2]| {
            let length = (to_x - x).hypot(to_y - y).max(0.001);
            [(to_x - x) / length, (to_y - y) / length]
        };
        let (way, distance) = (unit(centre(from), centre(to)), from.row.abs_diff(to.row).min(4) as f32);
        let side = [way[1], -way[0]];
        let (start, end) =
            (moved(centre(from), side, 0.44), moved(moved(centre(to), side, 0.36), way, -0.22));
        let bow = moved([0, 1].map(|axis| (start[axis] + end[axis]) / 2.0), side, 0.17 + 0.03 * distance);
        let along = |t: f32| {
            [0, 1].map(|axis| {
                (1.0 - t).powi(2) * start[axis] + 2.0 * t * (1.0 - t) * bow[axis] + t * t * end[axis]
            })
        };
        let heading = unit(bow, end);
        let barb = |sign: f32| moved(moved(end, heading, -0.11), [heading[1], -heading[0]], sign * 0.055);
        let around = |step: u8| moved(start, (f32::from(step) / 8.0 * TAU).sin_cos().into(), 0.03);
        let paths: [(Vec<[f32; 2]>, bool); 3] = [
            ((0..=12_u8).map(|step| along(f32::from(step) / 12.0)).collect(), false),
            (vec![barb(1.0), end, barb(-1.0)], true),
            ((0..8).map(around).collect(), true),
        ];
        // A new piece was nowhere before.
        [(0.085, palette.backdrop), (0.042, palette.text)]
            .into_iter()
            .filter(move |_| route != Route::Spawned)
            .flat_map(move |(width, colour)| {
                paths.clone().map(|(points, is_closed)| Self { points, is_closed, width, colour })
            })
    }
}
