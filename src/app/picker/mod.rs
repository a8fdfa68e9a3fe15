//! Has the user choose a path: in the system's dialog, or inside the window.

mod browser;
mod choice;
mod system;

pub(super) use choice::Picker;
pub(super) use system::{SystemDialog, system_dialog};
