//! The title, the author and the notes.

use eframe::egui::{Context, Event, Id, Label, Margin, TextEdit, Ui};

use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{Command, Edit, TextField};
use crate::puzzle::words;

fn id_of(field: TextField) -> Id {
    Id::unique(field.name())
}

pub(in crate::app) fn has_focus(context: &Context) -> bool {
    TextField::ALL.into_iter().any(|field| context.memory(|memory| memory.has_focus(id_of(field))))
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    for field in TextField::ALL {
        if TextField::is_too_long(field.of(view.editor.puzzle())) {
            excerpt(ui, view, field)
        } else {
            edit(ui, view, field)
        }
    }
}

fn edit(ui: &mut Ui, view: &mut View<'_>, field: TextField) {
    if ui.memory(|memory| memory.has_focus(id_of(field))) {
        // Merely laying such a text out would stall the window, so it goes straight to the editor's refusal.
        let is_too_long =
            |event: &mut Event| matches!(event, Event::Paste(text) if TextField::is_too_long(text));
        if let Some(Event::Paste(text)) =
            ui.input_mut(|input| input.events.extract_if(.., is_too_long).last())
        {
            view.send(Command::Amend(Edit::Text(field, text)));
        }
    }
    let (label, mut text) = (words::capitalised(field.name()), field.of(view.editor.puzzle()).to_owned());
    let widget = if field == TextField::Notes {
        TextEdit::multiline(&mut text).desired_rows(3)
    } else {
        TextEdit::singleline(&mut text)
    };
    let widget = widget
        .id(id_of(field))
        .hint_text(&label)
        .desired_width(f32::INFINITY)
        .margin(Margin::symmetric(7, 4));
    let tip = format!("{label}, of up to {} characters", words::number(TextField::MOST_TYPED));
    let response = ui.add(widget).accessible_name(&label).on_hover_text(tip);
    if response.changed() {
        view.send(Command::Amend(Edit::Text(field, text)));
    }
    if response.lost_focus() {
        view.send(Command::EndAmending);
    }
}

fn excerpt(ui: &mut Ui, view: &mut View<'_>, field: TextField) {
    let start = words::shortened(field.of(view.editor.puzzle()), 100);
    ui.add(Label::new(start.replace('\n', " ")).wrap());
    let (name, most) = (field.name(), words::number(TextField::MOST_TYPED));
    widgets::note(
        ui,
        format!("A text of over {most} characters cannot be edited here. It is kept and saved whole."),
    );
    if widgets::clicked(ui, None, &format!("Remove the {name}"), "Undo brings the text back") {
        view.send(Command::Edit(Edit::Text(field, String::new())));
    }
}
