//! What the assistant can be told.

use alloc::vec::Vec;
use battleship_bots::{Clue, Position, PositionError};
use battleship_core::{Disclosure, Outcome, Rules, ShipId, Tile};
use core::{fmt, num::NonZeroU16};
use serde::{Deserialize, Serialize};

/// One thing to tell an [`Assistant`](crate::Assistant). A typed line and a tap are two ways to make one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// You fired a shot, and got this answer.
    Answer(Report),
    /// The answer to an earlier shot was really this one. The later answers stay.
    Correct(Report),
    /// You did not fire at this tile after all.
    Forget(Tile),
    /// The opponent fired at this tile of your own board.
    Receive(Tile),
    /// The opponent did not fire at this tile after all.
    ForgetReceived(Tile),
    /// Start a new volley of this many shots, and keep that size.
    VolleySize(NonZeroU16),
    /// Take the last change back.
    Undo,
    /// Put back what the last undo took back.
    Redo,
    /// List the answers.
    History,
}

/// The answer to one of your shots, exactly as you stated it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// Where the shot fell.
    pub tile: Tile,
    /// What the opponent said.
    pub answer: Answer,
    /// The ships that fit the name or length that came with the answer. It is empty if none came.
    #[serde(default)]
    pub ships: Vec<ShipId>,
}

impl Report {
    /// An answer that names no ship.
    pub fn new(tile: Tile, answer: Answer) -> Self {
        Self { tile, answer, ships: Vec::new() }
    }

    /// The same answer, about one of `ships`.
    #[must_use]
    pub fn about(self, ships: impl IntoIterator<Item = ShipId>) -> Self {
        Self { ships: ships.into_iter().collect(), ..self }
    }

    /// The position that follows `before` with this answer.
    ///
    /// # Errors
    /// As for [`Position::after`].
    pub fn applied_to(&self, before: &Position) -> Result<Position, PositionError> {
        match (self.answer, &self.ships[..]) {
            (Answer::Hit, &[ship]) => before.after(self.tile, Outcome::Hit(Some(ship))),
            (Answer::Sunk, &[ship]) => before.after(self.tile, Outcome::Sunk(ship)),
            _ => before.after_clue(self.tile, &self.clue(before.rules())),
        }
    }

    pub(super) fn clue(&self, rules: &Rules) -> Clue {
        let tells_sinkings = rules.disclosure() != Disclosure::HitsOnly;
        let hit = |sank| Clue::Hit { ships: self.ships.clone(), sank };
        match self.answer {
            Answer::Miss => Clue::Miss,
            Answer::Hit => hit(tells_sinkings.then_some(false)),
            Answer::Sunk => hit(Some(true)),
        }
    }
}

/// What the opponent says to a shot, apart from a ship's name. It prints as `miss`, `hit` or `sunk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// The shot fell in the water.
    Miss,
    /// It struck a ship.
    Hit,
    /// It sank a ship.
    Sunk,
}

impl Answer {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Miss, Self::Hit, Self::Sunk];
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Miss => Self::Miss,
            Outcome::Hit(_) => Self::Hit,
            Outcome::Sunk(_) => Self::Sunk,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
        })
    }
}
