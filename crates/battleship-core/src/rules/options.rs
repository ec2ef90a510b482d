//! The choices that rules are made of.

use crate::{Outcome, Player, ShipId, ValueError, error::named};
use core::{fmt, str::FromStr};

/// Who plays, on which boards, and who wins. It prints as, and parses from, its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mode {
    /// One player sinks one hidden fleet.
    Solo,
    /// Two players fire at one hidden fleet until it is sunk. More points wins.
    Shared,
    /// Each of two players hides a fleet. The first to sink the other's wins.
    Classic,
}

impl Mode {
    /// The number of boards, and so of layouts, that a game has.
    #[inline]
    pub const fn boards(self) -> usize {
        match self {
            Self::Solo | Self::Shared => 1,
            Self::Classic => 2,
        }
    }

    /// Who takes part, in order of play.
    pub const fn players(self) -> &'static [Player] {
        match self {
            Self::Solo => &[Player::First],
            Self::Shared | Self::Classic => &Player::BOTH,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solo => "solo",
            Self::Shared => "shared",
            Self::Classic => "classic",
        })
    }
}

impl FromStr for Mode {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        named([Self::Solo, Self::Shared, Self::Classic], text, "solo, shared or classic")
    }
}

/// How many shots a turn has. [`Firing`] says when they are answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Salvo {
    /// One.
    #[default]
    Off,
    /// This many, which is at least one.
    Fixed(u16),
    /// One for each of the player's own ships afloat. Classic games only.
    PerShipAfloat,
}

/// When the shots of a [`Salvo`] are answered.
///
/// ```
/// use battleship_core::{Firing, Game, Mode, Player, Rules, Salvo, SeededRandom, Tile};
///
/// let rules = Rules::builder(Mode::Classic).salvo(Salvo::Fixed(2)).firing(Firing::Volley).build()?;
/// let mut game = Game::random(&rules, &mut SeededRandom::new(7))?;
/// assert!(game.tiles_due() == 2 && game.fire(Tile::new(0, 0)).is_err());
/// assert_eq!(game.fire_as(Player::First, &[Tile::new(0, 0), Tile::new(5, 5)])?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Firing {
    /// Each before the next is chosen.
    #[default]
    OneByOne,
    /// Only when all are named. A volley has as many different tiles as the turn has shots, or all
    /// that are left. It is answered in the order given, and stops at the shot that ends the game.
    Volley,
}

/// What a hit does to the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum AfterHit {
    /// It uses up a shot, as a miss does.
    #[default]
    NoExtraShot,
    /// It earns another shot, so that only misses use up a turn.
    FireAgain,
}

/// What a shot tells the players beyond hit or miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Disclosure {
    /// Nothing: a sinking looks like any other hit.
    HitsOnly,
    /// A sinking is announced and names its ship. Other hits do not.
    Sinkings,
    /// Every hit names its ship, and a sinking is announced.
    Ships,
}

impl Disclosure {
    /// The answer to a hit on `ship`. `tiles_left` is how many more of its tiles must be hit for it
    /// to sink.
    #[inline]
    pub const fn outcome(self, ship: ShipId, tiles_left: u8) -> Outcome {
        match (self, tiles_left) {
            (Self::Sinkings | Self::Ships, 0) => Outcome::Sunk(ship),
            (Self::Ships, _) => Outcome::Hit(Some(ship)),
            (Self::HitsOnly | Self::Sinkings, _) => Outcome::Hit(None),
        }
    }
}
