//! Preloaded into a server, this fails as many syncs as the file `$FAILING_SYNCS` has bytes.

use std::{env, ffi::c_int, fs};

#[unsafe(no_mangle)]
extern "C" fn fsync(_file: c_int) -> c_int {
    let path = env::var("FAILING_SYNCS").unwrap_or_default();
    match fs::read(&path).unwrap_or_default().split_first() {
        Some((_, rest)) => fs::write(&path, rest).map_or(-1, |()| -1),
        None => 0,
    }
}
