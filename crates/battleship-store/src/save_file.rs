use crate::{FileCause, FileError, lock::Lock, versioned::Format};
use battleship_core::{Ending, Match};
use serde::{Deserialize, Serialize};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

const FORMAT: Format = Format { name: "battleship-save", version: 2, max_bytes: 16 << 20 };

/// Outlasts a process that only looks whether the file is free.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Serialize, Deserialize)]
struct Body<M> {
    #[serde(rename = "match")]
    played: M,
}

/// The file of one saved game, held against every other writer until it is dropped.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    lock: Lock,
}

impl SaveFile {
    /// Reads the game at `path`, which another process may be playing.
    ///
    /// # Errors
    /// If the file is missing, unreadable, damaged or from a newer version.
    pub fn read(path: impl AsRef<Path>) -> Result<Match, FileError> {
        let path = path.as_ref();
        let body: Option<Body<Match>> = FORMAT.read(path).map_err(|cause| cause.at(path))?;
        body.map(|body| body.played)
            .ok_or_else(|| FileCause::Damaged("it is empty".into()).at(path))
    }

    /// Takes hold of `path`, which need not exist yet.
    ///
    /// # Errors
    /// If another game holds it, or its folder cannot be written to.
    pub fn hold(path: impl Into<PathBuf>) -> Result<Self, FileError> {
        let path = path.into();
        let lock = Lock::take(&path, PATIENCE).map_err(|cause| cause.at(&path))?;
        Ok(Self { path, lock })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game in it, or `None` if the file is empty or does not exist yet.
    ///
    /// # Errors
    /// If the file is unreadable, damaged or from a newer version.
    pub fn contents(&self) -> Result<Option<Match>, FileError> {
        match FORMAT.read::<Body<Match>>(&self.path) {
            Err(FileCause::Missing) => Ok(None),
            body => Ok(body.map_err(|cause| cause.at(&self.path))?.map(|body| body.played)),
        }
    }

    /// Replaces whatever it holds with `played`, atomically and synced.
    ///
    /// # Errors
    /// If the system refuses, or it would pass the limit of 16 MiB. The file is then as it was.
    pub fn write(&mut self, played: &Match) -> Result<(), FileError> {
        let json = serde_json::to_string(&FORMAT.stamp(version_for(played), Body { played }));
        FORMAT.write(&self.lock, json).map_err(|cause| cause.at(&self.path))
    }
}

/// 1 for all that the first release knew. It lists what is old, so that nothing new can slip in.
fn version_for(played: &Match) -> u64 {
    let is_old = matches!(played.game().ending(), None | Some(Ending::Won(_) | Ending::Tie));
    if is_old { 1 } else { FORMAT.version }
}
