//! The difficulty of the whole pack, level by level.

use eframe::egui::{Align2, FontId, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::app::theme::{RADIUS, chrome};
use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{Command, Curve, Pack, PackCommand};
use crate::puzzle::words;

const HEIGHT: f32 = 84.0;
const WORDS_WIDTH: f32 = 190.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, pack: &Pack, curve: &Curve) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    let (chrome, quiet) = (chrome(ui), ui.visuals().weak_text_color());
    ui.painter().rect_filled(rect, RADIUS, ui.visuals().panel_fill);
    let mut side = ui.new_child(
        eframe::egui::UiBuilder::new()
            .max_rect(rect.shrink2(vec2(12.0, 2.0)).with_max_x(rect.left() + WORDS_WIDTH)),
    );
    side.spacing_mut().item_spacing.y = 2.0;
    widgets::section(&mut side, "Difficulty");
    widgets::note(&mut side, in_words(curve));

    let plot = Rect::from_min_max(rect.min + vec2(WORDS_WIDTH + 20.0, 12.0), rect.max - vec2(20.0, 12.0));
    let across = |index: usize| plot.left() + plot.width() * index as f32 / (pack.levels.len() - 1) as f32;
    ui.painter().hline(plot.x_range(), plot.bottom(), (1.0, chrome.border));
    ui.painter().vline(
        across(pack.current),
        rect.shrink(6.0).y_range(),
        (1.0, chrome.accent.gamma_multiply(0.6)),
    );
    let radius = (plot.width() / pack.levels.len() as f32 / 2.5).clamp(1.0, 4.0);
    // The two sorts are measured by different players, so each has its own line and scale.
    for refills in [false, true] {
        let points = || curve.0.iter().filter(|point| point.refills == refills);
        let highest = points().map(|point| point.tries.ln()).fold(0.7, f64::max);
        let places: Vec<Pos2> = points()
            .map(|point| {
                pos2(across(point.index), plot.bottom() - plot.height() * (point.tries.ln() / highest) as f32)
            })
            .collect();
        let tint = if refills { chrome.accent } else { chrome.good };
        ui.painter().add(Shape::line(places.clone(), Stroke::new(1.5, tint.gamma_multiply(0.6))));
        for (point, place) in points().zip(places) {
            if refills {
                ui.painter().circle_filled(place, radius, tint);
            } else {
                ui.painter().rect_filled(Rect::from_center_size(place, vec2(1.8, 1.8) * radius), 0, tint);
            }
            if point.is_spike {
                ui.painter().circle_stroke(place, radius + 3.5, (2.0, chrome.warning));
            }
        }
    }
    for (anchor, place, text) in
        [(Align2::RIGHT_TOP, plot.left_top(), "hard"), (Align2::RIGHT_BOTTOM, plot.left_bottom(), "easy")]
    {
        ui.painter().text(place - vec2(13.0, 0.0), anchor, text, FontId::proportional(10.0), quiet);
    }
    let Some(pointer) = response.hover_pos().filter(|at| at.x > plot.left() - 10.0) else { return };
    let index = (((pointer.x - plot.left()) / plot.width() * (pack.levels.len() - 1) as f32).round()
        as usize)
        .min(pack.levels.len() - 1);
    let measure = curve.0.iter().find(|point| point.index == index).map(|point| {
        let (player, tries) = (
            if point.refills { "casual" } else { "random" },
            if point.tries < 10.0 {
                format!("{:.1}", point.tries)
            } else {
                words::number(point.tries as u64)
            },
        );
        format!("\nA win takes {player} play {tries} tries")
    });
    if response
        .on_hover_text_at_pointer(format!(
            "{}. {}{}",
            index + 1,
            words::shortened(pack.levels[index].title(), 60),
            measure.unwrap_or_default()
        ))
        .clicked()
    {
        view.send(Command::Pack(PackCommand::PointAt(index)));
    }
}

fn in_words(curve: &Curve) -> String {
    let (mut spikes, count): (Vec<String>, _) =
        (curve.spikes().take(3).map(|index| (index + 1).to_string()).collect(), curve.spikes().count());
    spikes.extend((count > 3).then(|| format!("{} more", count - 3)));
    let has = |refills| curve.0.iter().any(|point| point.refills == refills);
    let key = if has(true) && has(false) { " Dots are levels with refill, and squares puzzles." } else { "" };
    match count {
        _ if curve.0.is_empty() => "None is measured yet.".to_owned(),
        0 => format!("No spikes.{key}"),
        1 => format!("A spike at {}.{key}", spikes[0]),
        _ => format!("Spikes at {}.{key}", words::list(&spikes)),
    }
}
