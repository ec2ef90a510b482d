//! The table at this terminal.

use battleship_app::{self as app, Picture, Replay, TableError, Viewer, words};
use battleship_core::{LayoutParser, Letters};
use battleship_store::Autosave;
use std::ops::{Deref, DerefMut};

/// The app's table, with the letters in which its people read and type tiles.
pub struct Table {
    pub inner: app::Table<Autosave>,
    pub letters: Letters,
}

impl Table {
    pub fn picture(&self, viewer: impl Into<Viewer>) -> Picture {
        self.inner.picture(viewer).with_letters(self.letters)
    }

    pub fn parser(&self) -> LayoutParser {
        self.inner.parser().letters(self.letters)
    }

    pub fn replay(&self) -> Option<Replay> {
        Some(self.inner.replay()?.with_letters(self.letters))
    }

    pub fn sentence(&self, refused: &TableError) -> String {
        words::sentence(refused.message(self.letters))
    }
}

impl Deref for Table {
    type Target = app::Table<Autosave>;

    fn deref(&self) -> &Self::Target {
        &self.inner
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.inner
    }
}
