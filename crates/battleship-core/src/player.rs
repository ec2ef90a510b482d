//! The two players, data for each, and their names.

use crate::printable;
use alloc::string::{String, ToString};
use core::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

/// A player, by order of play. A solo game has only [`Player::First`].
/// `Display` shows `Player 1` or `Player 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Player {
    /// Fires first.
    First,
    /// Fires second.
    Second,
}

impl Player {
    /// Both players, in order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The other player.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(PerPlayer::new("Player 1", "Player 2")[*self])
    }
}

/// One value for each player, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PerPlayer<T>([T; 2]);

impl<T> PerPlayer<T> {
    /// The first player's value and the second's.
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    /// Makes each player's value with `make`.
    pub fn from_fn(make: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(make))
    }
}

impl<T> Index<Player> for PerPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for PerPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}

/// A player's name: any text that is not blank, of at most [`PlayerName::MAX_CHARS`] characters.
///
/// The text is kept as given, less the spaces around it. `Display` shows it [`printable`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct PlayerName(String);

impl PlayerName {
    /// The length of the longest name.
    pub const MAX_CHARS: usize = 100;

    /// Checks a name.
    ///
    /// # Errors
    /// If it is blank or too long.
    pub fn new(name: &str) -> Result<Self, NameError> {
        match name.trim() {
            "" => Err(NameError::Blank),
            name if name.chars().count() > Self::MAX_CHARS => Err(NameError::TooLong),
            name => Ok(Self(name.into())),
        }
    }

    /// The name as it is stored, which may hold control characters.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// `Player 1` or `Player 2`.
impl From<Player> for PlayerName {
    fn from(player: Player) -> Self {
        Self(player.to_string())
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        Self::new(name)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.0))
    }
}

/// Why a text is not a [`PlayerName`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or only spaces.
    #[error("a name cannot be blank")]
    Blank,
    /// It is longer than [`PlayerName::MAX_CHARS`].
    #[error("a name has at most {} characters", PlayerName::MAX_CHARS)]
    TooLong,
}
