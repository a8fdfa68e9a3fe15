//! Everything that the window can ask of the editor.

use std::sync::Arc;

use super::RulebookEdit;
use super::analysis::{Aid, Order, PlaytestCommand};
use super::document::Edit;
use super::files::FileCommand;
use super::geometry::Spot;
use super::packs::{LookEdit, PackEdit};
use super::preferences::Setting;
use super::timeline::{PlayCommand, Step};
use super::tools::BrushChange;
use crate::engine::Swap;
use crate::format::Subject;
use crate::render::Style;
use crate::storage::Format;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    File(FileCommand),
    Export(ExportRequest),
    CopyCode,
    /// With the solution or without.
    CopyLink(bool),
    SetPlayerAddress(String),
    Pack(PackCommand),
    Edit(Edit),
    /// An edit that joins the last of its kind in one undo step, until `EndAmending`.
    Amend(Edit),
    EndAmending,
    /// Makes the snapshot on show the starting board.
    UseSnapshot,
    /// Gives a level a new seed, and shows its deal.
    DealAgain,
    Undo,
    Redo,
    Cut,
    Copy,
    /// Takes cells copied from a board or a spreadsheet in hand, and opens any other board.
    Paste(String),
    SelectAll,
    Deselect,
    Brush(BrushChange),
    /// Puts the piece with this name on the brush.
    TakePiece(String),
    Pointer(Pointer),
    Key(BoardKey),
    KeyCursor,
    Step(Step),
    Trace(TraceCommand),
    /// Turns the full-screen view for a class on or off.
    Present,
    Aid(AidCommand),
    SwitchMode,
    /// Plays these moves from the start.
    Watch(Vec<Swap>),
    Play(PlayCommand),
    Verdict,
    SearchLonger,
    StopSearch,
    Playtest(PlaytestCommand),
    MoveMap,
    WaveMap,
    WorkOutCascade,
    CancelActivity,
    Set(Setting),
    Notify(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportRequest {
    pub(crate) format: Format,
    pub(crate) with_solution: bool,
    /// The board that a PNG or bare cells give.
    pub(crate) snapshot: ExportedSnapshot,
    pub(crate) style: Style,
    pub(crate) to_file: bool,
    /// Whether it is of the whole pack, and not of the open board.
    pub(crate) is_of_pack: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportedSnapshot {
    Start,
    OnScreen,
    /// The end of the opening cascade.
    Settled,
}

impl ExportRequest {
    /// For the clipboard, with nothing extra.
    pub(crate) fn of(format: Format) -> Self {
        Self {
            format,
            with_solution: false,
            snapshot: ExportedSnapshot::Start,
            style: Style::default(),
            to_file: false,
            is_of_pack: false,
        }
    }
}

/// Selects a run of the wave on show, to see its causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TraceCommand {
    Run(usize),
    /// The run after the selected one. After the last comes none.
    Next,
    Clear,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PackCommand {
    /// Asks where to make an empty pack.
    New,
    /// The same for a copy of the pack on show.
    SaveAs,
    Examples,
    /// Goes to the gallery of the open board's pack, or back from it.
    Gallery,
    Next,
    Previous,
    PointAt(usize),
    Open(usize),
    Stop,
    Edit(PackEdit),
    Generate {
        count: usize,
        refills: bool,
    },
    Look(LookEdit),
    Rulebook(Arc<RulebookEdit>),
    /// Asks for a picture of this.
    ChooseArt(Subject),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AidCommand {
    Start(Aid),
    /// Starts Generate as it was last left, with a new seed.
    Generate,
    TryAgain,
    Choose(usize),
    Order(Order),
    Stop,
    Apply,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    /// Where the pointer is, unless it has left the canvas.
    Hover(Option<Spot>),
    Press {
        at: Spot,
        is_erasing: bool,
    },
    Drag(Spot),
    Release,
    /// Takes the cell on show as the one to paint.
    Pick(Spot),
}

/// The keys whose meaning depends on what the user is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardKey {
    /// With `is_acting`, the keyboard's cursor paints or swaps on its way.
    Arrow {
        down: isize,
        right: isize,
        is_acting: bool,
    },
    Enter,
    Escape,
    Delete,
}
