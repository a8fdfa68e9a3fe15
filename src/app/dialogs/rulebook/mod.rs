//! The rulebook editor, for a pack or for one level.

mod demo;
mod dialog;
mod draft;
mod gallery;
mod identity;
mod patterns;
mod review;
mod traits;

pub(in crate::app) use dialog::RulebookDialog;
