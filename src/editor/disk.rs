//! Every read and write of a user's file goes through here.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::format::{self, Choices, MAX_INPUT_BYTES, ReadError, Reading};

/// Tells whether a file still holds what was read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(u64, u32);

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(bytes.len() as u64, crc32fast::hash(bytes))
    }
}

/// A failure with the name of the file that it concerns.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub(crate) struct FileError {
    name: String,
    pub(crate) cause: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl ToString) -> Self {
        let cause = cause.to_string();
        // The number that the system appends means nothing to a user.
        let cause = cause.split(" (os error").next().unwrap_or_default().to_owned();
        Self { name: path.display().to_string(), cause }
    }
}

/// All of a stream, or as much as shows that it is past the limit.
pub(crate) fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_INPUT_BYTES as u64 {
        return Err(io::Error::other(ReadError::too_large()));
    }
    read_limited(file)
}

pub(crate) fn load(path: &Path) -> Result<Reading, FileError> {
    parse(&read(path).map_err(|error| FileError::new(path, error))?, path, Choices::default())
}

/// Reads a board in any form from bytes that go by this name.
pub(crate) fn parse(bytes: &[u8], name: &Path, choices: Choices) -> Result<Reading, FileError> {
    format::read_any(bytes, &name.extension().unwrap_or_default().to_string_lossy(), choices)
        .map_err(|error| FileError::new(name, error))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, |file| file.write_all(bytes))
}

/// Replaces a file whole or not at all, and keeps its permissions and any link to it.
pub(crate) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), FileError> {
    replace(path, fill).map_err(|error| FileError::new(path, error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let target = follow_links(path)?;
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("this is not an ordinary file")),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        _ => {}
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(".sugarfall-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    // Makes the rename itself survive a power cut. Not every system can, and the file is in place anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where a chain of links ends, whether or not a file is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("the link leads back to itself"))
}

/// Whether writing `path` would replace a file that the dialog has not asked about.
pub(crate) fn would_surprise(path: &Path, chosen: &Path, may_replace: bool) -> bool {
    path.exists() && !(may_replace && path == chosen)
}

/// The last part of a path, for showing.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
}

/// The path with an extension added, unless it ends in that one already.
pub(crate) fn with_extension(path: &Path, extension: &str) -> PathBuf {
    if has_extension(path, extension) { path.to_owned() } else { path.with_added_extension(extension) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.ron");
        fs::write(&path, "old").unwrap();
        let error =
            write_with(&path, |file| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into())))
                .unwrap_err();
        assert!(error.to_string().contains(path.to_str().unwrap()));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_write_keeps_permissions_and_links() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real.ron"), folder.path().join("link.ron"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("real.ron", &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
