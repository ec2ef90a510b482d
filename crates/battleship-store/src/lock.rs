//! The sole right to replace a file, and the atomic way to do it.

use crate::FileCause;
use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

/// Held until dropped, or until the process dies.
///
/// What is locked is a separate, hidden file: the data file is replaced on each write, and a lock
/// on it would stay with the old one.
#[derive(Debug)]
pub(crate) struct Lock {
    target: PathBuf,
    _held: File,
}

impl Lock {
    /// Takes the lock for `path`, waiting at most `patience`. The folder is made if need be.
    pub fn take(path: &Path, patience: Duration) -> Result<Self, FileCause> {
        let target = resolve(path)?;
        let (lock_path, start) = (beside(&target, "lock"), Instant::now());
        let mut options = File::options();
        options.create(true).write(true).truncate(false);
        loop {
            let file = options.open(&lock_path).map_err(FileCause::Write)?;
            match file.try_lock() {
                Ok(()) if is_at(&file, &lock_path) => return Ok(Self { target, _held: file }),
                Err(TryLockError::Error(error)) => return Err(FileCause::Write(error)),
                _ if start.elapsed() > patience => return Err(FileCause::InUse),
                _ => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    /// Replaces the file. Whenever this is cut short, the file is the old one or the new one.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileCause> {
        // The lock makes one fixed name safe, so killed writers cannot leave a growing litter.
        let draft = beside(&self.target, "new");
        let _ = fs::remove_file(&draft);
        let replace = || {
            let mut file = File::create_new(&draft)?;
            if let Ok(old) = fs::metadata(&self.target) {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&draft, &self.target)?;
            match self.target.parent() {
                Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
                _ => Ok(()),
            }
        };
        replace().map_err(|error| {
            let _ = fs::remove_file(&draft);
            FileCause::Write(error)
        })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Only where `is_at` can tell the next taker that its lock file was removed.
        if cfg!(unix) {
            let _ = fs::remove_file(beside(&self.target, "lock"));
        }
    }
}

/// The real file behind `path`, so that links survive and every name for it shares one lock.
fn resolve(path: &Path) -> Result<PathBuf, FileCause> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(FileCause::Folder),
        Ok(metadata) if metadata.is_file() => path.canonicalize().map_err(FileCause::Write),
        Ok(_) => Err(FileCause::Write(io::Error::other("it is a pipe or a device"))),
        Err(_) => {
            let path = std::path::absolute(path).map_err(FileCause::Write)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(FileCause::Folder)?;
            fs::create_dir_all(folder).map_err(FileCause::Write)?;
            Ok(folder.canonicalize().map_err(FileCause::Write)?.join(name))
        }
    }
}

fn beside(target: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([target.file_name().unwrap_or_default(), ".".as_ref(), suffix.as_ref()]);
    target.with_file_name(name)
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let both = file.metadata().ok().zip(fs::metadata(path).ok());
    both.is_some_and(|(held, named)| (held.dev(), held.ino()) == (named.dev(), named.ino()))
}

#[cfg(not(unix))]
fn is_at(_: &File, _: &Path) -> bool {
    true
}
