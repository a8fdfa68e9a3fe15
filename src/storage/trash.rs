use std::fs;
use std::path::{Path, PathBuf};

use super::{FileError, paths};

/// Where deleted files go.
#[derive(Clone, Debug)]
pub(crate) enum Trash {
    System,
    Folder(PathBuf),
}

impl Trash {
    pub(super) fn put(&self, path: &Path) -> Result<(), FileError> {
        match self {
            Self::System => put_in_system_trash(path),
            Self::Folder(trash) => fs::create_dir_all(trash)
                .and_then(|()| tempfile::tempdir_in(trash))
                .and_then(|place| fs::rename(path, place.keep().join(paths::file_name(path))))
                .map_err(|error| FileError::new(path, error)),
        }
    }
}

fn put_in_system_trash(path: &Path) -> Result<(), FileError> {
    let context = trash::TrashContext::default();
    // The default scripts the Finder, which asks the user for leave.
    #[cfg(target_os = "macos")]
    let context = {
        use trash::macos::{DeleteMethod, TrashContextExtMacos};
        let mut context = context;
        context.set_delete_method(DeleteMethod::NsFileManager);
        context
    };
    // The crate's own errors print as debug text.
    context.delete(path).map_err(|error| match error {
        #[cfg(target_os = "linux")]
        trash::Error::FileSystem { source, .. } => FileError::new(path, source),
        _ => FileError::new(path, "the system has no trash for this folder"),
    })
}
