//! How a game ends.

use crate::Player;
use core::fmt;

/// How a game ended. `Display` shows `Player 1 won`, `a tie` or `Player 2 resigned`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// This player won. In a solo game, the fleet is sunk.
    Won(Player),
    /// Both have the same points.
    Tie,
    /// This player forfeited, so the other wins, whatever the points.
    Forfeited(Player, Forfeit),
    /// The player of a solo game forfeited, and nobody wins.
    Abandoned(Forfeit),
}

impl Ending {
    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            Self::Forfeited(player, _) => Some(player.other()),
            Self::Tie | Self::Abandoned(_) => None,
        }
    }

    /// Who forfeited and how, if the game was not played out.
    pub const fn forfeit(self) -> Option<(Player, Forfeit)> {
        match self {
            Self::Won(_) | Self::Tie => None,
            Self::Forfeited(player, forfeit) => Some((player, forfeit)),
            Self::Abandoned(forfeit) => Some((Player::First, forfeit)),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.forfeit(), self.winner()) {
            (Some((player, forfeit)), _) => write!(f, "{player} {forfeit}"),
            (None, Some(winner)) => write!(f, "{winner} won"),
            (None, None) => f.write_str("a tie"),
        }
    }
}

/// A way to lose a game that is not played out. `Display` shows `resigned` or `ran out of time`.
///
/// ```
/// use battleship_core::{Forfeit, Game, Player, Rules, SeededRandom};
///
/// let mut game = Game::random(&Rules::classic(), &mut SeededRandom::new(7))?;
/// let ending = game.forfeit(Player::Second, Forfeit::Resigned)?;
/// assert_eq!(ending.winner(), Some(Player::First));
/// assert_eq!(ending.to_string(), "Player 2 resigned");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Forfeit {
    /// The player gave up.
    Resigned,
    /// The player took too long. The core has no clock, so a front-end decides when that is.
    TimedOut,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Resigned => "resigned",
            Self::TimedOut => "ran out of time",
        })
    }
}
