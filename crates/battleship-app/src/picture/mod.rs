//! All that one viewer may see. Hidden ships leave a game here, and nowhere else.

mod board;
mod face;
mod legend;
mod series;

pub use board::{BoardPicture, ShipPicture};
pub use face::Face;
pub use legend::{Hue, Legend};
pub use series::Series;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{
    Draft, Ending, Game, Layout, Match, PerPlayer, Player, Points, Rules, Seat, Shot, Turn, View,
};
use serde::Serialize;

/// Whom a [`Picture`] is for. A [`Player`] converts into it.
///
/// ```
/// use battleship_app::Viewer;
/// use battleship_core::Player;
///
/// assert_eq!(Viewer::from(Player::First).player(), Some(Player::First));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// This player, who sees their own ships.
    Seat(Player),
    /// Somebody who sees no hidden ship until the game ends.
    Spectator,
}

impl Viewer {
    /// The player, unless it is a spectator.
    pub fn player(self) -> Option<Player> {
        match self {
            Self::Seat(player) => Some(player),
            Self::Spectator => None,
        }
    }
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Seat(player)
    }
}

/// How far a game has come.
///
/// ```
/// use battleship_app::{Phase, Ports, Setup, Table};
///
/// assert_eq!(Table::new(&Setup::default(), Ports::in_memory(7))?.phase(), Phase::Playing);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A player has ships to place.
    Placing,
    /// Shots are being fired.
    Playing,
    /// It has ended, and every ship shows.
    Over,
}

/// All that one seat, or a spectator, may see now. It holds no seed, and no ship that is hidden
/// from its viewer. Its serde form is for sending, and has a field for each accessor.
///
/// ```
/// use battleship_app::{Ports, Setup, Table};
/// use battleship_core::Player;
///
/// let picture = Table::new(&Setup::default(), Ports::in_memory(7))?.picture(Player::Second);
/// assert_eq!((picture.name(Player::First), picture.turn()), ("Player 1", Some(Player::First)));
/// assert_eq!(serde_json::to_value(&picture)?["winner"], serde_json::Value::Null);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Picture {
    viewer: Option<Player>,
    rules: Rules,
    names: PerPlayer<String>,
    phase: Phase,
    to_place: Vec<Player>,
    turn: Option<Player>,
    shots_left: u16,
    tiles_due: usize,
    points: Option<PerPlayer<Points>>,
    ending: Option<Ending>,
    winner: Option<Player>,
    hinted: bool,
    series: Series,
    boards: Vec<BoardPicture>,
    shots: Vec<Shot>,
}

impl Picture {
    /// Of `game`, which is that of `played` or an earlier position of it.
    pub(crate) fn of_game(played: &Match, game: &Game, viewer: Viewer, earlier: Series) -> Self {
        Self::drawn(played, game, viewer, earlier, game.ending().is_some())
    }

    /// Of an earlier position of `played`, with every ship showing if that match is over.
    pub(crate) fn in_hindsight(played: &Match, game: &Game) -> Self {
        Self::drawn(
            played,
            game,
            Viewer::Spectator,
            Series::default(),
            played.game().ending().is_some(),
        )
    }

    fn drawn(
        played: &Match,
        game: &Game,
        viewer: Viewer,
        earlier: Series,
        shows_all: bool,
    ) -> Self {
        let board = |shooter: Player| {
            let (view, owner) = (game.view(shooter), game.view(shooter.other()));
            let seen = match shows_all {
                true => Some(game.reveal_target(shooter)),
                false => owner.own_layout().filter(|_| viewer == Viewer::Seat(owner.player())),
            };
            BoardPicture::of(&view, Some(&|ship| seen?.placement(ship)))
        };
        let seats = PerPlayer::from_fn(|it| played.seat(it));
        let blank = Self::blank(game.rules(), seats, viewer, earlier, board);
        Self { hinted: played.is_hinted(), ..blank.at(&game.view(Player::First)) }
    }

    /// For the player of `view`, in a game that is at no [`Table`](crate::Table). The players
    /// have their default names, and the series is this one game. `target` is the fleet that the
    /// player fires at, and shows only once the game is over.
    ///
    /// ```
    /// use battleship_app::Picture;
    /// use battleship_core::{Game, Player::First, Rules, SeededRandom};
    ///
    /// let game = Game::random(&Rules::classic(), &mut SeededRandom::new(7))?;
    /// let picture = Picture::of_view(&game.view(First), None);
    /// assert!(picture.home(First).is_some_and(|own| own.ships()[0].place().is_some()));
    /// assert_eq!(picture.target(First).ships()[0].place(), None);
    /// # Ok::<(), battleship_core::FitError>(())
    /// ```
    pub fn of_view(view: &View<'_>, target: Option<&Layout>) -> Self {
        let shown = target.filter(|it| view.ending().is_some() && it.check(view.rules()).is_ok());
        let board = |shooter: Player| {
            let home = (shooter != view.player()).then(|| BoardPicture::of_home(view)).flatten();
            home.unwrap_or_else(|| BoardPicture::of(view, Some(&|ship| shown?.placement(ship))))
        };
        let seats = PerPlayer::from_fn(|player| Seat::person(player.into()));
        let (seats, viewer) = (PerPlayer::from_fn(|it| &seats[it]), view.player().into());
        Self::blank(view.rules(), seats, viewer, Series::default(), board).at(view)
    }

