//! A shot with its answer.

use super::turn::Turn;
use crate::{Outcome, Player, Points, ShipId, Tile};
use core::{fmt, hint::select_unpredictable};

/// A shot that was fired. It holds nothing that either player may not know.
/// `Display` shows `Player 1 fired at 3*2: hit, +20 points`.
// One word, so that entering it is one write and a history is cheap to clone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "import('./shapes.js').Shot"))]
pub struct Shot(u64);

/// A run of bits in a [`Shot`].
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

const TURN: Field = Field { shift: 0, bits: 17 };
const ANSWER: Field = TURN.next(15);
const ROW: Field = ANSWER.next(8);
const COLUMN: Field = ROW.next(7);
const POINTS: Field = COLUMN.next(17);

impl Field {
    const fn next(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    #[inline]
    const fn pack(self, value: u32) -> u64 {
        (value as u64) << self.shift
    }

    #[inline]
    const fn of(self, shot: Shot) -> u32 {
        (shot.0 >> self.shift) as u32 & ((1 << self.bits) - 1)
    }
}

/// The answers: a miss, an unnamed hit, and then a hit on and the sinking of each ship in turn.
const MISS: u32 = 0;
const HIT: u32 = 1;
const NAMED: u32 = 2;

impl Shot {
    /// `tile` is on a board.
    #[inline]
    pub(crate) fn miss(turn: Turn, tile: Tile) -> Self {
        Self(
            TURN.pack(turn.bits())
                | ROW.pack(tile.row().into())
                | COLUMN.pack(tile.column().into()),
        )
    }

    /// `ship` is kept only if `outcome` names it.
    #[inline]
    pub(crate) fn hit(
        turn: Turn,
        tile: Tile,
        ship: ShipId,
        outcome: Outcome,
        points: Points,
    ) -> Self {
        let sinks = matches!(outcome, Outcome::Sunk(_));
        let named = NAMED + 2 * ship.index() as u32 + u32::from(sinks);
        let answer = select_unpredictable(outcome.ship().is_some(), named, HIT);
        Self(Self::miss(turn, tile).0 | ANSWER.pack(answer) | POINTS.pack(points.get()))
    }

    /// The turn as it stood when this was fired.
    #[inline]
    pub const fn turn(self) -> Turn {
        Turn::from_bits(TURN.of(self))
    }

    /// Who fired it.
    #[inline]
    pub const fn player(self) -> Player {
        self.turn().player()
    }

    /// Where it fell.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile::new(ROW.of(self) as u8, COLUMN.of(self) as u8)
    }

    /// What it did.
    #[inline]
    pub const fn outcome(self) -> Outcome {
        match ANSWER.of(self) {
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
        Points::new(POINTS.of(self))
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} fired at {}: {}", self.player(), self.tile(), self.outcome())?;
        match self.points().get() {
            0 => Ok(()),
            1 => f.write_str(", +1 point"),
            points => write!(f, ", +{points} points"),
        }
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
