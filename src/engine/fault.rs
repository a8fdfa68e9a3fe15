/// Why some parts do not make a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The field of a board file, and the item of its list.
    pub(crate) field: &'static str,
    pub(crate) item: Option<usize>,
    pub(crate) cause: String,
}

impl Fault {
    pub(crate) fn new(field: &'static str, item: Option<usize>, cause: impl Into<String>) -> Self {
        Self { field, item, cause: cause.into() }
    }
}
