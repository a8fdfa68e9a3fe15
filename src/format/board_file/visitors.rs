//! Numbers and lists that are checked as they are parsed, so that an error has the right line.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};

/// Reads any number, so that `3.0` and `70000` get a better answer than a syntax error.
pub(super) struct Number;

impl Visitor<'_> for Number {
    type Value = f64;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a whole number")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<f64, E> {
        Ok(number)
    }
}

pub(super) struct Whole<const LOWEST: u32, const HIGHEST: u32>(pub(super) u32);

impl<'de, const LOWEST: u32, const HIGHEST: u32> Deserialize<'de> for Whole<LOWEST, HIGHEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = deserializer.deserialize_any(Number)?;
        if number.fract() == 0.0 && (f64::from(LOWEST)..=f64::from(HIGHEST)).contains(&number) {
            Ok(Self(number as u32))
        } else {
            Err(D::Error::custom(format!(
                "expected a whole number from {LOWEST} to {HIGHEST}, but found {number}"
            )))
        }
    }
}

/// Reads a list through a function that may refuse each item, before memory is taken for the rest.
pub(super) struct List<Item, Kept>(pub(super) fn(&mut Vec<Kept>, Item) -> Result<(), String>);

impl<'de, Item: Deserialize<'de>, Kept> Visitor<'de> for List<Item, Kept> {
    type Value = Vec<Kept>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<Kept>, A::Error> {
        let mut kept = Vec::new();
        while let Some(item) = items.next_element()? {
            self.0(&mut kept, item).map_err(A::Error::custom)?;
        }
        Ok(kept)
    }
}
