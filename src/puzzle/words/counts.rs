//! Numbers, and the names of what they count.

/// How many kinds have a name and art of their own.
pub(crate) const NAMED_KINDS: usize = 12;

/// The colour and shape of each.
pub(super) const NAMES: [(&str, &str); NAMED_KINDS] = [
    ("red", "heart"),
    ("blue", "diamond"),
    ("yellow", "star"),
    ("green", "square"),
    ("purple", "triangle"),
    ("orange", "ball"),
    ("pink", "flower"),
    ("teal", "drop"),
    ("brown", "hexagon"),
    ("lime", "cross"),
    ("white", "ring"),
    ("indigo", "moon"),
];

pub(super) fn name_of(kind: u16) -> Option<(&'static str, &'static str)> {
    NAMES.get(usize::from(kind).checked_sub(1)?).copied()
}

/// "12,345".
pub(crate) fn number(number: impl ToString) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// "1 wave", "2 waves", "3 candies".
pub(crate) fn count(how_many: usize, noun: &str) -> String {
    match (how_many, noun.strip_suffix("dy")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{} {stem}dies", number(how_many)),
        (_, None) => format!("{} {noun}s", number(how_many)),
    }
}

/// "2 blue candies", "1 kind-40 candy".
pub(crate) fn candies(how_many: usize, kind: u16) -> String {
    count(how_many, &format!("{} candy", colour(kind)))
}

pub(crate) fn colour(kind: u16) -> String {
    name_of(kind).map_or_else(|| format!("kind-{kind}"), |(colour, _)| colour.to_owned())
}

/// "a, b and c".
pub(crate) fn list(parts: &[impl AsRef<str>]) -> String {
    let parts: Vec<&str> = parts.iter().map(AsRef::as_ref).collect();
    match parts.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => parts.concat(),
    }
}
