//! The pointer on the canvas. Every event of a frame is followed, so a fast drag misses nothing.

use eframe::egui::{CursorIcon, Event, Modifiers, PointerButton, Pos2, Ui};

use super::edges::EdgeDrag;
use crate::app::App;
use crate::editor::{Mode, Tool};

/// What a held button is doing.
pub(super) struct Drag {
    button: PointerButton,
    pub(super) kind: DragKind,
}

pub(super) enum DragKind {
    Tool,
    Pan { last: Pos2 },
    Edge(EdgeDrag),
}

impl App {
    pub(super) fn follow_pointer(&mut self, ui: &Ui, is_deaf: bool) {
        let view = self.canvas.camera.view;
        let is_ours = |point: Pos2| {
            !is_deaf
                && view.contains(point)
                && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if is_ours(pos) && self.canvas.drag.is_none() =>
                {
                    ui.memory_mut(|memory| memory.stop_text_input());
                    self.canvas.drag =
                        self.begin_drag(pos, button, modifiers).map(|kind| Drag { button, kind });
                }
                Event::PointerMoved(point) if self.canvas.drag.is_some() => self.continue_drag(point),
                Event::PointerMoved(point) if self.editor.is_pasting() && is_ours(point) => {
                    self.editor.drag(self.canvas.camera.spot_at(point));
                }
                Event::PointerButton { pos, button, pressed: false, .. }
                    if self.canvas.drag.as_ref().is_some_and(|drag| drag.button == button) =>
                {
                    self.continue_drag(pos);
                    self.end_drag();
                }
                Event::WindowFocused(false) => self.end_drag(),
                _ => {}
            }
        }

        let hover = ui.input(|input| input.pointer.hover_pos()).filter(|&point| is_ours(point));
        if let Some(point) = hover {
            let (pinch, scroll) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            if pinch != 1.0 || scroll.y != 0.0 {
                self.canvas.camera.zoom(pinch * (scroll.y * 0.003).exp(), Some(point));
            } else if scroll.x != 0.0 {
                self.canvas.camera.pan(scroll);
            }
        }
        self.canvas.pointer = hover
            .map(|point| self.canvas.camera.spot_at(point))
            .filter(|spot| spot.on(self.editor.board()).is_some());
        if let Some(icon) = self.cursor_icon(hover) {
            ui.ctx().set_cursor_icon(icon);
        }
    }

    fn begin_drag(&mut self, point: Pos2, button: PointerButton, modifiers: Modifiers) -> Option<DragKind> {
        let spot = self.canvas.camera.spot_at(point);
        if button == PointerButton::Middle || modifiers.command {
            Some(DragKind::Pan { last: point })
        } else if let Some(edge) = self.edge_at(point) {
            Some(DragKind::Edge(EdgeDrag::new(edge, point, self.canvas.camera.cell)))
        } else if self.ruler_line_at(point).is_some()
            || !matches!(button, PointerButton::Primary | PointerButton::Secondary)
        {
            None
        } else if modifiers.alt {
            self.editor.pick(spot);
            None
        } else {
            self.editor.press(spot, button == PointerButton::Secondary);
            Some(DragKind::Tool)
        }
    }

    fn continue_drag(&mut self, point: Pos2) {
        let canvas = &mut self.canvas;
        match canvas.drag.as_mut().map(|drag| &mut drag.kind) {
            Some(DragKind::Tool) => self.editor.drag(canvas.camera.spot_at(point)),
            Some(DragKind::Pan { last }) => canvas.camera.pan(point - std::mem::replace(last, point)),
            Some(DragKind::Edge(drag)) => canvas.pending_frame = Some(drag.frame(self.editor.board(), point)),
            None => {}
        }
    }

    fn end_drag(&mut self) {
        match self.canvas.drag.take().map(|drag| drag.kind) {
            Some(DragKind::Tool) => self.editor.release(),
            Some(DragKind::Edge(_)) => {
                self.canvas.pending_frame.take().into_iter().for_each(|frame| self.editor.resize(frame))
            }
            _ => {}
        }
    }

    fn cursor_icon(&self, hover: Option<Pos2>) -> Option<CursorIcon> {
        if let Some(edge) = self.active_edge(hover) {
            return Some(edge.axis.choose(CursorIcon::ResizeVertical, CursorIcon::ResizeHorizontal));
        }
        if let Some(Drag { kind: DragKind::Pan { .. }, .. }) = self.canvas.drag {
            return Some(CursorIcon::Grabbing);
        }
        let spot = self.canvas.pointer?;
        match self.editor.brush.tool {
            _ if self.editor.mode() == Mode::Play => Some(CursorIcon::Grab),
            Tool::Select if self.editor.selection().is_some_and(|region| region.contains(spot)) => {
                Some(CursorIcon::Move)
            }
            Tool::Select | Tool::Picker => Some(CursorIcon::Crosshair),
            _ => None,
        }
    }
}
