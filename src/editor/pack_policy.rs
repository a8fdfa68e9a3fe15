//! Which pack is on show, and what each command does to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::command::{Command, PackCommand};
use super::files::{FileCommand, Purpose};
use super::jobs::Task;
use super::mode::Mode;
use super::packs::{Gallery, LookEdit, Origin, Pack, PackAction, PackEdit, art_step};
use super::state::Editor;
use crate::format::{Bundle, Manifest};
use crate::puzzle::words;
use crate::storage::pack::{Amendment, ChangeError, FileChange, PackSource, unpack};
use crate::storage::{FileError, Trash, examples, paths};

const UNCHANGED: &str = "The pack could not be changed";

impl Editor {
    /// The pack of the gallery on show, or else the one that the open board is from.
    pub(super) fn home(&self) -> Option<PackSource> {
        match (&self.pack, self.files.last_path(), &self.document.bundled) {
            (Some(pack), ..) if self.mode.is_gallery() => Some(pack.source.clone()),
            (_, Some(file), _) => Some(PackSource::Folder(file.parent()?.to_owned())),
            (.., bundled) => bundled.as_ref().map(|(bundle, _)| PackSource::Memory(Arc::clone(bundle))),
        }
    }

    /// That pack, if it has been read.
    pub(crate) fn own_pack(&self) -> Option<&Pack> {
        self.pack.as_ref().filter(|pack| Some(&pack.source) == self.home().as_ref())
    }

    /// The open board's index in its pack.
    pub(crate) fn place_in_pack(&self) -> Option<usize> {
        self.pack.as_ref()?.index_of(self.files.last_path(), self.document.bundled.as_ref())
    }

    pub(super) fn neighbouring_level(&self, forward: bool) -> Option<usize> {
        let pack = self.pack.as_ref()?;
        pack.neighbour(self.place_in_pack().unwrap_or(pack.current), forward)
    }

    pub(super) fn use_pack(&mut self, command: PackCommand) {
        // Opening the open board again would lose the game on it, or ask to save it.
        let has_work = self.mode.is_playing() || self.document.is_unsaved();
        if has_work && self.place_in_pack().is_some_and(|place| command == PackCommand::Open(place)) {
            return self.leave_gallery();
        }
        let home = self.home().or(self.pack.as_ref().map(|pack| pack.source.clone()));
        match (command, &mut self.mode, &mut self.pack) {
            (PackCommand::Gallery, Mode::Gallery(..), _) => self.leave_gallery(),
            (PackCommand::Gallery, ..) if let Some(source) = home => self.show_pack(source),
            (PackCommand::Gallery | PackCommand::Examples, ..) => {
                self.show_pack(PackSource::Memory(examples::pack()))
            }
            (command @ (PackCommand::Next | PackCommand::Previous), ..) => {
                self.refresh_pack();
                if let Some(index) = self.neighbouring_level(command == PackCommand::Next) {
                    self.use_pack(PackCommand::Open(index));
                }
            }
            (PackCommand::PointAt(index), _, Some(pack)) => pack.point_at(index),
            (PackCommand::Open(index), _, Some(pack)) if index < pack.levels.len() => {
                pack.point_at(index);
                match pack.levels[index].origin.clone() {
                    Origin::File(path, _) if !paths::is_taken(&path) => {
                        self.refresh_pack();
                        self.notify(format!("{} has just been renamed or removed.", paths::file_name(&path)));
                    }
                    Origin::File(path, _) => self.carry_out(Command::File(FileCommand::Open(path))),
                    Origin::Bundled(bundle, index) => {
                        self.carry_out(Command::File(FileCommand::OpenBundled(bundle, index)))
                    }
                }
            }
            (PackCommand::Stop, Mode::Gallery(gallery, _), _) => gallery.stop(),
            (PackCommand::Generate(count), Mode::Gallery(gallery, _), _) => {
                gallery.generate(count, self.random.seed())
            }
            (PackCommand::Select(indices), _, Some(pack)) => pack.select(&indices),
            (PackCommand::Edit(edit), _, Some(pack)) => match edit.step(pack) {
                Ok(Some(step)) => self.change_pack(PackAction::Do(step)),
                Ok(None) => {}
                Err(error) => self.files.fail(UNCHANGED, error),
            },
            (PackCommand::Look(edit), ..) => self.edit_look(edit),
            (PackCommand::Rulebook(edit), _, Some(pack)) if let Some(step) = edit.step(pack) => {
                self.make_way();
                self.change_pack(PackAction::Do(step));
            }
            (PackCommand::ChooseArt(subject), ..) => self.files.ask_for_path(Purpose::Art(subject), None),
            (PackCommand::New, ..) => {
                self.files.ask_for_path(Purpose::NewPack(None), Some("New pack".to_owned()))
            }
            (PackCommand::SaveAs, ..) => {
                self.files.ask_for_path(Purpose::NewPack(home), Some("My pack".to_owned()))
            }
            _ => {}
        }
    }

