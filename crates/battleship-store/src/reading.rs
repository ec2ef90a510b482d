//! Reading a whole file, within limits of size and time.

use crate::{FileCause, FileError};
use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::Path,
    sync::mpsc,
    thread,
    time::Duration,
};

/// How long a pipe or device may take to come to an end.
const PATIENCE: Duration = Duration::from_secs(2);

/// Reads a whole file of at most `limit` bytes.
///
/// # Errors
/// If it cannot be read, is larger, or is a pipe or device that does not come to an end.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    read(path, limit).map_err(|cause| cause.at(path))
}

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileCause> {
    let metadata = fs::metadata(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => FileCause::Missing,
        _ => FileCause::Read(error),
    })?;
    if metadata.is_dir() {
        return Err(FileCause::Folder);
    }
    if metadata.is_file() {
        return read_to_limit(path, limit);
    }
    // Even opening a pipe can block for ever, and only another thread can outwait that.
    let (sender, receiver) = mpsc::channel();
    let path = path.to_owned();
    thread::Builder::new()
        .spawn(move || sender.send(read_to_limit(&path, limit)))
        .map_err(FileCause::Read)?;
    receiver.recv_timeout(PATIENCE).unwrap_or(Err(FileCause::Endless))
}

fn read_to_limit(path: &Path, limit: u64) -> Result<Vec<u8>, FileCause> {
    let file = File::open(path).map_err(FileCause::Read)?;
    if file.is_terminal() {
        return Err(FileCause::Endless);
    }
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(FileCause::Read)?;
    if bytes.len() as u64 > limit { Err(FileCause::TooLarge(limit)) } else { Ok(bytes) }
}
