//! Gestures on the board, from the pointer or the keyboard.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::geometry::{Region, Spot};
use super::playback::Playback;
use super::tools::{Gesture, Tool};
use super::{Editor, Mode, fills};
use crate::engine::{Board, Cell};
use crate::format;

impl Editor {
    pub(crate) fn selection(&self) -> Option<Region> {
        self.gesture.as_ref().map_or(self.selection, |gesture| gesture.selection)
    }

    pub(crate) fn select(&mut self, region: Option<Region>) {
        self.end_gesture();
        self.selection = region.and_then(|region| region.within(self.board()));
        if region.is_some() {
            self.brush.tool = Tool::Select;
        }
    }

    pub(crate) fn choose_tool(&mut self, tool: Tool) {
        self.end_gesture();
        self.brush.tool = tool;
    }

    /// Chooses what to paint, and a tool that paints it.
    pub(crate) fn choose_cell(&mut self, cell: Cell) {
        self.brush.cell = cell;
        if matches!(self.brush.tool, Tool::Eraser | Tool::Select | Tool::Picker) {
            self.brush.tool = Tool::Brush;
        }
    }

    pub(crate) fn pick(&mut self, at: Spot) {
        let board = self.scene().board();
        if let Some(cell) = at.on(board).map(|at| board.at(at)) {
            self.choose_cell(cell);
        }
    }

    pub(crate) fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub(crate) fn is_pasting(&self) -> bool {
        self.gesture.as_ref().is_some_and(Gesture::is_paste)
    }

    /// Begins a gesture, or drops a clip that is being pasted.
    pub(crate) fn press(&mut self, at: Spot, erasing: bool) {
        if self.mode() == Mode::Play {
            return if erasing { self.let_go() } else { self.grab(at) };
        }
        if self.preview().is_some() {
            return self.explain_preview();
        }
        if self.is_pasting() && !erasing {
            self.drag(at);
            return self.commit_gesture();
        }
        let was_pasting = self.is_pasting();
        self.end_gesture();
        let brush = if erasing { self.brush.erasing() } else { self.brush };
        if brush.tool == Tool::Picker {
            self.pick(at);
        } else if self.playback.cursor() > 0 {
            if at.on(self.board()).is_some() {
                self.go_to(0);
                self.notify("Back at the start, which is the board that you paint.");
            }
        } else if !was_pasting {
            self.begin(Gesture::press(self.board(), brush, self.selection, at));
        }
    }

    fn begin(&mut self, gesture: Gesture) {
        self.playback = Playback::default();
        self.gesture = Some(gesture);
        self.gesture_changed();
    }

    fn gesture_changed(&mut self) {
        self.draft_changed();
        self.hold_search_for_draft();
        // Copying a large draft at each move of the pointer would slow the stroke.
        self.draft_copy_due.get_or_insert_with(|| Instant::now() + Duration::from_millis(300));
    }

    pub(crate) fn drag(&mut self, to: Spot) {
        self.pull(to);
        if self.gesture.as_mut().is_some_and(|gesture| gesture.drag(&self.document.puzzle().board, to)) {
            self.gesture_changed();
        }
    }

    /// Ends a drag, as letting go of the button does. A clip being pasted stays in hand.
    pub(crate) fn release(&mut self) {
        self.end_pull();
        if !self.is_pasting() {
            self.commit_gesture();
        }
    }

    /// Makes way for another command, so that the board on show is the document's.
    pub(super) fn end_gesture(&mut self) {
        self.dismiss_aid();
        self.put_down_gesture();
    }

    /// A stroke is kept, and a clip not yet placed is dropped.
    pub(super) fn put_down_gesture(&mut self) {
        if self.is_pasting() { self.cancel_gesture() } else { self.commit_gesture() }
    }

    pub(crate) fn cancel_gesture(&mut self) {
        if self.gesture.take().is_some() {
            self.draft_changed();
            self.keep_recovery_copy();
            self.resume_search();
        }
    }

    pub(crate) fn commit_gesture(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        self.is_welcoming = false;
        self.selection = gesture.selection;
        let (name, next) = (gesture.name(), self.puzzle().on_board(gesture.draft));
        // The draft has been surveyed already.
        let before = Arc::clone(self.document.puzzle());
        self.document.commit(name, next);
        self.document_changed(&before);
        self.resume_search();
    }

    /// Moves the keyboard's cursor, and with it any gesture or held cell. With `acting` it paints or swaps on the way.
    pub(crate) fn move_key_cursor(&mut self, down: isize, right: isize, acting: bool) {
        let Some(from) = self.key_cursor else { return };
        let is_playing = self.mode() == Mode::Play;
        if is_playing && acting && self.held().is_none() {
            self.act_at_key_cursor(false);
        }
        self.push(down, right);
        let to = Spot::from(from).moved(down, right).nearest_on(self.board());
        self.key_cursor = Some(to);
        self.drag(to.into());
        if !is_playing && acting && !self.has_gesture() {
            self.act_at_key_cursor(false);
        }
    }

    /// Uses the tool at the keyboard's cursor. A tool that needs two corners takes a second call.
    pub(crate) fn act_at_key_cursor(&mut self, erasing: bool) {
        let Some(cursor) = self.key_cursor else { return };
        if self.has_gesture() {
            return self.commit_gesture();
        }
        self.press(cursor.into(), erasing);
        if erasing
            || self.mode() == Mode::Play
            || !matches!(self.brush.tool, Tool::Line | Tool::Rectangle | Tool::Select)
        {
            self.release();
        }
    }

    /// The selected cells as shown, or all of them, as text for the clipboard.
    pub(crate) fn copy(&mut self) -> String {
        self.end_gesture();
        let clip = fills::copy(self.scene().board(), self.scope());
        self.notify(format!("Copied {} × {} cells.", clip.width(), clip.height()));
        format::to_tabs(&clip)
    }

    pub(crate) fn cut(&mut self) -> String {
        self.go_to(0);
        self.playback = Playback::default();
        let text = self.copy();
        self.clear();
        text
    }

    /// Takes a clip in hand, to be placed with a click or Enter.
    pub(super) fn paste_cells(&mut self, clip: Board) {
        self.leave_gallery();
        self.set_mode(Mode::Design);
        self.end_gesture();
        if clip.width() > self.board().width() || clip.height() > self.board().height() {
            self.notify(format!(
                "The pasted cells are {} × {}, so only a part of them fits.",
                clip.width(),
                clip.height()
            ));
        }
        let at = self.key_cursor.map_or(self.scope().corner, Spot::from);
        self.begin(Gesture::paste(self.board(), clip, at));
    }
}
