//! The Share dialog: what to make, a preview of it, and the options that it has.

mod dialog;
mod options;
mod preview;
mod product;

pub(in crate::app) use dialog::Share;
