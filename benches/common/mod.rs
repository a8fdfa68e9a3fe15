//! What both benchmark programs use.

pub mod boards;
pub mod measure;
pub mod window;
