//! Each tile's chance of holding a ship.

mod cache;
#[cfg(test)]
mod crosscheck;
pub(crate) mod estimate;
pub(crate) mod exact;
mod last_three;
mod layout_count;
pub(crate) mod places;
mod possibility;
mod room;
mod search;
pub(crate) mod sweep;
mod symmetry;
mod tracker;
pub(crate) mod witness;

pub use cache::SharedCache;
pub use layout_count::LayoutCount;
pub use possibility::Possibility;
pub use tracker::Tracker;

use crate::{
    TileValues,
    evidence::{Evidence, Mark},
};
use battleship_core::{Size, Tile, View};
use places::PlaceOdds;

/// Sums of fractions can miss 0 or 1 by this much.
pub(crate) const ROUNDING: f64 = 1e-13;

/// Each tile's chance of holding a ship, over all the layouts that fit what a player has seen.
///
/// Every such layout counts as equally likely, as random layouts are. The result is exact, in under
/// a second, in every position of every [`RuleSet`](battleship_core::RuleSet), and under other
/// rules while a fixed bound on work allows, which takes a few seconds to reach. Otherwise it is a
/// repeatable estimate from sampled layouts, with a [`margin`](Odds::margin).
///
/// ```
/// use battleship_bots::Odds;
/// use battleship_core::{Player, Rules, Tile, View};
///
/// let odds = Odds::of(&View::opening(&Rules::classic(), Player::First));
/// assert_eq!(odds.layouts().exact(), Some(30_093_975_536));
/// assert_eq!(format!("{:.4}", odds.chance(Tile::new(4, 4))), "0.2136");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    layouts: LayoutCount,
    chances: TileValues,
    margin: f64,
}

impl Odds {
    /// The odds on the board that the view's player fires at. To follow a game, a [`Tracker`] is
    /// quicker. A [`Position`](crate::Position) answers further questions.
    pub fn of(view: &View<'_>) -> Self {
        Tracker::new().odds(view)
    }

    pub(crate) fn new(evidence: &Evidence, places: &PlaceOdds, margin: f64) -> Self {
        let mut chances = evidence.per_tile(&places.beliefs, |_| 1.0);
        for (chance, mark) in chances.iter_mut().zip(&evidence.marks) {
            let is_certain = *chance > 1.0 - ROUNDING || matches!(mark, Mark::Hit | Mark::Settled);
            *chance = if is_certain && places.has_layouts() { 1.0 } else { *chance };
        }
        let chances = TileValues { size: evidence.size, values: chances };
        Self { layouts: places.layouts, chances, margin }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.chances.size()
    }

    /// The number of layouts. Ships of equal length count as different ships.
    pub fn layouts(&self) -> LayoutCount {
        self.layouts
    }

    /// How far a chance may be off: each is within this of the truth 19 times in 20.
    ///
    /// It is 0 where every layout was counted, even if their number is too large to be exact. It is
    /// 1 where sampling found too few layouts to tell, or none, and the chances mean little.
    pub fn margin(&self) -> f64 {
        self.margin
    }

    /// Whether every layout was counted, and [`LayoutCount::exact`] has their number.
    pub fn is_exact(&self) -> bool {
        self.layouts.exact().is_some()
    }

    /// The chance, from 0 to 1, that `tile` holds a ship. It is 1 for a hit, and 0 for a miss,
    /// off the board, or if no layout agrees with the view.
    pub fn chance(&self, tile: Tile) -> f64 {
        self.chances.get(tile)
    }

    /// The chances of all the tiles.
    pub fn chances(&self) -> &TileValues {
        &self.chances
    }
}
