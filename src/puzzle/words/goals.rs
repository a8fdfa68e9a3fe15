//! Goals, and the items that they count, in words.

use super::counts::{candies, colour, count, number};
use crate::engine::Item;
use crate::puzzle::Goal;

/// "3 crates", "1 red candy".
pub(crate) fn items(how_many: usize, item: Item) -> String {
    match item {
        Item::Candy(kind) => candies(how_many, kind),
        Item::Striped => count(how_many, "striped candy"),
        Item::Wrapped => count(how_many, "wrapped candy"),
        Item::ColourBomb => count(how_many, "colour bomb"),
        Item::Ingredient => count(how_many, "ingredient"),
        Item::Brittle => format!("{} brittle", number(how_many)),
        Item::Crate => count(how_many, "crate"),
        Item::Chocolate => format!("{} chocolate", number(how_many)),
        Item::Lock => count(how_many, "lock"),
        Item::Glaze => format!("{} glaze", number(how_many)),
    }
}

pub(crate) fn goal(goal: Goal) -> String {
    match goal {
        Goal::ClearAll => "Clear every candy".to_owned(),
        Goal::ClearKind(kind) => format!("Clear every {} candy", colour(kind)),
        Goal::Chain(waves) => format!("Set off {} with one move", count(waves as usize, "wave")),
        Goal::ClearJelly => "Clear the jelly".to_owned(),
        Goal::Collect(item, how_many) => {
            let verb = match item {
                Item::Candy(_) => "Collect",
                Item::Striped | Item::Wrapped | Item::ColourBomb => "Set off",
                Item::Ingredient => "Bring down",
                Item::Brittle | Item::Crate | Item::Chocolate | Item::Lock | Item::Glaze => "Break",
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
