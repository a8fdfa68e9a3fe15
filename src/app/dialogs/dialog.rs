use eframe::egui::Context;

use super::board::{RandomFill, Replace};
use super::help;
use super::share::Share;
use crate::app::action::DialogKind;
use crate::app::view::View;
use crate::editor::Editor;
use crate::render::Look;

/// A dialog that the user has opened, with what has been entered in it.
pub(in crate::app) enum Dialog {
    Replace(Replace),
    RandomFill(RandomFill),
    Share(Share),
    Shortcuts,
    About,
}

impl Dialog {
    pub(in crate::app) fn new(kind: DialogKind, editor: &Editor, look: Look) -> Self {
        match kind {
            DialogKind::Replace => Self::Replace(Replace::new(editor)),
            DialogKind::RandomFill => Self::RandomFill(RandomFill::default()),
            DialogKind::Share => Self::Share(Share::new(editor, look)),
            DialogKind::Shortcuts => Self::Shortcuts,
            DialogKind::About => Self::About,
        }
    }

    /// Returns whether it is done.
    pub(in crate::app) fn show(&mut self, context: &Context, view: &mut View<'_>) -> bool {
        match self {
            Self::Replace(dialog) => dialog.show(context, view),
            Self::RandomFill(dialog) => dialog.show(context, view),
            Self::Share(dialog) => dialog.show(context, view),
            Self::Shortcuts => help::shortcuts(context),
            Self::About => help::about(context),
        }
    }
}
