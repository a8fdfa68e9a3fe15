//! What to draw for a board or a moment in time, as sprites. The window and every export use this.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use super::art::Sprite;
use super::colour::Colour;
use super::marks::Mark;
use super::palette::{Palette, cell_colour};
use crate::engine::{Board, Cell, Marks, Phase, Position, Snapshot, Swap};
use crate::puzzle::explain::Line;
use crate::puzzle::{Moment, words};

/// A sprite in place. Lengths are in cells, from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quad {
    pub(crate) sprite: Sprite,
    pub(crate) centre: [f32; 2],
    pub(crate) size: f32,
    pub(crate) tint: Colour,
}

impl Quad {
    /// The tile under a cell.
    pub(super) fn tile(position: Position, look: Look) -> Self {
        Self::on(position, Sprite::TILE, look.palette.tiles[(position.row + position.column) % 2])
    }

    /// A sprite that covers one cell.
    pub(crate) fn on(position: Position, sprite: Sprite, tint: Colour) -> Self {
        Self { sprite, centre: centre(position), size: 1.0, tint }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub(crate) palette: &'static Palette,
    /// Whether candies show their number.
    pub(crate) numbers: bool,
}

impl Look {
    /// Once any kind needs its number, all show theirs.
    pub(super) fn for_board(self, board: &Board) -> Self {
        self.for_cell(board.cells().iter().max().copied().unwrap_or_default())
    }

    pub(crate) fn for_cell(self, cell: Cell) -> Self {
        Self { numbers: self.numbers || needs_number(cell), ..self }
    }
}

/// Whether a candy has no art of its own.
pub(crate) fn needs_number(cell: Cell) -> bool {
    cell.value() > words::NAMED_KINDS as i16
}

/// The part of a board that is in view.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub(crate) rows: Range<usize>,
    pub(crate) columns: Range<usize>,
}

impl Window {
    pub(crate) fn whole(board: &Board) -> Self {
        Self { rows: 0..board.height(), columns: 0..board.width() }
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let rows = self.rows.clone();
        self.columns.clone().flat_map(move |column| rows.clone().map(move |row| Position::new(row, column)))
    }

