//! Goals, and the items that they count, in words.

use super::counts::{candies, colour, count, number};
use crate::engine::level::Counted;
use crate::engine::{Item, Sort};
use crate::puzzle::Goal;

/// "3 crates", "1 red candy".
pub(crate) fn items(how_many: usize, item: Item) -> String {
    match item.counted() {
        Counted::Kind(kind) => candies(how_many, kind),
        Counted::Sort(sort) => pieces(how_many, sort),
    }
}

pub(super) fn pieces(how_many: usize, sort: Sort) -> String {
    let words = &sort.definition().words;
    format!("{} {}", number(how_many), if how_many == 1 { words.one } else { words.many })
}

/// "a crate", "an ingredient", "chocolate".
pub(crate) fn a_piece(sort: Sort) -> String {
    match &sort.definition().words {
        words if words.one == words.many => words.one.to_owned(),
        words if words.one.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {}", words.one),
        words => format!("a {}", words.one),
    }
}

pub(crate) fn goal(goal: Goal) -> String {
    match goal {
        Goal::ClearAll => "Clear every candy".to_owned(),
        Goal::ClearKind(kind) => format!("Clear every {} candy", colour(kind)),
        Goal::Chain(waves) => format!("Set off {} with one move", count(waves as usize, "wave")),
        Goal::ClearJelly => "Clear the jelly".to_owned(),
        Goal::Collect(item, how_many) => {
            let verb = match item.sort().map(Sort::definition) {
                None => "Collect",
                Some(definition) if definition.is_special() => "Set off",
                Some(definition) if definition.exits => "Bring down",
                Some(_) => "Break",
            };
            format!("{verb} {}", items(how_many as usize, item))
        }
    }
}

/// What a goal still lacks at a distance: "3 layers of jelly".
#[cfg(feature = "scene")]
pub(crate) fn missing(goal: Goal, distance: usize) -> String {
    match goal {
        Goal::ClearAll => count(distance, "candy"),
        Goal::ClearKind(kind) => candies(distance, kind),
        Goal::Chain(_) => count(distance, "wave"),
        Goal::ClearJelly => format!("{} of jelly", count(distance, "layer")),
        Goal::Collect(item, _) => items(distance, item),
    }
}

/// What all the goals still lack, each at its distance: "3 layers of jelly and 1 crate".
#[cfg(feature = "scene")]
pub(crate) fn all_missing(distances: &[(Goal, usize)]) -> String {
    let unmet = distances.iter().filter(|&&(_, distance)| distance > 0);
    super::counts::list(&unmet.map(|&(goal, distance)| missing(goal, distance)).collect::<Vec<_>>())
}

/// How a goal stands, at a distance from being met that was `whole` at the start.
#[cfg(feature = "scene")]
pub(crate) fn progress(goal: Goal, distance: usize, whole: usize) -> String {
    match goal {
        _ if distance == 0 => "Done".to_owned(),
        Goal::Chain(_) => format!("Longest so far: {}", count(whole.saturating_sub(distance), "wave")),
        Goal::ClearJelly => format!("{} to go", count(distance, "layer")),
        Goal::Collect(..) => format!("{} to go", number(distance)),
        _ => format!("{} to go", count(distance, "candy")),
    }
}
