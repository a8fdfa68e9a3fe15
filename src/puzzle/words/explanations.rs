//! Runs, causes and misses in words. With `numbers`, a kind goes by its number and not by its art.

use super::captions::{blast, heading};
use super::counts::{capitalised, number};
use super::descriptions::move_made;
use super::lexicon::Lexicon;
use crate::puzzle::Game;
use crate::puzzle::explain::{Arrival, Cause, Event, NearMiss, Route, Run, Wave};

/// "four 5s", "three red hearts".
fn candies_of(lexicon: Lexicon<'_>, run: &Run, numbers: bool) -> String {
    const SMALL: [&str; 11] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let length = run.line.length;
    let how_many = length
        .checked_sub(2)
        .and_then(|index| SMALL.get(index))
        .map_or_else(|| format!("a run of {length}"), |&word| word.to_owned());
    match run.candy.kind().and_then(|kind| lexicon.several(kind)) {
        Some(candies) if !numbers => format!("{how_many} {candies}"),
        _ if length > 12 => format!("{how_many}, all {}s", run.candy.value()),
        _ => format!("{how_many} {}s", run.candy.value()),
    }
}

/// "Row 4, columns 0–3: four 5s".
pub(crate) fn run(lexicon: Lexicon<'_>, run: &Run, numbers: bool) -> String {
    capitalised(&format!("{}: {}", run.line, candies_of(lexicon, run, numbers)))
}

/// A wave's runs and blasts in up to `most` lines, of which the last counts any that are left out.
pub(crate) fn runs(lexicon: Lexicon<'_>, wave: &Wave, numbers: bool, most: usize) -> Vec<String> {
    let total = wave.runs.len() + wave.blasts.len();
    let listed = if total > most { most.saturating_sub(1) } else { most };
    let noun = if wave.blasts.is_empty() { " runs" } else { "" };
    let rest = (total > most).then(|| format!("and {} more{noun}", number(total - listed)));
    let blasts = wave.blasts.iter().map(|&(at, _, one)| capitalised(&blast(lexicon, at, one)));
    wave.runs.iter().map(|one| run(lexicon, one, numbers)).chain(blasts).take(listed).chain(rest).collect()
}

/// What completed a run: "(4, 2) fell from row 1".
pub(crate) fn arrivals(run: &Run) -> String {
    let one = |&Arrival { from, to, route }: &Arrival| match route {
        Route::Swapped => format!("{to} was swapped in from {from}"),
        Route::Spawned => format!("{to} came from a spawner"),
        Route::Carried => format!("{to} was carried from {from}"),
        Route::Fell if from.column != to.column => format!("{to} spilled from {from}"),
        Route::Fell => format!("{to} fell from row {}", from.row),
    };
    let all_fell = run
        .arrivals
        .iter()
        .all(|arrival| arrival.route == Route::Fell && arrival.from.column == arrival.to.column);
    let listed = |part: fn(&Arrival) -> String| {
        let mut parts: Vec<String> = run.arrivals.iter().map(part).collect();
        let last = parts.pop().unwrap_or_default();
        format!("{} and {last}", parts.join(", "))
    };
    match &run.arrivals[..] {
        [] if run.is_in_level => "already in line".to_owned(),
        [] => "there from the start".to_owned(),
        [only] => one(only),
        [first, second] if !all_fell => {
            format!("{}, and {}", one(first), one(second))
        }
        all if all.len() > 5 || !all_fell => {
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
pub(crate) fn cause(lexicon: Lexicon<'_>, game: &Game, cause: &Cause, numbers: bool) -> String {
    match &cause.event {
        Event::Run(run) => {
            format!("{}: {}: {}", heading(game, cause.moment), run.line, candies_of(lexicon, run, numbers))
        }
        Event::Swap(swap) => format!("{}: {}", heading(game, cause.moment), move_made(*swap)),
    }
}

pub(crate) fn near_miss(miss: NearMiss) -> String {
    let when =
        if miss.waves == 0 { "before any wave".to_owned() } else { format!("after wave {}", miss.waves) };
    format!("Nearest miss {when}: {} lacked {}", miss.line, miss.gap)
}
