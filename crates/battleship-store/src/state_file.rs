use crate::{
    FileError,
    lock::{Lock, Tenure},
    versioned::Format,
};
use serde::{Serialize, de::DeserializeOwned};
use std::path::PathBuf;

/// A file for any value with a serde form, such as the application's `Snapshot` or `Assistant`, or
/// a `View`. It is held against every other writer until it is dropped, and has at most 16 MiB.
///
/// ```
/// use battleship_core::{Player, Rules, View};
/// use battleship_store::StateFile;
///
/// let (folder, view) = (tempfile::tempdir()?, View::opening(&Rules::classic(), Player::First));
/// let mut file = StateFile::hold(folder.path().join("game.json"), "my-paper-game")?;
/// file.write(&view)?;
/// assert_eq!(file.contents::<View<'_>>()?, Some(view));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct StateFile {
    path: PathBuf,
    format: Format,
    lock: Lock,
}

#[derive(serde::Deserialize)]
struct Body<S> {
    state: S,
}

impl StateFile {
    /// Takes hold of `path`, which need not exist yet. The file is marked with the name of its
    /// `format`, and one with another mark is never read or replaced.
    ///
    /// # Errors
    /// If another program holds it, or its folder cannot be written to.
    pub fn hold(path: impl Into<PathBuf>, format: &'static str) -> Result<Self, FileError> {
        let path = path.into();
        let format = Format { name: format, key: "state", version: 1, max_bytes: 16 << 20 };
        let lock = Lock::take(&path, Tenure::OneGame).map_err(|cause| cause.at(&path))?;
        Ok(Self { path, format, lock })
    }

    /// What it holds, or `None` if it is empty or does not exist yet.
    ///
    /// # Errors
    /// If the file is unreadable, damaged, of another kind or from a newer version.
    pub fn contents<S: DeserializeOwned>(&self) -> Result<Option<S>, FileError> {
        let body = self.format.read_if_there(&self.path).and_then(|it| it.parse::<Body<S>>());
        Ok(body.map_err(|cause| cause.at(&self.path))?.map(|body| body.state))
    }

    /// Replaces what it holds, atomically and synced.
    ///
    /// # Errors
    /// If it holds anything else by now, is read-only, or the system refuses. It is then as it was.
    pub fn write(&mut self, state: &impl Serialize) -> Result<(), FileError> {
        let write = || {
            let old = self.format.read_if_there(&self.path)?.fields()?;
            self.format.write(&self.lock, serde_json::to_string(&self.format.stamp(state, old)))
        };
        write().map_err(|cause| cause.at(&self.path))
    }
}
