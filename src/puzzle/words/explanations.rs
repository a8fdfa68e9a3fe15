//! Runs, causes and misses in words. With `numbers`, a kind goes by its number and not by its art.

use super::counts::{name_of, number};
use super::descriptions::{capitalised, heading};
use crate::puzzle::Game;
use crate::puzzle::explain::{Arrival, Cause, Event, NearMiss, Run, Wave};

/// "four 5s", "three red hearts".
fn candies_of(run: &Run, numbers: bool) -> String {
    const SMALL: [&str; 11] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let length = run.line.length;
    let how_many = length
        .checked_sub(2)
        .and_then(|index| SMALL.get(index))
        .map_or_else(|| format!("a run of {length}"), |&word| word.to_owned());
    match run.candy.kind().and_then(name_of) {
        Some((colour, shape)) if !numbers => {
            format!("{how_many} {colour} {shape}{}", if shape.ends_with('s') { "es" } else { "s" })
        }
        _ if length > 12 => format!("{how_many}, all {}s", run.candy.value()),
        _ => format!("{how_many} {}s", run.candy.value()),
    }
}

/// "Row 4, columns 0–3: four 5s".
pub(crate) fn run(run: &Run, numbers: bool) -> String {
    capitalised(&format!("{}: {}", run.line, candies_of(run, numbers)))
}

/// A wave's runs in up to `most` lines, of which the last counts any that are left out.
pub(crate) fn runs(wave: &Wave, numbers: bool, most: usize) -> Vec<String> {
    let listed = if wave.runs.len() > most { most.saturating_sub(1) } else { most };
    let rest =
        (wave.runs.len() > most).then(|| format!("and {} more runs", number(wave.runs.len() - listed)));
    wave.runs.iter().take(listed).map(|one| run(one, numbers)).chain(rest).collect()
}

/// What completed a run: "(4, 2) fell from row 1".
pub(crate) fn arrivals(run: &Run) -> String {
    let one = |&Arrival { from, to, is_swapped }: &Arrival| {
        if is_swapped {
            format!("{to} was swapped in from {from}")
        } else {
            format!("{to} fell from row {}", from.row)
        }
    };
    let listed = |part: fn(&Arrival) -> String| {
        let mut parts: Vec<String> = run.arrivals.iter().map(part).collect();
        let last = parts.pop().unwrap_or_default();
        format!("{} and {last}", parts.join(", "))
    };
    match &run.arrivals[..] {
        [] => "there from the start".to_owned(),
        [only] => one(only),
        [first, second] if first.is_swapped || second.is_swapped => {
            format!("{}, and {}", one(first), one(second))
        }
        all if all.len() > 5 || all.iter().any(|arrival| arrival.is_swapped) => {
            format!("{} of them have just moved into place", all.len())
        }
        [first, rest @ ..] if rest.iter().all(|other| other.from.row == first.from.row) => {
            format!("{} fell from row {}", listed(|arrival| arrival.to.to_string()), first.from.row)
        }
        _ => format!(
            "{} fell from rows {}",
            listed(|arrival| arrival.to.to_string()),
            listed(|arrival| arrival.from.row.to_string())
        ),
    }
}

/// "Wave 1: column 0, rows 1–3: three 1s".
pub(crate) fn cause(game: &Game, cause: &Cause, numbers: bool) -> String {
    match &cause.event {
        Event::Run(run) => {
            format!("{}: {}: {}", heading(game, cause.moment), run.line, candies_of(run, numbers))
        }
        Event::Swap(swap) => format!("{}: swap {swap}", heading(game, cause.moment)),
    }
}

pub(crate) fn near_miss(miss: NearMiss) -> String {
    let when =
        if miss.waves == 0 { "before any wave".to_owned() } else { format!("after wave {}", miss.waves) };
    format!("Nearest miss {when}: {} lacked {}", miss.line, miss.gap)
}
