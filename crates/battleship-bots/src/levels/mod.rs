//! The four built-in bots.

mod expert;
mod hard;
mod normal;

use crate::{Bot, evidence::Evidence};
use alloc::vec::Vec;
use battleship_core::{RandomSource, Tile, View, random};
use core::{fmt, str::FromStr};

/// The strength of a built-in bot. It parses from, and prints as, its name in lower case.
///
/// Every level plays all rules on any board, always legally. Its shot depends only on the view
/// and the random source, but may differ between versions as the bots get better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// A bot of this level.
    pub fn bot(self) -> Computer {
        Computer { level: self, expert: expert::Expert::default() }
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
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
#[error("the levels are easy, normal, hard and expert")]
#[non_exhaustive]
pub struct UnknownLevel;

/// The built-in [`Bot`] of one [`Level`]. Keep it between games: the expert remembers positions,
/// which makes it faster but never changes its shots.
#[derive(Clone)]
pub struct Computer {
    level: Level,
    expert: expert::Expert,
}

impl Computer {
    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }
}

impl Bot for Computer {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        view.turn().filter(|turn| turn.player() == view.player())?;
        let favourites = match self.level {
            Level::Easy => legal_shots(view),
            Level::Normal => best(view, &normal::scores(&Evidence::gather(view))),
            Level::Hard => best(view, &hard::scores(view, &Evidence::gather(view))),
            Level::Expert => self.expert.favourites(view),
        };
        random::choose(random, &favourites).copied()
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}

fn legal_shots(view: &View<'_>) -> Vec<Tile> {
    let mut tiles = Vec::with_capacity(view.rules().size().area());
    tiles.extend(view.legal_shots());
    tiles
}

/// The legal shots with the highest of `scores`, one for each tile, give or take rounding.
fn best(view: &View<'_>, scores: &[f64]) -> Vec<Tile> {
    let size = view.rules().size();
    let score = |tile: Tile| size.index(tile).map_or(f64::MIN, |at| scores[at]);
    let mut tiles = legal_shots(view);
    let top = tiles.iter().map(|&tile| score(tile)).fold(f64::MIN, f64::max);
    tiles.retain(|&tile| score(tile) >= top - top.abs() * 1e-9);
    tiles
}
