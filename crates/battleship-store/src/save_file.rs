use crate::{
    FileCause, FileError,
    lock::{Lock, Tenure},
    versioned::{Fields, Format},
};
use battleship_core::{GameId, Match};
use serde::Deserialize;
use std::{
    io,
    path::{Path, PathBuf},
};

const FORMAT: Format = Format {
    name: Match::STORED_FORMAT,
    key: "match",
    version: Match::STORED_VERSION,
    max_bytes: 16 << 20,
};

#[derive(Deserialize)]
struct Body<M> {
    #[serde(rename = "match")]
    played: M,
}

#[derive(Deserialize)]
struct Identity {
    id: GameId,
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
        let body = FORMAT.read(path).and_then(|it| it.parse::<Body<Match>>());
        body.map_err(|cause| cause.at(path))?
            .map(|body| body.played)
            .ok_or_else(|| FileCause::Damaged("it is empty".into()).at(path))
    }

    /// Takes hold of `path`, which need not exist yet.
    ///
    /// # Errors
    /// If another game holds it, or its folder cannot be written to.
    pub fn hold(path: impl Into<PathBuf>) -> Result<Self, FileError> {
        let path = path.into();
        let lock = Lock::take(&path, Tenure::OneGame).map_err(|cause| cause.at(&path))?;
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
        let body = FORMAT.read_if_there(&self.path).and_then(|it| it.parse::<Body<Match>>());
        Ok(body.map_err(|cause| cause.at(&self.path))?.map(|body| body.played))
    }

    /// Replaces whatever it holds with `played`, atomically and synced. Fields that somebody added
    /// beside the same game are kept.
    ///
    /// # Errors
    /// If the file is read-only, the system refuses, or it would pass the limit of 16 MiB. The
    /// file is then as it was.
    pub fn write(&mut self, played: &Match) -> Result<(), FileError> {
        let is_same_game = |old: &Fields| {
            let identity = old.get(FORMAT.key).map(|it| serde_json::from_str::<Identity>(it.get()));
            identity.is_some_and(|it| it.is_ok_and(|it| it.id == played.id()))
        };
        let old = FORMAT.read(&self.path).and_then(|it| it.fields()).ok();
        let old = old.filter(is_same_game).unwrap_or_default();
        let json = serde_json::to_string(&FORMAT.stamp(played, old));
        FORMAT.write(&self.lock, json).map_err(|cause| cause.at(&self.path))
    }

    /// Writes the contents of a save of `played` to `sink`, for a download say.
    ///
    /// # Errors
    /// If `sink` fails.
    pub fn export(played: &Match, mut sink: impl io::Write) -> io::Result<()> {
        serde_json::to_writer(&mut sink, &FORMAT.stamp(played, Fields::new()))?;
        writeln!(sink)
    }

    pub(crate) fn require_writable(&self) -> Result<(), FileError> {
        self.lock.require_writable().map_err(|cause| cause.at(&self.path))
    }

    pub(crate) fn delete(self) -> Result<(), FileError> {
        self.lock.delete().map_err(|cause| cause.at(&self.path))
    }
}
