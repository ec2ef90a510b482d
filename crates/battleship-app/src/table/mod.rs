//! A game from placing to its end, and its rematches.

mod action;
mod computer;
mod keeping;
mod learning;
mod lineup;
mod questions;
mod refused;
mod snapshot;

pub use action::{Action, Reply};
pub use computer::{ComputerJob, ComputerMove};
pub use keeping::{Standing, Warning};
pub use refused::{Cause, Refused};
pub use snapshot::Snapshot;

use crate::{
    hint::HintJob,
    picture::{Series, Viewer},
    ports::Ports,
    setup::{Seating, Setting, Setup, SetupError},
};
use alloc::{boxed::Box, vec::Vec};
use battleship_bots::Computer;
use battleship_core::{
    Ending, Forfeit, Match, MatchStore, Mode, Orientation, PerPlayer, Player, PlayerName, Seat,
    ShipId, Shot, Tile,
};
use core::fmt;
use keeping::Keeper;
use lineup::Lineup;
use snapshot::{StageForm, Versioned};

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

enum Stage {
    Placing(Box<Lineup>),
    Started(Box<Match>),
}

impl<S: MatchStore> Table<S> {
    /// Sets a game up. It starts at once unless a person has ships to place, or has yet to join.
    ///
    /// # Errors
    /// If the choices make no sense, the fleet does not fit, or a layout does not suit the rules.
    pub fn new(setup: &Setup, mut ports: Ports<S>) -> Result<Self, SetupError> {
        let rules = setup.rules()?;
        let seats = PerPlayer::from_fn(|player| learning::prepared(setup, &rules, player));
        let mut lineup = Lineup::new(&rules, seats, setup.seed, &mut *ports.entropy)
            .map_err(|why| SetupError::NoRoom(rules.size(), why))?;
        for &player in setup.owners() {
            if let Some(layout) = &setup.layouts[player] {
                lineup.settle(player, layout.clone())?;
            }
        }
        lineup.vacancy = setup.vacancy();
        let host = if setup.applies(Setting::Opponent) { setup.host } else { Player::First };
        let seating = if lineup.vacancy.is_some() { Seating::Apart } else { Seating::Together };
        let mut table = Self { seating, host, ..Self::at(Stage::Placing(lineup.into()), ports) };
        table.start_if_ready();
        Ok(table)
    }

    /// Goes on with a saved match. If that is a win which is not in the high scores, it is entered.
    ///
    /// # Errors
    /// If it names a computer that this release does not have.
    pub fn resume(played: Match, ports: Ports<S>) -> Result<Self, SetupError> {
        let mut table = Self::reopened(Stage::Started(played.clone().into()), ports)?;
        table.keeper.enter_result(&played);
        Ok(table)
    }

    /// Goes on from a [`Table::snapshot`], as [`Table::resume`] does from a match.
    ///
    /// # Errors
    /// If the snapshot is damaged, or names a computer that this release does not have.
    pub fn restore(snapshot: Snapshot, mut ports: Ports<S>) -> Result<Self, SetupError> {
        let Versioned::V1 { stage, earlier, seating, host } = snapshot.0;
        let table = match stage {
            StageForm::Started(played) => Self::resume(*played, ports)?,
            StageForm::Placing(form) => {
                let lineup = form.read(&mut *ports.entropy)?;
                Self::reopened(Stage::Placing(lineup.into()), ports)?
            }
        };
        Ok(Self { earlier, seating, host, ..table })
    }