    /// The positions with what a board holds there. It is quickest through `for_each`.
    fn cells<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = (Position, Cell)> {
        self.columns.clone().flat_map(move |column| {
            let cells = self.rows.clone().zip(&board.column(column)[self.rows.clone()]);
            cells.map(move |(row, &cell)| (Position::new(row, column), cell))
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Scene<'a> {
    /// A board at rest, perhaps with the cells that are in runs, and the length of the shortest run.
    Still { board: &'a Board, runs: Option<(&'a Marks, usize)> },
    /// The way into a moment, as `progress` goes from 0 to 1. A clearing needs the snapshot before it.
    Moving { moment: &'a Moment, before: Option<&'a Snapshot>, progress: f32 },
    /// A refused swap, which sets off and comes back as `progress` goes from 0 to 1.
    Bouncing { board: &'a Board, swap: Swap, progress: f32 },
}

/// The seconds that the way into a moment takes at normal speed.
pub(crate) fn duration(moment: &Moment) -> f32 {
    match moment.snapshot.phase() {
        Phase::Start => 0.2,
        Phase::Marked => 0.3,
        Phase::Cleared => 0.28,
        Phase::Fallen | Phase::Dealt | Phase::Grown | Phase::Shuffled => 0.4,
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn at_rest(moment: &'a Moment) -> Self {
        Self::Moving { moment, before: None, progress: 1.0 }
    }

    pub(crate) fn board(&self) -> &'a Board {
        match self {
            Self::Still { board, .. } | Self::Bouncing { board, .. } => board,
            Self::Moving { moment, .. } => moment.snapshot.board(),
        }
    }

    pub(crate) fn is_marked(&self, position: Position) -> bool {
        match self {
            Self::Still { board, runs } => {
                runs.zip(board.index(position)).is_some_and(|((runs, _), index)| runs.contains(index))
            }
            Self::Moving { moment, .. } => moment.snapshot.is_marked(position),
            Self::Bouncing { .. } => false,
        }
    }

    /// Emits a frame for each run that reaches into a window. They go over the sprites.
    pub(crate) fn frames(&self, window: &Window, look: Look, emit: &mut impl FnMut(Mark)) {
        let (board, min_run, strength) = match *self {
            Self::Still { board, runs: Some((_, min_run)) } => (board, min_run, 1.0),
            Self::Moving { moment, before, progress } => match (moment.snapshot.phase(), before) {
                (Phase::Marked, _) => (moment.snapshot.board(), moment.min_run, smooth(progress)),
                (Phase::Cleared, Some(before)) if progress < 1.0 => {
                    (before.board(), moment.min_run, 1.0 - smooth(progress))
                }
                _ => return,
            },
            _ => return,
        };
        let is_marked = |at| match *self {
            Self::Moving { moment, before: Some(before), .. }
                if moment.snapshot.phase() == Phase::Cleared =>
            {
                before.is_marked(at)
            }
            _ => self.is_marked(at),
        };
        for at in window.positions().filter(|&at| is_marked(at)) {
            let is_edge = [at.column == window.columns.start, at.row == window.rows.start];
            for line in Line::runs_from(board, at, min_run, is_edge) {
                emit(Mark::frame(line, 0.055, look.palette.mark.faded(strength)));
            }
        }
    }

    /// Emits the sprites within a window, from back to front. They go over the tiles.
    pub(crate) fn draw(&self, window: &Window, look: Look, emit: &mut impl FnMut(Quad)) {
        let mut stage = Stage { board: self.board(), window, look, emit };
        match *self {
            Self::Still { .. } => {
                for at in window.positions().filter(|&at| self.is_marked(at)) {
                    stage.tint(at, 1.0);
                }
                stage.pieces(|at| (centre(at), 1.0));
            }
            Self::Bouncing { swap, progress, .. } => stage.swapping(swap, 0.42 * (progress * PI).sin()),
            Self::Moving { moment, before, progress } => match (moment.snapshot.phase(), moment.swap) {
                (Phase::Start, Some(swap)) => {
                    for at in [swap.first, swap.second] {
                        (stage.emit)(Quad::on(at, Sprite::OUTLINE, look.palette.accent));
                    }
                    stage.swapping(swap, 1.0 - smooth(progress));
                }
                (Phase::Start, None) | (Phase::Dealt | Phase::Grown | Phase::Shuffled, _) => {
                    stage.pieces(|at| (centre(at), 1.0))
                }
                (Phase::Marked, _) => stage.marking(&moment.snapshot, progress),
                (Phase::Cleared, _) => stage.clearing(before, progress),
                (Phase::Fallen, _) => stage.falling(&moment.snapshot, progress),
            },
        }
    }
}

const MARKED_SIZE: f32 = 1.06;

struct Stage<'a, Emit> {
    board: &'a Board,
    window: &'a Window,
    look: Look,
    emit: &'a mut Emit,
}

impl<Emit: FnMut(Quad)> Stage<'_, Emit> {
    fn pieces(&mut self, place: impl Fn(Position) -> ([f32; 2], f32)) {
        self.window.cells(self.board).for_each(|(position, cell)| {
            let (centre, size) = place(position);
            piece_quads(cell, centre, size, 1.0, self.look.numbers, self.emit);
        });
    }

    fn tint(&mut self, position: Position, strength: f32) {
        (self.emit)(Quad::on(position, Sprite::TILE, self.look.palette.mark.faded(0.16 * strength)));
    }

    fn glow(&mut self, position: Position, strength: f32) {
        self.tint(position, strength);
        (self.emit)(Quad {
            size: 1.5,
            ..Quad::on(position, Sprite::GLOW, self.look.palette.mark.faded(0.7 * strength))
        });
    }

    /// Each of the two pieces is `share` of the way to the other's cell.
    fn swapping(&mut self, swap: Swap, share: f32) {
        self.pieces(|at| {
            let other = if at == swap.first {
                swap.second
            } else if at == swap.second {
                swap.first
            } else {
                at
            };
            let ([x, y], [other_x, other_y]) = (centre(at), centre(other));
            ([x + (other_x - x) * share, y + (other_y - y) * share], 1.0)
        });
    }

    fn marking(&mut self, snapshot: &Snapshot, progress: f32) {
        for position in self.window.positions().filter(|&at| snapshot.is_marked(at)) {
            self.glow(position, smooth(progress));
        }
        let swell = 1.0 + (MARKED_SIZE - 1.0) * progress + 0.1 * (progress * PI).sin();
        self.pieces(|at| (centre(at), if snapshot.is_marked(at) { swell } else { 1.0 }));
    }

    fn clearing(&mut self, before: Option<&Snapshot>, progress: f32) {
        self.pieces(|at| (centre(at), 1.0));
        let Some(before) = before.filter(|_| progress < 1.0) else { return };
        for position in self.window.positions().filter(|&at| before.is_marked(at)) {
            let (cell, [x, y]) = (before.board().at(position), centre(position));
            self.glow(position, 1.0 - smooth(progress));
            let size = (MARKED_SIZE + 1.6 * progress - 4.0 * progress * progress).max(0.0);
            piece_quads(cell, [x, y], size, 1.0 - progress * progress, self.look.numbers, self.emit);
            let tint = cell_colour(cell).mixed(Colour::WHITE, 0.35);
            for spark in 0..5 {
                let (sin, cos) = (spark as f32 / 5.0 * TAU + x * 2.4 + y * 1.3).sin_cos();
                let reach = 0.2 + 0.5 * progress.sqrt();
                let centre = [x + cos * reach, y + sin * reach];
                (self.emit)(Quad { sprite: Sprite::SPARK, centre, size: 0.34 * (progress * PI).sin(), tint });
            }
        }
    }

    /// Everything accelerates alike, so short drops land first and nothing overtakes.
    fn falling(&mut self, snapshot: &Snapshot, progress: f32) {
        const LAST_LANDING: f32 = 0.75;

        // What lands below the window may pass through it.
        let Window { rows, columns } = self.window;
        let height = if progress < 1.0 { self.board.height() } else { rows.end };
        let reach = Window { rows: rows.start..height, columns: columns.clone() };
        let mut passing = Vec::with_capacity(rows.len() * columns.len());
        reach.cells(self.board).for_each(|(at, cell)| {
            let start_row = snapshot.fell_from(at).map_or(at.row, |from| from.row);
            if start_row < rows.end && cell != Cell::EMPTY {
                passing.push((cell, centre(at), (at.row - start_row) as u16));
            }
        });
        let longest = passing.iter().map(|&(.., drop)| drop).max().unwrap_or(0);
        let height_above = |drop: f32, longest: f32| {
            let since_landing = progress - LAST_LANDING * (drop / longest).sqrt();
            if since_landing < 0.0 {
                drop - longest * (progress / LAST_LANDING).powi(2)
            } else {
                drop.min(1.0) * 0.07 * ((since_landing / (1.0 - LAST_LANDING)).min(1.0) * PI).sin()
            }
        };
        let heights: Vec<f32> =
            (0..=longest).map(|drop| height_above(drop.into(), longest.max(1).into())).collect();
        for (cell, [x, y], drop) in passing {
            let y = y - heights[usize::from(drop)];
            if y > rows.start as f32 - 1.0 && y < rows.end as f32 + 1.0 {
                piece_quads(cell, [x, y], 1.0, 1.0, self.look.numbers, self.emit);
            }
        }
    }
}

/// Emits the sprites of one cell's content.
#[inline]
pub(crate) fn piece_quads(
    cell: Cell,
    centre: [f32; 2],
    size: f32,
    opacity: f32,
    numbers: bool,
    emit: &mut impl FnMut(Quad),
) {
    let tint = Colour::WHITE.faded(opacity);
    let quad = |sprite| Quad { sprite, centre, size, tint };
    match (cell, cell.kind()) {
        (Cell::WALL, _) => emit(quad(Sprite::WALL)),
        (Cell::STONE, _) => emit(quad(Sprite::STONE)),
        (_, None) => {}
        (_, Some(kind)) => {
            let own_art = Sprite::candy(kind);
            if let Some(sprite) = own_art {
                emit(quad(sprite));
            } else {
                emit(Quad { tint: cell_colour(cell).faded(opacity), ..quad(Sprite::LOZENGE) });
                emit(quad(Sprite::GLOSS));
            }
            if numbers {
                number_quads(usize::from(kind), centre, size * 0.4, tint, emit);
            }
        }
    }
}

/// Emits the digits of a number, `height` cells tall or as much less as fits in one cell.
fn number_quads(number: usize, [x, y]: [f32; 2], height: f32, tint: Colour, emit: &mut impl FnMut(Quad)) {
    let digits = number.max(1).ilog10() + 1;
    let size = height * (3.0 / digits as f32).min(1.0);
    for place in 0..digits {
        let centre = [x + ((digits - 1) as f32 / 2.0 - place as f32) * size * 0.6, y];
        emit(Quad { sprite: Sprite::digit(number / 10_usize.pow(place)), centre, size, tint });
    }
}

fn centre(position: Position) -> [f32; 2] {
    [position.column as f32 + 0.5, position.row as f32 + 0.5]
}

fn smooth(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Game, Puzzle};

