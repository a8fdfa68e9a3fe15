use std::path::Path;

/// A failure with the name of the file that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
