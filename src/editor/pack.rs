//! A level pack: a folder of boards, or the examples, with what the gallery shows of each.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::analysis::search_options;
use super::job::Slot;
use super::{Editor, examples, folder};
use crate::engine::{Board, JobControl, Random};
use crate::format::Form;
use crate::puzzle::{Puzzle, Summary, Verdict};
use crate::render;

/// Every board gets the first time before any gets the second.
const SEARCH_TIMES: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(3)];

#[derive(Clone, Debug)]
enum Origin {
    File(PathBuf),
    Example(Arc<Puzzle>),
}

impl Origin {
    /// The puzzle, and whether it was shared with its answer meant to stay hidden.
    fn load(&self) -> Result<(Puzzle, bool), String> {
        match self {
            Self::File(path) => crate::storage::input::load(path)
                .map(|reading| (reading.puzzle, reading.form == Form::Shared))
                .map_err(|error| error.cause),
            Self::Example(puzzle) => Ok((Puzzle::clone(puzzle), false)),
        }
    }
}

pub(crate) struct Level {
    origin: Origin,
    pub(crate) name: String,
    /// `None` until the file has been read.
    pub(crate) cover: Option<Result<Cover, String>>,
    pub(crate) summary: Option<Summary>,
}

pub(crate) struct Cover {
    /// Differs for each reading, so that a changed file gets a new picture.
    pub(crate) id: u64,
    pub(crate) title: String,
    pub(crate) miniature: Board,
    pub(crate) is_secret: bool,
}

enum News {
    Cover(Result<Cover, String>),
    Summary(Summary),
}

pub(crate) struct Pack {
    pub(crate) name: String,
    folder: Option<PathBuf>,
    pub(crate) levels: Vec<Level>,
    /// The level last opened or pointed at by the keys.
    pub(crate) current: usize,
    pub(crate) is_on_show: bool,
    survey: Slot<(usize, News)>,
}

impl Pack {
    pub(super) fn poll(&mut self) {
        while let Some((index, news)) = self.survey.poll() {
            match news {
                News::Cover(cover) => self.levels[index].cover = Some(cover),
                News::Summary(summary) => self.levels[index].summary = Some(summary),
            }
        }
    }

    pub(crate) fn progress(&self) -> Option<&JobControl> {
        self.survey.job()
    }

    pub(crate) fn cancel_survey(&mut self) {
        self.survey.cancel();
    }
}

fn survey(origins: &[Origin], job: &JobControl, report: &(dyn Fn((usize, News)) + Sync)) {
    job.set_total(origins.len());
    let mut waiting = Vec::new();
    for (index, origin) in origins.iter().enumerate().take_while(|_| !job.is_cancelled()) {
        let cover = origin.load().map(|(puzzle, is_secret)| Cover {
            id: Random::fresh_seed(),
            miniature: render::miniature(&puzzle.board, 100),
            title: puzzle.title().to_owned(),
            is_secret,
        });
        if cover.is_ok() {
            waiting.push(index)
        } else {
            job.advance(1)
        }
        report((index, News::Cover(cover)));
    }
    for time in SEARCH_TIMES {
        waiting.retain(|&index| {
            let Some((puzzle, _)) = (!job.is_cancelled()).then(|| origins[index].load().ok()).flatten()
            else {
                return false;
            };
            let summary = Summary::of(&puzzle, &search_options(time, &job.part()));
            let is_open = match &summary.verdict {
                Some(Verdict::Solved(solution)) => {
                    solution.count().is_none()
                        || (summary.difficulty.is_none() && !solution.moves().is_empty())
                }
                other => *other == Some(Verdict::Unknown),
            };
            job.advance(usize::from(!is_open));
            report((index, News::Summary(summary)));
            is_open
        });
    }
}

impl Editor {
    pub(crate) fn pack(&self) -> Option<&Pack> {
        self.pack.as_ref()
    }

    /// The pack, while its gallery is on show.
    pub(crate) fn gallery(&mut self) -> Option<&mut Pack> {
        self.pack.as_mut().filter(|pack| pack.is_on_show)
    }

    pub(super) fn open_folder(&mut self, folder: &Path) {
        match folder::boards_in(folder) {
            Ok(paths) => {
                self.show_pack(Some(folder.to_owned()), paths.into_iter().map(Origin::File).collect())
            }
            Err(error) => self.fail("This could not be opened", error),
        }
    }

    pub(crate) fn show_examples(&mut self) {
        self.show_pack(None, examples::all().map(Arc::new).map(Origin::Example).collect());
    }

    /// Goes to the gallery of the open pack, read afresh, or back from it.
    pub(crate) fn toggle_gallery(&mut self) {
        match &mut self.pack {
            Some(pack) if pack.is_on_show => self.leave_gallery(),
            Some(Pack { folder: Some(folder), .. }) => {
                let folder = folder.clone();
                self.open_folder(&folder);
            }
            _ => self.show_examples(),
        }
    }

    pub(super) fn leave_gallery(&mut self) {
        if let Some(pack) = &mut self.pack {
            pack.is_on_show = false;
            pack.cancel_survey();
        }
    }

    fn show_pack(&mut self, folder: Option<PathBuf>, origins: Vec<Origin>) {
        self.end_gesture();
        let level = |origin: &Origin| {
            let name = match origin {
                Origin::File(path) => crate::storage::paths::file_name(path),
                Origin::Example(puzzle) => puzzle.title().to_owned(),
            };
            Level { origin: origin.clone(), name, cover: None, summary: None }
        };
        let levels: Vec<Level> = origins.iter().map(level).collect();
        let current = self
            .pack
            .take()
            .filter(|pack| pack.folder == folder)
            .map_or(0, |pack| pack.current)
            .min(levels.len().saturating_sub(1));
        let mut slot = Slot::new(&self.files.waker);
        slot.stream(move |job, report| survey(&origins, job, report));
        let name = folder.as_deref().map_or_else(|| "Examples".to_owned(), crate::storage::paths::file_name);
        self.pack = Some(Pack { name, folder, levels, current, is_on_show: true, survey: slot });
    }

    pub(crate) fn open_level(&mut self, index: usize) {
        let Some(pack) = self.pack.as_mut().filter(|pack| index < pack.levels.len()) else { return };
        pack.current = index;
        match pack.levels[index].origin.clone() {
            Origin::File(path) => self.open(&path),
            Origin::Example(puzzle) => self.open_puzzle(Puzzle::clone(&puzzle)),
        }
    }

    /// The next or the previous level that is not known to be unreadable.
    pub(crate) fn neighbouring_level(&self, forward: bool) -> Option<usize> {
        let pack = self.pack.as_ref()?;
        let is_open = |level: &Level| match &level.origin {
            Origin::File(path) => self.files.last_path.as_ref() == Some(path),
            Origin::Example(puzzle) => puzzle.title == self.puzzle().title,
        };
        let is_readable = |&index: &usize| !matches!(pack.levels[index].cover, Some(Err(_)));
        // The user may have stayed behind when asked about unsaved work.
        let from = pack.levels.iter().position(is_open).filter(|_| self.is_unsaved()).unwrap_or(pack.current);
        if forward { (from + 1..pack.levels.len()).find(is_readable) } else { (0..from).rfind(is_readable) }
    }
}
