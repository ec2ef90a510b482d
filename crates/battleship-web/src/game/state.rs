//! A game as it stands in memory, with who is connected to it.

use super::{keys::Role, record::Record};
use crate::{
    database::Revision,
    error::HttpError,
    limits::{MAX_SPECTATORS, MAX_TABS_OF_A_SEAT},
};
use battleship_app::{Hint, Presence, Screen, json::Scene};
use battleship_core::{Letters, Player};
use serde::Serialize;
use std::time::{Duration, Instant};

pub struct RoomState {
    pub record: Record,
    pub revision: Revision,
    /// The store holds another state of the game, so this one is to be read again.
    pub is_stale: bool,
    presence: Presence,
    /// The time zero of `presence`.
    opened: Instant,
    last_used: Instant,
    /// By [`Role::index`].
    sockets: [usize; 3],
}

/// The app's scene, and what only a game with a friend has.
#[derive(Serialize)]
pub struct ServerScene {
    #[serde(flatten)]
    scene: Scene,
    laid_out_by: Option<Player>,
    /// The seconds until the game may be claimed from this seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    claimed_in: Option<f64>,
}

impl ServerScene {
    pub fn with_hint(self, hint: &Hint) -> Self {
        Self { scene: self.scene.with_hint(hint), ..self }
    }
}

impl RoomState {
    /// Nobody has been seen after `opened`.
    pub fn new(record: Record, revision: Revision, opened: Instant, claim_after: Duration) -> Self {
        let presence = Presence::new(claim_after);
        Self {
            record,
            revision,
            is_stale: false,
            presence,
            opened,
            last_used: Instant::now(),
            sockets: [0; 3],
        }
    }

    /// As of now.
    pub fn presence(&mut self) -> &mut Presence {
        self.last_used = Instant::now();
        self.presence.set_time(self.last_used - self.opened);
        &mut self.presence
    }

    pub fn scene(&mut self, role: Role, screen: Screen, letters: Letters) -> ServerScene {
        let presence = *self.presence();
        let scene =
            Scene::in_letters(&self.record.party, role.side().ok(), screen, &presence, letters)
                .with_revision(self.revision.number())
                .or_without_scores("The server could not use its high scores.");
        ServerScene { scene, laid_out_by: self.record.laid_out_by(), claimed_in: None }
    }

    /// For somebody who is still away.
    pub fn glance(&mut self, role: Role, letters: Letters) -> ServerScene {
        let scene = self.scene(role, Screen::default(), letters);
        let left = role
            .side()
            .ok()
            .and_then(|side| self.record.party.claim_in(side.other(), &self.presence));
        ServerScene { claimed_in: left.map(|left| left.as_secs_f64()), ..scene }
    }

    /// Counts a new socket, and tells whether a player has come with it.
    pub fn connect(&mut self, role: Role) -> Result<bool, HttpError> {
        let (most, what) = match role {
            Role::Person(_) => (MAX_TABS_OF_A_SEAT, "tabs for this seat"),
            Role::Spectator => (MAX_SPECTATORS, "spectators"),
        };
        if self.sockets[role.index()] >= most {
            return Err(HttpError::too_many(format!("The game already has {most} {what}.")));
        }
        self.sockets[role.index()] += 1;
        let (Role::Person(side), 1) = (role, self.sockets[role.index()]) else { return Ok(false) };
        self.presence().arrive(side);
        Ok(true)
    }

    /// Counts a socket less, and tells whether a player has gone with it.
    pub fn disconnect(&mut self, role: Role) -> bool {
        self.sockets[role.index()] -= 1;
        let (Role::Person(side), 0) = (role, self.sockets[role.index()]) else { return false };
        self.presence().leave(side);
        true
    }

    /// How long nobody has asked for anything.
    pub fn quiet_for(&self) -> Duration {
        self.last_used.elapsed()
    }
}
