use std::sync::Arc;

use super::analysis::Suggestions;
use super::command::{BoardKey, Command, PackCommand, Pointer};
use super::document::{Document, Edit};
use super::files::FileCommand;
use super::jobs::Workers;
use super::packs::Gallery;
use super::revision::Revision;
use super::timeline::Play;
use super::tools::{Design, Draft};
use crate::engine::{Board, Swap};
use crate::puzzle::Puzzle;

/// What the user is doing. Leaving a variant drops its state, and so cancels its jobs.
pub(crate) enum Mode {
    Design(Design),
    Preview(Suggestions),
    Play(Box<Play>),
    Gallery(Gallery),
}

impl Mode {
    pub(super) const IDLE: Self = Self::Design(Design::IDLE);

    /// A game that begins with these moves.
    pub(super) fn playing(moves: Vec<Swap>, workers: &Workers) -> Self {
        Self::Play(Box::new(Play::new(moves, workers)))
    }

    pub(crate) fn design(&self) -> Option<&Design> {
        if let Self::Design(design) = self { Some(design) } else { None }
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub(crate) fn is_gallery(&self) -> bool {
        matches!(self, Self::Gallery(_))
    }

    /// Whether the board is the document's, with no gesture on it, in Design.
    pub(crate) fn is_idle(&self) -> bool {
        matches!(self, Self::Design(Design::Idle { .. }))
    }

    pub(crate) fn is_pasting(&self) -> bool {
        matches!(self, Self::Design(Design::Pasting(_)))
    }

    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.design()?.draft()
    }

    /// The suggestion on show in place of the document.
    pub(crate) fn preview(&self) -> Option<(&Arc<Puzzle>, Revision)> {
        if let Self::Preview(suggestions) = self { suggestions.shown() } else { None }
    }

    /// The puzzle whose cascade is on the timeline.
    pub(super) fn puzzle<'a>(&'a self, document: &'a Document) -> (&'a Arc<Puzzle>, Revision) {
        self.preview().unwrap_or((document.puzzle(), document.play_revision()))
    }

    /// The starting board as the user sees it.
    pub(super) fn board<'a>(&'a self, document: &'a Document) -> (&'a Board, Revision) {
        let (puzzle, revision) = self.puzzle(document);
        self.draft().map_or((puzzle.board(), revision), |draft| (&draft.board, draft.revision))
    }

    /// Whether a command has a place in this mode.
    pub(super) fn allows(&self, command: &Command) -> bool {
        use Command as C;
        let saves = matches!(command, C::File(FileCommand::Save | FileCommand::SaveAs));
        match self {
            Self::Design(_) => true,
            // These would work on the document while the user is looking at something else.
            Self::Preview(suggestions) => {
                let uses_document = matches!(
                    command,
                    C::Export(_)
                        | C::CopyCode
                        | C::CopyLink(_)
                        | C::SwitchMode
                        | C::Pointer(Pointer::Press { .. })
                );
                suggestions.shown().is_none() || !(saves || uses_document)
            }
            // Play never edits, except to store a solution.
            Self::Play(_) => match command {
                C::Edit(edit) => matches!(edit, Edit::Solution(_)),
                C::Amend(_) | C::UseSnapshot | C::DealAgain | C::Redo | C::Cut | C::SelectAll => false,
                C::Brush(_) | C::Pointer(Pointer::Pick(_)) | C::WaveMap | C::Aid(_) => false,
                _ => true,
            },
            Self::Gallery(_) => match command {
                C::File(_) => !saves,
                C::Pack(command) => !matches!(command, PackCommand::Next | PackCommand::Previous),
                C::Export(request) => request.is_of_pack,
                C::Undo | C::Redo => true,
                C::Key(BoardKey::Enter | BoardKey::Escape | BoardKey::Delete)
                | C::Pointer(Pointer::Hover(_)) => true,
                C::Paste(_) | C::Verdict | C::Set(_) | C::Notify(_) | C::EndAmending => true,
                _ => false,
            },
        }
    }
}
