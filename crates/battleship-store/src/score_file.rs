use crate::{FileCause, lock::Lock, versioned::Format};
use battleship_core::{HighScore, HighScoreStore, PortError};
use serde::{Deserialize, Serialize};
use std::{path::PathBuf, time::Duration};

const FORMAT: Format = Format { name: "battleship-scores", version: 1, max_bytes: 256 << 20 };

/// Writers hold the lock for milliseconds, so a wait this long means that one is frozen.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default, Serialize, Deserialize)]
struct Body {
    scores: Vec<HighScore>,
}

/// A [`HighScoreStore`] in one JSON file, which any number of processes may share.
///
/// A missing or empty file is an empty list. A damaged file, or one from a newer version, is an
/// error and is never written to. Its port errors wrap a [`FileError`](crate::FileError).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreFile(PathBuf);

impl ScoreFile {
    /// The store at `path`. The file and its folder are made by the first entry.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    fn read(&self) -> Result<Body, FileCause> {
        match FORMAT.read(&self.0) {
            Err(FileCause::Missing) => Ok(Body::default()),
            body => Ok(body?.unwrap_or_default()),
        }
    }

    fn append(&self, entry: HighScore) -> Result<(), FileCause> {
        let lock = Lock::take(&self.0, PATIENCE)?;
        let mut body = self.read()?;
        if body.scores.iter().any(|kept| kept.game() == entry.game()) {
            return Ok(());
        }
        body.scores.push(entry);
        FORMAT.write(&lock, serde_json::to_string_pretty(&FORMAT.stamp(FORMAT.version, body)))
    }
}

impl HighScoreStore for ScoreFile {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        self.read().map(|body| body.scores).map_err(|cause| PortError::new(cause.at(&self.0)))
    }

    fn add(&mut self, entry: HighScore) -> Result<(), PortError> {
        self.append(entry).map_err(|cause| PortError::new(cause.at(&self.0)))
    }
}
