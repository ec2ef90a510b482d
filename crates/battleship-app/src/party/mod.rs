//! The people at a table.

mod precondition;
mod presence;
mod screen;

pub(crate) use precondition::Precondition;
pub use presence::Presence;
pub use screen::Screen;

use crate::{
    picture::{Phase, Viewer},
    ports::Ports,
    table::{Action, Reply, Snapshot, Table, TableCause, TableError},
};
use battleship_core::{MatchStore, Mode, Player};
use core::time::Duration;
use serde::{Deserialize, Serialize};

/// A person at a [`Party`]. A rematch swaps the players, and leaves the sides as they are.
///
/// ```
/// assert_eq!(battleship_app::Side::Host.other(), battleship_app::Side::Guest);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// Whoever set the table up. At one screen, that is both people.
    Host,
    /// Whoever joined from elsewhere.
    Guest,
}

impl Side {
    /// The other side.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// Whom the host of a [`Party`] plays with.
///
/// ```
/// use battleship_app::{Opponent, Party, Ports, Setup, Table};
///
/// let party = Party::new(Table::new(&Setup::default(), Ports::in_memory(7))?);
/// assert_eq!(party.opponent(), Opponent::Person);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opponent {
    /// It is the solo game.
    Nobody,
    /// A computer.
    Computer,
    /// Somebody at the same screen.
    Person,
    /// Somebody at a screen of their own.
    Friend,
}

/// The state of a rematch that one of two friends has asked for. [`Party`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Offer {
    /// This side has asked, and the other has not answered.
    AskedBy(Side),
    /// This side said no.
    DeclinedBy(Side),
}

/// A [`Table`] with the people at it: who plays as whom, what both must agree to, and when a game
/// may be claimed from somebody who is away.
///
/// ```
/// use battleship_app::{Action, Offer, Party, Ports, Seating, Setup, Side, Table};
/// use battleship_core::Player;
///
/// let mut setup = Setup::default();
/// setup.set_seating(Seating::Apart);
/// let mut party = Party::new(Table::new(&setup, Ports::in_memory(7))?);
/// party.table_mut().join(None)?;
/// party.act(Side::Guest, Action::Resign)?;
/// party.ask_rematch(Side::Guest)?;
/// assert_eq!(party.offer(), Some(Offer::AskedBy(Side::Guest)));
/// party.ask_rematch(Side::Host)?;
/// assert_eq!(party.player(Side::Guest), Player::First);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Party<S> {
    table: Table<S>,
    offer: Option<Offer>,
    is_archived: bool,
    /// The game that the latest rematch replaced, with its round, until it is taken.
    replaced: Option<(u32, Snapshot)>,
}

impl<S> Party<S> {
    /// The people at `table`, with no rematch on offer.
    pub fn new(table: Table<S>) -> Self {
        Self { table, offer: None, is_archived: false, replaced: None }
    }

    /// Restores a stored [`Party::offer`]. Store the offer beside the table's snapshot, which does
    /// not hold it.
    #[must_use]
    pub fn with_offer(self, offer: Option<Offer>) -> Self {
        Self { offer, ..self }
    }

    /// Hands over the finished game that a rematch has just replaced, with its round. Store it
    /// together with the rematch, and open it again with [`Party::archived`].
    pub fn take_replaced(&mut self) -> Option<(u32, Snapshot)> {
        self.replaced.take()
    }

    /// The people at a finished game that a rematch has replaced. They can replay, review and save
    /// it, but it has no second rematch.
    pub fn archived(table: Table<S>) -> Self {
        Self { is_archived: true, ..Self::new(table) }
    }

    /// Whether it was opened with [`Party::archived`].
    pub fn is_archived(&self) -> bool {
        self.is_archived
    }

    /// The table.
    pub fn table(&self) -> &Table<S> {
        &self.table
    }

    /// The table, for a guest to join and for the computers to move.
    pub fn table_mut(&mut self) -> &mut Table<S> {
        &mut self.table
    }

    /// Whom the host plays with.
    pub fn opponent(&self) -> Opponent {
        if self.table.rules().mode() == Mode::Solo {
            Opponent::Nobody
        } else if self.table.sits_apart() {
            Opponent::Friend
        } else if Player::BOTH.into_iter().all(|player| self.table.is_person(player)) {
            Opponent::Person
        } else {
            Opponent::Computer
        }
    }

