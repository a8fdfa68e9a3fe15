//! Many levels along a curve.

use std::collections::HashSet;

use super::materials::Materials;
use super::order::Order;

use crate::puzzle::rulebooks;

/// A level that brings in a piece is won at least this often.
const EASY: u8 = 70;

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

        let lessons = self.lessons(&rates, new.len());
        let mut practised = Vec::new();
        for (index, rate) in rates.into_iter().enumerate() {
            let order = Order {
                rate,
                pieces: std::mem::take(&mut practised),
                extras: known.clone(),
                ..self.order.clone()
            };
            orders.push(match lessons.iter().position(|&at| at == index) {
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

    /// Where so many pieces come in: at the start of each tooth, and then at the easiest levels, so that the curve
    /// keeps its shape. No two are in a row, and a third of the levels is the most.
    fn lessons(&self, rates: &[u8], pieces: usize) -> Vec<usize> {
        let starts_tooth =
            |index: usize| index == 0 || self.slope.tooth.is_some_and(|tooth| index.is_multiple_of(tooth));
        let (mut places, mut lessons): (Vec<usize>, Vec<usize>) = ((0..rates.len()).collect(), Vec::new());
        places.sort_by_key(|&index| if starts_tooth(index) { 0 } else { 100 - rates[index] });
        for index in places {
            if lessons.len() < pieces.min(rates.len().div_ceil(3))
                && lessons.iter().all(|other| other.abs_diff(index) > 1)
            {
                lessons.push(index);
            }
        }
        lessons.sort_unstable();
        lessons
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
