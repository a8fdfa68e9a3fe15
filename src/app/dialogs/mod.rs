//! Everything modal but the file picker.

mod board;
mod dialog;
mod help;
mod preview;
mod prompts;
mod share;

pub(super) use dialog::Dialog;
pub(super) use prompts::show_prompt;
