//! The wave map: each candy numbered by the wave that crushes it, and one candy followed through time.

use eframe::egui::{Stroke, Ui};

use super::camera::Camera;
use crate::app::theme::chrome;
use crate::app::view::View;
use crate::editor::WaveMap;
use crate::render::{self, Colour, Quad, Sprite};

const SMALLEST_NUMBERED_CELL: f32 = 14.0;

pub(super) fn paint(ui: &Ui, view: &View<'_>, camera: &Camera) {
    let timeline = view.editor.timeline();
    let (Some(map), Some(game)) = (view.editor.shown_wave_map(), timeline.game()) else { return };
    if timeline.playback().is_animating() {
        return;
    }
    let cascade = game.opening();
    if camera.cell >= SMALLEST_NUMBERED_CELL {
        let mut batch = view.textures.batch(camera.origin, camera.cell);
        for at in camera.window(cascade.start()).positions() {
            match WaveMap::start_of(timeline, at).map(|start| cascade.crush_wave(start)) {
                Some(Some(wave)) => {
                    let plate =
                        Quad { size: 0.52, ..Quad::on(at, Sprite::DISC, Colour::hex(0x1d1a2b).faded(0.85)) };
                    batch.add(plate);
                    render::number_quads(wave, plate.centre, 0.36, Colour::WHITE, &mut |quad| {
                        batch.add(quad)
                    });
                }
                Some(None) => batch.add(Quad::on(at, Sprite::RING, view.look.palette.text.faded(0.85))),
                None => {}
            }
        }
        batch.paint(ui);
    }
    if let Some(at) = map.followed().and_then(|start| cascade.whereabouts(start, timeline.cursor())) {
        let centre = camera.cell_rect(at.into()).center();
        ui.painter().circle_stroke(
            centre,
            (camera.cell * 0.52).max(5.0),
            Stroke::new(4.0, chrome(ui).accent),
        );
    }
}
