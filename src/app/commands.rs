//! The one table of commands. Menus, buttons, shortcuts and the help sheet all read it.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use crate::editor::{Axis, Theme, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    OpenFolder,
    Examples,
    Gallery,
    NextBoard,
    PreviousBoard,
    Share,
    CopyCode,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Deselect,
    Clear,
    Flip(Axis),
    Replace,
    RandomFill,
    Insert(Axis),
    Delete(Axis),
    UseSnapshot,
    Tool(Tool),
    Mirror(Axis),
    KeyCursor,
    First,
    Back,
    PlayPause,
    Forward,
    Last,
    WaveMap,
    AddWave,
    AddMove,
    Repair,
    Generate,
    SwitchMode,
    TakeBack,
    Restart,
    Hint,
    Verdict,
    MoveMap,
    ZoomIn,
    ZoomOut,
    Fit,
    Numbers,
    Motion,
    Theme(Theme),
    Shortcuts,
    About,
}

pub(super) struct Info {
    pub(super) label: &'static str,
    pub(super) icon: Icon,
    pub(super) keys: [Option<KeyboardShortcut>; 2],
}

const fn key(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::NONE, key))
}

const fn shift(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::SHIFT, key))
}

const fn ctrl(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

const fn ctrl_shift(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key))
}

impl Command {
    pub(super) const TOOLS: [Self; 7] = [
        Self::Tool(Tool::Brush),
        Self::Tool(Tool::Eraser),
        Self::Tool(Tool::Fill),
        Self::Tool(Tool::Picker),
        Self::Tool(Tool::Line),
        Self::Tool(Tool::Rectangle),
        Self::Tool(Tool::Select),
    ];
    pub(super) const TRANSPORT: [Self; 5] =
        [Self::First, Self::Back, Self::PlayPause, Self::Forward, Self::Last];

    /// Every command that has a key, grouped as the help sheet shows them.
    #[rustfmt::skip]
    pub(super) const WITH_KEYS: &[(&str, &[Self])] = &[
        ("Tools", &Self::TOOLS),
        ("Board", &[Self::KeyCursor, Self::Mirror(Axis::Columns), Self::Flip(Axis::Columns), Self::Flip(Axis::Rows)]),
        ("Assist", &[Self::WaveMap, Self::AddWave, Self::AddMove, Self::Generate]),
        ("Play", &[Self::SwitchMode, Self::TakeBack, Self::Restart, Self::Hint]),
        ("Timeline", &Self::TRANSPORT),
        ("Edit", &[Self::Undo, Self::Redo, Self::Cut, Self::Copy, Self::Paste, Self::SelectAll, Self::Deselect, Self::Clear]),
        ("File", &[Self::New, Self::Open, Self::Save, Self::SaveAs, Self::Share, Self::CopyCode, Self::Quit]),
        ("Level packs", &[Self::OpenFolder, Self::Gallery, Self::NextBoard, Self::PreviousBoard]),
        ("View", &[Self::ZoomIn, Self::ZoomOut, Self::Fit, Self::Numbers, Self::MoveMap, Self::Verdict, Self::Shortcuts]),
    ];

