use std::collections::BTreeMap;

/// What a designer keeps with a board. It changes no game, and codes, pictures and pages leave it out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Brief {
    /// The casual win rate that is intended, in percent.
    pub(crate) target: Option<u8>,
    /// It is private, and stays out of a game's JSON too.
    pub(crate) memo: String,
    pub(crate) fields: BTreeMap<String, String>,
}

impl Brief {
    pub(crate) const MOST_FIELDS: usize = 100;

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
