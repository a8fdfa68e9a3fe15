use std::sync::Arc;

use crate::puzzle::Puzzle;
use crate::puzzle::rulebooks::Rebooking;

/// What a pack can change in the file of one of its levels. It is made to the file as that is then.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Amendment {
    Title(String),
    Target(Option<u8>),
    Moves(Option<u32>),
    /// Of the goal with this index.
    Amount(usize, u64),
    /// From the first to the second. A level that is no longer the first is left alone.
    Replace([Arc<Puzzle>; 2]),
    /// The way there, and the way back.
    Rulebook([Arc<Rebooking>; 2]),
}

impl Amendment {
    /// What Undo calls a change of rulebook, in the pack and in the open level.
    pub(crate) const RULEBOOK_STEP: &str = "the pack's rulebook";

    /// What Undo calls it.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Target(_) => "target",
            Self::Moves(_) => "move limit",
            Self::Amount(..) => "goal",
            Self::Replace(_) => "new design",
            Self::Rulebook(_) => Self::RULEBOOK_STEP,
        }
    }

    /// The changed level, and the way back from it.
    pub(crate) fn applied_to(&self, level: &Puzzle) -> Result<(Puzzle, Self), String> {
        const CHANGED: &str = "the level has been changed meanwhile";
        Ok(match self {
            Self::Title(title) => (level.clone().with_title(title), Self::Title(level.title().to_owned())),
            Self::Target(target) => (level.clone().with_target(*target), Self::Target(level.brief.target)),
            Self::Moves(moves) => (level.clone().with_move_limit(*moves), Self::Moves(level.move_limit())),
            Self::Amount(index, amount) => {
                let mut goals = level.goals().to_vec();
                let old = goals.get(*index).and_then(|goal| goal.amount()).ok_or(CHANGED)?;
                goals[*index] = goals[*index].with_amount(*amount);
                (level.clone().with_goals(&goals), Self::Amount(*index, old))
            }
            Self::Replace([before, _]) if **before != *level => return Err(CHANGED.to_owned()),
            Self::Replace([before, after]) => {
                (Puzzle::clone(after), Self::Replace([after, before].map(Arc::clone)))
            }
            Self::Rulebook([there, back]) => {
                (there.applied_to(level)?, Self::Rulebook([back, there].map(Arc::clone)))
            }
        })
    }
}
