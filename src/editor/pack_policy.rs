//! Which pack is on show, and what each command does to it.

use std::path::Path;
use std::sync::Arc;

use super::command::{Command, PackCommand};
use super::files::{FileCommand, Purpose};
use super::jobs::Task;
use super::mode::Mode;
use super::packs::{Gallery, LookEdit, Origin, Pack, PackEdit};
use super::state::Editor;
use crate::format::{Bundle, Manifest};
use crate::puzzle::words;
use crate::storage::pack::{PackSource, unpack};
use crate::storage::{FileError, Folders, examples, paths};

const UNCHANGED: &str = "The pack could not be changed";

impl Editor {
    /// The pack of the gallery on show, or else the one that the open board is from.
    fn home(&self) -> Option<PackSource> {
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

    fn neighbouring_level(&self, forward: bool) -> Option<usize> {
        let pack = self.pack.as_ref()?;
        pack.neighbour(self.place_in_pack().unwrap_or(pack.current), forward)
    }

    pub(super) fn can_use_pack(&self, command: &PackCommand) -> bool {
        let folder = self.pack.as_ref().filter(|pack| self.mode.is_gallery() && pack.folder().is_some());
        match command {
            PackCommand::Next | PackCommand::Previous => {
                self.neighbouring_level(*command == PackCommand::Next).is_some()
            }
            PackCommand::Edit(PackEdit::Sort) if matches!(&self.mode, Mode::Gallery(gallery) if gallery.progress().is_some()) => {
                false
            }
            PackCommand::Edit(edit) => {
                folder.is_some_and(|pack| !edit.needs_level() || !pack.levels.is_empty())
            }
            PackCommand::Generate { .. } => folder.is_some(),
            PackCommand::SaveAs => self.own_pack().is_some_and(|pack| !pack.levels.is_empty()),
            PackCommand::Look(_) | PackCommand::ChooseArt(_) => {
                matches!(self.home(), Some(PackSource::Folder(_)))
            }
            _ => true,
        }
    }

    pub(super) fn use_pack(&mut self, command: PackCommand) {
        let home = self.home().or(self.pack.as_ref().map(|pack| pack.source.clone()));
        match (command, &mut self.mode, &mut self.pack) {
            (PackCommand::Gallery, Mode::Gallery(_), _) => self.enter_play_if(self.is_playing()),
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
            (PackCommand::Stop, Mode::Gallery(gallery), _) => gallery.stop(),
            (PackCommand::Generate { count, refills }, Mode::Gallery(gallery), _) => {
                gallery.generate(count, refills, self.random.seed())
            }
            (PackCommand::Edit(edit), _, Some(pack)) => {
                let deleted = pack
                    .levels
                    .get(pack.current)
                    .filter(|_| edit == PackEdit::Delete)
                    .map(|level| level.name.clone());
                self.change_pack(|pack, folders| {
                    edit.step(pack)?.map_or(Ok(()), |step| pack.commit(step, folders))
                });
                if let (Some(name), None) = (deleted, self.files.prompt()) {
                    self.notify(format!("Moved {name} to the trash. Undo brings it back."));
                }
            }
            (PackCommand::Look(edit), ..) => self.edit_look(edit),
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

    fn refresh_pack(&mut self) {
        if let Some(Err(error)) = self.pack.as_mut().map(Pack::refresh) {
            self.files.fail(UNCHANGED, error);
        }
    }

    pub(super) fn change_pack(&mut self, change: impl FnOnce(&mut Pack, &Folders) -> Result<(), FileError>) {
        let Some(pack) = &mut self.pack else { return };
        if let Err(error) = change(pack, &self.preferences.folders) {
            self.files.fail(UNCHANGED, error);
        }
        for (from, to) in pack.take_renamed() {
            self.files.follow_rename(&from, to);
        }
        self.wardrobe.reload();
    }

    pub(super) fn edit_look(&mut self, edit: LookEdit) {
        let Some(PackSource::Folder(folder)) = self.home() else { return };
        match self.load_pack(PackSource::Folder(folder.clone())) {
            Ok(()) => self.change_pack(|pack, folders| pack.commit(edit.step(&folder)?, folders)),
            Err(error) => self.files.fail(UNCHANGED, error),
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
        let (place, was_playing) = (self.place_in_pack(), self.is_playing());
        if let Some(pack) = &mut self.pack {
            pack.point_at(place.unwrap_or(pack.current));
            let gallery = Gallery::start(pack, was_playing, &self.workers);
            self.enter(Mode::Gallery(gallery));
        }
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
            Ok(()) => {
                self.open_pack(PackSource::Folder(std::path::absolute(folder).unwrap_or(folder.to_owned())))
            }
            Err(error) => self.files.fail("The pack was not made", error),
        }
    }

    pub(super) fn sync_packs(&mut self) {
        if let Mode::Gallery(gallery) = &mut self.mode {
            match gallery.take_generated() {
                Some(Ok(puzzles)) => self.use_pack(PackCommand::Edit(PackEdit::Append(puzzles.into()))),
                Some(Err(error)) => self.notify(words::sentence(error)),
                None => {}
            }
        }
        if let (Mode::Gallery(gallery), Some(pack)) = (&mut self.mode, &mut self.pack)
            && let Err(error) = gallery.sync(pack)
        {
            self.enter_play_if(self.is_playing());
            self.pack = None;
            self.notify(format!("The pack's folder can no longer be read: {}.", error.cause));
        }
        if let Some(note) = self.wardrobe.sync(self.home())
            && !self.mode.is_gallery()
        {
            self.notify(words::sentence(note));
        }
    }
}
