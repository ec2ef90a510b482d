//! What tells games apart.

use crate::{RandomSource, ValueError};
use core::{fmt, str::FromStr};

/// Tells one started game from every other. It prints as, and parses from, hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u128);

impl GameId {
    /// The id with this number.
    pub const fn new(number: u128) -> Self {
        Self(number)
    }

    /// A fresh id. Draw it from real entropy, not from the game's seed, or two games with one
    /// seed will count as one.
    pub fn random(random: &mut (impl RandomSource + ?Sized)) -> Self {
        Self(u128::from(random.next_u64()) << 64 | u128::from(random.next_u64()))
    }

    /// Its number.
    pub const fn get(self) -> u128 {
        self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let wrong = |_| ValueError::new(text, "a game's id, of up to 32 hexadecimal digits");
        u128::from_str_radix(text, 16).map(Self).map_err(wrong)
    }
}
