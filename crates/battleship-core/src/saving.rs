//! The [`MatchStore`] port and its in-memory adapter.

use crate::{GameId, Match, PortError};
use alloc::{boxed::Box, collections::BTreeMap};

/// The port that keeps a match as it goes. [`MemoryMatches`] is the one for tests.
///
/// ```
/// use battleship_core::{Match, MatchStore, PortError};
///
/// /// Keeps only how far the game has come.
/// struct Progress(usize);
///
/// impl MatchStore for Progress {
///     fn save(&mut self, played: &Match) -> Result<(), PortError> {
///         self.0 = played.game().history().len();
///         Ok(())
///     }
/// }
/// ```
pub trait MatchStore {
    /// Keeps `played` in the place of its earlier state. A match with another id is another game,
    /// such as a rematch.
    ///
    /// # Errors
    /// With the adapter's own error.
    fn save(&mut self, played: &Match) -> Result<(), PortError>;
}

/// Keeps nothing, for a front-end that saves in another way or not at all.
impl MatchStore for () {
    fn save(&mut self, _: &Match) -> Result<(), PortError> {
        Ok(())
    }
}

impl<S: MatchStore + ?Sized> MatchStore for &mut S {
    fn save(&mut self, played: &Match) -> Result<(), PortError> {
        (**self).save(played)
    }
}

impl<S: MatchStore + ?Sized> MatchStore for Box<S> {
    fn save(&mut self, played: &Match) -> Result<(), PortError> {
        (**self).save(played)
    }
}

/// A [`MatchStore`] in memory.
///
/// ```
/// use battleship_core::*;
///
/// let game = Game::random(&Rules::classic(), &mut SeededRandom::new(7))?;
/// let played = Match::new(GameId::new(1), game, PerPlayer::from_fn(|it| Seat::person(it.into())));
/// let mut store = MemoryMatches::new();
/// store.save(&played)?;
/// assert_eq!(store.get(played.id()), Some(&played));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryMatches(BTreeMap<GameId, Match>);

impl MemoryMatches {
    /// An empty store.
    pub fn new() -> Self {
        Self::default()
    }

    /// The match with this id, as it was last saved.
    pub fn get(&self, id: GameId) -> Option<&Match> {
        self.0.get(&id)
    }
}

impl MatchStore for MemoryMatches {
    fn save(&mut self, played: &Match) -> Result<(), PortError> {
        self.0.insert(played.id(), played.clone());
        Ok(())
    }
}
