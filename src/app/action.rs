//! What a control or a key can ask for.

use crate::editor::{Command, Edit, Editor, Region};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Editor(Command),
    Dialog(DialogKind),
    ZoomIn,
    ZoomOut,
    Fit,
    /// Has the system send the clipboard, which comes as an event.
    RequestPaste,
    /// Shows the size that the board would get, or stops showing one.
    PreviewResize(Option<Region>),
    /// Stands for the submenu of recent files.
    OpenRecent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DialogKind {
    Replace,
    RandomFill,
    Share,
    Shortcuts,
    About,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Editor(command)
    }
}

impl DialogKind {
    /// A command like the one that it ends in. The dialog opens only where the editor would take that.
    pub(super) fn leads_to(self) -> Option<Command> {
        match self {
            Self::Replace | Self::RandomFill => Some(Command::Edit(Edit::Clear)),
            Self::Share => Some(Command::CopyCode),
            Self::Shortcuts | Self::About => None,
        }
    }
}

impl Action {
    pub(super) fn is_enabled(&self, editor: &Editor) -> bool {
        match self {
            Self::Editor(command) => editor.can(command),
            Self::Dialog(kind) => kind.leads_to().is_none_or(|command| editor.can(&command)),
            Self::ZoomIn | Self::ZoomOut | Self::Fit => !editor.mode.is_gallery(),
            Self::OpenRecent => !editor.settings().recent.is_empty(),
            Self::RequestPaste | Self::PreviewResize(_) => true,
        }
    }

    /// For a switch or one of several choices, whether it is on.
    pub(super) fn is_on(&self, editor: &Editor) -> Option<bool> {
        if let Self::Editor(command) = self { editor.is_on(command) } else { None }
    }

    /// Whether its key works in a text field too.
    pub(super) fn works_while_typing(&self) -> bool {
        matches!(self, Self::Editor(Command::File(_) | Command::CopyCode) | Self::Dialog(DialogKind::Share))
    }
}
