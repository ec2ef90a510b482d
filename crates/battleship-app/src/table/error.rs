//! Why a table changed nothing.

use crate::{picture::Picture, words};
use alloc::{boxed::Box, format, string::String};
use battleship_core::{FitError, LayoutFault, Letters, Player, Refusal};
use core::time::Duration;

/// Why an action was refused. Nothing has changed. The message uses the players' names and gives no
/// secret away. [`words::sentence`] makes it ready to show.
///
/// ```
/// use battleship_app::{Action, TableCause, Ports, Setup, Table};
/// use battleship_core::{Player, Refusal, Tile};
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let refused = table.act(Player::Second, Action::Fire(vec![Tile::new(0, 0)])).unwrap_err();
/// assert_eq!(refused.to_string(), "it is not Player 2's turn");
/// assert_eq!(refused.cause(), &TableCause::Move(Refusal::OutOfTurn(Player::Second)));
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Letters::default()))]
pub struct TableError {
    cause: TableCause,
    /// For a cause that names a tile or a player.
    picture: Option<Box<Picture>>,
}

impl TableError {
    pub(super) fn new(cause: TableCause, picture: impl FnOnce() -> Picture) -> Self {
        let needs_picture = matches!(cause, TableCause::Move(_) | TableCause::OtherPlayer(_));
        Self { picture: needs_picture.then(|| picture().into()), cause }
    }

    pub(crate) fn lettered(self) -> Self {
        Self { picture: self.picture.map(|it| it.lettered().into()), ..self }
    }

    /// Why, for a person who reads tiles in these `letters`.
    pub fn message(&self, letters: Letters) -> String {
        let picture = self.picture.clone().map(|picture| picture.with_letters(letters));
        match &self.cause {
            TableCause::Move(refusal) => {
                picture.map(|it| words::refused_move(&it, *refusal)).unwrap_or_default()
            }
            TableCause::Misplaced(fault) => words::misplacement(fault),
            TableCause::Layout(why) => why.clone(),
            TableCause::NoRoom(error) => format!("{error}; move a ship, or clear the board"),
            TableCause::NotPlacing => "the ships are already placed".into(),
            TableCause::NotStarted => "the game has not started yet".into(),
            TableCause::Vacant => "the other player has not joined yet".into(),
            TableCause::NoVacancy => "somebody has already taken the seat".into(),
            TableCause::CalledOff => words::CALLED_OFF.into(),
            TableCause::NoHints => "there are no hints when the players sit apart".into(),
            TableCause::NotOver => "the game is not over yet".into(),
            TableCause::NotAPerson => "no person plays that seat".into(),
            TableCause::NoCurtain => "there is nothing more to be shown".into(),
            TableCause::NoRematch => "a rematch takes a finished game, and both players".into(),
            TableCause::NobodyAway => {
                "a game can be claimed only from a friend who is away on their turn".into()
            }
            TableCause::ClaimTooSoon(left) => {
                let seconds =
                    usize::try_from(left.as_secs()).unwrap_or(usize::MAX).saturating_add(1);
                format!("the game can be claimed in {}", words::counted(seconds, "second"))
            }
            TableCause::OtherRound => "that was meant for an earlier game".into(),
            TableCause::OtherPlayer(meant) => {
                let name = picture.as_ref().map_or("", |picture| picture.name(*meant));
                format!("that was meant for {name}, and would not count as theirs")
            }
            TableCause::OtherPosition => "that was meant for another position".into(),
        }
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
    /// The layout does not suit this game, for this reason.
    Layout(String),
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
    /// Somebody asked to hold a [`Screen`](crate::Screen) that hides nothing from them.
    NoCurtain,
    /// A [`Party`](crate::Party) has no finished game to play again.
    NoRematch,
    /// A game was claimed that does not wait for an absent friend.
    NobodyAway,
    /// The game can be claimed only after this much longer.
    ClaimTooSoon(Duration),
    /// The action was meant for another round.
    OtherRound,
    /// The action was meant for this player, whose action it would not be.
    OtherPlayer(Player),
    /// The action was meant for a game with another number of shots.
    OtherPosition,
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
