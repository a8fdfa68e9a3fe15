use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use resvg::tiny_skia::Pixmap;

use super::atlas::Atlas;
use super::look::Look;
use super::own_art::OwnArt;
use super::pictures::decode;
use crate::format::Subject;
use crate::puzzle::words::Names;

/// The names and art in use: a pack's own, and ours for the rest.
#[derive(Debug)]
pub(crate) struct Skin {
    pub(crate) names: Names,
    /// The files of the pictures that could be used.
    pub(crate) files: BTreeMap<Subject, Arc<[u8]>>,
    own: OwnArt,
    pictures: Arc<BTreeMap<usize, Pixmap>>,
    atlases: Mutex<BTreeMap<usize, Arc<Atlas>>>,
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        (&self.names, &self.files) == (&other.names, &other.files)
    }
}

impl Skin {
    pub(crate) const LARGEST_FILE: usize = 2 * 1024 * 1024;

    pub(crate) fn standard() -> Arc<Self> {
        static STANDARD: LazyLock<Arc<Skin>> =
            LazyLock::new(|| Arc::new(Skin::new(Names::default(), &BTreeMap::new()).0));
        Arc::clone(&STANDARD)
    }

    /// With each picture that cannot be used, and why.
    pub(crate) fn new(names: Names, art: &BTreeMap<Subject, Arc<[u8]>>) -> (Self, Vec<(Subject, String)>) {
        let (mut own, mut files, mut pictures, mut refused) =
            (OwnArt::NONE, BTreeMap::new(), BTreeMap::new(), Vec::new());
        for (&subject, bytes) in art {
            let mut with_it = own;
            let sprite = with_it.add(subject).ok_or("only 24 kinds above 12 can have a picture".to_owned());
            match sprite.and_then(|sprite| Ok((sprite, Self::decoded(bytes)?))) {
                Ok((sprite, picture)) => {
                    own = with_it;
                    files.insert(subject, Arc::clone(bytes));
                    pictures.insert(sprite.index(), picture);
                }
                Err(cause) => refused.push((subject, cause)),
            }
        }
        (Self { names, files, own, pictures: Arc::new(pictures), atlases: Mutex::default() }, refused)
    }

    /// A picture as it would be used, or why it cannot be.
    pub(crate) fn decoded(bytes: &[u8]) -> Result<Pixmap, String> {
        if bytes.len() > Self::LARGEST_FILE {
            Err("it is larger than the limit of 2 MB".to_owned())
        } else {
            decode(bytes)
        }
    }

    pub(crate) fn dress(&self, look: Look) -> Look {
        Look { own: self.own, ..look }
    }

    /// The atlas whose sprites are `side` pixels square.
    pub(crate) fn atlas(&self, side: usize) -> Arc<Atlas> {
        let side = side.clamp(2, 512);
        let mut atlases = self.atlases.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(
            atlases.entry(side).or_insert_with(|| Arc::new(Atlas::new(side, Arc::clone(&self.pictures)))),
        )
    }
}
