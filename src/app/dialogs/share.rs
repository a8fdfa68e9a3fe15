//! The Share dialog: a code, pictures and plain text.

use eframe::egui::{Align, Checkbox, Context, Label, Layout, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::modal::modal;
use crate::app::theme::chrome;
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Command, Editor, ExportRequest, ExportedSnapshot, TextField};
use crate::format;
use crate::puzzle::words;
use crate::render::{Look, Palette, Style};
use crate::storage::{Format, one_frame_reason};

/// With more cells, moves and letters, the code is too long to show and is made only when asked for.
const LARGEST_SHOWN: usize = 4000;
const CELL_SIZES: [Option<usize>; 8] =
    [None, Some(16), Some(24), Some(32), Some(48), Some(64), Some(96), Some(128)];
const SPEEDS: [f32; 6] = [0.25, 0.5, 0.75, 1.0, 2.0, 4.0];
const MAIN_WIDTH: f32 = 490.0;

pub(in crate::app) struct Share {
    /// What the buttons ask for, but for the format and where it goes.
    request: ExportRequest,
    text_format: Format,
    chosen: Option<ExportRequest>,
}

impl Share {
    pub(super) fn new(editor: &Editor, look: Look) -> Self {
        let snapshot = if editor.timeline().cursor() > 0 && !editor.mode.is_gallery() {
            ExportedSnapshot::OnScreen
        } else {
            ExportedSnapshot::Start
        };
        let request = ExportRequest {
            is_of_pack: editor.mode.is_gallery(),
            snapshot,
            style: Style { look: Look::new(look.palette, look.numbers), ..Style::default() },
            ..ExportRequest::of(Format::Code)
        };
        Self { request, text_format: Format::Json, chosen: None }
    }

