//! One board, as both players know it.

use super::{Outcome, Shot, known::Known};
use crate::{Ship, ShipId, Size, Tile};
use core::fmt;

/// The shots that have fallen on one board. Get it from [`View::target`](crate::View::target)
/// or [`View::home`](crate::View::home).
///
/// `Display` draws it, with `.` for a tile not yet shot, `o` for a miss and `#` for a hit.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(super) known: &'a Known,
    pub(super) index: usize,
}

impl<'a> Board<'a> {
    /// Its rows and columns.
    #[inline]
    pub fn size(self) -> Size {
        self.known.rules.size()
    }

    /// What the shot at `tile` did, or `None` if there was none.
    #[inline]
    pub fn outcome(self, tile: Tile) -> Option<Outcome> {
        self.known.shot_at(self.index, tile).map(Shot::outcome)
    }

    /// The shots that fell on it, oldest first.
    pub fn shots(self) -> impl DoubleEndedIterator<Item = Shot> + Clone + 'a {
        let fell_here = move |shot: &Shot| self.known.target(shot.player()) == self.index;
        self.known.history.iter().copied().filter(fell_here)
    }

    /// The number of shots that struck a ship.
    pub fn hits(self) -> usize {
        self.known.rules.fleet().tile_count() - self.known.tallies[self.index].unhit_tiles
    }

    /// The tiles of `ship` that are known to be hit. Where only sinkings name a ship, that is
    /// none or all of them.
    pub fn damage(self, ship: ShipId) -> u8 {
        let Some(ship) = self.known.rules.fleet().ship(ship) else { return 0 };
        let named_hits = self.known.named_hits(self.index, ship);
        let names_every_hit = self.known.rules.disclosure().outcome(ship.id(), 1).ship().is_some();
        let is_cleared = self.known.tallies[self.index].unhit_tiles == 0;
        if is_cleared || (named_hits > 0 && !names_every_hit) { ship.length() } else { named_hits }
    }

    /// Whether `ship` is known to be sunk.
    pub fn is_sunk(self, ship: ShipId) -> bool {
        self.known.rules.fleet().ship(ship).is_some_and(|it| self.damage(ship) == it.length())
    }

    /// The ships that are not known to be sunk, in fleet order.
    pub fn afloat(self) -> impl Iterator<Item = &'a Ship> + Clone {
        self.known.rules.fleet().ships().iter().filter(move |ship| !self.is_sunk(ship.id()))
    }
}

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().tiles().try_for_each(|tile| {
            let mark = match self.outcome(tile) {
                None => '.',
                Some(Outcome::Miss) => 'o',
                Some(_) => '#',
            };
            write!(
                f,
                "{mark}{}",
                if tile.column() + 1 == self.size().columns() { '\n' } else { ' ' }
            )
        })
    }
}

impl fmt::Debug for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.shots()).finish()
    }
}
