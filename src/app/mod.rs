//! The window. This is the only code that knows egui.

mod action;
mod canvas;
mod dialogs;
mod drops;
mod gallery;
mod keys;
mod launch;
mod modal;
mod panels;
mod picker;
mod presentation;
mod scale;
mod system_theme;
mod table;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod view;
mod widgets;
mod window;
mod wish_form;

pub(crate) use launch::{LaunchError, launch};
pub(crate) use window::headless;

/// What the window can be asked to open first.
pub(crate) use crate::editor::{FileCommand, Input};
