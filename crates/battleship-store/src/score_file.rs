use crate::{
    FileCause,
    lock::{Lock, Tenure},
    versioned::{Contents, Format},
};
use battleship_core::{HighScore, HighScoreStore, PortError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use std::path::PathBuf;

const FORMAT: Format =
    Format { name: "battleship-scores", key: "scores", version: 1, max_bytes: 256 << 20 };

#[derive(Deserialize)]
struct Body<E> {
    scores: Vec<E>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    /// As it stands in the file, with any fields that we do not know.
    Kept(Box<RawValue>),
    New(HighScore),
}

/// A [`HighScoreStore`] in one JSON file, which any number of processes may share.
///
/// A missing or empty file is an empty list. A damaged file, or one from a newer version, is an
/// error and is never written to. Fields that it does not know are kept.
/// Its port errors wrap a [`FileError`](crate::FileError).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreFile(PathBuf);

impl ScoreFile {
    /// The store at `path`. The file and its folder are made by the first entry.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    fn append(&self, entry: HighScore) -> Result<(), FileCause> {
        let lock = Lock::take(&self.0, Tenure::OneWrite)?;
        let old = FORMAT.read_if_there(&self.0)?;
        if entries::<HighScore>(&old)?.iter().any(|kept| kept.game() == entry.game()) {
            return Ok(());
        }
        let scores = entries(&old)?.into_iter().map(Entry::Kept).chain([Entry::New(entry)]);
        let new = FORMAT.stamp(Vec::from_iter(scores), old.fields()?);
        FORMAT.write(&lock, serde_json::to_string_pretty(&new))
    }
}

fn entries<E: DeserializeOwned>(contents: &Contents) -> Result<Vec<E>, FileCause> {
    Ok(contents.parse::<Body<E>>()?.map_or(Vec::new(), |body| body.scores))
}

impl HighScoreStore for ScoreFile {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        let read = FORMAT.read_if_there(&self.0).and_then(|it| entries(&it));
        read.map_err(|cause| PortError::new(cause.at(&self.0)))
    }

    fn add(&mut self, entry: HighScore) -> Result<(), PortError> {
        self.append(entry).map_err(|cause| PortError::new(cause.at(&self.0)))
    }
}
