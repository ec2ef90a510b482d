use crate::{
    FileError,
    lock::{Lock, Tenure},
    versioned::Format,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::path::PathBuf;

const FORMAT: Format =
    Format { name: "battleship-assist", key: "assistant", version: 1, max_bytes: 16 << 20 };

#[derive(Deserialize)]
struct Body<A> {
    assistant: A,
}

/// The file of the application's assistant, held against every other writer until it is dropped.
/// It takes any serde form, because this crate does not know the application.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let mut file = battleship_store::AssistFile::hold(folder.path().join("paper.json"))?;
/// file.write(&["B7 miss"])?;
/// assert_eq!(file.contents::<Vec<String>>()?.unwrap(), ["B7 miss"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AssistFile {
    path: PathBuf,
    lock: Lock,
}

impl AssistFile {
    /// Takes hold of `path`, which need not exist yet.
    ///
    /// # Errors
    /// If another program holds it, or its folder cannot be written to.
    pub fn hold(path: impl Into<PathBuf>) -> Result<Self, FileError> {
        let path = path.into();
        let lock = Lock::take(&path, Tenure::OneGame).map_err(|cause| cause.at(&path))?;
        Ok(Self { path, lock })
    }

    /// What it holds, or `None` if it is empty or does not exist yet.
    ///
    /// # Errors
    /// If the file is unreadable, damaged, of another kind or from a newer version.
    pub fn contents<A: DeserializeOwned>(&self) -> Result<Option<A>, FileError> {
        let body = FORMAT.read_if_there(&self.path).and_then(|it| it.parse::<Body<A>>());
        Ok(body.map_err(|cause| cause.at(&self.path))?.map(|body| body.assistant))
    }

    /// Replaces what it holds, atomically and synced.
    ///
    /// # Errors
    /// If it holds anything else by now, is read-only, or the system refuses. It is then as it was.
    pub fn write(&mut self, assistant: &impl Serialize) -> Result<(), FileError> {
        let write = || {
            let old = FORMAT.read_if_there(&self.path)?.fields()?;
            FORMAT.write(
                &self.lock,
                serde_json::to_string(&FORMAT.stamp(FORMAT.version, assistant, old)),
            )
        };
        write().map_err(|cause| cause.at(&self.path))
    }
}
