//! The motions of a level, layer over layer.

use std::f32::consts::PI;

use super::art::Sprite;
use super::colour::Colour;
use super::look::Look;
use super::painter::{Painter, swelling};
use super::palette::square_colour;
use super::quad::{Pose, Quad, smooth};
use super::window::Window;
use crate::engine::level::{Happenings, Journey};
use crate::engine::{Board, Piece, Position, Square};
use crate::puzzle::explain::Line;

pub(super) struct LevelStage<'a, Emit> {
    pub(super) board: &'a Board,
    pub(super) window: &'a Window,
    pub(super) painter: Painter<'a, Emit>,
}

impl<Emit: FnMut(Quad)> LevelStage<'_, Emit> {
    fn each(&mut self, mut paint: impl FnMut(&mut Painter<'_, Emit>, Position, Square)) {
        for at in self.window.positions() {
            paint(&mut self.painter, at, self.board.square_at(at));
        }
    }

    fn under_pieces(&mut self) {
        self.each(|painter, at, square| painter.jelly(square.jelly, Pose::at(at)));
    }

    fn over_pieces(&mut self) {
        self.each(|painter, at, square| painter.cover(square.cover, Pose::at(at)));
        self.each(|painter, at, square| painter.edges(square, Pose::at(at)));
    }

    pub(super) fn pieces(&mut self, pose: impl Fn(Position) -> Pose) {
        self.under_pieces();
        self.each(|painter, at, square| painter.piece(square, pose(at)));
        self.over_pieces();
    }

    pub(super) fn marking(&mut self, happenings: &Happenings, progress: f32) {
        let is_marked = |at| happenings.marked.contains(&at);
        for at in self.window.positions().filter(|&at| is_marked(at)) {
            self.painter.glow(at, smooth(progress));
        }
        self.pieces(|at| if is_marked(at) { swelling(at, progress) } else { Pose::at(at) });
    }

    pub(super) fn clearing(&mut self, happenings: &Happenings, progress: f32) {
        let (before, leaving) = (&happenings.before, 1.0 - smooth(progress));
        self.under_pieces();
        self.each(|painter, at, square| {
            painter
                .jelly(before.square_at(at).jelly.saturating_sub(square.jelly), Pose::at(at).faded(leaving));
            if happenings.marked.contains(&at) {
                painter.glow(at, leaving);
            }
        });
        self.each(|painter, at, square| {
            let was = before.square_at(at);
            if happenings.made.contains(&at) {
                painter.piece(was, Pose::at(at).faded(leaving));
                painter.piece(square, Pose::at(at).scaled(springing(progress)));
            } else if (was.cell, was.piece) == (square.cell, square.piece) {
                painter.piece(square, Pose::at(at));
            } else if was.cell == square.cell {
                painter.piece(square, Pose::at(at).moved(0.07 * leaving * (progress * 5.0 * PI).sin(), 0.0));
                painter.sparks(square_colour(was), at, progress);
            } else if let Some(special) = special_joined(happenings, at) {
                painter.piece(
                    was,
                    Pose::at(at)
                        .towards(special, smooth(progress))
                        .scaled(1.0 - 0.5 * progress)
                        .faded(leaving.sqrt()),
                );
            } else {
                painter.pop(was, at, progress);
            }
        });
        self.each(|painter, at, square| {
            if let was @ Some(_) = before.square_at(at).cover
                && was != square.cover
            {
                painter.cover(was, Pose::at(at).scaled(1.0 + 0.4 * progress).faded(leaving));
                painter.sparks(Colour::WHITE, at, progress);
            }
        });
        self.over_pieces();
    }

    /// A deal, a shuffle or a blocker's growth. It goes across the board from the top left.
    pub(super) fn replacing(&mut self, happenings: &Happenings, progress: f32) {
        let span = (self.board.width() + self.board.height()) as f32;
        self.under_pieces();
        self.each(|painter, at, square| {
            if !happenings.made.contains(&at) {
                return painter.piece(square, Pose::at(at));
            }
            let own = (progress * 1.6 - 0.6 * (at.row + at.column) as f32 / span).clamp(0.0, 1.0);
            painter.piece(happenings.before.square_at(at), Pose::at(at).scaled(1.0 - smooth(own)));
            painter.piece(square, Pose::at(at).scaled(springing(own)));
        });
        self.over_pieces();
    }

    pub(super) fn falling(&mut self, happenings: &Happenings, progress: f32) {
        let tick = ticks(happenings) as f32 * progress.powf(1.5);
        self.under_pieces();
        self.each(|painter, at, square| {
            if happenings.journey_to(at).is_none() {
                painter.piece(square, Pose::at(at));
            }
        });
        for (end, journey) in happenings.journeys() {
            let square =
                end.map_or(Square::of(journey.leaves.unwrap_or_default()), |at| self.board.square_at(at));
            let pose = on_its_way(journey, tick);
            if pose.size > 0.0 {
                self.painter.piece(square, pose);
            }
        }
        self.over_pieces();
    }
}

