//! What each command does, and when it can.

use eframe::egui::{Context, Response, Ui, Vec2, ViewportCommand};

use super::App;
use super::commands::Command;
use super::dialogs::Dialog;
use super::widgets::{self, Emphasis};
use crate::editor::{Aid, Axis, Ending, Format, Mode, Purpose, Recipe, Region};
use crate::puzzle::design::Aim;

const ZOOM_STEP: f32 = 1.3;

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let editor = &self.editor;
        let cursor = editor.playback().cursor();
        let is_playing = editor.mode() == Mode::Play;
        match command {
            _ if editor.pack().is_some_and(|pack| pack.is_on_show) => command.works_in_gallery(),
            Command::NextBoard | Command::PreviousBoard => {
                editor.neighbouring_level(command == Command::NextBoard).is_some()
            }
            _ if is_playing && command.is_for_design() => false,
            Command::TakeBack => editor.moves_shown() > 0,
            Command::Restart => editor.game().is_some_and(|game| game.move_count() > 0),
            Command::Hint => is_playing && editor.ending() != Some(Ending::Won),
            Command::Undo if is_playing => self.is_enabled(Command::TakeBack),
            Command::Undo => editor.undo_name().is_some(),
            Command::Redo => editor.redo_name().is_some(),
            Command::Deselect | Command::Delete(_) => editor.selection().is_some(),
            Command::UseSnapshot | Command::First | Command::Back => cursor > 0,
            Command::Forward | Command::Last => cursor < editor.last_moment(),
            Command::PlayPause => editor.last_moment() > 0,
            _ => true,
        }
    }

    /// For a switch or one of several choices, whether it is on.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        let (brush, settings) = (self.editor.brush, &self.editor.settings);
        Some(match command {
            Command::Tool(tool) => brush.tool == tool,
            Command::Mirror(axis) => axis.choose(brush.mirror_upright, brush.mirror_sideways),
            Command::KeyCursor => self.editor.key_cursor.is_some(),
            Command::Verdict => !self.editor.is_verdict_hidden(),
            Command::MoveMap => self.editor.move_map().is_some(),
            Command::WaveMap => self.canvas.wave_map.is_on,
            Command::Numbers => settings.numbers,
            Command::Motion => settings.motion,
            Command::Theme(theme) => settings.theme == theme,
            _ => return None,
        })
    }

    pub(super) fn run(&mut self, command: Command, context: &Context) {
        if !self.is_enabled(command) {
            return;
        }
        context.request_repaint();
        if context.text_edit_focused() {
            // A number being typed applies only when its field sees that it has lost the focus.
            context.memory_mut(|memory| memory.stop_text_input());
            self.deferred = Some((command, context.cumulative_frame_nr() + 2));
            return;
        }
        if self.editor.preview().is_some()
            && matches!(
                command,
                Command::Save | Command::SaveAs | Command::Share | Command::CopyCode | Command::SwitchMode
            )
        {
            return self.editor.explain_preview();
        }
        let look = self.look(context);
        let editor = &mut self.editor;
        let lines = |axis: Axis| {
            let (scope, board) = (editor.scope(), editor.board());
            axis.of(scope.corner.nearest_on(board))..axis.of(scope.last().nearest_on(board)) + 1
        };
        match command {
            Command::New => editor.new_board(),
            Command::Open => editor.request_pick(Purpose::Open, None),
            Command::Save => editor.save(),
            Command::SaveAs => editor.save_as(),
            Command::OpenFolder => editor.request_pick(Purpose::OpenFolder, None),
            Command::Examples => editor.show_examples(),
            Command::Gallery => editor.toggle_gallery(),
            Command::NextBoard | Command::PreviousBoard => editor
                .neighbouring_level(command == Command::NextBoard)
                .into_iter()
                .for_each(|index| editor.open_level(index)),
            Command::Share => self.dialog = Some(Dialog::Share(Default::default())),
            Command::CopyCode => editor.export_to_clipboard(Format::Code, false, look),
            Command::Quit => editor.request_quit(),
            Command::Undo if editor.mode() == Mode::Play => editor.take_back(),
            Command::Undo => editor.undo(),
            Command::Redo => editor.redo(),
            Command::Cut => context.copy_text(editor.cut()),
            Command::Copy => context.copy_text(editor.copy()),
            Command::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::SelectAll => editor.select(Some(Region::of(editor.board()))),
            Command::Deselect => editor.select(None),
            Command::Clear => editor.clear(),
            Command::Flip(axis) => editor.flip(axis),
            Command::Replace => self.dialog = Some(Dialog::replace(editor)),
            Command::RandomFill => self.dialog = Some(Dialog::RandomFill { kinds: 5, allow_runs: true }),
            Command::Insert(axis) => editor.insert_line(axis, lines(axis).start),
            Command::Delete(axis) => editor.delete_lines(axis, lines(axis)),
            Command::UseSnapshot => editor.use_snapshot(),
            Command::Tool(tool) => editor.choose_tool(tool),
            Command::Mirror(axis) => {
                *axis.choose(&mut editor.brush.mirror_upright, &mut editor.brush.mirror_sideways) ^= true
            }
            Command::KeyCursor => {
                let start = self.canvas.pointer.unwrap_or(editor.scope().corner).nearest_on(editor.board());
                editor.key_cursor = editor.key_cursor.is_none().then_some(start);
                if editor.key_cursor.is_some() && editor.mode() == Mode::Design {
                    editor.notice =
                        Some("Arrows move, Enter paints, Delete erases, Escape leaves.".to_owned());
                }
            }
            Command::First => editor.go_to(0),
            Command::Back => editor.step(-1),
            Command::PlayPause => editor.toggle_playing(),
            Command::Forward => editor.step(1),
            Command::Last => editor.go_to(usize::MAX),
            Command::WaveMap => self.canvas.wave_map.is_on ^= true,
            Command::AddWave => editor.start_aid(Aid::AddWave),
            Command::AddMove => editor.start_aid(Aid::AddMove),
            Command::Repair => editor.start_aid(Aid::Repair),
            Command::Generate => {
                let (aim, kinds) = self
                    .panels
                    .recipe
                    .map_or((Aim::Moves { moves: 3, unique: true }, 4), |last| (last.aim, last.kinds));
                let seed = editor.short_seed();
                editor.start_aid(Aid::Generate(Recipe { aim, kinds, fills_shape: false, seed }));
            }
            Command::SwitchMode => {
                editor.set_mode(if editor.mode() == Mode::Play { Mode::Design } else { Mode::Play })
            }
            Command::TakeBack => editor.take_back(),
            Command::Restart => editor.restart(),
            Command::Hint => editor.ask_for_hint(),
            Command::Verdict => editor.toggle_verdict(),
            Command::MoveMap => editor.toggle_move_map(),
            Command::ZoomIn => self.canvas.camera.zoom(ZOOM_STEP, None),
            Command::ZoomOut => self.canvas.camera.zoom(1.0 / ZOOM_STEP, None),
            Command::Fit => self.canvas.camera.fit(),
            Command::Numbers => editor.settings.numbers ^= true,
            Command::Motion => editor.settings.motion ^= true,
            Command::Theme(theme) => editor.settings.theme = theme,
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.dialog = Some(Dialog::About),
        }
    }

    pub(super) fn run_deferred(&mut self, context: &Context) {
        if let Some((command, _)) =
            self.deferred.take_if(|(_, frame)| *frame <= context.cumulative_frame_nr())
        {
            self.run(command, context);
        } else if self.deferred.is_some() {
            context.request_repaint();
        }
    }

    /// Shows any control for a command, with its tooltip, and runs the command on a click.
    pub(super) fn command_control(
        &mut self,
        ui: &mut Ui,
        command: Command,
        control: impl FnOnce(&mut Ui) -> Response,
    ) {
        let tip = |ui: &mut Ui| drop(ui.label(command.tooltip(ui.ctx())));
        if ui
            .add_enabled(self.is_enabled(command), control)
            .on_hover_ui(tip)
            .on_disabled_hover_ui(tip)
            .clicked()
        {
            self.run(command, &ui.ctx().clone());
        }
    }

    pub(super) fn command_button(&mut self, ui: &mut Ui, command: Command, emphasis: Emphasis) {
        let info = command.info();
        self.command_control(ui, command, |ui| widgets::button(ui, Some(info.icon), info.label, emphasis));
    }

    pub(super) fn command_icon(&mut self, ui: &mut Ui, command: Command, size: Vec2) {
        let (info, emphasis) = (command.info(), Emphasis::chosen(self.is_on(command) == Some(true)));
        self.command_control(ui, command, |ui| {
            widgets::icon_button(ui, info.icon, info.label, size, emphasis)
        });
    }
}
