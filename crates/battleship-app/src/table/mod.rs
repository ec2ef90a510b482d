//! A game from placing to its end, and its rematches.

mod action;
mod computer;
mod keeping;
mod lineup;
mod refused;

pub use action::{Action, Reply};
pub use computer::{ComputerJob, ComputerMove};
pub use keeping::{Standing, Warning};
pub use refused::{Cause, Refused};

use crate::{
    hint::HintJob,
    picture::{Phase, Picture, Series, Viewer},
    ports::Ports,
    replay::Replay,
    setup::{Setup, SetupError},
};
use alloc::{boxed::Box, vec::Vec};
use battleship_bots::{Computer, Level};
use battleship_core::{
    Forfeit, GameId, HighScores, Match, MatchStore, Mode, Orientation, PerPlayer, Player, Rules,
    Seat, ShipId, Shot, Tile,
};
use core::fmt;
use keeping::Keeper;
use lineup::Lineup;

/// Where two seats play: it takes [`Action`]s, gives [`Picture`]s, saves every move and enters the
/// result. It is `Send` if its store is, and its `Debug` output holds no secret.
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
    /// Kept between moves for what they remember. One that is away thinking leaves `None`.
    computers: PerPlayer<Option<Computer>>,
    keeper: Keeper<S>,
}

enum Stage {
    Placing(Box<Lineup>),
    Started(Box<Match>),
}

impl<S: MatchStore> Table<S> {
    /// Sets a game up. It starts at once unless a person has ships to place.
    ///
    /// # Errors
    /// If the choices make no sense, the fleet does not fit, or a layout does not suit the rules.
    pub fn new(setup: &Setup, mut ports: Ports<S>) -> Result<Self, SetupError> {
        let (rules, seats) = (setup.rules()?, PerPlayer::from_fn(|player| setup.seat(player)));
        let mut lineup = Lineup::new(&rules, seats, setup.seed, &mut *ports.entropy)
            .map_err(|why| SetupError::NoRoom(rules.size(), why))?;
        for &player in setup.owners() {
            if let Some(layout) = &setup.layouts[player] {
                lineup.settle(player, layout.clone())?;
            }
        }
        let mut table = Self::at(Stage::Placing(lineup.into()), ports);
        table.start_if_ready();
        Ok(table)
    }

    /// Goes on with a saved match. If that is a win which is not in the high scores, it is entered.
    ///
    /// # Errors
    /// If it names a computer that this release does not have.
    pub fn resume(played: Match, ports: Ports<S>) -> Result<Self, SetupError> {
        for bot in Player::BOTH.iter().filter_map(|&player| played.seat(player).bot()) {
            bot.parse::<Level>()?;
        }
        let mut table = Self::at(Stage::Started(played.clone().into()), ports);
        table.keeper.enter_result(&played);
        Ok(table)
    }