    /// Returns whether it is done.
    pub(super) fn show(&mut self, context: &Context, view: &mut View<'_>) -> bool {
        let editor = view.editor;
        if editor.mode.is_gallery() {
            return self.show_for_pack(context, view);
        }
        let mut is_linked = false;
        let exit = modal(context, "Share", 750.0, &["Close"], |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(MAIN_WIDTH);
                    self.code(ui, editor);
                    self.pictures(ui, editor);
                    self.cells(ui, editor);
                    self.hand_over(ui, editor);
                });
                ui.add_space(20.0);
                ui.vertical(|ui| {
                    self.options(ui);
                    is_linked = self.link(ui, view);
                });
            });
        });
        self.send(view) || is_linked || exit.is_some()
    }

    fn show_for_pack(&mut self, context: &Context, view: &mut View<'_>) -> bool {
        let exit =
            modal(context, "Share the pack", MAIN_WIDTH, &["Close"], |ui| self.hand_over(ui, view.editor));
        self.send(view) || exit.is_some()
    }

    /// Says whether anything was chosen.
    fn send(&mut self, view: &mut View<'_>) -> bool {
        self.chosen.take().map(|request| view.send(Command::Export(request))).is_some()
    }

    fn hand_over(&mut self, ui: &mut Ui, editor: &Editor) {
        widgets::section(ui, "For players and programmers");
        let pack = editor.own_pack().filter(|pack| pack.levels.len() > 1);
        ui.horizontal(|ui| {
            if pack.is_some() && !editor.mode.is_gallery() {
                let scopes = [
                    (false, "This board", "The open board alone"),
                    (true, "Whole pack", "Every board of its pack"),
                ];
                self.request.is_of_pack =
                    widgets::segments(ui, 176.0, Some(self.request.is_of_pack), &scopes)
                        .unwrap_or(self.request.is_of_pack);
            }
            self.offer(
                ui,
                Format::Page,
                true,
                "Web page…",
                "One HTML file that plays offline, in any browser",
            );
            self.offer(
                ui,
                Format::Game,
                true,
                "Game JSON…",
                "One file for a game to load, with every field spelled out",
            );
        });
        if self.request.is_of_pack {
            ui.checkbox(&mut self.request.with_solution, "Put the stored solutions in the page");
        }
        if self.request.is_of_pack && editor.place_in_pack().is_some() && editor.document.is_unsaved() {
            ui.colored_label(chrome(ui).warning, "The open board goes in as it was last saved.");
        }
    }

    fn offer(&mut self, ui: &mut Ui, format: Format, to_file: bool, label: &str, tip: &str) {
        if widgets::clicked(ui, Some(if to_file { Icon::Download } else { Icon::Copy }), label, tip) {
            self.chosen = Some(ExportRequest {
                format,
                to_file,
                is_of_pack: self.request.is_of_pack && format.holds_packs(),
                ..self.request.clone()
            });
        }
    }

    fn code(&mut self, ui: &mut Ui, editor: &Editor) {
        widgets::section(ui, "Share code");
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 28.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                self.offer(ui, Format::Code, false, "Copy code", "Copy the code to the clipboard");
                let code = shown_code(editor, self.request.with_solution);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(code).monospace()).truncate())
                });
            },
        );
        widgets::note(ui, "The whole puzzle in one line. Paste it into Sugarfall to open it.");
        ui.add_enabled(
            !editor.shareable_solution().is_empty(),
            Checkbox::new(&mut self.request.with_solution, "Include the solution"),
        )
        .on_hover_text("In the code, the link, the page and the pictures. Whoever opens them sees the answer only on asking")
        .on_disabled_hover_text("No solution is stored or known");
    }

    fn pictures(&mut self, ui: &mut Ui, editor: &Editor) {
        widgets::section(ui, "Pictures");
        ui.horizontal(|ui| {
            self.offer(
                ui,
                Format::Png,
                false,
                "Copy picture",
                "Copy the chosen snapshot, without the puzzle inside",
            );
            self.offer(ui, Format::Png, true, "PNG…", "Save the chosen snapshot, with the puzzle inside");
            self.offer(
                ui,
                Format::Storyboard,
                true,
                "Storyboard…",
                "Save every wave in one PNG, with the puzzle inside",
            );
            self.offer(ui, Format::Gif, true, "Animated GIF…", "Save an animation");
        });
        let subject = if self.request.with_solution { "the solution" } else { "the cascade" };
        widgets::note(
            ui,
            format!("A saved PNG opens as the puzzle. The storyboard and the GIF show {subject}."),
        );
        if !self.request.with_solution
            && editor.timeline().game().is_some_and(|game| game.opening().snapshot_count() == 1)
        {
            ui.add(
                Label::new(
                    RichText::new(words::sentence(one_frame_reason(false)))
                        .size(12.0)
                        .color(chrome(ui).warning),
                )
                .wrap(),
            );
        }
    }

    fn cells(&mut self, ui: &mut Ui, editor: &Editor) {
        widgets::section(ui, "Cells as text");
        ui.horizontal(|ui| {
            let formats = [
                (Format::Json, "JSON", "An array of rows, as LeetCode takes it"),
                (Format::Csv, "CSV", "For spreadsheets"),
                (Format::Text, "Plain", "Numbers in aligned columns"),
            ];
            self.text_format =
                widgets::segments(ui, 150.0, Some(self.text_format), &formats).unwrap_or(self.text_format);
            self.offer(ui, self.text_format, false, "Copy text", "Copy the chosen snapshot to the clipboard");
            self.offer(ui, self.text_format, true, "Save…", "Save the chosen snapshot in a file");
            if widgets::clicked(
                ui,
                Some(Icon::Copy),
                "Copy answer",
                "Copy the board as its cascade leaves it, which is what LeetCode asks for",
            ) {
                self.chosen = Some(ExportRequest {
                    snapshot: ExportedSnapshot::Settled,
                    ..ExportRequest::of(self.text_format)
                });
            }
        });
        widgets::note(
            ui,
            match self.text_format.leaves_out(editor.puzzle()) {
                Some(lost) => format!("This leaves out {lost}."),
                None => "This holds the cells, and this board has nothing else.".to_owned(),
            },
        );
    }

    /// Says whether the link was copied.
    fn link(&self, ui: &mut Ui, view: &mut View<'_>) -> bool {
        ui.spacing_mut().item_spacing.y = 5.0;
        widgets::section(ui, "Address of a hosted page");
        let mut address = view.editor.settings().player_address.clone();
        let field = widgets::text_field(ui, &mut address, "Address of a hosted page", 500);
        if field.on_hover_text("Put any Sugarfall web page online, and give its https:// address here. It then plays every link").changed() {
view.send(Command::SetPlayerAddress(address));
}
        let command = Command::CopyLink(self.request.with_solution);
        let button = ui.add_enabled(view.editor.can(&command), |ui: &mut Ui| {
            widgets::button(ui, Some(Icon::Link), "Copy link", Emphasis::Plain)
        });
        let why_not = if view.editor.board().fits_level() {
            "Give an address that starts with https:// first".to_owned()
        } else {
            words::capitalised(format::PAGE_LIMIT)
        };
        button
            .on_hover_text("A link that plays this board")
            .on_disabled_hover_text(why_not)
            .clicked()
            .then(|| view.send(command))
            .is_some()
    }

    fn options(&mut self, ui: &mut Ui) {
        let ExportRequest { snapshot, style, .. } = &mut self.request;
        widgets::section(ui, "Snapshot, for PNG and text");
        let snapshots = [
            (ExportedSnapshot::Start, "Start", "The board as painted"),
            (ExportedSnapshot::OnScreen, "On screen", "The snapshot that the timeline is at"),
            (ExportedSnapshot::Settled, "Settled", "The board as its cascade leaves it"),
        ];
        *snapshot =
            widgets::segments(ui, ui.available_width(), Some(*snapshot), &snapshots).unwrap_or(*snapshot);

        widgets::section(ui, "How pictures look");
        let size =
            |size: Option<usize>| size.map_or("Automatic".to_owned(), |pixels| format!("{pixels} pixels"));
        widgets::row(ui, "Cell size", |ui| {
            widgets::dropdown(ui, "Cell size", 130.0, &mut style.cell_size, &CELL_SIZES, size)
        });
        widgets::row(ui, "Speed", |ui| {
            widgets::dropdown(ui, "Speed of the GIF", 130.0, &mut style.speed, &SPEEDS, |speed| {
                format!("{speed}×")
            })
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut is_light = *style.look.palette == Palette::LIGHT;
        for (switch, label, tip) in [
            (&mut style.rulers, "Row and column numbers", "Along the top and the left"),
            (
                &mut style.captions,
                "Each wave in words",
                "Name the runs, and show where their candies came from",
            ),
            (
                &mut style.every_snapshot,
                "Every snapshot in a storyboard",
                "Clearing and falling too, not only each wave's runs",
            ),
            (&mut is_light, "Light, for print", "Otherwise the dark theme"),
        ] {
            ui.checkbox(switch, label).on_hover_text(tip);
        }
        style.look.palette = Palette::of(!is_light);
    }
}

fn shown_code(editor: &Editor, with_solution: bool) -> String {
    let puzzle = editor.puzzle();
    let letters: usize = TextField::ALL.iter().map(|field| field.of(puzzle).len()).sum();
    if puzzle.board().cells().len() + editor.shareable_solution().len() + letters <= LARGEST_SHOWN {
        format::to_share_code(&editor.shared_puzzle(with_solution))
    } else {
        if puzzle.is_level() { "SF2-…" } else { "SF1-…" }.to_owned()
    }
}
