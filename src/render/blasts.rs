//! The lines along which a blast sweeps.

use super::marks::Mark;
use super::palette::Palette;
use super::quad::centre;
use crate::engine::level::{Blast, Sweep};
use crate::engine::{Board, Position};

/// Of one colour bomb. More would hide the board, and its targets glow anyway.
const MOST_RAYS: usize = 40;

/// The marks of a blast that has come a share of its way, and shows with a strength from 0 to 1.
pub(super) fn marks(
    board: &Board,
    (at, blast): (Position, Blast),
    share: f32,
    strength: f32,
    palette: &Palette,
) -> Vec<Mark> {
    let (origin, size) = (centre(at), [board.width() as f32, board.height() as f32]);
    let towards = |point: [f32; 2]| {
        [0, 1].map(|axis| origin[axis] + (point[axis].clamp(0.05, size[axis] - 0.05) - origin[axis]) * share)
    };
    let colour = |opacity: f32| palette.mark.faded(opacity * strength);
    let line = |points: Vec<[f32; 2]>, width, opacity| Mark {
        points,
        is_closed: false,
        width,
        colour: colour(opacity),
    };
    let beam = |axis: usize, aside: f32| {
        let ends = [0.0, size[axis]].map(|end| {
            let mut point = towards([end; 2]);
            point[1 - axis] = origin[1 - axis] + aside;
            point
        });
        let is_on_board = (0.0..size[1 - axis]).contains(&ends[0][1 - axis]);
        [(0.3, 0.22), (0.06, 0.95)]
            .map(|(width, opacity)| line(ends.to_vec(), width, opacity))
            .into_iter()
            .filter(move |_| is_on_board)
    };
    let ring = |reach: f32| {
        let [first, last] = [-reach, reach].map(|by| towards(origin.map(|middle| middle + by)));
        vec![Mark::rounded(first, last, 0.26, colour(0.22)), Mark::rounded(first, last, 0.06, colour(0.95))]
    };
    match blast.sweep {
        Sweep::Row => beam(0, 0.0).collect(),
        Sweep::Column => beam(1, 0.0).collect(),
        Sweep::Cross(reach) => {
            let asides = (-i16::from(reach)..=reach.into()).map(f32::from);
            asides.flat_map(|aside| beam(0, aside).chain(beam(1, aside))).collect()
        }
        Sweep::Area(reach) => ring(f32::from(reach) + 0.45),
        Sweep::Board => ring(size[0].max(size[1])),
        Sweep::Kind(candy) => {
            let targets: Vec<Position> =
                board.positions().filter(|&other| candy.is_candy() && board.at(other) == candy).collect();
            let spread = targets.iter().step_by(targets.len().div_ceil(MOST_RAYS).max(1));
            spread.copied().map(|target| line(vec![origin, towards(centre(target))], 0.045, 0.85)).collect()
        }
    }
}
