//! Turns, shots and how a game ends.

use crate::{Player, Points, ShipId, Size, Tile};

/// What a shot did, as far as the rules' [`Disclosure`](crate::Disclosure) tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Outcome {
    /// It fell in the water.
    Miss,
    /// It struck a ship, which is named if the rules name it.
    Hit(Option<ShipId>),
    /// It struck the last unhit tile of this ship.
    Sunk(ShipId),
}

impl Outcome {
    /// Whether it struck a ship, sinking it or not.
    #[inline]
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss)
    }

    /// The ship that it names, if any.
    #[inline]
    pub const fn ship(self) -> Option<ShipId> {
        match self {
            Self::Miss => None,
            Self::Hit(ship) => ship,
            Self::Sunk(ship) => Some(ship),
        }
    }
}

/// Who fires next, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub(super) player: Player,
    pub(super) shots_left: u16,
}

impl Turn {
    /// The player who fires.
    #[inline]
    pub const fn player(self) -> Player {
        self.player
    }

    /// The shots left in this turn, the next one included.
    #[inline]
    pub const fn shots_left(self) -> u16 {
        self.shots_left
    }
}

/// A shot that was fired. It holds nothing that either player may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub(super) turn: Turn,
    pub(super) tile: Tile,
    pub(super) outcome: Outcome,
    pub(super) points: Points,
}

impl Shot {
    /// Who fired it.
    #[inline]
    pub const fn player(self) -> Player {
        self.turn.player
    }

    /// Where it fell.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.tile
    }

    /// What it did.
    #[inline]
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// What it scored: 0 for a miss, and in games without points.
    #[inline]
    pub const fn points(self) -> Points {
        self.points
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This player won. A solo game always ends so.
    Won(Player),
    /// Both have the same points.
    Tie,
}

impl Ending {
    /// The winner, unless it is a tie.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            Self::Tie => None,
        }
    }
}

/// Why a shot was refused. A refused shot changes nothing and keeps the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The tile is not on a board of this size.
    #[error("{0} is outside the {1} board")]
    OffBoard(Tile, Size),
    /// The tile was shot before.
    #[error("{0} has already been shot")]
    AlreadyShot(Tile),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
