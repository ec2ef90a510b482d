use crate::{
    FileCause, FileError,
    lock::{Lock, Tenure},
    versioned::{Contents, Format},
};
use serde::Deserialize;
use std::{collections::BTreeMap, path::PathBuf};

const FORMAT: Format =
    Format { name: "battleship-settings", key: "settings", version: 1, max_bytes: 1 << 20 };

#[derive(Default, Deserialize)]
struct Body {
    settings: BTreeMap<String, String>,
}

/// What a front-end remembers from one run to the next: a text for each key, in one JSON file.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let file = battleship_store::DataDir::new(folder.path()).settings();
/// file.update([("size".into(), "8x10".into())])?;
/// assert_eq!(file.read()?["size"], "8x10");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsFile(pub(crate) PathBuf);

impl SettingsFile {
    /// Every setting. A missing or empty file has none.
    ///
    /// # Errors
    /// If the file is unreadable, damaged or from a newer version.
    pub fn read(&self) -> Result<BTreeMap<String, String>, FileError> {
        FORMAT
            .read_if_there(&self.0)
            .and_then(|it| settings(&it))
            .map_err(|cause| cause.at(&self.0))
    }

    /// Sets these, and keeps all else that the file holds.
    ///
    /// # Errors
    /// As for [`SettingsFile::read`], or if it cannot be written. The file is then as it was.
    pub fn update(
        &self,
        changes: impl IntoIterator<Item = (String, String)>,
    ) -> Result<(), FileError> {
        let write = || {
            let lock = Lock::take(&self.0, Tenure::OneWrite)?;
            let old = FORMAT.read_if_there(&self.0)?;
            let mut settings = settings(&old)?;
            settings.extend(changes);
            let new = FORMAT.stamp(settings, old.fields()?);
            FORMAT.write(&lock, serde_json::to_string_pretty(&new))
        };
        write().map_err(|cause| cause.at(&self.0))
    }
}

fn settings(contents: &Contents) -> Result<BTreeMap<String, String>, FileCause> {
    Ok(contents.parse::<Body>()?.unwrap_or_default().settings)
}
