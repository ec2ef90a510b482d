//! The names of the built-in bots.

use battleship_core::{PlayerName, Seat};
use core::{fmt, str::FromStr};

/// The strength of a built-in bot. It parses from, and prints as, its name in lower case.
///
/// Every level plays all rules on any board, always legally. Its shot depends only on the view,
/// the random source and what the master has learnt, but may differ between versions as the bots get better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Level {
    /// Fires at random.
    Easy,
    /// Hunts at random among the tiles that can hold a ship, and finishes what is hit.
    Normal,
    /// Fires where the most places of ships overlap or, for points, where it expects the most.
    Hard,
    /// Uses exact odds and looks ahead: to the end of the hunt, or to the other player's reply.
    Expert,
    /// Looks further ahead, hides its fleet with care, and learns its opponent's habits from the
    /// games that it is told of through [`Bot::learn`](crate::Bot::learn).
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Master];

    /// A seat for a bot of this level that has learnt nothing.
    pub fn seat(self, name: PlayerName) -> Seat {
        Seat::computer(name, self.name())
    }

    /// The level that plays `seat`. `None` for a person, and for somebody else's bot.
    ///
    /// ```
    /// use battleship_bots::Level;
    /// use battleship_core::Seat;
    ///
    /// assert_eq!(Level::of(&Level::Hard.seat("Hal".parse()?)), Some(Level::Hard));
    /// assert_eq!(Level::of(&Seat::person("Ada".parse()?)), None);
    /// # Ok::<(), battleship_core::NameError>(())
    /// ```
    pub fn of(seat: &Seat) -> Option<Self> {
        seat.bot()?.split(';').next()?.parse().ok()
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownLevel)
    }
}

/// A text names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, normal, hard, expert and master")]
#[non_exhaustive]
pub struct UnknownLevel;
