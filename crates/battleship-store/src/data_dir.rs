use crate::{Saves, ScoreFile, SettingsFile};
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use std::{
    env,
    path::{Path, PathBuf},
};

/// The folder that holds the high scores, the automatic saves and the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataDir(PathBuf);

impl DataDir {
    /// The folder at `path`, which is made when it is first written to.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `BATTLESHIP_DATA_DIR` if it is set, or else `battleship` in the platform's data folder.
    /// `None` if the user has no home folder either.
    pub fn locate() -> Option<Self> {
        match env::var_os("BATTLESHIP_DATA_DIR") {
            Some(path) if !path.is_empty() => Some(Self::new(path)),
            _ => Some(Self(choose_native_strategy().ok()?.data_dir().join("battleship"))),
        }
    }

    /// As [`DataDir::locate`], or else `battleship-data` in the current folder.
    pub fn locate_or_here() -> Self {
        Self::locate().unwrap_or_else(|| Self::new("battleship-data"))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Its `scores.json`.
    pub fn scores(&self) -> ScoreFile {
        ScoreFile::new(self.0.join("scores.json"))
    }

    /// Its `settings.json`.
    pub fn settings(&self) -> SettingsFile {
        SettingsFile(self.0.join("settings.json"))
    }

    /// Its `saves` folder.
    pub fn saves(&self) -> Saves {
        Saves::new(self.0.join("saves"))
    }
}
