//! Puts the art of a square together from sprites.

use std::f32::consts::{PI, TAU};

use super::art::{Sprite, Stripes};
use super::colour::Colour;
use super::look::Look;
use super::palette::{cell_colour, square_colour};
use super::quad::{Pose, Quad, centre};
use crate::engine::{Cell, Cover, Gate, Piece, Position, Sort, Square};
use crate::format::Layer;

/// How much a marked candy swells.
pub(super) const MARKED_SIZE: f32 = 1.06;
const DIMMED: f32 = 0.2;
/// For 1 to 5 layers, the pips of a die.
const PIPS: [&[(f32, f32)]; 5] = [
    &[(0.0, 0.0)],
    &[(-1.0, 1.0), (1.0, -1.0)],
    &[(-1.0, 1.0), (0.0, 0.0), (1.0, -1.0)],
    &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)],
    &[(-1.0, -1.0), (1.0, -1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, 1.0)],
];

pub(crate) struct Painter<'a, Emit> {
    pub(crate) look: Look,
    pub(crate) emit: &'a mut Emit,
}

impl<Emit: FnMut(Quad)> Painter<'_, Emit> {
    fn sprite(&mut self, sprite: Sprite, pose: Pose) {
        (self.emit)(pose.quad(sprite, Colour::WHITE));
    }

    fn in_layer(&self, layer: Layer, pose: Pose) -> Pose {
        if self.look.dimmed.contains(layer) { pose.faded(DIMMED) } else { pose }
    }

    /// All the layers of a square.
    pub(crate) fn square(&mut self, square: Square, pose: Pose) {
        self.jelly(square.jelly, pose);
        self.piece(square, pose);
        self.cover(square.cover, pose);
        self.edges(square, pose);
    }

    /// What a plain board can hold.
    #[inline]
    pub(super) fn cell(&mut self, cell: Cell, pose: Pose) {
        match cell {
            Cell::WALL => self.sprite(Sprite::WALL, pose),
            Cell::STONE => self.sprite(Sprite::STONE, pose),
            Cell::EMPTY => {}
            _ => self.candy(cell, Stripes::None, pose),
        }
    }

    /// An empty cell stands for a candy yet to be dealt.
    #[inline]
    fn candy(&mut self, cell: Cell, stripes: Stripes, pose: Pose) {
        let (kind, own) = (cell.kind().unwrap_or(0), &self.look.own);
        let overlay = match stripes {
            Stripes::None => None,
            Stripes::Row => Some(Sprite::of(Sort::ROW_STRIPED)),
            Stripes::Column => Some(Sprite::of(Sort::COLUMN_STRIPED)),
        };
        // Our candies have their stripes drawn in. With a pack's picture of either, the stripes go on top.
        let (picture, is_apart) = (own.candy(kind), overlay.is_some_and(|overlay| own.has(overlay)));
        let ours = Sprite::candy(kind, if is_apart { Stripes::None } else { stripes });
        if let Some(sprite) = picture.or(ours) {
            self.sprite(sprite, pose);
        } else {
            (self.emit)(pose.quad(Sprite::LOZENGE, cell_colour(cell)));
            self.sprite(Sprite::GLOSS, pose);
        }
        if let Some(overlay) = overlay.filter(|_| is_apart || picture.is_some() || ours.is_none()) {
            self.sprite(overlay, pose);
        }
        if kind == 0 && picture.is_none() {
            self.sprite(Sprite::QUERY, pose);
        } else if kind > 0 && self.look.numbers {
            self.number(kind.into(), pose.scaled(0.4));
        }
    }

    /// As tall as the pose, or as much less as fits in one cell.
    fn number(&mut self, number: usize, pose: Pose) {
        let digits = number.max(1).ilog10() + 1;
        let pose = pose.scaled((3.0 / digits as f32).min(1.0));
        for place in 0..digits {
            let right = ((digits - 1) as f32 / 2.0 - place as f32) * 0.6;
            self.sprite(Sprite::digit(number / 10_usize.pow(place)), pose.moved(right, 0.0));
        }
    }

    pub(super) fn piece(&mut self, square: Square, pose: Pose) {
        self.undimmed_piece(square.cell, square.piece, self.in_layer(Layer::Pieces, pose));
    }

    fn undimmed_piece(&mut self, cell: Cell, piece: Piece, pose: Pose) {
        match piece {
            Piece::Plain => self.cell(cell, pose),
            Piece::Dealt => self.candy(cell, Stripes::None, pose),
            Piece::RowStriped => self.candy(cell, Stripes::Row, pose),
            Piece::ColumnStriped => self.candy(cell, Stripes::Column, pose),
            Piece::Wrapped => {
                let tint = square_colour(Square { piece, ..cell.into() }).mixed(Colour::WHITE, 0.45);
                if !self.look.own.has(Sprite::of(Sort::WRAPPED)) {
                    (self.emit)(pose.quad(Sprite::WRAPPER, tint));
                }
                self.candy(cell, Stripes::None, pose.scaled(0.72));
                self.sprite(Sprite::of(Sort::WRAPPED), pose);
            }
            _ => piece.sort().into_iter().for_each(|sort| self.sort(sort, piece.layers(), pose)),
        }
    }

    /// With a pip for each layer, if it can have several.
    fn sort(&mut self, sort: Sort, layers: u8, pose: Pose) {
        self.sprite(Sprite::of(sort), pose);
        if sort.definition().most_layers() == 1 {
            return;
        }
        let pip = Sprite::pip(sort.definition().art.pip);
        for &(right, down) in PIPS[usize::from(layers).clamp(1, PIPS.len()) - 1] {
            self.sprite(pip, pose.moved(right * 0.18, down * 0.18).scaled(0.28));
        }
    }

    /// Each layer deepens its colour.
    pub(super) fn jelly(&mut self, layers: u8, pose: Pose) {
        for _ in 0..layers {
            self.sprite(Sprite::of(Sort::JELLY), self.in_layer(Layer::Jelly, pose));
        }
    }

    pub(super) fn cover(&mut self, cover: Option<Cover>, pose: Pose) {
        if let Some(cover) = cover {
            self.sort(cover.sort(), cover.layers(), self.in_layer(Layer::Covers, pose));
        }
    }

    /// What shows over any piece: a bead for each layer of jelly, and the gate.
    pub(super) fn edges(&mut self, square: Square, pose: Pose) {
        for layer in 0..square.jelly {
            let bead = pose.moved(-0.39, 0.38 - 0.19 * f32::from(layer)).scaled(0.22);
            self.sprite(Sprite::BEAD, self.in_layer(Layer::Jelly, bead));
        }
        let pose = self.in_layer(Layer::Gates, pose);
        match square.gate {
            Some(Gate::Spawner(dispenser)) => {
                self.gate(Sprite::SPAWNER, pose, -0.5);
                if let Some(dispenser) = dispenser {
                    let badge = pose.moved(0.32, -0.42).scaled(0.4);
                    (self.emit)(badge.quad(Sprite::TILE, self.look.palette.accent));
                    self.undimmed_piece(Cell::EMPTY, dispenser.piece, badge.scaled(0.92));
                }
            }
            Some(Gate::Exit) => self.gate(Sprite::EXIT, pose, 0.5),
            None => {}
        }
    }

    /// Ours leave most of their box empty, and a pack's picture fills it.
    fn gate(&mut self, sprite: Sprite, pose: Pose, edge: f32) {
        let pose = if self.look.own.has(sprite) {
            pose.moved(0.0, edge * 0.85).scaled(0.4)
        } else {
            pose.moved(0.0, edge)
        };
        self.sprite(sprite, pose);
    }

    pub(super) fn tint(&mut self, position: Position, strength: f32) {
        (self.emit)(Quad::on(position, Sprite::TILE, self.look.palette.mark.faded(0.16 * strength)));
    }

    pub(super) fn glow(&mut self, position: Position, strength: f32) {
        self.tint(position, strength);
        (self.emit)(
            Pose::at(position).scaled(1.5).quad(Sprite::GLOW, self.look.palette.mark.faded(0.7 * strength)),
        );
    }

    /// A piece that swells and bursts, as `progress` goes from 0 to 1.
    pub(super) fn pop(&mut self, square: Square, position: Position, progress: f32) {
        let size = (MARKED_SIZE + 1.6 * progress - 4.0 * progress * progress).max(0.0);
        self.piece(square, Pose { size, opacity: 1.0 - progress * progress, ..Pose::at(position) });
        self.sparks(square_colour(square), position, progress);
    }

    pub(super) fn sparks(&mut self, colour: Colour, position: Position, progress: f32) {
        let (tint, [x, y]) = (colour.mixed(Colour::WHITE, 0.35), centre(position));
        for spark in 0..5 {
            let (sin, cos) = (spark as f32 / 5.0 * TAU + x * 2.4 + y * 1.3).sin_cos();
            let reach = 0.2 + 0.5 * progress.sqrt();
            let centre = [x + cos * reach, y + sin * reach];
            (self.emit)(Quad { sprite: Sprite::SPARK, centre, size: 0.34 * (progress * PI).sin(), tint });
        }
    }
}

/// A marked candy, as `progress` goes from 0 to 1.
pub(super) fn swelling(position: Position, progress: f32) -> Pose {
    Pose::at(position).scaled(1.0 + (MARKED_SIZE - 1.0) * progress + 0.1 * (progress * PI).sin())
}
