//! Turns, shots and how a game ends.

use crate::{Player, Points, ShipId, Size, Tile};
use core::{fmt, hint::select_unpredictable, num::NonZeroU32};

/// What a shot did, as far as the rules' [`Disclosure`](crate::Disclosure) tells.
///
/// These three are all that a shot can do, so matching on them needs no wildcard.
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

/// `miss`, `hit` or `sunk`. A ship's name comes from [`Fleet::ship`](crate::Fleet::ship).
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Miss => "miss",
            Self::Hit(_) => "hit",
            Self::Sunk(_) => "sunk",
        })
    }
}

/// Who fires next, and how often.
// The player is the lowest bit, and the shots left are the rest. Every shot reads the turn that
// the last one wrote, and a processor does that fastest with a single word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(NonZeroU32);

impl Turn {
    /// `shots` is at least 1.
    #[inline]
    pub(super) fn new(player: Player, shots: u16) -> Self {
        Self(NonZeroU32::new(u32::from(shots) << 1 | player as u32).unwrap_or(NonZeroU32::MIN))
    }

    #[inline]
    pub(super) const fn has_more_shots(self) -> bool {
        self.0.get() >= 4
    }

    #[inline]
    pub(super) fn less_a_shot(self) -> Self {
        Self(NonZeroU32::new(self.0.get() - 2).unwrap_or(self.0))
    }

    /// The player who fires.
    #[inline]
    pub const fn player(self) -> Player {
        if self.0.get() & 1 == 0 { Player::First } else { Player::Second }
    }

    /// The shots left in this turn, the next one included.
    #[inline]
    pub const fn shots_left(self) -> u16 {
        (self.0.get() >> 1) as u16
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut turn = f.debug_struct("Turn");
        turn.field("player", &self.player()).field("shots_left", &self.shots_left()).finish()
    }
}

/// A shot that was fired. It holds nothing that either player may not know.
// One word, so that entering it is one write and a history is cheap to clone. From the lowest bit:
// the turn (17 bits), the answer (15), the row (8), the column (8) and the points of one hit (16).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shot(u64);

/// The answers: a miss, an unnamed hit, and then a hit on and the sinking of each ship in turn.
const MISS: u64 = 0;
const HIT: u64 = 1;
const NAMED: u64 = 2;

impl Shot {
    #[inline]
    pub(super) fn miss(turn: Turn, tile: Tile) -> Self {
        Self(u64::from(turn.0.get()) | u64::from(tile.row()) << 32 | u64::from(tile.column()) << 40)
    }

    /// `ship` is kept only if `outcome` names it.
    #[inline]
    pub(super) fn hit(
        turn: Turn,
        tile: Tile,
        ship: ShipId,
        outcome: Outcome,
        points: Points,
    ) -> Self {
        let sinks = matches!(outcome, Outcome::Sunk(_));
        let named = NAMED + 2 * ship.index() as u64 + u64::from(sinks);
        let answer = select_unpredictable(outcome.ship().is_some(), named, HIT);
        Self(
            Self::miss(turn, tile).0
                | answer << 17
                | u64::from(points.get() >> u8::from(sinks)) << 48,
        )
    }

    #[inline]
    pub(super) fn turn(self) -> Turn {
        Turn::new(self.player(), (self.0 >> 1) as u16)
    }

    /// Who fired it.
    #[inline]
    pub const fn player(self) -> Player {
        if self.0 & 1 == 0 { Player::First } else { Player::Second }
    }

    /// Where it fell.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile::new((self.0 >> 32) as u8, (self.0 >> 40) as u8)
    }

    /// What it did.
    #[inline]
    pub const fn outcome(self) -> Outcome {
        match self.0 >> 17 & 0x7fff {
            MISS => Outcome::Miss,
            HIT => Outcome::Hit(None),
            named => {
                let ship = ShipId::new((named - NAMED) as usize / 2);
                if named % 2 == 0 { Outcome::Hit(Some(ship)) } else { Outcome::Sunk(ship) }
            }
        }
    }

    /// What it scored: 0 for a miss, and in games without points.
    #[inline]
    pub const fn points(self) -> Points {
        Points::new(((self.0 >> 48) as u32) << matches!(self.outcome(), Outcome::Sunk(_)) as u8)
    }
}

impl fmt::Debug for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shot")
            .field("player", &self.player())
            .field("tile", &self.tile())
            .field("outcome", &self.outcome())
            .field("points", &self.points())
            .finish()
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This player won. In a solo game, the fleet is sunk.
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
