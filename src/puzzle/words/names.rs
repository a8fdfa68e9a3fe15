use std::collections::BTreeMap;

use super::counts::{colour, name_of};
use super::descriptions::{capitalised, cell};
use crate::engine::Cell;

/// What a pack calls its kinds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names(BTreeMap<u16, String>);

impl Names {
    pub(crate) const LONGEST: usize = 40;
    const MOST: usize = 100;

    /// An empty name gives the kind its usual one again.
    pub(crate) fn set(&mut self, kind: u16, name: &str) -> Result<(), String> {
        let name = name.trim();
        if Cell::candy(kind).is_none() {
            return Err(format!("{kind} is not a kind"));
        } else if name.chars().count() > Self::LONGEST || name.contains(char::is_control) {
            return Err(format!(
                "the name of kind {kind} must be one line of at most {} characters",
                Self::LONGEST
            ));
        } else if name.is_empty() {
            self.0.remove(&kind);
        } else if self.0.len() == Self::MOST && !self.0.contains_key(&kind) {
            return Err(format!("a pack names at most {} kinds", Self::MOST));
        } else {
            self.0.insert(kind, name.to_owned());
        }
        Ok(())
    }

    pub(crate) fn of(listed: impl IntoIterator<Item = (u16, String)>) -> Result<Self, String> {
        let mut names = Self::default();
        listed.into_iter().try_for_each(|(kind, name)| names.set(kind, &name))?;
        Ok(names)
    }

    pub(crate) fn get(&self, kind: u16) -> Option<&str> {
        self.0.get(&kind).map(String::as_str)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u16, &str)> {
        self.0.iter().map(|(&kind, name)| (kind, name.as_str()))
    }

    /// Puts the names into a text that this module wrote, never into a user's. A name is not made plural, so
    /// "three red hearts" become "three cherry candies".
    pub(crate) fn apply(&self, text: impl Into<String>) -> String {
        let text = text.into();
        let mut phrases = Vec::new();
        for (kind, name) in self.iter() {
            let one = cell(Cell::candy(kind).unwrap_or_default());
            if let Some((_, shape)) = name_of(kind) {
                phrases.push((
                    format!("{one}{}", if shape.ends_with('s') { "es" } else { "s" }),
                    format!("{name} candies"),
                ));
            }
            phrases.extend([
                (capitalised(&one), capitalised(name)),
                (one, name.to_owned()),
                (colour(kind), name.to_owned()),
            ]);
        }
        if phrases.is_empty() {
            return text;
        }
        let (mut named, mut rest) = (String::new(), text.as_str());
        while let Some(letter) = rest.chars().next() {
            let is_whole = |phrase: &str| {
                rest.strip_prefix(phrase).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            };
            let found = phrases
                .iter()
                .find(|(phrase, _)| !named.ends_with(char::is_alphanumeric) && is_whole(phrase));
            let (length, with) = found
                .map_or((letter.len_utf8(), &rest[..letter.len_utf8()]), |(phrase, name)| {
                    (phrase.len(), name)
                });
            named.push_str(with);
            rest = &rest[length..];
        }
        named
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_saying_a_kind_takes_its_name_once() {
        let names =
            Names::of([(1, "blue diamond".to_owned()), (2, "plum".to_owned()), (40, "nut".to_owned())])
                .unwrap();
        assert_eq!(
            names.apply(
                "Red heart: three red hearts, 2 blue candies, a stored kind 40, 1 kind-40 candy, kind 400"
            ),
            "Blue diamond: three blue diamond candies, 2 plum candies, a stored nut, 1 nut candy, kind 400"
        );
    }
}
