use crate::{FileCause, FileError, reading};
use battleship_core::{Layout, LayoutParser, LayoutSource, PortError, Rules};
use std::path::PathBuf;

const MAX_BYTES: u64 = 1 << 20;

/// A layout file of at most 1 MiB, as a [`LayoutSource`]. Its port errors wrap a [`FileError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutFile(PathBuf);

impl LayoutFile {
    /// The file at `path`, which is not read yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Reads it with `parser`, which may let the file choose the size.
    ///
    /// # Errors
    /// If it cannot be read, or is not a legal layout.
    pub fn read(&self, parser: &LayoutParser) -> Result<Layout, FileError> {
        reading::read(&self.0, MAX_BYTES)
            .and_then(|bytes| parser.parse_bytes(&bytes).map_err(FileCause::Layout))
            .map_err(|cause| cause.at(&self.0))
    }
}

impl LayoutSource for LayoutFile {
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
        self.read(&LayoutParser::for_rules(rules).default_size(rules.size()))
            .map_err(PortError::new)
    }
}
