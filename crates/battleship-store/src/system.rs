//! The system's entropy and date.

use battleship_core::{Date, RandomSource};

/// A [`RandomSource`] that the system seeds. Its values do not predict each other, so players may
/// see the ids that come from it.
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
    fn next_u64(&mut self) -> u64 {
        rand::random()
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