    #[rustfmt::skip]
    pub(super) fn info(self) -> Info {
        let (label, icon, first, second) = match self {
            Self::New => ("New board", Icon::FilePlus, ctrl(Key::N), None),
            Self::Open => ("Open…", Icon::FolderOpen, ctrl(Key::O), None),
            Self::Save => ("Save", Icon::Save, ctrl(Key::S), None),
            Self::SaveAs => ("Save as…", Icon::SaveAll, ctrl_shift(Key::S), None),
            Self::OpenFolder => ("Open folder…", Icon::Folders, ctrl_shift(Key::O), None),
            Self::Examples => ("Examples", Icon::BookOpen, None, None),
            Self::Gallery => ("Gallery", Icon::LayoutGrid, key(Key::G), None),
            Self::NextBoard => ("Next board", Icon::ArrowRight, key(Key::PageDown), None),
            Self::PreviousBoard => ("Previous board", Icon::ArrowLeft, key(Key::PageUp), None),
            Self::Share => ("Share…", Icon::Share2, ctrl(Key::E), None),
            Self::CopyCode => ("Copy share code", Icon::Link, ctrl(Key::L), None),
            Self::Quit => ("Quit", Icon::LogOut, ctrl(Key::Q), None),
            Self::Undo => ("Undo", Icon::Undo2, ctrl(Key::Z), None),
            Self::Redo => ("Redo", Icon::Redo2, ctrl_shift(Key::Z), ctrl(Key::Y)),
            Self::Cut => ("Cut", Icon::Scissors, ctrl(Key::X), None),
            Self::Copy => ("Copy", Icon::Copy, ctrl(Key::C), None),
            Self::Paste => ("Paste", Icon::ClipboardPaste, ctrl(Key::V), None),
            Self::SelectAll => ("Select all", Icon::Scan, ctrl(Key::A), None),
            Self::Deselect => ("Deselect", Icon::X, key(Key::Escape), None),
            Self::Clear => ("Clear", Icon::BrushCleaning, key(Key::Delete), key(Key::Backspace)),
            Self::Flip(Axis::Columns) => ("Flip left to right", Icon::ArrowLeftRight, shift(Key::H), None),
            Self::Flip(Axis::Rows) => ("Flip upside down", Icon::ArrowUpDown, shift(Key::V), None),
            Self::Replace => ("Replace a kind…", Icon::Replace, None, None),
            Self::RandomFill => ("Fill at random…", Icon::Dices, None, None),
            Self::Insert(Axis::Rows) => ("Insert row", Icon::BetweenHorizontalStart, None, None),
            Self::Insert(Axis::Columns) => ("Insert column", Icon::BetweenVerticalStart, None, None),
            Self::Delete(Axis::Rows) => ("Delete selected rows", Icon::Rows3, None, None),
            Self::Delete(Axis::Columns) => ("Delete selected columns", Icon::Columns3, None, None),
            Self::UseSnapshot => ("Use this snapshot as the board", Icon::Pin, None, None),
            Self::Tool(Tool::Brush) => ("Brush", Icon::Paintbrush, key(Key::B), None),
            Self::Tool(Tool::Eraser) => ("Eraser", Icon::Eraser, key(Key::E), None),
            Self::Tool(Tool::Fill) => ("Fill", Icon::PaintBucket, key(Key::F), None),
            Self::Tool(Tool::Line) => ("Line", Icon::Slash, key(Key::L), None),
            Self::Tool(Tool::Rectangle) => ("Rectangle", Icon::Square, key(Key::R), None),
            Self::Tool(Tool::Select) => ("Select and move", Icon::SquareDashed, key(Key::S), None),
            Self::Tool(Tool::Picker) => ("Picker", Icon::Pipette, key(Key::I), None),
            Self::Mirror(Axis::Columns) => ("Mirror left and right", Icon::FlipVertical2, key(Key::M), None),
            Self::Mirror(Axis::Rows) => ("Mirror top and bottom", Icon::FlipHorizontal2, None, None),
            Self::KeyCursor => ("Keyboard cursor", Icon::Keyboard, key(Key::K), None),
            Self::First => ("First snapshot", Icon::SkipBack, key(Key::Home), None),
            Self::Back => ("Step back", Icon::ChevronLeft, key(Key::ArrowLeft), key(Key::Comma)),
            Self::PlayPause => ("Play or pause", Icon::Play, key(Key::Space), None),
            Self::Forward => ("Step forward", Icon::ChevronRight, key(Key::ArrowRight), key(Key::Period)),
            Self::Last => ("Last snapshot", Icon::SkipForward, key(Key::End), None),
            Self::WaveMap => ("Wave map", Icon::ListOrdered, key(Key::W), None),
            Self::AddWave => ("Add a wave", Icon::Layers, key(Key::A), None),
            Self::AddMove => ("Add a move", Icon::Footprints, shift(Key::A), None),
            Self::Repair => ("Repair", Icon::Wrench, None, None),
            Self::Generate => ("Generate", Icon::Sparkles, ctrl(Key::G), None),
            Self::SwitchMode => ("Switch Design and Play", Icon::Gamepad2, key(Key::P), None),
            Self::TakeBack => ("Take back", Icon::Undo2, key(Key::U), None),
            Self::Restart => ("Restart", Icon::RotateCcw, shift(Key::R), None),
            Self::Hint => ("Hint", Icon::Lightbulb, key(Key::H), None),
            Self::Verdict => ("Solver's verdict", Icon::Eye, key(Key::V), None),
            Self::MoveMap => ("Move map", Icon::Signpost, shift(Key::M), None),
            Self::ZoomIn => ("Zoom in", Icon::ZoomIn, ctrl(Key::Plus), ctrl(Key::Equals)),
            Self::ZoomOut => ("Zoom out", Icon::ZoomOut, ctrl(Key::Minus), None),
            Self::Fit => ("Fit to window", Icon::Maximize, ctrl(Key::Num0), None),
            Self::Numbers => ("Numbers on candies", Icon::Hash, key(Key::N), None),
            Self::Motion => ("Animate", Icon::Wind, None, None),
            Self::Theme(Theme::System) => ("System theme", Icon::Monitor, None, None),
            Self::Theme(Theme::Light) => ("Light theme", Icon::Sun, None, None),
            Self::Theme(Theme::Dark) => ("Dark theme", Icon::Moon, None, None),
            Self::Shortcuts => ("Shortcuts", Icon::Keyboard, key(Key::F1), None),
            Self::About => ("About Sugarfall", Icon::Info, None, None),
        };
        Info { label, icon, keys: [first, second] }
    }

