//! Writes the folder of `--record`.

use super::program::Log;
use crate::{failure::Failure, files};
use battleship_core::Match;
use battleship_store::SaveFile;
use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

pub struct Recorder {
    folder: PathBuf,
    digits: usize,
}

impl Recorder {
    /// Makes the folder, unless it holds a record already.
    pub fn open(folder: &Path, games: u64) -> Result<Self, Failure> {
        let is_of_a_record = |name: &str| {
            let has_number =
                name.split_once('.').is_some_and(|(stem, _)| stem.parse::<u64>().is_ok());
            has_number && (name.ends_with(".json") || name.ends_with(".log"))
        };
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let entries = entries.map_err(|error| failed(folder, &error))?;
        if entries.flatten().any(|entry| is_of_a_record(&entry.file_name().to_string_lossy())) {
            let folder = files::path(folder);
            return Err(Failure::Refused(format!(
                "{folder}: this folder holds recorded games already; name another"
            )));
        }
        Ok(Self { folder: folder.into(), digits: games.to_string().len() })
    }

    /// Writes `NUMBER{side}.json`, and returns its path.
    pub fn game(&self, number: u64, side: &str, played: &Match) -> Result<PathBuf, Failure> {
        let (path, mut bytes) = (self.path(number, side, "json"), Vec::new());
        let written = SaveFile::export(played, &mut bytes)
            .and_then(|()| File::create_new(&path)?.write_all(&bytes));
        written.map_err(|error| failed(&path, &error))?;
        Ok(path)
    }

    /// Adds to `NUMBER{side}.log`.
    pub fn log(&self, number: u64, side: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.path(number, side, "log");
        let file = File::options().create(true).append(true).open(&path);
        let append = |mut file: File| {
            let room = Log::MOST_BYTES.saturating_sub(file.metadata()?.len() as usize);
            file.write_all(&bytes[..room.min(bytes.len())])
        };
        file.and_then(append).map_err(|error| failed(&path, &error))
    }

    fn path(&self, number: u64, side: &str, ending: &str) -> PathBuf {
        self.folder.join(format!("{number:0digits$}{side}.{ending}", digits = self.digits))
    }
}

fn failed(path: &Path, error: &io::Error) -> Failure {
    Failure::Refused(format!("{}: cannot record there: {error}", files::path(path)))
}
