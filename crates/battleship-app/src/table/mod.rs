//! A game from placing to its end, and its rematches.

mod action;
mod computer;
mod error;
mod keeping;
mod learning;
mod opening;
mod pending;
mod scoring;
mod snapshot;
mod state;
mod warning;

pub use action::{Action, Reply};
pub use computer::{ComputerJob, ComputerMove};
pub use error::{TableCause, TableError};
pub use scoring::Standing;
pub use snapshot::Snapshot;
pub use warning::Warning;

use crate::{
    hint::HintJob,
    picture::{Phase, Series, Viewer},
    setup::Seating,
};
use alloc::boxed::Box;
use battleship_bots::Computer;
use battleship_core::{
    Forfeit, Match, MatchStore, Mode, PerPlayer, Placement, Player, PlayerName, Refusal, Seat,
    ShipId, Tile, Volley,
};
use core::fmt;
use keeping::Keeper;
use pending::PendingGame;

/// Where two seats play: it takes [`Action`]s, gives [`Picture`](crate::Picture)s, saves every move
/// and enters the result. It is `Send` if its store is, and its `Debug` output holds no secret.
///
/// ```
/// use battleship_app::{Action, Phase, Ports, Setup, Table};
/// use battleship_core::{Player, Rules, Tile};
///
/// let mut table = Table::new(&Setup::from(Rules::classic()), Ports::in_memory(7))?;
/// while table.phase() == Phase::Placing {
///     table.act(table.person_due().unwrap(), Action::Place(None))?;
/// }
/// table.act(Player::First, Action::Fire(vec![Tile::new(1, 6)]))?;
///
/// let saved = table.saves().get(table.id().unwrap()).unwrap().clone();
/// let resumed = Table::resume(saved, Ports::in_memory(8))?;
/// assert_eq!(resumed.picture(Player::Second), table.picture(Player::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table<S> {
    stage: Stage,
    /// The games before this one.
    earlier: Series,
    seating: Seating,
    host: Player,
    /// Kept between moves for what they remember. One that is away thinking leaves `None`.
    computers: PerPlayer<Option<Computer>>,
    keeper: Keeper<S>,
}

#[derive(Clone)]
enum Stage {
    Placing(Box<PendingGame>),
    Started(Box<Match>),
}

impl<S: MatchStore> Table<S> {
    /// Seats the guest of a game between people who sit apart, and returns that seat.
    ///
    /// # Errors
    /// If there is no [`Table::vacancy`].
    pub fn join(&mut self, name: Option<PlayerName>) -> Result<Player, TableError> {
        let player = self.free_seat()?;
        if let Stage::Placing(pending) = &mut self.stage {
            pending.vacancy = None;
            if let Some(name) = name {
                pending.seats[player] = Seat::person(name);
            }
        }
        self.start_if_ready();
        Ok(player)
    }

    /// Does what the person who plays as `player` asks for.
    ///
    /// # Errors
    /// If that is not allowed now. Nothing changes then.
    pub fn act(&mut self, player: Player, action: Action) -> Result<Reply, TableError> {
        self.try_act(player, action).map_err(|cause| self.refused(cause))
    }

    fn try_act(&mut self, player: Player, action: Action) -> Result<Reply, TableCause> {
        if self.is_called_off() {
            return Err(TableCause::CalledOff);
        }
        if !self.is_person(player) || self.vacancy() == Some(player) {
            return Err(TableCause::NotAPerson);
        }
        match action {
            Action::Resign => return self.forfeit(player, Forfeit::Resigned),
            Action::Hint if !self.gives_hints() => return Err(TableCause::NoHints),
            _ => {}
        }
        let played = match &mut self.stage {
            Stage::Started(played) => played,
            Stage::Placing(pending) => {
                let reply = pending.act(player, action)?;
                self.start_if_ready();
                return Ok(reply);
            }
        };
        let reply = match action {
            Action::Fire(tiles) => Reply::Fired(played.fire_as(player, &tiles)?.into()),
            Action::Hint => {
                played.game().view(player).check_tiles(&[])?;
                played.note_hint();
                Reply::Hint(HintJob(played.game().view(player).into_owned()))
            }
            _ => return Err(TableCause::NotPlacing),
        };
        self.keeper.keep(played);
        Ok(reply)
    }

