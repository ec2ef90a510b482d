#![doc = include_str!("../README.md")]

use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The name and the contents of each file of the page.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    PAGE.files().filter_map(|file| Some((file.path().to_str()?, file.contents())))
}
