//! What the tests and the benchmarks share: the baselines, and boards with known answers.

pub mod cases;
pub mod plain;
