//! The saved games that can be picked up or watched.

use crate::world::World;
use battleship_app::Review;
use battleship_store::{FileCause, SaveFile, SavedGame};

/// How many recent games `replay` and `review` offer.
const RECENT: usize = 20;
/// How many unreadable saves are named.
const MOST_WARNINGS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Resume,
    Replay,
    Review,
}

/// What `resume`, Continue or `replay` can offer.
#[derive(Default)]
pub struct Saved {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// Whether any other is being played right now.
    pub has_running: bool,
    /// Of the saves that cannot be read.
    pub warnings: Vec<String>,
}

impl Saved {
    pub fn find(world: &World, purpose: Purpose) -> Self {
        let is_running = |game: &SavedGame| {
            SaveFile::hold(game.path())
                .is_err_and(|error| matches!(error.cause(), FileCause::InUse))
        };
        let mut found = Self::default();
        for listed in world.data.saves().list() {
            match (listed, purpose) {
                (Ok(_), Purpose::Replay | Purpose::Review) if found.games.len() == RECENT => {}
                (Ok(game), Purpose::Review) if Review::check(game.played()).is_err() => {}
                (Ok(game), Purpose::Resume) if game.played().game().ending().is_some() => {}
                (Ok(game), Purpose::Resume) if is_running(&game) => found.has_running = true,
                (Ok(game), _) => found.games.push(game),
                (Err(error), _) => found.warnings.push(error.to_string()),
            }
        }
        if let Some(more @ 1..) = found.warnings.len().checked_sub(MOST_WARNINGS) {
            found.warnings.truncate(MOST_WARNINGS);
            found.warnings.push(format!("and {more} more"));
        }
        found
    }
}
