//! All that one viewer may see.

mod board;
mod face;
mod legend;
mod making;
mod phase;
mod series;
mod viewer;

pub use board::{BoardPicture, ShipPicture};
pub use face::Face;
pub(crate) use legend::name_key;
pub use legend::{Hue, Legend};
pub use phase::Phase;
pub use series::Series;
pub use viewer::Viewer;

use alloc::{string::String, vec::Vec};
use battleship_core::{Ending, Letters, Mode, Notation, PerPlayer, Player, Points, Rules, Shot};
use serde::Serialize;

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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Picture {
    viewer: Option<Player>,
    rules: Rules,
    names: PerPlayer<String>,
    phase: Phase,
    to_place: Vec<Player>,
    vacancy: Option<Player>,
    called_off: bool,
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
    #[serde(skip)]
    letters: Letters,
    /// Whether tiles have letters even in a game with one board, as they do on the page.
    #[serde(skip)]
    is_lettered: bool,
}

impl Picture {
    /// Whose it is, or `None` for a spectator's.
    pub fn viewer(&self) -> Option<Player> {
        self.viewer
    }

    /// Sets how the [`words`](crate::words) about this picture name tiles.
    #[must_use]
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// What a letter in a tile means to its reader.
    pub fn letters(&self) -> Letters {
        self.letters
    }

    /// How its reader writes tiles.
    pub fn notation(&self) -> Notation {
        match self.is_lettered {
            true => lettered_notation(&self.rules, self.letters),
            false => notation(&self.rules, self.letters),
        }
    }

    pub(crate) fn lettered(self) -> Self {
        Self { is_lettered: true, ..self }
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

    /// The players who have not finished placing their ships, also one who has yet to join.
    pub fn to_place(&self) -> &[Player] {
        &self.to_place
    }

    /// The seat of a guest who has yet to join.
    pub fn vacancy(&self) -> Option<Player> {
        self.vacancy
    }

    /// Whether the game was given up before its guest joined. Nobody has won it then.
    pub fn is_called_off(&self) -> bool {
        self.called_off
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

    /// The only board, or the first player's own and then the second's.
    pub fn boards(&self) -> &[BoardPicture] {
        &self.boards
    }

    /// The board that `player` fires at.
    pub fn target(&self, player: Player) -> &BoardPicture {
        self.home(player.other()).unwrap_or(&self.boards[0])
    }

    /// The board with `player`'s own fleet, in a game that has one.
    pub fn home(&self, player: Player) -> Option<&BoardPicture> {
        self.boards.iter().find(|board| board.owner() == Some(player))
    }

    /// Whether a shot of `player` at [known water](Face::Water) would be wasted, so that a
    /// front-end may ignore a click there. It is false only when a volley needs more tiles than
    /// could still hold a ship.
    pub fn spares_water(&self, player: Player) -> bool {
        let board = self.target(player);
        let in_doubt = self.rules.size().tiles().filter(|&tile| board.face(tile) == Face::Unshot);
        in_doubt.count() >= self.tiles_due
    }

    /// Under other `names`, which are printable.
    pub(crate) fn renamed(&self, names: PerPlayer<String>) -> Self {
        Self { names, ..self.clone() }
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

/// How a terminal writes tiles for a reader with these `letters`. Games with one board go by
/// numbers there, unless the reader has chosen other letters than the usual.
pub fn notation(rules: &Rules, letters: Letters) -> Notation {
    match letters == Letters::Rows && rules.mode() != Mode::Classic {
        true => Notation::Numbered,
        false => lettered_notation(rules, letters),
    }
}

/// Tiles go by numbers only on a board that is too large for these `letters`.
fn lettered_notation(rules: &Rules, letters: Letters) -> Notation {
    if letters.check(rules.size()).is_ok() { letters.notation() } else { Notation::Numbered }
}
