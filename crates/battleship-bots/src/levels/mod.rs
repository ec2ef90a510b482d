//! The four built-in bots.

mod expert;
mod hard;
mod normal;

use crate::{
    Bot, density,
    evidence::Evidence,
    volley::{best, spread},
};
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

impl Computer {
    /// The legal shots that it likes best, all equally.
    fn favourites(&mut self, view: &View<'_>) -> Vec<Tile> {
        match self.level {
            Level::Easy => view.legal_shots().collect(),
            Level::Normal => best(view, &normal::scores(&Evidence::gather(view)), &[]),
            Level::Hard => best(view, &hard::scores(view, &Evidence::gather(view)), &[]),
            Level::Expert => self.expert.favourites(view),
        }
    }

    fn volley(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Vec<Tile> {
        let (evidence, count) = (Evidence::gather(view), view.tiles_due());
        let pick = |tied: &[Tile]| random::choose(random, tied).copied();
        match self.level {
            Level::Easy | Level::Normal => {
                let ranks = (self.level == Level::Normal).then(|| normal::scores(&evidence));
                let rank = |tile: &Tile| {
                    ranks.as_ref().zip(evidence.size.index(*tile)).map_or(0.0, |(all, at)| all[at])
                };
                let mut tiles: Vec<Tile> = view.legal_shots().collect();
                random::shuffle(random, &mut tiles);
                tiles.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
                tiles.truncate(count);
                tiles
            }
            Level::Hard => {
                let score = |evidence: &Evidence, weights: &_| hard::rate(view, evidence, weights);
                spread(view, &evidence, density::weights(&evidence), count, score, pick)
            }
            Level::Expert => self.expert.volley(view, &evidence, pick),
        }
    }
}

impl Bot for Computer {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        view.turn().filter(|turn| turn.player() == view.player())?;
        random::choose(random, &self.favourites(view)).copied()
    }

    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        view.turn().filter(|turn| turn.player() == view.player())?;
        match view.tiles_due() {
            1 => self.choose(view, random).map(|tile| [tile].into()),
            _ => Some(self.volley(view, random)),
        }
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}
