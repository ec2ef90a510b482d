//! Who is at a game now, and since when the others are away.

use super::Side;
use core::time::Duration;

/// The clock for claims. A front-end tells it the time, and who comes and goes. The default has no
/// limit, which suits a game without a friend.
///
/// ```
/// use battleship_app::{Presence, Side};
/// use std::time::Duration;
///
/// let mut presence = Presence::new(Duration::from_secs(120));
/// presence.arrive(Side::Host);
/// presence.set_time(Duration::from_secs(50));
/// assert_eq!(presence.time_left(Side::Host), None);
/// assert_eq!(presence.time_left(Side::Guest), Some(Duration::from_secs(70)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presence {
    limit: Duration,
    now: Duration,
    /// By side. `None` while that person is here.
    away_since: [Option<Duration>; 2],
}

impl Default for Presence {
    fn default() -> Self {
        Self::new(Duration::MAX)
    }
}

impl Presence {
    /// At time zero, with nobody here. A person may be away for `limit` while the game waits for them.
    pub fn new(limit: Duration) -> Self {
        Self { limit, now: Duration::ZERO, away_since: [Some(Duration::ZERO); 2] }
    }

    /// Moves the clock on to `now`. It never goes back.
    pub fn set_time(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// Notes that `side` is here, until they [leave](Presence::leave).
    pub fn arrive(&mut self, side: Side) {
        self.away_since[side as usize] = None;
    }

    /// Notes that `side` has gone.
    pub fn leave(&mut self, side: Side) {
        self.away_since[side as usize] = Some(self.now);
    }

    /// Notes that `side` has just been heard from, so their time away counts from now.
    pub fn hear_from(&mut self, side: Side) {
        if let Some(since) = &mut self.away_since[side as usize] {
            *since = self.now;
        }
    }

    /// Notes that the game has changed. Nobody loses time for an absence before their turn.
    pub fn note_change(&mut self) {
        self.hear_from(Side::Host);
        self.hear_from(Side::Guest);
    }

    /// How much longer `side` may stay away, or `None` if they are here.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        Some(self.limit.saturating_sub(self.now - self.away_since[side as usize]?))
    }
}