/// How long a fall takes, in steps of one row.
pub(super) fn ticks(happenings: &Happenings) -> u32 {
    happenings.journeys().map(|(_, journey)| journey.arrival()).max().unwrap_or(0)
}

/// A piece grows out of the edge of its spawner, and shrinks into that of its exit.
fn on_its_way(journey: &Journey, tick: f32) -> Pose {
    let Some(step) = journey.steps.partition_point(|step| step.tick as f32 <= tick).checked_sub(1) else {
        return Pose::at(journey.start).scaled(if journey.is_spawned { 0.0 } else { 1.0 });
    };
    let (share, to) = ((tick - journey.steps[step].tick as f32).min(1.0), journey.steps[step].to());
    if journey.is_spawned && step == 0 {
        return Pose::at(to).moved(0.0, (share - 1.0) / 2.0).scaled(share);
    }
    let from = step.checked_sub(1).map_or(journey.start, |last| journey.steps[last].to());
    if journey.leaves.is_some() && step + 1 == journey.steps.len() {
        Pose::at(from).moved(0.0, share / 2.0).scaled(1.0 - share)
    } else {
        Pose::at(from).towards(to, share)
    }
}

/// The special that the run of the candy here makes.
fn special_joined(happenings: &Happenings, at: Position) -> Option<Position> {
    let before = Some(&happenings.before).filter(|board| board.at(at).is_candy())?;
    let mut lines =
        [true, false].into_iter().flat_map(|is_horizontal| Line::through(before, at, is_horizontal).cells());
    lines.find(|cell| happenings.made.contains(cell))
}

/// A size that grows from 0, overshoots and ends at 1.
fn springing(progress: f32) -> f32 {
    smooth(progress) + 0.9 * progress * progress * progress * (1.0 - progress) * 3.0
}

/// Emits the tray and the tiles of a board whose holes cut its outline.
pub(crate) fn shaped_tray(board: &Board, window: &Window, look: Look, emit: &mut impl FnMut(Quad)) {
    let is_on = |at: Option<Position>| {
        at.and_then(|at| board.square(at)).is_some_and(|square| square.piece != Piece::Hole)
    };
    let (cells, palette) = (|| window.positions().filter(|&at| is_on(Some(at))), look.palette);
    let is_on_edge = |at: Position| {
        [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(|(down, right)| !is_on(at.offset(down, right)))
    };
    // Along an edge, one more between each two cells hides their round corners.
    let mut edge = Vec::new();
    for at in cells().filter(|&at| is_on_edge(at)) {
        edge.push(Pose::at(at));
        edge.extend(
            at.neighbours()
                .filter(|&other| is_on(Some(other)) && (other > at || !is_on_edge(other)))
                .map(|other| Pose::at(at).towards(other, 0.5)),
        );
    }
    edge.iter()
        .for_each(|pose| emit(pose.scaled(1.3).quad(Sprite::TILE, palette.tray.mixed(palette.text, 0.26))));
    let inner = cells().filter(|&at| !is_on_edge(at)).map(Pose::at);
    edge.into_iter().chain(inner).for_each(|pose| emit(pose.scaled(1.25).quad(Sprite::TILE, palette.tray)));
    cells().for_each(|at| emit(Quad::tile(at, look)));
}
