//! Everything modal but the file picker.

mod board;
mod compare;
mod dialog;
mod help;
mod look;
mod nouns;
mod pack;
mod preview;
mod prompts;
mod rulebook;
mod share;

pub(super) use dialog::Dialog;
pub(super) use look::LookDialog;
pub(super) use prompts::show_prompt;
