//! The system's entropy and date.

use battleship_core::{Date, RandomSource};

/// A [`RandomSource`] that asks the operating system for every value. It has no state, so forked
/// processes get different values, and players may see the ids that come from it. Each value costs
/// a system call: to draw many, use one as the seed of a `SeededRandom`.
///
/// # Panics
/// If the operating system has no source of randomness.
///
/// ```
/// use battleship_core::GameId;
/// use battleship_store::SystemRandom;
///
/// assert_ne!(GameId::random(&mut SystemRandom), GameId::random(&mut SystemRandom));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemRandom;

impl RandomSource for SystemRandom {
    #[expect(clippy::expect_used, reason = "a guessable value would give the hidden ships away")]
    fn next_u64(&mut self) -> u64 {
        getrandom::u64().expect("the operating system gives random numbers")
    }
}

/// The local day, or `None` if the clock is set to no sensible one.
///
/// ```
/// assert!(battleship_store::today().is_some_and(|day| day.year() > 2000));
/// ```
pub fn today() -> Option<Date> {
    let now = jiff::ZonedDateTime::now();
    Date::new(now.year().try_into().ok()?, now.month().unsigned_abs(), now.day().unsigned_abs())
}
