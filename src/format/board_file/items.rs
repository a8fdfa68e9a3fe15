//! Items by their names in a board file.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, VariantAccess, Visitor};

use super::visitors::Whole;
use crate::engine::level::Counted;
use crate::engine::{Cell, Item, Piece};

pub(super) type Kind = Whole<1, { Cell::MAX_KIND as u32 }>;

fn variant(item: Item) -> &'static str {
    match item.counted() {
        Counted::Kind(_) => "Candy",
        Counted::Sort(sort) => sort.definition().counted_as.unwrap_or(sort.definition().name),
    }
}

/// An item as a board file writes it: `Candy(1)`, `Crate`.
pub(crate) fn item_name(item: Item) -> String {
    if let Item::Candy(kind) = item { format!("Candy({kind})") } else { variant(item).to_owned() }
}

/// Reads one of some items, written as the variant of an enum.
struct Choice {
    items: Vec<Item>,
    names: Vec<&'static str>,
}

impl Choice {
    fn of(items: impl Iterator<Item = Item> + Clone) -> Self {
        Self { items: items.clone().collect(), names: items.map(variant).collect() }
    }
}

impl<'de> DeserializeSeed<'de> for &'static Choice {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for &'static Choice {
    type Value = Item;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "one of {}", self.names.join(", "))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Item, E> {
        let item = self.items.iter().copied().find(|&item| variant(item) == name);
        item.ok_or_else(|| E::unknown_variant(name, &self.names))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Item, A::Error> {
        match access.variant_seed(self)? {
            (Item::Candy(_), rest) => rest.newtype_variant().map(|kind: Kind| Item::Candy(kind.0 as u16)),
            (item, rest) => rest.unit_variant().map(|()| item),
        }
    }
}

pub(super) struct FileItem(pub(super) Item);

impl<'de> Deserialize<'de> for FileItem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static ALL: LazyLock<Choice> =
            LazyLock::new(|| Choice::of([Item::Candy(1)].into_iter().chain(Item::others())));
        deserializer.deserialize_enum("FileItem", &ALL.names, &*ALL).map(Self)
    }
}

/// What a dispenser gives.
pub(super) struct FilePiece(pub(super) Piece);

impl<'de> Deserialize<'de> for FilePiece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static ALL: LazyLock<Choice> =
            LazyLock::new(|| Choice::of(Item::others().filter(|item| item.dispensed().is_some())));
        let item = deserializer.deserialize_enum("FilePiece", &ALL.names, &*ALL)?;
        Ok(Self(item.dispensed().unwrap_or_default()))
    }
}
