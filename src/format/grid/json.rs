//! Parses JSON into nodes. serde_json does the parsing, and hands over each value as a slice of the text.

use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::node::{Group, MOST_NODES, Node};

/// Each level is parsed again by the one above it, so the depth bounds the time.
const DEEPEST: usize = 16;

/// The value that a text is, if it is JSON. No more than `longest` items of a list are kept.
pub(super) fn parse(text: &str, longest: usize) -> Option<Node<'_>> {
    let value: &RawValue = serde_json::from_str(text).ok()?;
    let mut room = MOST_NODES;
    Some(node("", value.get(), Items { longest, depth: 0, room: &mut room }))
}

fn node<'a>(key: &'a str, text: &'a str, items: Items<'_>) -> Node<'a> {
    let bracket = text.bytes().next().unwrap_or_default();
    if !b"[{".contains(&bracket) || items.depth == DEEPEST {
        return Node::word(key, text);
    }
    let group = serde_json::Deserializer::from_str(text).deserialize_any(items);
    Node { key, text, group: group.ok().map(|group| Box::new(Group { bracket, ..group })) }
}

/// Collects the items of a list or an object.
struct Items<'r> {
    longest: usize,
    depth: usize,
    /// How many more nodes the whole text may have.
    room: &'r mut usize,
}

impl Items<'_> {
    fn add<'a>(&mut self, group: &mut Group<'a>, key: &'a str, value: &'a RawValue) {
        group.is_overfull = group.items.len() == self.longest || *self.room == 0;
        if !group.is_overfull {
            *self.room -= 1;
            let inner = Items { longest: self.longest, depth: self.depth + 1, room: self.room };
            group.items.push(node(key, value.get(), inner));
        }
    }
}

impl<'a> Visitor<'a> for Items<'_> {
    type Value = Group<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<Group<'a>, A::Error> {
        let mut group = Group::default();
        while !group.is_overfull
            && let Some(value) = list.next_element()?
        {
            self.add(&mut group, "", value);
        }
        while group.is_overfull && list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(group)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Group<'a>, A::Error> {
        let mut group = Group::default();
        while let Some((key, value)) = object.next_entry::<&RawValue, _>()? {
            self.add(&mut group, key.get(), value);
        }
        Ok(group)
    }
}