    /// The action, if the step that it would take in the open level is part of one in its pack.
    pub(super) fn shared_step(&self, action: PackAction) -> Option<PackAction> {
        let pack = self.own_pack().filter(|_| self.mode.is_idle())?;
        let names = match action {
            PackAction::Undo => [self.document.undo_name(), pack.undo_name()],
            _ => [self.document.redo_name(), pack.redo_name()],
        };
        (names == [Some(Amendment::RULEBOOK_STEP); 2]).then_some(action)
    }

    fn refresh_pack(&mut self) {
        if let Some(Err(error)) = self.pack.as_mut().map(Pack::refresh) {
            self.files.fail(UNCHANGED, error);
        }
    }

    pub(super) fn change_pack(&mut self, action: PackAction) {
        self.change_pack_with(action, Some(&self.preferences.folders.trash.clone()));
    }

    /// With no trash, files are deleted for good.
    pub(super) fn change_pack_with(&mut self, action: PackAction, trash: Option<&Trash>) {
        let Some(pack) = &mut self.pack else { return };
        let (mut done, mut deleted) = (Vec::new(), Vec::new());
        let outcome = pack.perform(&action, trash, &mut done);
        let rebooked = done
            .iter()
            .filter(|change| matches!(change, FileChange::Amended { amendment: Amendment::Rulebook(_), .. }))
            .count();
        for change in done {
            self.files.follow(&change, &action, &mut self.document);
            if let FileChange::Deleted(path) = change {
                deleted.push(paths::file_name(&path));
            }
        }
        self.art.reload();
        match (outcome, action) {
            (Ok(()), PackAction::Do(_)) if !deleted.is_empty() => {
                let (names, them) = (
                    words::some_of(deleted.iter().cloned(), 3),
                    if deleted.len() > 1 { "them" } else { "it" },
                );
                self.notify(match trash {
                    Some(_) => format!("Moved {names} to the trash. Undo brings {them} back."),
                    None => format!("Deleted {names}. Undo brings {them} back while this pack is open."),
                });
            }
            (Ok(()), action) if rebooked > 0 => {
                let verb = if matches!(action, PackAction::Undo) {
                    "Took the change of rulebook back in"
                } else {
                    "Changed the rulebook of"
                };
                self.notify(format!("{verb} {}.", words::count(rebooked, "level")));
            }
            (Ok(()), _) => {}
            (Err(ChangeError::NoTrash(path, error)), action) => {
                self.files.offer_to_delete(path, error, action)
            }
            (Err(ChangeError::Other(error)), PackAction::Do(_)) => self.files.fail(UNCHANGED, error),
            (Err(ChangeError::Other(error)), _) => self
                .files
                .fail(UNCHANGED, format!("{error}.\n\nThe step is kept. Try again once that is put right.")),
        }
    }

    pub(super) fn edit_look(&mut self, edit: LookEdit) {
        let Some(PackSource::Folder(folder)) = self.home() else { return };
        if let LookEdit::Art(subject, Some(picture)) = edit {
            return self.art.import(folder, subject, picture, &self.workers);
        }
        let step = edit.step(&folder, &self.own_pack().map(Pack::manifest).unwrap_or_default());
        if !step.is_empty() {
            self.change_pack_in(folder, PackAction::Do(step));
        }
    }

