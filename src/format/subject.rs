use std::fmt;
use std::str::FromStr;

use super::error::excerpt;
use crate::engine::level::Counted;
use crate::engine::{Cell, Gate, Piece, Sort, Square};
use crate::puzzle::Goal;

/// Something that a pack can give its own picture. Files call a kind by its number, and the others by these keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Subject {
    Kind(u16),
    Wall,
    Stone,
    Dealt,
    Sort(Sort),
    Spawner,
    Exit,
}

impl Subject {
    /// All but the kinds.
    pub(crate) fn others() -> impl Iterator<Item = Self> {
        let sorts = Sort::all().map(Self::Sort);
        [Self::Wall, Self::Stone, Self::Dealt].into_iter().chain(sorts).chain([Self::Spawner, Self::Exit])
    }

    /// What a goal is about, if that is one thing.
    pub(crate) fn of_goal(goal: Goal) -> Option<Self> {
        Some(match goal {
            Goal::ClearAll | Goal::Chain(_) => return None,
            Goal::ClearJelly => Self::Sort(Sort::JELLY),
            Goal::ClearKind(kind) => Self::Kind(kind),
            Goal::Collect(item, _) => match item.counted() {
                Counted::Kind(kind) => Self::Kind(kind),
                Counted::Sort(sort) => Self::Sort(sort),
            },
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
            Self::Sort(sort) => {
                let square = bare.with_sort(sort, 1);
                Square { cell: square.piece.cell().unwrap_or(Cell::EMPTY), ..square }
            }
            Self::Spawner => Square { gate: Some(Gate::Spawner(None)), ..bare },
            Self::Exit => Square { gate: Some(Gate::Exit), ..bare },
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Kind(kind) => return write!(formatter, "{kind}"),
            Self::Wall => "wall",
            Self::Stone => "stone",
            Self::Dealt => "dealt",
            Self::Sort(sort) => sort.definition().art.key,
            Self::Spawner => "spawner",
            Self::Exit => "exit",
        })
    }
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let kind = text.parse().ok().filter(|&kind| Cell::candy(kind).is_some()).map(Self::Kind);
        kind.or_else(|| Self::others().find(|subject| subject.to_string() == text)).ok_or_else(|| {
            format!(
                "unknown piece “{}” (give the number of a kind, or {})",
                excerpt(text),
                Self::others().map(|subject| subject.to_string()).collect::<Vec<_>>().join(", ")
            )
        })
    }
}