    /// With what both players know of the position in `view`.
    fn at(self, view: &View<'_>) -> Self {
        let (turn, ending) = (view.turn(), view.ending());
        Self {
            phase: if ending.is_some() { Phase::Over } else { Phase::Playing },
            turn: turn.map(Turn::player),
            shots_left: turn.map_or(0, Turn::shots_left),
            tiles_due: view.tiles_due(),
            points: view.rules().scoring().map(|_| PerPlayer::from_fn(|it| view.score(it))),
            ending,
            winner: ending.and_then(Ending::winner),
            series: self.series.with(ending),
            shots: view.history().into(),
            ..self
        }
    }

    /// Of a game in which the players in `to_place` have yet to finish their `drafts`.
    pub(crate) fn of_placing(
        rules: &Rules,
        seats: PerPlayer<&Seat>,
        drafts: &PerPlayer<Draft>,
        to_place: Vec<Player>,
        viewer: Viewer,
        earlier: Series,
    ) -> Self {
        let board = |shooter: Player| {
            let own = viewer.player().filter(|&it| it == shooter.other()).map(|it| &drafts[it]);
            BoardPicture::of(&View::opening(rules, shooter), Some(&|ship| own?.placement(ship)))
        };
        Self { to_place, ..Self::blank(rules, seats, viewer, earlier, board) }
    }

    fn blank(
        rules: &Rules,
        seats: PerPlayer<&Seat>,
        viewer: Viewer,
        earlier: Series,
        target_of: impl Fn(Player) -> BoardPicture,
    ) -> Self {
        let shooters = &Player::BOTH[..rules.mode().boards()];
        Self {
            viewer: viewer.player(),
            rules: rules.clone(),
            names: told_apart(seats, earlier),
            phase: Phase::Placing,
            to_place: Vec::new(),
            turn: None,
            shots_left: 0,
            tiles_due: 0,
            points: None,
            ending: None,
            winner: None,
            hinted: false,
            series: earlier,
            // The first player's own fleet comes first, as in a game's layouts.
            boards: shooters.iter().rev().copied().map(target_of).collect(),
            shots: Vec::new(),
        }
    }

    /// Whose it is, or `None` for a spectator's.
    pub fn viewer(&self) -> Option<Player> {
        self.viewer
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What to call `player`. It is printable, and has a number if the other has the same name.
    pub fn name(&self, player: Player) -> &str {
        &self.names[player]
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The players who have not finished placing their ships.
    pub fn to_place(&self) -> &[Player] {
        &self.to_place
    }

    /// Who fires next, while shots are being fired.
    pub fn turn(&self) -> Option<Player> {
        self.turn
    }

    /// The shots left in this turn.
    pub fn shots_left(&self) -> u16 {
        self.shots_left
    }

    /// How many tiles the next move names: 1 unless it is a volley, and 0 while nobody may fire.
    pub fn tiles_due(&self) -> usize {
        self.tiles_due
    }

    /// Both scores, in a game with points.
    pub fn points(&self) -> Option<PerPlayer<Points>> {
        self.points
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Who won, if anybody has.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Whether a player was shown a hint.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// The running score over rematches, with this game once it is over.
    pub fn series(&self) -> Series {
        self.series
    }

    /// The board that `player` fires at.
    pub fn target(&self, player: Player) -> &BoardPicture {
        self.home(player.other()).unwrap_or(&self.boards[0])
    }

    /// The board with `player`'s own fleet, in a game that has one.
    pub fn home(&self, player: Player) -> Option<&BoardPicture> {
        self.boards.iter().find(|board| board.owner() == Some(player))
    }

    /// The shots of both players, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The shots of the last turn of `player`, which may still be going on.
    pub fn last_turn(&self, player: Player) -> &[Shot] {
        board::last_turn(&self.rules, &self.shots, player)
    }
}

/// A number stays with its person when a rematch swaps the seats.
fn told_apart(seats: PerPlayer<&Seat>, earlier: Series) -> PerPlayer<String> {
    let names = PerPlayer::from_fn(|player| seats[player].name().to_string());
    if names[Player::First].to_lowercase() != names[Player::Second].to_lowercase() {
        return names;
    }
    let numbers =
        if earlier.games().is_multiple_of(2) { PerPlayer::new(1, 2) } else { PerPlayer::new(2, 1) };
    PerPlayer::from_fn(|player| format!("{} ({})", names[player], numbers[player]))
}
