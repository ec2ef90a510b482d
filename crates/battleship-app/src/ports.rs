//! How a table reaches the world.

use alloc::boxed::Box;
use battleship_core::{
    Date, HighScoreStore, MatchStore, MemoryMatches, MemoryScores, RandomSource, random::Purpose,
};
use core::fmt;

/// The adapters of one [`Table`](crate::Table).
///
/// ```
/// use battleship_app::Ports;
/// use battleship_core::{Date, MemoryMatches, MemoryScores, SeededRandom};
///
/// let today = || Date::new(2026, 12, 25);
/// let ports = Ports::new(MemoryMatches::new(), MemoryScores::new(), SeededRandom::new(7), today);
/// ```
pub struct Ports<S> {
    pub(crate) saves: S,
    pub(crate) scores: Box<dyn HighScoreStore + Send>,
    pub(crate) entropy: Box<dyn RandomSource + Send>,
    pub(crate) today: Box<dyn Fn() -> Option<Date> + Send>,
}

impl<S: MatchStore> Ports<S> {
    /// `saves` gets the match after every move; `()` keeps nothing.
    ///
    /// `entropy` gives ids and seeds. Players see the ids, so its values must not predict each
    /// other: use the system's. `battleship-store` has both that and
    /// the date, as `SystemRandom` and `today`. `today` gives `None` if the clock is set to no sensible day.
    pub fn new(
        saves: S,
        scores: impl HighScoreStore + Send + 'static,
        entropy: impl RandomSource + Send + 'static,
        today: impl Fn() -> Option<Date> + Send + 'static,
    ) -> Self {
        Self { saves, scores: Box::new(scores), entropy: Box::new(entropy), today: Box::new(today) }
    }
}

impl Ports<MemoryMatches> {
    /// Repeatable ports that keep everything in memory. The day is always 1 January 2000.
    pub fn in_memory(seed: u64) -> Self {
        let today = || Date::new(2000, 1, 1);
        Self::new(MemoryMatches::new(), MemoryScores::new(), Purpose::Ids.random(seed), today)
    }
}

impl<S> fmt::Debug for Ports<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ports").finish_non_exhaustive()
    }
}
