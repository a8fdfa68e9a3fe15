//! Replaces a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::FileError;

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, |file| file.write_all(bytes))
}

/// It keeps any link to the file, and its permissions and owner where the system allows.
pub(crate) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), FileError> {
    replace(path, fill).map_err(|error| FileError::new(path, error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let target = follow_links(path)?;
    let old = fs::metadata(&target).ok();
    if let Some(old) = &old {
        check_writable(&target, old)?;
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let (mut file, mut draft) = tempfile::Builder::new()
        .prefix(".sugarfall-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    if let Some(old) = &old {
        copy_access(old, &file);
    }
    fill(&mut file)?;
    sync(&file)?;
    drop(file);
    // Unlike tempfile's `persist`, this works on Windows while an indexer holds the old file open.
    fs::rename(&draft, &target)?;
    draft.disable_cleanup(true);
    // Makes the rename itself survive a power cut. Not every system can, and the file is in place anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A rename asks only about the folder, so it would replace a file that we may not write.
fn check_writable(path: &Path, file: &Metadata) -> io::Result<()> {
    if !file.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    if file.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            Err(io::Error::other("you do not have permission to change this file"))
        }
        _ => Ok(()),
    }
}

/// Only root may give a file away, and some shares refuse all of this. The content matters more.
pub(super) fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    let _ = new.set_permissions(old.permissions());
}

fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// Whether a file system declined to sync, as against losing data.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let refusals = [libc::ENOTSUP, libc::ENOTTY];
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let refusals = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied)
        || error.raw_os_error().is_some_and(|code| refusals.contains(&code))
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

    #[cfg(unix)]
    #[test]
    fn a_write_keeps_an_owner_and_a_group_that_it_may_give() {
        use std::os::unix::fs::{MetadataExt, chown};
        let file = tempfile::NamedTempFile::new().unwrap();
        // Only root can give a file away. For anyone else, the owner to keep is their own.
        let _ = chown(&file, Some(4321), Some(8765));
        let owner = || fs::metadata(&file).map(|file| (file.uid(), file.gid())).unwrap();
        let before = owner();
        write(file.path(), b"new").unwrap();
        assert_eq!((owner(), fs::read(&file).unwrap()), (before, b"new".to_vec()));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure() {
        let file = File::open("/dev/null").unwrap();
        assert!(file.sync_all().is_err() && sync(&file).is_ok());
        assert!(![libc::EIO, libc::ENOSPC].map(io::Error::from_raw_os_error).iter().any(is_unsupported));
    }
}
