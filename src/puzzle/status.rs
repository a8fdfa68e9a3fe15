/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// Every goal is met.
    Won,
    /// The move limit is reached.
    OutOfMoves,
    /// No swap is legal.
    Stuck,
}
