//! Writes the games of a simulation to a folder.

use battleship_core::{Match, printable};
use battleship_store::SaveFile;
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// A folder that takes each game as `NUMBER.json`, and each bot's log of it as `NUMBER.log`.
#[derive(Debug)]
pub struct Recorder {
    folder: PathBuf,
    digits: usize,
}

impl Recorder {
    /// The most that one bot's log of one game holds.
    pub const MOST_LOG_BYTES: usize = 1 << 20;

    /// Makes the folder for so many `games`.
    ///
    /// # Errors
    /// If it cannot be made or read, or holds recorded games already.
    pub fn open(folder: &Path, games: u64) -> Result<Self, RecordError> {
        let is_of_a_record = |name: &str| {
            let has_number =
                name.split_once('.').is_some_and(|(stem, _)| stem.parse::<u64>().is_ok());
            has_number && (name.ends_with(".json") || name.ends_with(".log"))
        };
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let entries = entries.map_err(|error| RecordError::Write(folder.into(), error))?;
        if entries.flatten().any(|entry| is_of_a_record(&entry.file_name().to_string_lossy())) {
            return Err(RecordError::InUse(folder.into()));
        }
        Ok(Self { folder: folder.into(), digits: games.to_string().len() })
    }

    /// Writes `NUMBER{suffix}.json`, and returns its path.
    pub(crate) fn game(
        &self,
        number: u64,
        suffix: &str,
        played: &Match,
    ) -> Result<PathBuf, RecordError> {
        let (path, mut bytes) = (self.path(number, suffix, "json"), Vec::new());
        let written = SaveFile::export(played, &mut bytes)
            .and_then(|()| File::create_new(&path)?.write_all(&bytes));
        written.map_err(|error| RecordError::Write(path.clone(), error))?;
        Ok(path)
    }

    /// Adds to `NUMBER{suffix}.log`.
    pub(crate) fn log(&self, number: u64, suffix: &str, bytes: &[u8]) -> Result<(), RecordError> {
        let path = self.path(number, suffix, "log");
        let file = File::options().create(true).append(true).open(&path);
        let append = |mut file: File| {
            let room = Self::MOST_LOG_BYTES.saturating_sub(file.metadata()?.len() as usize);
            file.write_all(&bytes[..room.min(bytes.len())])
        };
        file.and_then(append).map_err(|error| RecordError::Write(path, error))
    }

    fn path(&self, number: u64, suffix: &str, ending: &str) -> PathBuf {
        self.folder.join(format!("{number:0digits$}{suffix}.{ending}", digits = self.digits))
    }
}

/// Why games were not recorded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// This folder holds the games of an earlier simulation.
    #[error("{}: this folder holds recorded games already; name another", printable(&.0.to_string_lossy()))]
    InUse(PathBuf),
    /// The system refused to write this file or folder.
    #[error("{}: cannot record there: {}", printable(&.0.to_string_lossy()), .1)]
    Write(PathBuf, io::Error),
}
