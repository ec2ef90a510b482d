//! The ways to a table: a set-up, a saved match or a snapshot.

use super::{
    Stage, Table,
    keeping::Keeper,
    learning,
    pending::PendingGame,
    snapshot::{Snapshot, StageForm, Versioned},
};
use crate::{
    picture::Series,
    ports::Ports,
    setup::{Seating, Setting, Setup, SetupError},
};
use battleship_core::{Match, MatchStore, PerPlayer, Player};

impl<S: MatchStore> Table<S> {
    /// Sets a game up. It starts at once unless a person has ships to place, or has yet to join.
    ///
    /// # Errors
    /// If the choices make no sense, the fleet does not fit, or a layout does not suit the rules.
    pub fn new(setup: &Setup, mut ports: Ports<S>) -> Result<Self, SetupError> {
        let rules = setup.rules()?;
        let seats = PerPlayer::from_fn(|player| learning::prepared(setup, &rules, player));
        let mut pending = PendingGame::new(&rules, seats, setup.seed, &mut *ports.entropy)
            .map_err(|why| SetupError::NoRoom(rules.size(), why))?;
        for &player in setup.owners() {
            if let Some(layout) = &setup.layouts[player] {
                pending.settle(player, layout.clone())?;
            }
        }
        pending.vacancy = setup.vacancy();
        let host = if setup.applies(Setting::Bot) { setup.host } else { Player::First };
        let seating = if pending.vacancy.is_some() { Seating::Apart } else { Seating::Together };
        let mut table = Self { seating, host, ..Self::at(Stage::Placing(pending.into()), ports) };
        table.start_if_ready();
        Ok(table)
    }

    /// Goes on with a saved match. If that is a win which is not in the high scores, it is entered.
    ///
    /// A match knows nothing of the table that it was played at, so this is a new one: in its first
    /// round, with the players together. A [`Snapshot`](crate::Snapshot) keeps the seating, the host
    /// and the earlier rounds too.
    ///
    /// # Errors
    /// If it names a computer that this release does not have.
    pub fn resume(played: Match, ports: Ports<S>) -> Result<Self, SetupError> {
        let mut table = Self::reopened(Stage::Started(played.clone().into()), ports)?;
        table.keeper.enter_result(&played);
        Ok(table)
    }

    /// Goes on from a [`Table::snapshot`], as [`Table::resume`] does from a match. A front-end that
    /// stores snapshots needs no other saves, and gives its [`Ports`] `()` for them.
    ///
    /// # Errors
    /// If the snapshot is damaged, or names a computer that this release does not have.
    pub fn restore(snapshot: Snapshot, mut ports: Ports<S>) -> Result<Self, SetupError> {
        let Versioned::V1 { stage, earlier, seating, host } = snapshot.0;
        let table = match stage {
            StageForm::Started(played) => Self::resume(*played, ports)?,
            StageForm::Placing(form) => {
                Self::reopened(Stage::Placing(form.read(&mut *ports.entropy)?.into()), ports)?
            }
            StageForm::CalledOff(form) => {
                let mut pending = form.read(&mut *ports.entropy)?;
                pending.call_off();
                Self::reopened(Stage::Placing(pending.into()), ports)?
            }
        };
        Ok(Self { earlier, seating, host, ..table })
    }

    /// A copy of the table that uses other `ports`. A server can make a change on the copy, and
    /// keep the copy only once it has been stored.
    pub fn copy<T: MatchStore>(&self, ports: Ports<T>) -> Table<T> {
        let Self { earlier, seating, host, .. } = *self;
        let mut copy = Table::at(self.stage.clone(), ports);
        if let Stage::Started(played) = &self.stage {
            copy.keeper.enter_result(played);
        }
        Table { earlier, seating, host, computers: self.computers.clone(), ..copy }
    }

    /// At a stored stage, unless that has a computer that cannot be read. Each computer takes its
    /// seat again, so that a memory in an older form is stored in today's.
    fn reopened(stage: Stage, ports: Ports<S>) -> Result<Self, SetupError> {
        let mut table = Self::at(stage, ports);
        let mut seats = PerPlayer::from_fn(|player| table.seat(player).clone());
        for player in Player::BOTH {
            if let Some(computer) = learning::computer(&seats[player], table.rules())? {
                seats[player] = computer.seat(seats[player].name().clone(), table.rules());
            }
        }
        match &mut table.stage {
            Stage::Placing(pending) => pending.seats = seats,
            Stage::Started(played) => **played = played.clone().with_seats(seats),
        }
        Ok(table)
    }

    fn at(stage: Stage, ports: Ports<S>) -> Self {
        Self {
            stage,
            earlier: Series::default(),
            seating: Seating::Together,
            host: Player::First,
            computers: PerPlayer::default(),
            keeper: Keeper::new(ports),
        }
    }
}