    /// The player that `side` acts as now. At one screen, that is whoever is due.
    pub fn player(&self, side: Side) -> Player {
        match (self.table.person_due(), side) {
            (Some(due), _) if self.opponent() == Opponent::Person => due,
            (_, Side::Host) => self.table.host(),
            (_, Side::Guest) => self.table.host().other(),
        }
    }

    /// Whose picture `side` gets on `screen`.
    pub fn viewer(&self, side: Side, screen: Screen) -> Viewer {
        match self.opponent() {
            Opponent::Friend => self.player(side).into(),
            _ => screen.viewer(&self.table),
        }
    }

    /// Where the two stand on a rematch.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// Whether the game waits for the computer.
    pub fn is_computer_due(&self) -> bool {
        self.table.phase() == Phase::Playing && self.table.person_due().is_none()
    }

    /// Whether the game is over with points, and has not been compared with the high scores yet.
    pub fn is_unscored(&self) -> bool {
        self.table.finished_match().is_some()
            && self.table.rules().scoring().is_some()
            && self.table.standing().is_none()
    }

    /// How long `side` must still wait to [claim](Party::claim) the game. It is `None` unless the
    /// game is waiting for a friend who has joined and is away.
    pub fn claim_in(&self, side: Side, presence: &Presence) -> Option<Duration> {
        let own = self.player(side);
        let is_kept_waiting = self.opponent() == Opponent::Friend
            && self.table.vacancy().is_none()
            && self.table.waits_for(own.other())
            && !self.table.waits_for(own);
        presence.time_left(side.other()).filter(|_| is_kept_waiting)
    }
}

impl<S: MatchStore> Party<S> {
    /// The same people at a [copy](Table::copy) of the table.
    pub fn copy<T: MatchStore>(&self, ports: Ports<T>) -> Party<T> {
        let Self { offer, is_archived, .. } = *self;
        Party { table: self.table.copy(ports), offer, is_archived, replaced: self.replaced.clone() }
    }

    /// Does what `side` asks for.
    ///
    /// # Errors
    /// As for [`Table::act`].
    pub fn act(&mut self, side: Side, action: Action) -> Result<Reply, TableError> {
        self.table.act(self.player(side), action)
    }

    /// Asks for a rematch, or agrees to one. It begins at once unless a friend has yet to agree.
    ///
    /// # Errors
    /// As for [`Table::rematch`].
    pub fn ask_rematch(&mut self, side: Side) -> Result<(), TableError> {
        self.require_finished()?;
        if self.opponent() == Opponent::Friend && self.offer != Some(Offer::AskedBy(side.other())) {
            self.offer = Some(Offer::AskedBy(side));
        } else {
            let finished = (self.table.round(), self.table.snapshot());
            self.table.rematch()?;
            (self.offer, self.replaced) = (None, Some(finished));
        }
        Ok(())
    }

    /// Declines the other's offer of a rematch, or takes one's own back.
    ///
    /// # Errors
    /// If there is no finished game.
    pub fn decline_rematch(&mut self, side: Side) -> Result<(), TableError> {
        self.require_finished()?;
        if let Some(Offer::AskedBy(asker)) = self.offer {
            self.offer = (asker != side).then_some(Offer::DeclinedBy(side));
        }
        Ok(())
    }

    /// Takes the game from a friend who has been away for too long.
    ///
    /// # Errors
    /// Unless [`Party::claim_in`] is zero.
    pub fn claim(&mut self, side: Side, presence: &Presence) -> Result<(), TableError> {
        match self.claim_in(side, presence) {
            Some(Duration::ZERO) => self.table.time_out(self.player(side).other()),
            Some(left) => Err(self.table.refused(TableCause::ClaimTooSoon(left))),
            None => Err(self.table.refused(TableCause::NobodyAway)),
        }
    }

    fn require_finished(&self) -> Result<(), TableError> {
        match self.table.finished_match() {
            Some(_) if self.is_archived => Err(self.table.refused(TableCause::OtherRound)),
            Some(_) => Ok(()),
            None => Err(self.table.refused(TableCause::NoRematch)),
        }
    }
}
