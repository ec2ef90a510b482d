//! Why a table changed nothing.

use crate::{picture::Picture, words};
use alloc::{
    format,
    string::{String, ToString},
};
use battleship_core::{FitError, LayoutFault, ParseError, Refusal};

/// An action was not taken, and nothing changed. `Display` is a sentence for the player, in the
/// game's own notation and names; only the faults of a layout's text are in that format's. It tells
/// nothing that the player may not know.
///
/// ```
/// use battleship_app::{Action, TableCause, Ports, Setup, Table};
/// use battleship_core::{Player, Refusal, Tile};
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let refused = table.act(Player::Second, Action::Fire(vec![Tile::new(0, 0)])).unwrap_err();
/// assert_eq!(refused.to_string(), "It is not Player 2's turn.");
/// assert_eq!(refused.cause(), &TableCause::Move(Refusal::OutOfTurn(Player::Second)));
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct TableError {
    cause: TableCause,
    sentence: String,
}

impl TableError {
    pub(super) fn new(cause: TableCause, picture: impl FnOnce() -> Picture) -> Self {
        let sentence = match &cause {
            TableCause::Move(refusal) => words::refusal(&picture(), *refusal),
            TableCause::Misplaced(fault) => words::misplacement(fault),
            TableCause::Layout(error) => error.to_string(),
            TableCause::NoRoom(error) => {
                format!("{} Move a ship, or clear the board.", words::sentence(error))
            }
            TableCause::NotPlacing => "The ships are already placed.".into(),
            TableCause::NotStarted => "The game has not started yet.".into(),
            TableCause::Vacant => "The other player has not joined yet.".into(),
            TableCause::NoVacancy => "Both seats are taken.".into(),
            TableCause::CalledOff => words::CALLED_OFF.into(),
            TableCause::NoHints => "There are no hints when the players sit apart.".into(),
            TableCause::NotOver => "The game is not over yet.".into(),
            TableCause::NotAPerson => "No person plays that seat.".into(),
        };
        Self { cause, sentence }
    }

    /// Why, for a program.
    pub fn cause(&self) -> &TableCause {
        &self.cause
    }
}

/// The reason in a [`TableError`].
///
/// ```
/// use battleship_app::{Ports, Setup, Table, TableCause};
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// assert_eq!(table.rematch().unwrap_err().cause(), &TableCause::NotOver);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableCause {
    /// The rules do not allow the move.
    Move(Refusal),
    /// A ship may not go there, or is not placed yet.
    Misplaced(LayoutFault),
    /// The text is not a layout for this game.
    Layout(ParseError),
    /// The other ships found no room.
    NoRoom(FitError),
    /// The player has no ships to place now.
    NotPlacing,
    /// Ships are still being placed.
    NotStarted,
    /// The guest has not joined yet.
    Vacant,
    /// Somebody asked to join, and no seat is free.
    NoVacancy,
    /// The game was given up before its guest joined.
    CalledOff,
    /// A hint was asked for by people who sit apart.
    NoHints,
    /// A rematch was asked for before the end.
    NotOver,
    /// The seat is a computer's, or empty.
    NotAPerson,
}

impl From<Refusal> for TableCause {
    fn from(refusal: Refusal) -> Self {
        Self::Move(refusal)
    }
}

impl From<LayoutFault> for TableCause {
    fn from(fault: LayoutFault) -> Self {
        Self::Misplaced(fault)
    }
}
