//! Points and the systems that award them.

use crate::{Outcome, Player, ValueError, error::named};
use core::{fmt, iter::Sum, ops::Add, str::FromStr};

/// A number of points. Sums saturate, though no game comes near the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Points(u32);

impl Points {
    /// This many points.
    #[inline]
    pub const fn new(points: u32) -> Self {
        Self(points)
    }

    /// The number.
    #[inline]
    pub const fn get(self) -> u32 {
        self.0
    }

    /// What a shot scores on a ship that is worth `per_hit`: double for the sinking.
    #[inline]
    pub(super) fn for_shot(per_hit: u16, outcome: Outcome) -> Self {
        Self(u32::from(per_hit) * if matches!(outcome, Outcome::Sunk(_)) { 2 } else { 1 })
    }
}

impl Add for Points {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self(0), Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What hits score in a shared game. In every system a sinking hit scores double.
/// It prints as, and parses from, its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Scoring {
    /// By the ship's length, for both players: 20 for 5 tiles or more, 30 for 4, 40 for 3,
    /// 60 for 2 and 120 for 1.
    #[default]
    Equal,
    /// As `Equal`, and one more for the second player, which offsets the first move.
    Compensated,
    /// The table given to [`RulesBuilder::points`](crate::RulesBuilder::points).
    Custom,
}

impl Scoring {
    /// What a built-in system gives `player` for a hit on a ship of `length`.
    pub(super) fn per_hit(self, player: Player, length: u8) -> u16 {
        let base = match length {
            1 => 120,
            2 => 60,
            3 => 40,
            4 => 30,
            _ => 20,
        };
        base + u16::from(self == Self::Compensated && player == Player::Second)
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Equal => "equal",
            Self::Compensated => "compensated",
            Self::Custom => "custom",
        })
    }
}

impl FromStr for Scoring {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        named([Self::Equal, Self::Compensated, Self::Custom], text, "equal, compensated or custom")
    }
}
