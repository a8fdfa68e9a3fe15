//! The rules of levels as a slow, plain program that shares no code with the engine: the reference for it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sugarfall::{Directions, Goal, Item, Rules};

/// A row and a column. Sets of them are in reading order.
pub type At = (i32, i32);

const WALL: i16 = -1;
const STONE: i16 = -2;
const DEALING: u64 = 0;
const GROWTH: u64 = 1;

/// A cell, with the signs that a board file gives its layers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub cell: i16,
    pub piece: char,
    pub cover: char,
    pub jelly: u8,
    pub gate: char,
}

impl Place {
    const OUTSIDE: Self = Self { cell: WALL, piece: '.', cover: '.', jelly: 0, gate: '.' };

    fn is_loose(self) -> bool {
        self.cell != 0 && self.cell != WALL && self.cover == '.'
    }

    fn is_plain_candy(self) -> bool {
        self.cell > 0 && self.piece == '.' && self.cover == '.'
    }

    fn is_special(self) -> bool {
        self.cover == '.' && "-|+*".contains(self.piece)
    }

    fn is_leaving(self) -> bool {
        (self.piece, self.cover, self.gate) == ('i', '.', 'e')
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Dispenser {
    pub piece: char,
    pub every: u64,
    pub total: u64,
}

/// A level as it is painted.
#[derive(Clone, Debug)]
pub struct Level {
    pub places: BTreeMap<At, Place>,
    pub dispensers: BTreeMap<At, Dispenser>,
    pub rules: Rules,
    pub specials: bool,
    pub spill: bool,
    pub kinds: Vec<(i16, u64)>,
    pub goals: Vec<Goal>,
    pub move_limit: usize,
    pub seed: u32,
}

#[derive(Clone)]
pub struct Game {
    pub level: Level,
    pub collected: BTreeMap<Item, usize>,
    /// Of the opening cascade, then of each move.
    pub waves: Vec<usize>,
    pub shuffles: usize,
    draws: BTreeMap<u64, u64>,
}

fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ number >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ number >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ number >> 31
}

fn beside((row, column): At) -> [At; 4] {
    [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
}

impl Game {
    pub fn new(level: Level) -> Self {
        let mut game = Self { level, collected: [].into(), waves: Vec::new(), shuffles: 0, draws: [].into() };
        let dealt = game.find(|_, place| place.cell == 0 && place.piece != '.');
        game.deal(&dealt);
        let waves = game.cascade(None);
        game.waves.push(waves);
        game.shuffle();
        game
    }

    fn get(&self, at: At) -> Place {
        self.level.places.get(&at).copied().unwrap_or(Place::OUTSIDE)
    }

    fn place(&mut self, at: At) -> &mut Place {
        self.level.places.get_mut(&at).unwrap()
    }

    fn find(&self, test: impl Fn(At, Place) -> bool) -> Vec<At> {
        self.level.places.iter().filter(|&(&at, &place)| test(at, place)).map(|(&at, _)| at).collect()
    }

    fn put(&mut self, at: At, cell: i16, piece: char) {
        *self.place(at) = Place { cell, piece, ..self.get(at) };
    }

    fn exchange(&mut self, one: At, other: At) {
        let (first, second) = (self.get(one), self.get(other));
        self.put(one, second.cell, second.piece);
        self.put(other, first.cell, first.piece);
    }

    fn collect(&mut self, item: Item) {
        *self.collected.entry(item).or_default() += 1;
    }

    pub fn count(&self, item: Item) -> usize {
        self.collected.get(&item).copied().unwrap_or(0)
    }

    fn draw(&mut self, stream: u64, bound: u64) -> u64 {
        let drawn = self.draws.entry(stream).or_default();
        let number = mix(mix(mix(self.level.seed.into()).wrapping_add(stream)).wrapping_add(*drawn));
        *drawn += 1;
        ((number >> 32) * bound) >> 32
    }

    fn draw_kind(&mut self, stream: u64, kinds: &[(i16, u64)]) -> i16 {
        let tickets: Vec<_> = kinds.iter().flat_map(|&(kind, weight)| vec![kind; weight as usize]).collect();
        tickets[self.draw(stream, tickets.len() as u64) as usize]
    }

    fn deal(&mut self, cells: &[At]) {
        cells.iter().for_each(|&at| self.place(at).cell = 0);
        for &at in cells {
            let mut kinds = self.level.kinds.clone();
            kinds.retain(|&(kind, _)| !self.would_match(at, kind));
            if kinds.is_empty() {
                kinds = self.level.kinds.clone();
            }
            let (kind, piece) = (self.draw_kind(DEALING, &kinds), self.get(at).piece);
            self.put(at, kind, if piece == '?' { '.' } else { piece });
        }
    }

    /// The cells of a kind that follow one, in a direction.
    fn line(&self, at: At, (down, right): At, kind: i16) -> Vec<At> {
        let cells = (1..).map(|step| (at.0 + down * step, at.1 + right * step));
        cells.take_while(|&next| self.get(next).cell == kind).collect()
    }

    fn would_match(&self, at: At, kind: i16) -> bool {
        let length = |(down, right): At| {
            1 + self.line(at, (down, right), kind).len() + self.line(at, (-down, -right), kind).len()
        };
        kind > 0 && length((0, 1)).max(length((1, 0))) >= self.level.rules.min_run()
    }

    fn runs(&self) -> Vec<Vec<At>> {
        let mut runs = Vec::new();
        for at in self.find(|_, place| place.cell > 0) {
            for (down, right) in [(0, 1), (1, 0)] {
                let (before, kind) = ((at.0 - down, at.1 - right), self.get(at).cell);
                let run = self.line(before, (down, right), kind);
                if self.get(before).cell != kind && run.len() >= self.level.rules.min_run() {
                    runs.push(run);
                }
            }
        }
        runs
    }

    fn is_combination(&self, (first, second): (At, At)) -> bool {
        let (one, other) = (self.get(first), self.get(second));
        (one.is_special() && other.is_special())
            || (one.piece == '*' && other.cell > 0)
            || (other.piece == '*' && one.cell > 0)
    }

    /// The cells up to so many rows and columns from the cross through a cell.
    fn cross(&self, centre: At, reach: i32) -> Vec<At> {
        self.find(|at, _| (at.0 - centre.0).abs() <= reach || (at.1 - centre.1).abs() <= reach)
    }

    fn area(&self, centre: At, reach: i32) -> Vec<At> {
        self.find(|at, _| (at.0 - centre.0).abs() <= reach && (at.1 - centre.1).abs() <= reach)
    }

    /// What it hits, and the specials that it uses up.
    fn combine(&mut self, first: At, second: At) -> (Vec<At>, Vec<At>) {
        let (bomb, partner) = match [first, second].map(|at| self.get(at).piece) {
            ['*', '*'] => return (self.find(|_, _| true), vec![first, second]),
            ['*', _] => (first, second),
            [_, '*'] => (second, first),
            ['+', '+'] => return (self.area(second, 2), vec![first, second]),
            pair => return (self.cross(second, pair.contains(&'+').into()), vec![first, second]),
        };
        let Place { cell: kind, piece, .. } = self.get(partner);
        for at in self.find(|_, place| place.cell == kind && place.is_plain_candy()) {
            let stripes = if (at.0 + at.1) % 2 == 0 { '-' } else { '|' };
            self.put(at, kind, if "-|".contains(piece) { stripes } else { piece });
        }
        (self.find(|at, place| at == bomb || place.cell == kind), vec![bomb])
    }

    fn blast(&self, from: At) -> Vec<At> {
        match self.get(from).piece {
            '-' => self.find(|at, _| at.0 == from.0),
            '|' => self.find(|at, _| at.1 == from.1),
            '+' => self.area(from, 1),
            _ => {
                let kinds = self.level.places.values().map(|place| place.cell).filter(|&cell| cell > 0);
                let of_kind = kinds.map(|kind| (self.find(|_, place| place.cell == kind), kind));
                let commonest = of_kind.min_by_key(|(cells, kind)| (Reverse(cells.len()), *kind));
                commonest.map_or(Vec::new(), |(cells, _)| cells)
            }
        }
    }

    /// Where each comes, its cell and its sign.
    fn new_specials(&self, mut runs: Vec<Vec<At>>, swapped: &[At]) -> Vec<(At, i16, char)> {
        let (min_run, mut made) = (self.level.rules.min_run(), Vec::new());
        while let Some(run) = runs.pop() {
            let mut group = vec![run];
            while let Some(next) =
                runs.iter().position(|run| group.concat().iter().any(|at| run.contains(at)))
            {
                group.push(runs.remove(next));
            }
            let (first, kind) = (&group[0], self.get(group[0][0]).cell);
            let (cell, piece) = match group.iter().map(Vec::len).max().unwrap() - min_run {
                2.. => (STONE, '*'),
                _ if group.len() > 1 => (kind, '+'),
                1 => (kind, if first[0].0 == first[1].0 { '|' } else { '-' }),
                0 => continue,
            };
            let free = group.concat().into_iter().filter(|&at| self.get(at).cover == '.');
            let best = free.min_by_key(|at| (!swapped.contains(at), Reverse(at.0), at.1));
            made.extend(best.map(|at| (at, cell, piece)));
        }
        made
    }

    fn damage(&mut self, at: At, is_hit: bool) {
        let Place { cell, piece, cover, jelly, .. } = self.get(at);
        match (cover, piece) {
            ('l', _) if !is_hit => {}
            ('l' | 'g', _) => {
                self.place(at).cover = '.';
                self.collect(if cover == 'l' { Item::Lock } else { Item::Glaze });
            }
            (_, '2'..='5') => self.place(at).piece = (piece as u8 - 1).into(),
            (_, '1' | 'c') => self.remove(at),
            _ if is_hit && (cell >= 0 || piece == '*') => {
                self.remove(at);
                self.place(at).jelly = jelly.saturating_sub(1);
            }
            _ => {}
        }
    }

    fn remove(&mut self, at: At) {
        let Place { cell, piece, .. } = self.get(at);
        if cell > 0 {
            self.collect(Item::Candy(cell as u16));
        }
        match piece {
            '-' | '|' => self.collect(Item::Striped),
            '+' => self.collect(Item::Wrapped),
            '*' => self.collect(Item::ColourBomb),
            'i' => self.collect(Item::Ingredient),
            'c' => self.collect(Item::Chocolate),
            '1' => self.collect(if cell == WALL { Item::Crate } else { Item::Brittle }),
            _ => {}
        }
        self.put(at, 0, '.');
    }

    /// Says whether there was one.
    fn wave(&mut self, swap: Option<(At, At)>, is_combination: bool) -> bool {
        let runs = self.runs();
        if runs.is_empty() && !is_combination {
            return false;
        }
        let swapped = swap.map_or(Vec::new(), |(first, second)| vec![first, second]);
        let (blasted, mut spent) =
            if is_combination { self.combine(swapped[0], swapped[1]) } else { Default::default() };
        let splashed: BTreeSet<At> = runs.concat().into_iter().flat_map(beside).collect();
        let mut hit: BTreeSet<At> = runs.concat().into_iter().chain(blasted).collect();
        while let Some(&at) = hit.iter().find(|&at| self.get(*at).is_special() && !spent.contains(at)) {
            spent.push(at);
            hit.extend(self.blast(at));
        }
        let made = if self.level.specials { self.new_specials(runs, &swapped) } else { Vec::new() };
        for at in self.find(|at, _| hit.contains(&at) || splashed.contains(&at)) {
            self.damage(at, hit.contains(&at));
        }
        made.into_iter().for_each(|(at, cell, piece)| self.put(at, cell, piece));
        true
    }

    fn spawn(&mut self, spawner: At, to: At) {
        let stream = (2 + 64 * spawner.0 + spawner.1) as u64;
        let (kind, count) = (self.draw_kind(stream, &self.level.kinds.clone()), self.draws[&stream]);
        let is_due = |it: &&Dispenser| count.is_multiple_of(it.every) && count / it.every <= it.total;
        let piece = self.level.dispensers.get(&spawner).filter(is_due).map_or('.', |it| it.piece);
        self.put(to, if "*i1".contains(piece) { STONE } else { kind }, piece);
    }

    /// Each gap, lowest first, takes the next piece up its shaft.
    fn fall_straight(&mut self, spawns: bool) {
        for gap in self.find(|_, _| true).into_iter().rev() {
            let mut at = gap;
            while self.get(gap).cell == 0 {
                let place = self.get(at);
                if place.is_loose() {
                    self.exchange(at, gap);
                } else if place.cell != 0 && place.piece != 'o' || place.gate == 's' && !spawns {
                    break;
                } else if place.gate == 's' {
                    self.spawn(at, gap);
                }
                at.0 -= 1;
            }
        }
    }

    fn fall(&mut self, spawns: bool) {
        loop {
            self.fall_straight(spawns);
            let gaps = self.find(|_, place| place.cell == 0 && self.level.spill);
            let spills =
                gaps.into_iter().flat_map(|gap| [-1, 1].map(|side| (gap, (gap.0 - 1, gap.1 + side))));
            let possible =
                spills.filter(|&(_, from)| self.get(from).is_loose() && !self.get(from).is_leaving());
            let Some((gap, from)) = possible.min_by_key(|&(gap, from)| (Reverse(gap.0), gap.1, from.1))
            else {
                return;
            };
            self.exchange(from, gap);
        }
    }

    /// Says whether anything changed.
    fn fall_and_leave(&mut self, spawns: bool) -> bool {
        let before = (self.level.places.clone(), self.count(Item::Ingredient));
        loop {
            self.fall(spawns);
            let leaving = self.find(|_, place| place.is_leaving());
            if leaving.is_empty() {
                return before != (self.level.places.clone(), self.count(Item::Ingredient));
            }
            leaving.into_iter().for_each(|at| self.remove(at));
        }
    }

    fn cascade(&mut self, mut swap: Option<(At, At)>) -> usize {
        let (mut waves, mut is_combination) = (0, swap.is_some_and(|swap| self.is_combination(swap)));
        if self.level.rules.fall_first() && !is_combination {
            self.fall_and_leave(true);
        }
        loop {
            let crushed = self.wave(swap.take(), std::mem::take(&mut is_combination));
            waves += usize::from(crushed);
            if !self.fall_and_leave(waves < 100) && !crushed {
                return waves;
            }
        }
    }

    fn is_legal(&self, first: At, second: At) -> bool {
        let (rules, one, other) = (self.level.rules, self.get(first), self.get(second));
        if ![one, other].iter().all(|place| place.is_loose() || place.cell == 0 && rules.into_empty())
            || (first.0 != second.0 && rules.directions() == Directions::Horizontal)
        {
            return false;
        } else if self.is_combination((first, second)) {
            return true;
        } else if (one.cell, one.piece) == (other.cell, other.piece) {
            return false;
        }
        let mut trial = self.clone();
        trial.exchange(first, second);
        if (one.cell == 0 || other.cell == 0) && (rules.fall_first() || trial.runs().is_empty()) {
            trial.fall(false);
        }
        !rules.must_match() || !trial.runs().is_empty()
    }

    /// Sorted, and none once the game is over.
    pub fn legal_moves(&self) -> Vec<(At, At)> {
        let cells = self.find(|_, _| !self.is_over());
        let swaps = cells.into_iter().flat_map(|first| beside(first).map(|second| (first, second)));
        let is_centred = |at| "-|+".contains(self.get(at).piece);
        let distinct =
            swaps.filter(|&(first, second)| first < second || is_centred(first) && is_centred(second));
        distinct.filter(|&(first, second)| self.is_legal(first, second)).collect()
    }

    pub fn play(&mut self, (first, second): (At, At)) {
        let chocolate = self.count(Item::Chocolate);
        self.exchange(first, second);
        let waves = self.cascade(Some((first, second)));
        self.waves.push(waves);
        let prey = self.find(|at, place| {
            place.is_plain_candy() && beside(at).iter().any(|&by| self.get(by).piece == 'c')
        });
        if self.count(Item::Chocolate) == chocolate && !self.is_won() && !prey.is_empty() {
            let at = prey[self.draw(GROWTH, prey.len() as u64) as usize];
            self.put(at, WALL, 'c');
        }
        self.shuffle();
    }

    fn shuffle(&mut self) {
        for _ in 0..20 {
            let refills = self.level.places.values().any(|place| place.gate == 's');
            if refills && !self.is_over() && self.legal_moves().is_empty() {
                let is_listed = |cell| self.level.kinds.iter().any(|&(kind, _)| kind == cell);
                let candies = self.find(|_, place| place.is_plain_candy() && is_listed(place.cell));
                self.deal(&candies);
                self.cascade(None);
                self.shuffles += 1;
            }
        }
    }

    pub fn is_won(&self) -> bool {
        let none = |test: &dyn Fn(&Place) -> bool| !self.level.places.values().any(test);
        self.level.goals.iter().all(|goal| match *goal {
            Goal::ClearAll => none(&|place| place.cell > 0),
            Goal::ClearKind(kind) => none(&|place| place.cell == kind as i16),
            Goal::ClearJelly => none(&|place| place.jelly > 0),
            Goal::Chain(least) => self.waves.iter().skip(1).any(|&waves| waves >= least as usize),
            Goal::Collect(item, least) => self.count(item) >= least as usize,
            _ => panic!("the model does not know {goal:?}"),
        })
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.waves.len() > self.level.move_limit
    }
}