    fn sprites(scene: Scene<'_>) -> Vec<Quad> {
        let mut quads = Vec::new();
        scene.draw(
            &Window::whole(scene.board()),
            Look { palette: &Palette::DARK, numbers: false }.for_board(scene.board()),
            &mut |quad| quads.push(quad),
        );
        quads
    }

    #[test]
    fn a_candy_falls_from_its_old_cell_to_its_new_one_ever_faster() {
        let game = Game::new(&Puzzle::new(Board::from_rows(&[[2], [0], [0], [0]]).unwrap()));
        let moment = game.moment(1);
        let heights = [0.0, 0.3, 0.6, 1.0].map(|progress| {
            let quads = sprites(Scene::Moving { moment: &moment, before: None, progress });
            quads.iter().find(|quad| Some(quad.sprite) == Sprite::candy(2)).unwrap().centre[1]
        });
        assert_eq!((heights[0], heights[3]), (0.5, 3.5));
        assert!(heights[2] - heights[1] > 2.0 * (heights[1] - heights[0]));
    }

    #[test]
    fn runs_that_cross_or_touch_each_have_a_frame_of_their_own() {
        let game =
            Game::new(&Puzzle::new(Board::from_rows(&[[1, 1, 1, 1], [1, 2, 2, 2], [1, 3, 4, 3]]).unwrap()));
        let (moment, mut frames) = (game.moment(1), 0);
        let look = Look { palette: &Palette::DARK, numbers: false };
        Scene::at_rest(&moment).frames(&Window::whole(game.board()), look, &mut |_| frames += 1);
        assert_eq!(frames, 3);
    }

    #[test]
    fn once_one_kind_needs_its_number_all_show_theirs() {
        let has_one = |row| {
            let quads = sprites(Scene::Still { board: &Board::from_rows(&[row]).unwrap(), runs: None });
            quads.iter().any(|quad| quad.sprite == Sprite::digit(1))
        };
        assert_eq!([[1, 5], [1, 500]].map(has_one), [false, true]);
    }

    #[test]
    fn a_later_kind_shows_its_number() {
        let board = Board::from_rows(&[[407]]).unwrap();
        let mut digits: Vec<Quad> = sprites(Scene::Still { board: &board, runs: None }).split_off(2);
        digits.sort_by(|a, b| a.centre[0].total_cmp(&b.centre[0]));
        assert_eq!(digits.iter().map(|quad| quad.sprite).collect::<Vec<_>>(), [4, 0, 7].map(Sprite::digit));
    }
}
