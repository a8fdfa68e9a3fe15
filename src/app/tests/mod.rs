//! The window, driven through its labels and real pointer and key events.

mod documents;
mod painting;
mod puzzles;
mod sharing;
mod stepping;
mod window;
