//! Each tile's chance of holding a ship.

mod count;
mod estimate;
pub(crate) mod exact;
mod last_three;

pub use count::Count;

use crate::evidence::{Evidence, Mark};
use alloc::vec::Vec;
use battleship_core::{Size, Tile, View};

/// A few seconds on a desktop core, which is enough for six ships on the empty 10x10 board.
const WORK: u64 = 400_000_000;

/// The layouts that agree with all that a player has seen, and what they say of each tile.
///
/// Every such layout counts as equally likely, as random layouts are. On up to 128 tiles the result
/// is exact for up to five ships of up to five tiles, and for up to twelve ships while a fixed
/// bound on work allows, which takes a few seconds to reach. Otherwise it is a repeatable estimate
/// from sampled layouts, and [`Odds::is_exact`] says so.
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
}

impl Odds {
    /// The odds on the board that the view's player fires at.
    pub fn of(view: &View<'_>) -> Self {
        let evidence = Evidence::gather(view);
        let (layouts, beliefs) = match exact::count(&evidence, WORK) {
            Some(census) => (Count::exactly(census.layouts), census.beliefs),
            None => estimate::sample(&evidence),
        };
        let mut chances = evidence.per_tile(&beliefs, |_| 1.0);
        let is_possible = layouts.exact() != Some(0);
        for (chance, mark) in chances.iter_mut().zip(&evidence.marks) {
            // Sums of fractions can miss 1 by a rounding error.
            let is_certain = *chance > 1.0 - 1e-13 || matches!(mark, Mark::Hit | Mark::Settled);
            *chance = if is_certain && is_possible { 1.0 } else { *chance };
        }
        Self { size: evidence.size, layouts, chances }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of layouts. Ships of equal length count as different ships.
    pub fn layouts(&self) -> Count {
        self.layouts
    }

    /// Whether every layout was counted.
    pub fn is_exact(&self) -> bool {
        self.layouts.exact().is_some()
    }

    /// The chance, from 0 to 1, that `tile` holds a ship. It is 1 for a hit, and 0 for a miss,
    /// off the board, or if no layout agrees with the view.
    pub fn chance(&self, tile: Tile) -> f64 {
        self.size.index(tile).map_or(0.0, |index| self.chances[index])
    }
}
