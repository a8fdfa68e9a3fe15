//! The wave map: each candy numbered by the wave that crushes it, and one candy followed through time.

use eframe::egui::{Stroke, Ui};

use crate::app::App;
use crate::app::theme::chrome;
use crate::editor::{Mode, Spot};
use crate::engine::{Cascade, Position};
use crate::render::{self, Colour, Look, Quad, Sprite};

#[derive(Default)]
pub(in crate::app) struct WaveMap {
    pub(in crate::app) is_on: bool,
    /// Where the followed candy starts, and the change of the timeline that this is true of.
    followed: Option<(Position, u64)>,
    pointed: Option<Spot>,
}

impl App {
    fn mapped_cascade(&self) -> Option<&Cascade> {
        let is_shown =
            self.canvas.wave_map.is_on && self.editor.mode() == Mode::Design && !self.editor.has_gesture();
        self.editor.game().filter(|_| is_shown).map(|game| game.opening())
    }

    /// The cascade, and the starting place of the candy that is being followed through it.
    pub(in crate::app) fn followed(&self) -> Option<(&Cascade, Position)> {
        let (start, _) =
            self.canvas.wave_map.followed.filter(|&(_, version)| version == self.editor.changes().game)?;
        Some((self.mapped_cascade()?, start))
    }

    fn start_of(&self, at: Position) -> Option<Position> {
        let start =
            self.editor.playback().shown().map_or(Some(at), |moment| moment.snapshot.started_at(at))?;
        self.mapped_cascade()?.start().at(start).is_candy().then_some(start)
    }

    pub(super) fn show_wave_map(&mut self, ui: &Ui, look: Look) {
        // The candy stays followed while the pointer rests or is away on the timeline.
        let pointed = self.canvas.pointer.or(self.editor.key_cursor.map(Spot::from));
        if std::mem::replace(&mut self.canvas.wave_map.pointed, pointed) != pointed
            && let Some(at) = pointed.and_then(|spot| spot.on(self.editor.board()))
        {
            self.canvas.wave_map.followed =
                self.start_of(at).map(|start| (start, self.editor.changes().game));
            ui.ctx().request_repaint();
        }
        let (camera, playback) = (&self.canvas.camera, self.editor.playback());
        let Some(cascade) = self.mapped_cascade().filter(|_| !playback.is_animating()) else { return };
        let mut batch = self.textures.batch(camera.origin, camera.cell);
        for at in camera.window(cascade.start()).positions().take_while(|_| camera.cell >= 14.0) {
            let Some(start) = self.start_of(at) else { continue };
            match cascade.crush_wave(start) {
                Some(wave) => {
                    let plate =
                        Quad { size: 0.52, ..Quad::on(at, Sprite::DISC, Colour::hex(0x1d1a2b).faded(0.85)) };
                    batch.add(plate);
                    render::number_quads(wave, plate.centre, 0.36, Colour::WHITE, &mut |quad| {
                        batch.add(quad)
                    });
                }
                None => batch.add(Quad::on(at, Sprite::RING, look.palette.text.faded(0.85))),
            }
        }
        batch.paint(ui);
        if let Some(at) =
            self.followed().and_then(|(cascade, start)| cascade.whereabouts(start, playback.cursor()))
        {
            ui.painter().circle_stroke(
                camera.cell_rect(at.into()).center(),
                (camera.cell * 0.52).max(5.0),
                Stroke::new(4.0, chrome(ui).accent),
            );
        }
    }
}
