//! The saved games that can be picked up.

use crate::world::World;
use battleship_store::{FileCause, SaveFile, SavedGame};

/// What `resume` and Continue can offer.
#[derive(Default)]
pub struct Unfinished {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// Whether any other is being played right now.
    pub has_running: bool,
    /// One for each save that cannot be read.
    pub warnings: Vec<String>,
}

impl Unfinished {
    pub fn find(world: &World) -> Self {
        let is_running = |game: &SavedGame| {
            SaveFile::hold(game.path())
                .is_err_and(|error| matches!(error.cause(), FileCause::InUse))
        };
        let mut found = Self::default();
        for listed in world.data.saves().list() {
            match listed {
                Ok(game) if game.played().game().ending().is_some() => {}
                Ok(game) if is_running(&game) => found.has_running = true,
                Ok(game) => found.games.push(game),
                Err(error) => found.warnings.push(error.to_string()),
            }
        }
        found
    }
}
