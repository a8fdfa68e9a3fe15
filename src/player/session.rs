use serde_json::{Value, json};

use super::frame;
use crate::engine::{Cell, Swap};
use crate::puzzle::explain::{Event, Wave};
use crate::puzzle::words::{self, Lexicon, Names};
use crate::puzzle::{BoardStanding, Game, Goal, Moment, Puzzle, Status};
use crate::render::{self, Look, Scene, duration};

/// One board in play.
pub(super) struct Session {
    pub(super) puzzle: Puzzle,
    game: Game,
    /// The moment last drawn, the one before it and its index, since a motion draws them many times.
    drawn: Option<(Moment, Moment, usize)>,
}

impl Session {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(&puzzle), puzzle, drawn: None }
    }

    /// Whether it is a cascade to watch, more than a puzzle to play.
    fn is_lesson(&self) -> bool {
        !self.puzzle.is_for_play()
            && self.puzzle.goal() == Goal::ClearAll
            && self.game.opening().tally().waves > 0
    }

    pub(super) fn describe(&self) -> Value {
        let puzzle = &self.puzzle;
        json!({
            "width": puzzle.board().width(),
            "height": puzzle.board().height(),
            "title": words::shortened(puzzle.title(), 200),
            "author": words::shortened(puzzle.author(), 200),
            "notes": words::shortened(puzzle.notes(), 10_000),
            "rules": words::rules(puzzle.rules()),
            "limit": puzzle.move_limit(),
            "hasSolution": !puzzle.solution().is_empty(),
            "hasScore": puzzle.table().rulebook().scoring.is_some(),
            "hasChance": puzzle.has_chance(),
            "isLesson": self.is_lesson(),
            "first": if self.is_lesson() { 0 } else { self.game.end_of_move(0) },
        })
    }

    /// Keeps so many moves, and then makes these. If the first is illegal, nothing changes.
    pub(super) fn play(&mut self, kept: usize, swaps: &[Swap]) -> Result<Value, String> {
        let mut game = self.game.clone();
        game.rewind_to(kept.min(game.move_count()));
        let from = game.moment_count() - 1;
        if let Some((first, rest)) = swaps.split_first() {
            game.play(*first).map_err(words::sentence)?;
            let _ = rest.iter().try_for_each(|&swap| game.play(swap).map(drop));
        }
        (self.game, self.drawn) = (game, None);
        Ok(json!({ "from": from, "last": self.game.moment_count() - 1 }))
    }

    /// All that the page says of a moment.
    pub(super) fn moment(&self, index: usize, names: &Names, numbers: bool) -> Value {
        let (game, last) = (&self.game, self.game.moment_count() - 1);
        let index = index.min(last);
        let (moment, (moves, _)) = (game.moment(index), game.locate(index));
        let (board, now, start) = (
            moment.snapshot.board(),
            game.standing(index, &moment.snapshot),
            BoardStanding::of(game.opening().settled()),
        );
        let lexicon = Lexicon { table: board.table(), names };
        let goal = |&goal: &Goal| {
            let (left, whole) = (goal.distance(&now), goal.distance(&start));
            let done = if left == 0 { 1.0 } else { whole.saturating_sub(left) as f64 / whole.max(1) as f64 };
            json!({ "text": words::goal(lexicon, goal), "state": words::progress(goal, left, whole), "done": done })
        };
        let runs = Wave::marked_at(game, index)
            .map(|wave| words::wave(lexicon, &wave, numbers, 3))
            .unwrap_or_default();
        let status = if index == last { game.status() } else { Status::Playing };
        json!({
            "last": last,
            "moves": moves,
            "settled": game.end_of_move(moves),
            "status": status.key(),
            "seconds": duration(&moment),
            "caption": words::caption(lexicon, game, index),
            "lesson": game.lesson_at(index).and_then(|(step, swap)| self.lesson(step, swap)),
            "score": game.score_at(index, &moment.snapshot),
            "stars": if index == last { game.stars() } else { 0 },
            "tappable": board.positions().filter(|&at| board.can_tap(at)).map(|at| [at.row, at.column]).collect::<Vec<_>>(),
            "fixed": board.positions().map(|at| board.at(at) == Cell::WALL || board.square_at(at).cover.is_some()).collect::<Vec<_>>(),
            "runs": runs,
            "goals": self.puzzle.goals().iter().map(goal).collect::<Vec<_>>(),
            "board": board.to_rows(),
            "squares": board.positions().map(|at| words::square(lexicon, board, at)).collect::<Vec<_>>(),
        })
    }

    fn lesson(&self, step: usize, swap: Swap) -> Option<Value> {
        let is_low = 2 * swap.ordered().first.row + 1 >= self.puzzle.board().height();
        let say = words::shortened(&self.puzzle.tutorial.get(step)?.say, 400);
        Some(json!({ "say": say, "move": words::sentence(words::move_made(swap)), "isLow": is_low }))
    }

    /// The way into a moment, or a swap that bounces back on it.
    pub(super) fn frame(
        &mut self,
        index: usize,
        progress: f32,
        bounce: Option<Swap>,
        has_arrows: bool,
        look: Look,
    ) -> Vec<u8> {
        let (game, index) = (&self.game, index.min(self.game.moment_count() - 1));
        self.drawn.take_if(|(.., drawn)| *drawn != index);
        let (moment, before, _) = self
            .drawn
            .get_or_insert_with(|| (game.moment(index), game.moment(index.saturating_sub(1)), index));
        let scene = match bounce {
            Some(swap) => Scene::Bouncing { board: moment.snapshot.board(), swap, progress },
            None => Scene::Moving { moment, before: Some(&before.snapshot), progress },
        };
        let runs =
            has_arrows.then(|| Wave::marked_at(game, index)).flatten().into_iter().flat_map(|wave| wave.runs);
        let mut marks = render::arrows(runs.flat_map(|run| run.arrivals), look.palette);
        let lesson = game.lesson_at(index).filter(|_| progress >= 1.0 || bounce.is_some());
        let taught = lesson.map(|(_, swap)| Event::Swap(swap));
        marks.extend(taught.iter().flat_map(|event| render::marks_of(event, scene.board(), look.palette)));
        frame::of_scene(scene, look, taught.map(|event| event.cells()), marks)
    }

    pub(super) fn goal_frame(&self, index: usize, look: Look) -> Vec<u8> {
        let square = self.puzzle.goals().get(index).copied().and_then(Goal::square);
        square.map(|square| frame::of_square(self.puzzle.table(), square, look)).unwrap_or_default()
    }
}
