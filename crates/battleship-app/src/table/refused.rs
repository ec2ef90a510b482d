//! Why an action changed nothing.

use crate::{picture::Picture, words};
use alloc::{
    format,
    string::{String, ToString},
};
use battleship_core::{FitError, LayoutFault, ParseError, Refusal};

/// An action was not taken, and nothing changed. `Display` is a sentence for the player, in the
/// game's own notation and names. It tells nothing that the player may not know.
///
/// ```
/// use battleship_app::{Action, Cause, Ports, Setup, Table};
/// use battleship_core::{Player, Refusal, Tile};
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let refused = table.act(Player::Second, Action::Fire(vec![Tile::new(0, 0)])).unwrap_err();
/// assert_eq!(refused.to_string(), "It is not Player 2's turn.");
/// assert_eq!(refused.cause(), &Cause::Move(Refusal::OutOfTurn(Player::Second)));
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct Refused {
    cause: Cause,
    sentence: String,
}

impl Refused {
    pub(super) fn new(cause: Cause, picture: impl FnOnce() -> Picture) -> Self {
        let sentence = match &cause {
            Cause::Move(refusal) => words::refusal(&picture(), *refusal),
            Cause::Misplaced(fault) => words::misplacement(fault),
            Cause::Layout(error) => error.to_string(),
            Cause::NoRoom(error) => {
                format!("{} Move a ship, or clear the board.", words::sentence(error))
            }
            Cause::NotPlacing => "The ships are already placed.".into(),
            Cause::NotStarted => "The game has not started yet.".into(),
            Cause::Vacant => "The other player has not joined yet.".into(),
            Cause::NoVacancy => "Both seats are taken.".into(),
            Cause::NoHints => "There are no hints in a game between two screens.".into(),
            Cause::NotOver => "The game is not over yet.".into(),
            Cause::NotAPerson => "No person plays that seat.".into(),
        };
        Self { cause, sentence }
    }

    /// Why, for a program.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

/// The reason in a [`Refused`], which has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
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
    /// A hint was asked for by people who sit apart.
    NoHints,
    /// A rematch was asked for before the end.
    NotOver,
    /// The seat is a computer's, or the solo game's empty one.
    NotAPerson,
}

impl From<Refusal> for Cause {
    fn from(refusal: Refusal) -> Self {
        Self::Move(refusal)
    }
}

impl From<LayoutFault> for Cause {
    fn from(fault: LayoutFault) -> Self {
        Self::Misplaced(fault)
    }
}