    fn change_pack_in(&mut self, folder: PathBuf, action: PackAction) {
        match self.load_pack(PackSource::Folder(folder)) {
            Ok(()) => self.change_pack(action),
            Err(error) => self.files.fail(UNCHANGED, error),
        }
    }

    fn take_in_art(&mut self) {
        let Some(import) = self.art.take_import() else { return };
        match import.file {
            Err(error) => self.files.fail("This picture cannot be used", error),
            Ok(_) if self.home() != Some(PackSource::Folder(import.folder.clone())) => {
                self.notify("The picture was not added, as its pack is no longer open.")
            }
            Ok(file) => {
                let step = art_step(&import.folder, import.subject, Some(file));
                self.change_pack_in(import.folder, PackAction::Do(step));
            }
        }
    }

    /// Reads a pack afresh. If it is the one in hand, what is known of it stays.
    fn load_pack(&mut self, source: PackSource) -> Result<(), FileError> {
        match &mut self.pack {
            Some(pack) if pack.source == source => pack.refresh(),
            other => Pack::read(source).map(|pack| *other = Some(pack)),
        }
    }

    /// A board that is opened or saved in a pack's folder is in that pack.
    pub(super) fn follow_file(&mut self) {
        if let Some(source @ PackSource::Folder(folder)) = &self.home()
            && (self.own_pack().is_some() || folder.join(Manifest::FILE_NAME).exists())
        {
            // The board is open whether or not its folder can be listed.
            let _ = self.load_pack(source.clone());
        }
    }

    /// Shows a pack that the user asked for by name, which makes it a recent one.
    pub(super) fn open_pack(&mut self, source: PackSource) {
        if let PackSource::Folder(folder) = &source {
            self.change_preferences(|preferences| preferences.store(Some(folder)));
        }
        self.show_pack(source);
    }

    fn show_pack(&mut self, source: PackSource) {
        if let Err(error) = self.load_pack(source) {
            return self.files.fail(Task::Open.failure(), error);
        }
        self.make_way();
        self.timeline_mut().hold();
        let place = self.place_in_pack();
        if let Some(pack) = &mut self.pack {
            pack.point_at(place.unwrap_or(pack.current));
            let behind = std::mem::replace(&mut self.mode, Mode::IDLE).without_gallery();
            self.mode = Mode::Gallery(Gallery::start(pack, &self.workers), Box::new(behind));
        }
    }

    fn leave_gallery(&mut self) {
        self.mode = std::mem::replace(&mut self.mode, Mode::IDLE).without_gallery();
    }

    pub(super) fn new_pack(&mut self, folder: &Path, source: Option<PackSource>) {
        let made = if paths::has_entries(folder) {
            Err(FileError::new(folder, "the folder is not empty. Choose another name, or open it as it is"))
        } else {
            source
                .map_or(Ok(Bundle::default()), |source| Ok(source.bundle()?.0))
                .and_then(|bundle| unpack(&bundle, folder))
        };
        match made {
            Ok(_) => {
                self.open_pack(PackSource::Folder(std::path::absolute(folder).unwrap_or(folder.to_owned())))
            }
            Err(error) => self.files.fail("The pack was not made", error),
        }
    }

    pub(super) fn sync_packs(&mut self) {
        self.take_in_art();
        if let Mode::Gallery(gallery, _) = &mut self.mode {
            match gallery.take_generated() {
                Some(Ok(puzzles)) => self.use_pack(PackCommand::Edit(PackEdit::Append(puzzles.into()))),
                Some(Err(error)) => self.notify(words::sentence(error)),
                None => {}
            }
        }
        if let (Mode::Gallery(gallery, _), Some(pack)) = (&mut self.mode, &mut self.pack)
            && let Err(error) = gallery.sync(pack)
        {
            self.leave_gallery();
            self.pack = None;
            self.notify(format!("The pack's folder can no longer be read: {}.", error.cause));
        }
        if let Some(note) = self.art.sync(self.home())
            && !self.mode.is_gallery()
        {
            self.notify(words::sentence(note));
        }
    }
}
