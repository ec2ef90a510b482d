//! Each tile's chance of holding a ship.

mod cache;
pub(crate) mod census;
mod count;
#[cfg(test)]
mod crosscheck;
mod estimate;
mod explained;
mod last_three;
mod room;
pub(crate) mod search;
pub(crate) mod sweep;
mod symmetry;
mod tracker;
pub(crate) mod witness;

pub use cache::{Counted, OddsCache, Position};
pub use count::Count;
pub use explained::Explained;
pub use tracker::Tracker;

use crate::{
    density,
    evidence::{Beliefs, Evidence, Mark},
};
use alloc::vec::Vec;
use battleship_core::{Size, Tile, View};
use census::Census;

/// The layouts that agree with all that a player has seen, and what they say of each tile.
///
/// Every such layout counts as equally likely, as random layouts are. The result is exact, in under
/// a second, in every position of every [`RuleSet`](battleship_core::RuleSet), and under other
/// rules while a fixed bound on work allows, which takes a few seconds to reach. Otherwise it is a
/// repeatable estimate from sampled layouts, with a [`margin`](Odds::margin).
///
/// ```
/// use battleship_bots::{Count, Odds};
/// use battleship_core::{Player, Rules, Tile, View};
///
/// let odds = Odds::of(&View::opening(&Rules::classic(), Player::First));
/// assert_eq!(odds.layouts().exact(), Some(30_093_975_536));
/// assert_eq!(format!("{:.4}", odds.chance(Tile::new(4, 4))), "0.2136");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    size: Size,
    layouts: Count,
    chances: Vec<f64>,
    margin: f64,
}

impl Odds {
    /// The odds on the board that the view's player fires at. To follow a game, a [`Tracker`] is quicker.
    pub fn of(view: &View<'_>) -> Self {
        Tracker::new().odds(view)
    }

    pub(crate) fn with_beliefs(
        view: &View<'_>,
        evidence: &Evidence,
        tracker: &mut Tracker,
    ) -> (Self, Beliefs) {
        let (census, margin) = (tracker
            .census(evidence)
            .or_else(|| Census::patiently(evidence))
            .map(|census| (census, 0.0)))
        .or_else(|| estimate::sample(evidence, estimate::WORK, 0))
        .unwrap_or_else(|| match Explained::by_looking(view, evidence) {
            Explained::No => (Census::of_nothing(evidence), 0.0),
            _ => (
                Census {
                    layouts: Count::UNKNOWN,
                    beliefs: evidence.normalise(density::weights(evidence)),
                },
                1.0,
            ),
        });
        let mut chances = evidence.per_tile(&census.beliefs, |_| 1.0);
        for (chance, mark) in chances.iter_mut().zip(&evidence.marks) {
            // Sums of fractions can miss 1 by a rounding error.
            let is_certain = *chance > 1.0 - 1e-13 || matches!(mark, Mark::Hit | Mark::Settled);
            *chance = if is_certain && census.has_layouts() { 1.0 } else { *chance };
        }
        (Self { size: evidence.size, layouts: census.layouts, chances, margin }, census.beliefs)
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of layouts. Ships of equal length count as different ships.
    pub fn layouts(&self) -> Count {
        self.layouts
    }

    /// How far a chance may be off: each is within this of the truth 19 times in 20.
    ///
    /// It is 0 where every layout was counted, even if their number is too large to be exact. It is
    /// 1 where sampling found too few layouts to tell, or none, and the chances mean little.
    pub fn margin(&self) -> f64 {
        self.margin
    }

    /// Whether every layout was counted, and [`Count::exact`] has their number.
    pub fn is_exact(&self) -> bool {
        self.layouts.exact().is_some()
    }

    /// The chance, from 0 to 1, that `tile` holds a ship. It is 1 for a hit, and 0 for a miss,
    /// off the board, or if no layout agrees with the view.
    pub fn chance(&self, tile: Tile) -> f64 {
        self.size.index(tile).map_or(0.0, |index| self.chances[index])
    }
}
