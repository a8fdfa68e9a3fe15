use crate::engine::Swap;

/// A step of a tutorial. While its move is legal, no other is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Prompt {
    pub(crate) swap: Swap,
    pub(crate) say: String,
}

impl Prompt {
    pub(crate) const MOST: usize = 20;
}
