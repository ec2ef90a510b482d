//! The sole right to replace a file, and the atomic way to do it.

use crate::FileCause;
use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::{Duration, Instant},
};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// For how long the takers of a lock keep it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tenure {
    /// Milliseconds, so a long wait means that the holder is frozen.
    OneWrite,
    /// A whole game, so it is only worth outlasting a process that looks whether it is free.
    OneGame,
}

impl Tenure {
    fn patience(self) -> Duration {
        match self {
            Self::OneWrite => Duration::from_secs(20),
            Self::OneGame => Duration::from_millis(50),
        }
    }
}

/// Held until dropped, or until the process dies.
///
/// What is locked is a separate, hidden file: the data file is replaced on each write, and a lock
/// on it would stay with the old one.
#[derive(Debug)]
pub(crate) struct Lock {
    target: PathBuf,
    /// `None` where no lock is to be had. Writing without one is still atomic.
    held: Option<File>,
}

impl Lock {
    /// Takes the lock for `path`. The folder is made if need be.
    pub fn take(path: &Path, tenure: Tenure) -> Result<Self, FileCause> {
        Self::take_by(path, tenure, File::try_lock)
    }

    fn take_by(
        path: &Path,
        tenure: Tenure,
        try_lock: fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self, FileCause> {
        let target = resolve(path)?;
        let (lock_path, start) = (beside(&target, "lock"), Instant::now());
        loop {
            match open_lock(&lock_path).map(|file| (try_lock(&file), file)) {
                Ok((Ok(()), file)) if is_at(&file, &lock_path) => {
                    return Ok(Self { target, held: Some(file) });
                }
                // Some shares cannot lock.
                Ok((Err(TryLockError::Error(_)), _)) => return Ok(Self { target, held: None }),
                Ok(_) => {}
                // Another user's, and closed to us. Only its age can tell that it was left behind.
                Err(error) if error.kind() == ErrorKind::PermissionDenied && lock_path.exists() => {
                    if tenure == Tenure::OneWrite && is_older(&lock_path, tenure.patience() / 2) {
                        return Ok(Self { target, held: None });
                    }
                }
                Err(error) => return Err(FileCause::Write(error)),
            }
            if start.elapsed() > tenure.patience() {
                return Err(FileCause::InUse);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Fails if the file is there and its permissions protect it, which a rename would ignore.
    pub fn require_writable(&self) -> Result<(), FileCause> {
        match fs::metadata(&self.target) {
            Ok(old) if old.permissions().readonly() => Err(FileCause::ReadOnly),
            _ => Ok(()),
        }
    }

    /// Replaces the file. Whenever this is cut short, the file is the old one or the new one.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileCause> {
        self.write_by(bytes, File::set_permissions)
    }

    fn write_by(
        &self,
        bytes: &[u8],
        set_permissions: fn(&File, fs::Permissions) -> io::Result<()>,
    ) -> Result<(), FileCause> {
        self.require_writable()?;
        let draft = self.draft_path();
        let replace = || {
            let mut file = File::create_new(&draft)?;
            if let Ok(old) = fs::metadata(&self.target) {
                // Some file systems have no permissions to set.
                let _ = set_permissions(&file, old.permissions());
            }
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&draft, &self.target)
        };
        replace().map_err(|error| {
            let _ = fs::remove_file(&draft);
            FileCause::Write(error)
        })?;
        // The file is in place, whether or not its folder can be opened and synced.
        let _ = self.target.parent().map(|folder| File::open(folder).and_then(|it| it.sync_all()));
        Ok(())
    }

    /// Deletes the file, and not a link to it.
    pub fn delete(&self) -> Result<(), FileCause> {
        self.require_writable()?;
        remove_if_there(&self.target)
    }

    /// The lock makes one fixed name safe, so killed writers cannot leave a growing litter. Without
    /// it, or if another user's leftover is in the way, the name is this write's own.
    fn draft_path(&self) -> PathBuf {
        static WRITES: AtomicU64 = AtomicU64::new(0);
        let fixed = beside(&self.target, "new");
        if self.held.is_some() && (fs::remove_file(&fixed).is_ok() || !fixed.exists()) {
            return fixed;
        }
        let own = format!("{}-{}.new", process::id(), WRITES.fetch_add(1, Ordering::Relaxed));
        beside(&self.target, &own)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Only where `is_at` can tell the next taker that its lock file was removed.
        if cfg!(unix) && self.held.is_some() {
            let _ = fs::remove_file(beside(&self.target, "lock"));
        }
    }
}

/// A lock needs no right to write, so another user's file serves as well as our own.
fn open_lock(path: &Path) -> io::Result<File> {
    let create = || File::options().create(true).write(true).truncate(false).open(path);
    match create() {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => match File::open(path) {
            // Its owner has just let go of it, or the folder is closed to us.
            Err(error) if error.kind() == ErrorKind::NotFound => create(),
            opened => opened,
        },
        opened => opened,
    }
}

pub(crate) fn remove_if_there(path: &Path) -> Result<(), FileCause> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(FileCause::Write(error)),
        _ => Ok(()),
    }
}

fn is_older(path: &Path, age: Duration) -> bool {
    let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
}

/// The real file behind `path`, so that links survive and every name for it shares one lock.
fn resolve(path: &Path) -> Result<PathBuf, FileCause> {
    let mut path = std::path::absolute(path).map_err(FileCause::Write)?;
    for _ in 0..MOST_LINKS {
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => return Err(FileCause::Folder),
            Ok(metadata) if metadata.is_file() => {
                return path.canonicalize().map_err(FileCause::Write);
            }
            Ok(_) => return Err(FileCause::Write(io::Error::other("it is a pipe or a device"))),
            Err(_) => {}
        }
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(FileCause::Folder)?;
        let Ok(linked) = fs::read_link(&path) else {
            fs::create_dir_all(folder).map_err(FileCause::Write)?;
            return Ok(folder.canonicalize().map_err(FileCause::Write)?.join(name));
        };
        path = folder.join(linked);
    }
    Err(FileCause::Write(io::Error::other("its symbolic links go round in a circle")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_locks_or_permissions_is_still_written_to() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let no_locks = |_: &File| Err(TryLockError::Error(ErrorKind::Unsupported.into()));
        let lock = Lock::take_by(&path, Tenure::OneGame, no_locks).unwrap();
        for text in ["first", "second"] {
            lock.write_by(text.as_bytes(), |_, _| Err(ErrorKind::PermissionDenied.into())).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
