//! The wave on show in words, and the causes of a selected run.

use eframe::egui::{Response, Ui};
use lucide_icons::Icon;

use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{Command, Step, TraceCommand};
use crate::engine::Square;
use crate::puzzle::explain::Event;
use crate::puzzle::words;

/// A longer list would not be read. A click on the board selects any run.
const LISTED: usize = 40;
const ART: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (explanation, timeline, numbers) =
        (&view.editor.explanation, view.editor.timeline(), view.look.numbers);
    let Some(game) = timeline.game() else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    if let [_, causes @ ..] = explanation.trace() {
        for (index, cause) in explanation.trace().iter().enumerate().take(LISTED) {
            let text = words::cause(view.editor.lexicon(), game, cause, numbers);
            let (when, what) = text.split_once(": ").unwrap_or_default();
            let candy = if let Event::Run(run) = &cause.event { Some(run.candy.into()) } else { None };
            if row(ui, view, candy, [&words::capitalised(what), when], cause.moment == timeline.cursor())
                .on_hover_text("Go there")
                .clicked()
            {
                view.send(Command::Step(Step::To(cause.moment)));
            }
            match index {
                0 if explanation.is_tracing() => widgets::live_progress(ui, ui.available_width(), None),
                0 if causes.is_empty() => widgets::note(ui, "Nothing had to move for this run."),
                0 => widgets::section(ui, "Follows from"),
                _ => {}
            }
        }
        more(ui, explanation.trace().len(), "cause");
        ui.add_space(6.0);
        if widgets::clicked(ui, Some(Icon::ArrowLeft), "All runs", "Stop tracing (Escape)") {
            view.send(Command::Trace(TraceCommand::Clear));
        }
        return;
    }
    for (index, run) in explanation.runs().iter().enumerate().take(LISTED) {
        let lines =
            [words::run(view.editor.lexicon(), run, numbers), words::capitalised(&words::arrivals(run))];
        let row = row(ui, view, Some(run.candy.into()), [&lines[0], &lines[1]], false);
        if game.level().is_none() && row.on_hover_text("Trace its causes (T)").clicked() {
            view.send(Command::Trace(TraceCommand::Run(index)));
        }
    }
    more(ui, explanation.runs().len(), "run");
    let blasts = explanation.wave().map_or(&[][..], |wave| &wave.blasts);
    for &(at, square, blast) in blasts.iter().take(LISTED) {
        row(
            ui,
            view,
            Some(square),
            [&words::capitalised(&words::blast(view.editor.lexicon(), at, blast)), &format!("Fired at {at}")],
            false,
        );
    }
    more(ui, blasts.len(), "blast");
    ui.add_space(6.0);
    widgets::note(
        ui,
        match game.marking_at(timeline.cursor()) {
            Some(_) if game.level().is_some() => "Every run and blast of this wave hits at once.",
            Some(_) if view.editor.mode.design().is_some() => {
                "Click a run to trace its causes. Paint on any candy here to change it where it starts."
            }
            Some(_) => "Click a run to trace its causes.",
            None => "Step to a wave (Right), and its runs are named here.",
        },
    );
}

fn more(ui: &mut Ui, count: usize, noun: &str) {
    if count > LISTED {
        widgets::note(ui, format!("The first {LISTED} of {}", words::count(count, noun)));
    }
}

/// A candy, or the sign of a swap, beside a line and a lesser one.
fn row(ui: &mut Ui, view: &View<'_>, square: Option<Square>, lines: [&str; 2], is_chosen: bool) -> Response {
    let (response, art) = widgets::art_row(ui, ART, lines, is_chosen);
    match square {
        Some(square) => view.textures.piece(ui, square, art, view.look),
        None => widgets::paint_icon(ui, art.center(), Icon::ArrowLeftRight, 17.0, ui.visuals().text_color()),
    }
    response
}
