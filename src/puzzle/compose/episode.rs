//! Many levels along a curve.

use std::collections::HashSet;

use super::materials::Materials;
use super::order::Order;

use crate::puzzle::rulebooks;

/// A level that brings in a piece is won at least this often.
const EASY: u8 = 75;

/// Win rates over a stretch of levels, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slope {
    pub(crate) first: u8,
    pub(crate) last: u8,
    /// For a saw-tooth, the levels from one easy level to the next. A ramp has none.
    pub(crate) tooth: Option<usize>,
}

impl Default for Slope {
    fn default() -> Self {
        Self { first: 90, last: 25, tooth: Some(5) }
    }
}

impl Slope {
    /// A saw-tooth falls by 60% of the whole within a tooth, and by the rest from the first tooth to the last.
    pub(crate) fn rates(self, count: usize) -> Vec<u8> {
        let share = |index: usize, count: usize| index as f64 / (count.max(2) - 1) as f64;
        let along = |index: usize| match self.tooth.filter(|&tooth| (2..count).contains(&tooth)) {
            Some(tooth) => {
                0.6 * share(index % tooth, tooth) + 0.4 * share(index / tooth, count.div_ceil(tooth))
            }
            None => share(index, count),
        };
        let (first, last) = (f64::from(self.first), f64::from(self.last));
        (0..count).map(|index| (first + (last - first) * along(index)).round() as u8).collect()
    }
}

/// What a designer asks of the next levels of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Episode {
    pub(crate) count: usize,
    pub(crate) slope: Slope,
    /// For every level, with the pieces that the episode may have as its extras.
    pub(crate) order: Order,
}

impl Episode {
    /// One for each level. A piece whose name has not been `met` gets an easy level, and is in the next one too.
    pub(crate) fn orders(&self, materials: &Materials, met: &HashSet<&str>) -> Vec<Order> {
        let (mut known, new): (Vec<String>, Vec<String>) =
            self.pieces(materials).into_iter().partition(|name| met.contains(name.as_str()));
        let (rates, mut orders) = (self.slope.rates(self.count), Vec::new());

        // Each new piece has a stretch, and comes in at its easiest level. The last fifth is left for them to mix.
        let lessons = new.len().min(self.count.div_ceil(2));
        let span = (self.count * 4 / 5).max(2 * lessons).min(self.count);
        let lesson_at = |number: usize| {
            let stretch = (number * span).div_ceil(lessons)..((number + 1) * span).div_ceil(lessons);
            if number == 0 && known.is_empty() {
                Some(0)
            } else {
                stretch.rev().max_by_key(|&index| rates[index])
            }
        };
        let lessons: Vec<Option<usize>> = (0..lessons).map(lesson_at).collect();
        let mut practised = Vec::new();
        for (index, rate) in rates.into_iter().enumerate() {
            let order = Order {
                rate,
                pieces: std::mem::take(&mut practised),
                extras: known.clone(),
                ..self.order.clone()
            };
            orders.push(match lessons.iter().position(|&at| at == Some(index)) {
                Some(number) => {
                    practised.push(new[number].clone());
                    known.push(new[number].clone());
                    let extras = order.extras.iter().take(2).cloned().collect();
                    Order {
                        rate: rate.max(EASY),
                        pieces: practised.clone(),
                        extras,
                        is_lesson: true,
                        ..order
                    }
                }
                None => order,
            });
        }
        orders
    }

    /// Each comes after those that it puts or is opened by, so that no level brings in two.
    fn pieces(&self, materials: &Materials) -> Vec<String> {
        let (stock, mut pieces) = (&materials.stock, Vec::<String>::new());
        for name in &self.order.extras {
            let mentioned = rulebooks::needed(stock.rulebook(), [name.as_str()])
                .into_iter()
                .rev()
                .flat_map(|piece| piece.mentions());
            for name in mentioned
                .filter(|name| !stock.is(stock.find(name), |it| it.is_special()))
                .chain([name.as_str()])
            {
                if pieces.iter().all(|known| known != name) {
                    pieces.push(name.to_owned());
                }
            }
        }
        pieces
    }
}