    /// At a stored stage, unless that has a computer that cannot be read.
    fn reopened(stage: Stage, ports: Ports<S>) -> Result<Self, SetupError> {
        let table = Self::at(stage, ports);
        for player in Player::BOTH {
            learning::computer(table.seat(player), table.rules())?;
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

    /// Seats the guest of a game between people who sit apart, and returns that seat.
    ///
    /// # Errors
    /// If there is no [`Table::vacancy`].
    pub fn join(&mut self, name: Option<PlayerName>) -> Result<Player, Refused> {
        let (Some(player), Stage::Placing(lineup)) = (self.vacancy(), &mut self.stage) else {
            return Err(self.refused(Cause::NoVacancy));
        };
        lineup.vacancy = None;
        if let Some(name) = name {
            lineup.seats[player] = Seat::person(name);
        }
        self.start_if_ready();
        Ok(player)
    }

    /// Does what the person who plays as `player` asks for.
    ///
    /// # Errors
    /// If that is not allowed now. Nothing changes then.
    pub fn act(&mut self, player: Player, action: Action) -> Result<Reply, Refused> {
        self.try_act(player, action).map_err(|cause| self.refused(cause))
    }

    fn try_act(&mut self, player: Player, action: Action) -> Result<Reply, Cause> {
        if !self.is_person(player) {
            return Err(Cause::NotAPerson);
        }
        match action {
            Action::Resign => return self.forfeit(player, Forfeit::Resigned).map(Reply::Forfeited),
            Action::Hint if !self.gives_hints() => return Err(Cause::NoHints),
            _ => {}
        }
        let played = match &mut self.stage {
            Stage::Started(played) => played,
            Stage::Placing(lineup) => {
                lineup.act(player, action)?;
                self.start_if_ready();
                return Ok(Reply::Placed);
            }
        };
        let reply = match action {
            Action::Fire(tiles) => Reply::Fired(played.fire_as(player, &tiles)?.into()),
            Action::Hint => {
                played.game().view(player).check_tiles(&[])?;
                played.note_hint();
                Reply::Hint(HintJob(played.game().view(player).into_owned()))
            }
            _ => return Err(Cause::NotPlacing),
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
        start: Tile,
        orientation: Orientation,
    ) -> Result<(), Refused> {
        let checked = match &self.stage {
            Stage::Placing(lineup) => lineup.check(player, ship, start, orientation),
            Stage::Started(_) => Err(Cause::NotPlacing),
        };
        checked.map_err(|cause| self.refused(cause))
    }

    /// Asks whether `tiles` could be part of the next move of `player`, to refuse a slip while a
    /// volley is still being named. It tells nothing of what they would hit.
    ///
    /// # Errors
    /// If it is not that player's turn, they are too many, or one is not a new tile of the board.
    pub fn check_tiles(&self, player: Player, tiles: &[Tile]) -> Result<(), Refused> {
        let game = self.reveal_match().ok_or_else(|| self.refused(Cause::NotStarted))?.game();
        game.view(player).check_tiles(tiles).map_err(|refusal| self.refused(refusal.into()))
    }

    /// Ends the game as a loss for `player`, who took too long. It is no [`Action`], because a
    /// front-end's clock decides it and not a player.
    ///
    /// # Errors
    /// If the game is over.
    pub fn time_out(&mut self, player: Player) -> Result<(), Refused> {
        self.forfeit(player, Forfeit::TimedOut).map(drop).map_err(|cause| self.refused(cause))
    }

    /// Before the start, random ships stand in for those that are not ready.
    fn forfeit(&mut self, player: Player, how: Forfeit) -> Result<Ending, Cause> {
        let mut played = match &self.stage {
            Stage::Placing(lineup) => lineup.start(&mut *self.keeper.ports.entropy).into(),
            Stage::Started(played) => played.clone(),
        };
        let ending = played.forfeit(player, how)?;
        self.keeper.keep(&played);
        self.stage = Stage::Started(played);
        Ok(ending)
    }

    /// Starts again with the same rules and fresh ships. The two players swap seats, so that the
    /// other fires first. A front-end whose messages can come late should find its people by
    /// [`Table::host`], and drop what was sent for another [`Table::round`].
    ///
    /// # Errors
    /// If the game is not over, or the fleet found no room this time.
    pub fn rematch(&mut self) -> Result<(), Refused> {
        let played = self.finished_match().ok_or_else(|| self.refused(Cause::NotOver))?;
        let swaps = self.rules().mode() != Mode::Solo;
        let rules = self.rules().clone();
        let seats = PerPlayer::from_fn(|player| {
            let before = if swaps { player.other() } else { player };
            learning::taught(played.seat(before), &rules, [(played, before)])
        });
        let lineup = Lineup::new(&rules, seats, None, &mut *self.keeper.ports.entropy)
            .map_err(|why| self.refused(Cause::NoRoom(why)))?;
        let series = self.picture(Viewer::Spectator).series();
        (self.earlier, self.host) =
            if swaps { (series.swapped(), self.host.other()) } else { (series, self.host) };
        self.stage = Stage::Placing(lineup.into());
        self.computers = PerPlayer::default();
        self.keeper.result = None;
        self.start_if_ready();
        Ok(())
    }

    /// The thinking for the next move, if that is a computer's.
    pub fn computer_job(&mut self) -> Option<ComputerJob> {
        let Stage::Started(played) = &self.stage else { return None };
        let player = played.game().turn()?.player();
        let seated = || learning::computer(played.seat(player), played.game().rules()).ok()?;
        Some(ComputerJob {
            moment: computer::moment(played),
            computer: self.computers[player].take().or_else(seated)?,
            view: played.game().view(player).into_owned(),
            random: played.bot_random(),
        })
    }

    /// Makes a computer's move, and returns its shots. One that was chosen for another position
    /// is dropped.
    pub fn play_computer(&mut self, chosen: ComputerMove) -> Vec<Shot> {
        let Stage::Started(played) = &mut self.stage else { return Vec::new() };
        if chosen.moment != computer::moment(played) {
            return Vec::new();
        }
        self.computers[chosen.player] = Some(chosen.computer);
        let Ok(shots) = played.fire_as(chosen.player, &chosen.tiles).map(Vec::from) else {
            return Vec::new();
        };
        self.keeper.keep(played);
        shots
    }

    /// Thinks and moves for computers until a person is due or the game ends. Returns their shots.
    pub fn let_computers_move(&mut self) -> Vec<Shot> {
        let mut shots = Vec::new();
        while let Some(job) = self.computer_job() {
            match self.play_computer(job.run()) {
                fired if fired.is_empty() => break,
                fired => shots.extend(fired),
            }
        }
        shots
    }

    fn start_if_ready(&mut self) {
        if let Stage::Placing(lineup) = &self.stage
            && lineup.is_ready()
        {
            let played = lineup.start(&mut *self.keeper.ports.entropy);
            self.keeper.keep(&played);
            self.stage = Stage::Started(played.into());
        }
    }

    fn refused(&self, cause: Cause) -> Refused {
        Refused::new(cause, || self.picture(Viewer::Spectator))
    }
}

impl<S> fmt::Debug for Table<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.picture(Viewer::Spectator)).finish()
    }
}
