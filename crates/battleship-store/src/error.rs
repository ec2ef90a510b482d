use battleship_core::{ParseError, printable};
use std::{
    io,
    path::{Path, PathBuf},
};

/// What went wrong, and with which file. Its message includes its [`cause`](FileError::cause).
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub struct FileError {
    path: PathBuf,
    cause: FileCause,
}

impl FileError {
    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What went wrong.
    pub fn cause(&self) -> &FileCause {
        &self.cause
    }
}

/// What went wrong in a [`FileError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileCause {
    /// The file does not exist.
    #[error("no such file")]
    Missing,
    /// The path names a folder.
    #[error("this is a folder, not a file")]
    Folder,
    /// The file is past the limit for its kind, given in bytes.
    #[error("the file is too large: the limit is {} MiB", .0 >> 20)]
    TooLarge(u64),
    /// The path names a pipe or a device that does not come to an end.
    #[error("this pipe or device does not come to an end; give a file")]
    Endless,
    /// The system refused to read it.
    #[error("cannot read the file: {0}")]
    Read(io::Error),
    /// The system refused to write it.
    #[error("cannot write the file: {0}")]
    Write(io::Error),
    /// It is not a legal layout.
    #[error(transparent)]
    Layout(ParseError),
    /// It is not what it should be, for this reason. It is left alone.
    #[error("the file is damaged or of another kind, and was left alone: {0}")]
    Damaged(String),
    /// It has this format version, which is a later one. It is left alone.
    #[error("the file is from a newer version (format {0}), and was left alone; please upgrade")]
    Newer(u64),
    /// Another running game holds it.
    #[error("the file is in use by another running game")]
    InUse,
    /// A new game was to be saved over one that is not finished.
    #[error("this file holds an unfinished game; resume it, or save to another file")]
    Unfinished,
    /// It may not be written to. It is left alone.
    #[error("the file is read-only, and was left alone")]
    ReadOnly,
}

impl FileCause {
    pub(crate) fn at(self, path: &Path) -> FileError {
        FileError { path: path.into(), cause: self }
    }
}