    fn at(stage: Stage, ports: Ports<S>) -> Self {
        Self {
            stage,
            earlier: Series::default(),
            computers: PerPlayer::default(),
            keeper: Keeper::new(ports),
        }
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
            Action::Resign => Reply::Forfeited(played.forfeit(player, Forfeit::Resigned)?),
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
    /// If the game has not started, or is over.
    pub fn time_out(&mut self, player: Player) -> Result<(), Refused> {
        let Stage::Started(played) = &mut self.stage else {
            return Err(self.refused(Cause::NotStarted));
        };
        if let Err(refusal) = played.forfeit(player, Forfeit::TimedOut) {
            return Err(self.refused(refusal.into()));
        }
        self.keeper.keep(played);
        Ok(())
    }

    /// Starts again with the same rules and fresh ships. The two players swap seats, so that the
    /// other fires first. A front-end whose messages can come late must swap its people too, and
    /// drop what was sent for another [`Table::id`].
    ///
    /// # Errors
    /// If the game is not over, or the fleet found no room this time.
    pub fn rematch(&mut self) -> Result<(), Refused> {
        if self.phase() != Phase::Over {
            return Err(self.refused(Cause::NotOver));
        }
        let swaps = self.rules().mode() != Mode::Solo;
        let seats = PerPlayer::from_fn(|it| self.seat(if swaps { it.other() } else { it }).clone());
        let rules = self.rules().clone();
        let lineup = Lineup::new(&rules, seats, None, &mut *self.keeper.ports.entropy)
            .map_err(|why| self.refused(Cause::NoRoom(why)))?;
        let series = self.picture(Viewer::Spectator).series();
        self.earlier = if swaps { series.swapped() } else { series };
        self.stage = Stage::Placing(lineup.into());
        self.computers = PerPlayer::from_fn(|player| self.computers[player.other()].take());
        self.keeper.result = None;
        self.start_if_ready();
        Ok(())
    }

    /// The thinking for the next move, if that is a computer's.
    pub fn computer_job(&mut self) -> Option<ComputerJob> {
        let Stage::Started(played) = &self.stage else { return None };
        let player = played.game().turn()?.player();
        let level: Level = played.seat(player).bot()?.parse().ok()?;
        Some(ComputerJob {
            moment: computer::moment(played),
            computer: self.computers[player].take().unwrap_or_else(|| level.bot()),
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
            && let Some(played) = lineup.start(&mut *self.keeper.ports.entropy)
        {
            self.keeper.keep(&played);
            self.stage = Stage::Started(played.into());
        }
    }

    fn refused(&self, cause: Cause) -> Refused {
        Refused::new(cause, || self.picture(Viewer::Spectator))
    }
}

impl<S> Table<S> {
    /// What `viewer`, a [`Player`] or a [`Viewer`], may see now.
    pub fn picture(&self, viewer: impl Into<Viewer>) -> Picture {
        match &self.stage {
            Stage::Placing(lineup) => lineup.picture(viewer.into(), self.earlier),
            Stage::Started(played) => {
                Picture::of_game(played, played.game(), viewer.into(), self.earlier)
            }
        }
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        match &self.stage {
            Stage::Placing(lineup) => lineup.rules(),
            Stage::Started(played) => played.game().rules(),
        }
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        match self.reveal_match().map(|played| played.game().ending()) {
            None => Phase::Placing,
            Some(None) => Phase::Playing,
            Some(Some(_)) => Phase::Over,
        }
    }

    /// The id of the game, once it has started.
    pub fn id(&self) -> Option<GameId> {
        self.reveal_match().map(Match::id)
    }

    /// The next person to place or to fire. `None` on a computer's turn, and at the end.
    pub fn person_due(&self) -> Option<Player> {
        match &self.stage {
            Stage::Placing(lineup) => lineup.next_to_place(),
            Stage::Started(played) => {
                Some(played.game().turn()?.player()).filter(|&player| self.is_person(player))
            }
        }
    }

    /// Whose picture a screen that everybody at the table looks at may show all the time. `None`
    /// if two people have fleets to keep from each other: show a spectator's until the one who is
    /// due has the screen alone.
    pub fn open_seat(&self) -> Option<Player> {
        match Player::BOTH.map(|player| self.is_person(player)) {
            [true, true] if self.rules().mode() == Mode::Classic => None,
            [false, true] => Some(Player::Second),
            _ => Some(Player::First),
        }
    }

    /// A replay of the game so far, once it has started.
    pub fn replay(&self) -> Option<Replay> {
        self.reveal_match().cloned().map(Replay::new)
    }

    /// Where the game stands in the high scores, if it is over, has points and they could be read.
    pub fn standing(&self) -> Option<Standing> {
        self.keeper.result.as_ref().map(|(_, standing)| *standing)
    }

    /// The high scores as they stood when [`Table::standing`] was found.
    pub fn ranking(&self) -> Option<&HighScores> {
        self.keeper.result.as_ref().map(|(ranking, _)| ranking)
    }

    /// What went wrong since the last call, without stopping play.
    ///
    /// ```
    /// use battleship_app::{Ports, Setup, Table};
    /// use battleship_core::{Match, MatchStore, MemoryScores, PortError, SeededRandom};
    ///
    /// struct Full;
    ///
    /// impl MatchStore for Full {
    ///     fn save(&mut self, _: &Match) -> Result<(), PortError> {
    ///         Err(PortError::new("the disk is full"))
    ///     }
    /// }
    ///
    /// let ports = Ports::new(Full, MemoryScores::new(), SeededRandom::new(7), || None);
    /// let warnings = Table::new(&Setup::default(), ports)?.take_warnings();
    /// assert_eq!(warnings[0].to_string(), "the game is not being saved: the disk is full");
    /// # Ok::<(), battleship_app::SetupError>(())
    /// ```
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        core::mem::take(&mut self.keeper.warnings)
    }

    /// The store that it saves to.
    pub fn saves(&self) -> &S {
        &self.keeper.ports.saves
    }

    /// The match with its hidden ships and its seed, once it has started. It is for storing: show
    /// it to no player before the end.
    pub fn reveal_match(&self) -> Option<&Match> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Started(played) => Some(played),
        }
    }

    fn seat(&self, player: Player) -> &Seat {
        match &self.stage {
            Stage::Placing(lineup) => &lineup.seats[player],
            Stage::Started(played) => played.seat(player),
        }
    }

    fn is_person(&self, player: Player) -> bool {
        let is_empty = self.rules().mode() == Mode::Solo && player == Player::Second;
        !is_empty && self.seat(player).bot().is_none()
    }
}

impl<S> fmt::Debug for Table<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.picture(Viewer::Spectator)).finish()
    }
}
