use super::pieces::Sort;

/// What holds a piece in place. A covered piece matches, but does not fall, swap or fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cover {
    /// Goes when its cell is hit.
    Lock,
    /// Goes when its cell is hit, or a neighbour is matched.
    Glaze,
    /// A sort that has no variant, such as a level's own cover, with so many layers.
    Other(Sort, u8),
}

impl Cover {
    /// The sort must be a cover.
    pub(crate) const fn of(sort: Sort, layers: u8) -> Self {
        match sort {
            Sort::LOCK => Self::Lock,
            Sort::GLAZE => Self::Glaze,
            _ => Self::Other(sort, layers),
        }
    }

    pub(crate) const fn sort(self) -> Sort {
        match self {
            Self::Lock => Sort::LOCK,
            Self::Glaze => Sort::GLAZE,
            Self::Other(sort, _) => sort,
        }
    }

    pub(crate) const fn layers(self) -> u8 {
        if let Self::Other(_, layers) = self { layers } else { 1 }
    }
}
