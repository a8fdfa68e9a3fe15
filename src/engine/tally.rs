/// What a cascade amounted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many times something crushed.
    pub waves: usize,
    /// How many candies went in all.
    pub crushed: usize,
}
