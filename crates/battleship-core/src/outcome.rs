//! The answer to a shot.

use crate::ShipId;
use core::fmt;

/// What a shot did, as far as the rules' [`Disclosure`](crate::Disclosure) tells.
///
/// These three are all that a shot can do, so matching on them needs no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
