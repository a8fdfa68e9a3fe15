use std::fmt;
use std::str::FromStr;

use super::error::excerpt;
use crate::engine::{Cell, Cover, Gate, Item, Piece, Square};
use crate::puzzle::Goal;

/// Something that a pack can give its own picture. Files call a kind by its number, and the others by these keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Subject {
    Kind(u16),
    Wall,
    Stone,
    Dealt,
    RowStripes,
    ColumnStripes,
    Wrapper,
    ColourBomb,
    Ingredient,
    Brittle,
    Crate,
    Chocolate,
    Lock,
    Glaze,
    Jelly,
    Spawner,
    Exit,
}

#[rustfmt::skip]
const KEYS: [(Subject, &str); 16] = [
    (Subject::Wall, "wall"), (Subject::Stone, "stone"), (Subject::Dealt, "dealt"),
    (Subject::RowStripes, "row_stripes"), (Subject::ColumnStripes, "column_stripes"), (Subject::Wrapper, "wrapper"),
    (Subject::ColourBomb, "colour_bomb"), (Subject::Ingredient, "ingredient"), (Subject::Brittle, "brittle"),
    (Subject::Crate, "crate"), (Subject::Chocolate, "chocolate"), (Subject::Lock, "lock"), (Subject::Glaze, "glaze"),
    (Subject::Jelly, "jelly"), (Subject::Spawner, "spawner"), (Subject::Exit, "exit"),
];

impl Subject {
    /// All but the kinds.
    pub(crate) fn others() -> impl Iterator<Item = Self> {
        KEYS.into_iter().map(|(subject, _)| subject)
    }

    /// What a goal is about, if that is one thing.
    pub(crate) fn of_goal(goal: Goal) -> Option<Self> {
        Some(match goal {
            Goal::ClearAll | Goal::Chain(_) => return None,
            Goal::ClearJelly => Self::Jelly,
            Goal::ClearKind(kind) | Goal::Collect(Item::Candy(kind), _) => Self::Kind(kind),
            Goal::Collect(Item::Striped, _) => Self::RowStripes,
            Goal::Collect(Item::Wrapped, _) => Self::Wrapper,
            Goal::Collect(Item::ColourBomb, _) => Self::ColourBomb,
            Goal::Collect(Item::Ingredient, _) => Self::Ingredient,
            Goal::Collect(Item::Brittle, _) => Self::Brittle,
            Goal::Collect(Item::Crate, _) => Self::Crate,
            Goal::Collect(Item::Chocolate, _) => Self::Chocolate,
            Goal::Collect(Item::Lock, _) => Self::Lock,
            Goal::Collect(Item::Glaze, _) => Self::Glaze,
        })
    }

    /// A square that shows it alone.
    pub(crate) fn square(self) -> Square {
        let bare = Square::default();
        match self {
            Self::Kind(kind) => Cell::candy(kind).unwrap_or_default().into(),
            Self::Wall => Cell::WALL.into(),
            Self::Stone => Cell::STONE.into(),
            Self::Dealt => Square::of(Piece::Dealt),
            Self::RowStripes => Square::of(Piece::RowStriped),
            Self::ColumnStripes => Square::of(Piece::ColumnStriped),
            Self::Wrapper => Square::of(Piece::Wrapped),
            Self::ColourBomb => Square::of(Piece::ColourBomb),
            Self::Ingredient => Square::of(Piece::Ingredient),
            Self::Brittle => Square::of(Piece::Brittle(1)),
            Self::Crate => Square::of(Piece::Crate(1)),
            Self::Chocolate => Square::of(Piece::Chocolate),
            Self::Lock => Square { cover: Some(Cover::Lock), ..bare },
            Self::Glaze => Square { cover: Some(Cover::Glaze), ..bare },
            Self::Jelly => Square { jelly: 1, ..bare },
            Self::Spawner => Square { gate: Some(Gate::Spawner(None)), ..bare },
            Self::Exit => Square { gate: Some(Gate::Exit), ..bare },
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kind(kind) => write!(formatter, "{kind}"),
            _ => formatter
                .write_str(KEYS.iter().find(|(subject, _)| subject == self).map_or("", |(_, key)| key)),
        }
    }
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let kind = text.parse().ok().filter(|&kind| Cell::candy(kind).is_some()).map(Self::Kind);
        kind.or_else(|| Some(KEYS.iter().find(|(_, key)| *key == text)?.0)).ok_or_else(|| {
            format!(
                "unknown piece “{}” (give the number of a kind, or {})",
                excerpt(text),
                KEYS.map(|(_, key)| key).join(", ")
            )
        })
    }
}
