//! Keeps a second server out of a data folder. It would not know who is connected to the first, and
//! so would let a game be claimed from a player who is there.

use battleship_core::printable;
use std::{
    fs::{self, File, TryLockError},
    io::{Read, Write},
    path::Path,
};

/// Held until the process ends, however it ends.
pub struct FolderLock(File);

impl FolderLock {
    pub fn take(folder: &Path) -> Result<Self, String> {
        let path = folder.join(".web.lock");
        // Not to append: Windows would then refuse to cut it short.
        let open =
            || File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = fs::create_dir_all(folder)
            .and_then(|()| open())
            .map_err(|error| format!("cannot write to {}: {error}", folder.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                let mut url = String::new();
                let _ = file.take(200).read_to_string(&mut url);
                let place = if url.is_empty() { url } else { format!(", at {}", printable(&url)) };
                Err(format!(
                    "another battleship-web already serves {}{place}; use that one, stop it, or \
                     set BATTLESHIP_DATA_DIR to another folder",
                    folder.display()
                ))
            }
            // Where files cannot be locked, the store's revisions still keep moves from being lost.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }

    /// Tells a second server where this one is. That is a courtesy, so it may fail.
    pub fn note_url(&self, url: &str) {
        let _ = self.0.set_len(0).and_then(|()| (&self.0).write_all(url.as_bytes()));
    }
}
