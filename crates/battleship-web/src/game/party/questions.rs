//! Who at a party acts, sees and waits.

use super::{Company, Party};
use crate::game::keys::{Keys, Role, Side};
use battleship_app::{Phase, Table, Viewer};
use battleship_core::Player;

impl Party {
    pub fn table(&self) -> &Table<()> {
        &self.table
    }

    pub fn keys(&self) -> &Keys {
        &self.terms.keys
    }

    pub fn company(&self) -> Company {
        self.terms.company
    }

    pub fn standing(&self) -> Option<&str> {
        self.standing.as_deref()
    }

    pub fn is_laid_out(&self) -> bool {
        self.terms.laid_out
    }

    pub fn seat(&self, side: Side) -> Player {
        if side == Side::Host { self.table.host() } else { self.table.host().other() }
    }

    /// Whom `side` acts for. At one screen, that is whoever is due.
    pub fn actor(&self, side: Side) -> Player {
        let due = self.table.person_due().filter(|_| self.company() == Company::Person);
        due.unwrap_or(self.seat(side))
    }

    pub fn viewer(&self, role: Role) -> Viewer {
        let player = match role {
            Role::Spectator => None,
            Role::Person(side) if self.company() == Company::Friend => Some(self.seat(side)),
            Role::Person(_) => self.table.shown_player().or(self.terms.looking),
        };
        player.map_or(Viewer::Spectator, Viewer::Player)
    }

    /// Whether two people take turns to have one screen to themselves.
    pub fn can_look(&self) -> bool {
        self.company() == Company::Person
            && self.table.shown_player().is_none()
            && self.table.phase() != Phase::Over
    }

    pub fn can_rematch(&self) -> bool {
        self.table.finished_match().is_some()
    }

    pub fn asked_for_rematch(&self) -> Option<Player> {
        self.terms.rematch.map(|side| self.seat(side))
    }

    /// Whether `side` has nothing to do but wait for a friend who has joined.
    pub fn waits_for_friend(&self, side: Side) -> bool {
        let own = self.seat(side);
        self.company() == Company::Friend
            && self.table.vacancy().is_none()
            && self.table.waits_for(own.other())
            && !self.table.waits_for(own)
    }

    pub fn is_computer_due(&self) -> bool {
        self.table.phase() == Phase::Playing && self.table.person_due().is_none()
    }
}