    /// Whether it works on the board as painted, and so has no place in Play.
    #[rustfmt::skip]
    pub(super) fn is_for_design(self) -> bool {
        matches!(
            self,
            Self::Redo | Self::Cut | Self::SelectAll | Self::Clear | Self::Flip(_) | Self::Replace | Self::RandomFill
                | Self::Insert(_) | Self::Delete(_) | Self::UseSnapshot | Self::Tool(_) | Self::Mirror(_)
                | Self::WaveMap | Self::AddWave | Self::AddMove | Self::Repair | Self::Generate
        )
    }

    /// Whether it makes sense while the gallery hides the board.
    #[rustfmt::skip]
    pub(super) fn works_in_gallery(self) -> bool {
        matches!(
            self,
            Self::New | Self::Open | Self::OpenFolder | Self::Examples | Self::Gallery | Self::Paste | Self::Quit
                | Self::Verdict | Self::Numbers | Self::Motion | Self::Theme(_) | Self::Shortcuts | Self::About
        )
    }

    /// The command for a key press. Some layouts need Shift for a plain key, so the closest match wins.
    pub(super) fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let commands = Self::WITH_KEYS.iter().flat_map(|(_, commands)| commands.iter().copied());
        commands
            .flat_map(|command| {
                command.info().keys.into_iter().flatten().map(move |shortcut| (command, shortcut))
            })
            .filter(|(_, shortcut)| {
                shortcut.logical_key == key
                    && modifiers.matches_logically(shortcut.modifiers)
                    && !modifiers.alt
            })
            .max_by_key(|(_, shortcut)| shortcut.modifiers.shift)
            .map(|(command, _)| command)
    }

    pub(super) fn shortcut(self, context: &Context) -> String {
        self.info().keys[0].map(|shortcut| context.format_shortcut(&shortcut)).unwrap_or_default()
    }

    pub(super) fn tooltip(self, context: &Context) -> String {
        match self.shortcut(context) {
            shortcut if shortcut.is_empty() => self.info().label.to_owned(),
            shortcut => format!("{} ({shortcut})", self.info().label),
        }
    }
}