    /// Asks whether [`Action::Put`] would be taken, to show that before a ship is dropped.
    ///
    /// # Errors
    /// With the reason why it would not.
    pub fn check_put(
        &self,
        player: Player,
        ship: ShipId,
        placement: Placement,
    ) -> Result<(), TableError> {
        let checked = match &self.stage {
            Stage::Placing(pending) => pending.check(player, ship, placement),
            Stage::Started(_) => Err(TableCause::NotPlacing),
        };
        checked.map_err(|cause| self.refused(cause))
    }

    /// Adds `tiles` to the `volley` that `player` is putting together. That tells nothing of what
    /// they would hit.
    ///
    /// # Errors
    /// As for [`Volley::add`], or if the game has not started.
    pub fn aim(
        &self,
        player: Player,
        volley: &mut Volley,
        tiles: &[Tile],
    ) -> Result<(), TableError> {
        let game = self.reveal_match().ok_or_else(|| self.refused(TableCause::NotStarted))?.game();
        volley.add(&game.view(player), tiles).map_err(|refusal| self.refused(refusal.into()))
    }

    /// Ends the game as a loss for `player`, who took too long. It is no [`Action`], because a
    /// front-end's clock decides it and not a player. Before the guest has joined, it calls the game
    /// off.
    ///
    /// # Errors
    /// If the game is not [waiting](Table::waits_for) for that player.
    pub fn time_out(&mut self, player: Player) -> Result<(), TableError> {
        let ended = match self.phase() {
            Phase::Over => Err(Refusal::GameOver.into()),
            _ if !self.waits_for(player) => Err(Refusal::OutOfTurn(player).into()),
            _ => self.forfeit(player, Forfeit::TimedOut),
        };
        ended.map(drop).map_err(|cause| self.refused(cause))
    }

    fn forfeit(&mut self, player: Player, how: Forfeit) -> Result<Reply, TableCause> {
        let mut played = match &mut self.stage {
            Stage::Placing(pending) if pending.vacancy.is_some() => {
                pending.call_off();
                return Ok(Reply::CalledOff);
            }
            Stage::Placing(pending) => {
                pending.finish_placing();
                pending.start(&mut *self.keeper.ports.entropy).into()
            }
            Stage::Started(played) => played.clone(),
        };
        let ending = played.forfeit(player, how)?;
        self.keeper.keep(&played);
        self.stage = Stage::Started(played);
        Ok(Reply::Forfeited(ending))
    }

    /// Starts again with the same rules and fresh ships. The two players swap seats, so that the
    /// other fires first. A [`Party`](crate::Party) asks both for their consent first.
    ///
    /// # Errors
    /// If the game is not over or was called off, or the fleet found no room this time.
    pub fn rematch(&mut self) -> Result<(), TableError> {
        let unplayed =
            if self.is_called_off() { TableCause::CalledOff } else { TableCause::NotOver };
        let played = self.finished_match().ok_or_else(|| self.refused(unplayed))?;
        let swaps = self.rules().mode() != Mode::Solo;
        let rules = self.rules().clone();
        let seats = PerPlayer::from_fn(|player| {
            let before = if swaps { player.other() } else { player };
            learning::taught(played.seat(before), &rules, [(played, before)])
        });
        let pending = PendingGame::new(&rules, seats, None, &mut *self.keeper.ports.entropy)
            .map_err(|why| self.refused(TableCause::NoRoom(why)))?;
        let series = self.picture(Viewer::Spectator).series();
        (self.earlier, self.host) =
            if swaps { (series.swapped(), self.host.other()) } else { (series, self.host) };
        self.stage = Stage::Placing(pending.into());
        self.computers = PerPlayer::default();
        self.keeper.result = None;
        self.start_if_ready();
        Ok(())
    }

    fn start_if_ready(&mut self) {
        if let Stage::Placing(pending) = &self.stage
            && pending.is_ready()
        {
            let played = pending.start(&mut *self.keeper.ports.entropy);
            self.keeper.keep(&played);
            self.stage = Stage::Started(played.into());
        }
    }
}

impl<S> fmt::Debug for Table<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.picture(Viewer::Spectator)).finish()
    }
}
