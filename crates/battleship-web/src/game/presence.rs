//! Who is at a game now, and since when the others are away.

use super::keys::{Role, Side};
use crate::{
    limits::{MAX_SPECTATORS, MAX_TABS_OF_A_SEAT},
    refusal::Refusal,
};
use std::time::{Duration, Instant};

pub struct Presence {
    /// By [`Role::index`].
    sockets: [usize; 3],
    last_seen: [Instant; 3],
    last_change: Instant,
}

impl Presence {
    /// Nobody has been seen after `since`.
    pub fn new(since: Instant) -> Self {
        Self { sockets: [0; 3], last_seen: [since; 3], last_change: since }
    }

    pub fn arrive(&mut self, role: Role) -> Result<(), Refusal> {
        let (most, what) = match role {
            Role::Person(_) => (MAX_TABS_OF_A_SEAT, "tabs for this seat"),
            Role::Spectator => (MAX_SPECTATORS, "spectators"),
        };
        if self.sockets[role.index()] >= most {
            return Err(Refusal::too_many(format!("The game already has {most} {what}.")));
        }
        self.sockets[role.index()] += 1;
        Ok(())
    }

    pub fn leave(&mut self, role: Role) {
        self.sockets[role.index()] -= 1;
        self.note_request(role);
    }

    /// A program that plays without a socket is not away while it keeps asking.
    pub fn note_request(&mut self, role: Role) {
        self.last_seen[role.index()] = Instant::now();
    }

    pub fn note_change(&mut self) {
        self.last_change = Instant::now();
    }

    pub fn sockets(&self, role: Role) -> usize {
        self.sockets[role.index()]
    }

    /// How long `side` has been away since the last move, or `None` if they are here.
    pub fn absence(&self, side: Side) -> Option<Duration> {
        let role = Role::Person(side);
        (self.sockets(role) == 0)
            .then(|| self.last_seen[role.index()].max(self.last_change).elapsed())
    }

    /// How long nobody has asked for anything.
    pub fn quiet_for(&self) -> Duration {
        self.last_seen.into_iter().fold(self.last_change, Instant::max).elapsed()
    }
}
