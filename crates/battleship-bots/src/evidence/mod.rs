//! What is known about one board, as the places that are still open to each ship.
//!
//! A layout fits the evidence exactly when each ship lies on one of its places here, no two
//! clash, and every unexplained hit is covered. A [`Position`](crate::Position) is this with
//! its count, and the bots start from it too.

mod gathering;
mod place;

pub(crate) use place::Place;

use crate::bit_set::BitSet;
use alloc::{vec, vec::Vec};
use battleship_core::{Disclosure, Placement, Ship, ShipId, Size, Spacing, Tile};

/// What is known of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// Not shot, and not ruled out.
    Open,
    /// A miss, or too close to a settled ship.
    Water,
    /// A hit that a ship in one of the groups must cover.
    Hit,
    /// A hit on a sunk ship whose place is certain.
    Settled,
}

/// One place of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pick {
    pub group: usize,
    pub place: usize,
}

/// Ships that the evidence cannot tell apart, and the places open to each of them.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub ships: Vec<ShipId>,
    pub length: u8,
    pub is_straight: bool,
    pub has_head: bool,
    pub places: Vec<Place>,
    /// The first shot that named the ship, which is then alone in its group.
    pub first_named: Option<Tile>,
    pub is_sunk: bool,
}

impl Group {
    /// Of `ships` that have the form of `ship`.
    fn new(ship: &Ship, ships: Vec<ShipId>, places: Vec<Place>, first_named: Option<Tile>) -> Self {
        let (length, is_straight, has_head) = (ship.length(), ship.is_straight(), ship.has_head());
        Self { ships, length, is_straight, has_head, places, first_named, is_sunk: false }
    }
}

/// For each group and each of its places, how many ships are expected to lie there.
pub(crate) type Beliefs = Vec<Vec<f64>>;

#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub size: Size,
    pub spacing: Spacing,
    pub disclosure: Disclosure,
    pub marks: Vec<Mark>,
    /// Every ship that is not settled.
    pub groups: Vec<Group>,
    /// The sunk ships whose place is certain.
    pub settled: Vec<(ShipId, Placement)>,
    /// The ship that is certain to lie on each tile.
    owners: Vec<Option<ShipId>>,
}

impl Evidence {
    /// Another position on the same board, to be counted.
    pub fn with(&self, marks: Vec<Mark>, groups: Vec<Group>) -> Self {
        Self { marks, groups, settled: Vec::new(), owners: Vec::new(), ..*self }
    }

    #[inline]
    pub fn place(&self, pick: Pick) -> Place {
        self.groups[pick.group].places[pick.place]
    }

    /// Each hit that is to be explained, with the places that cover it.
    pub fn coverings(&self) -> Vec<(usize, Vec<Pick>)> {
        let mut hits: Vec<_> = (0..self.size.area()).map(|at| (at, Vec::new())).collect();
        for (group, places) in self.groups.iter().map(|group| &group.places).enumerate() {
            for (place, tiles) in places.iter().map(|place| place.tiles()).enumerate() {
                let covered = tiles.filter(|&at| self.marks[at] == Mark::Hit);
                covered.for_each(|at| hits[at].1.push(Pick { group, place }));
            }
        }
        hits.retain(|&(at, _)| self.marks[at] == Mark::Hit);
        hits
    }

    /// Whether a ship on `place` would lie too close to a hit that it does not cover.
    #[inline]
    pub fn crowds_a_hit(&self, place: Place) -> bool {
        let is_hit = |at: &usize| self.marks[*at] == Mark::Hit;
        self.keeps_apart()
            && place.reach(self.size, self.spacing).filter(is_hit).count()
                > place.tiles().filter(is_hit).count()
    }

    /// The hits that are to be explained, on a board that fits a set.
    pub fn hits(&self) -> BitSet {
        (0..self.size.area()).filter(|&at| self.marks[at] == Mark::Hit).collect()
    }

    /// The ships that are not settled.
    pub fn ships(&self) -> usize {
        self.groups.iter().map(|group| group.ships.len()).sum()
    }

    /// Whether ships may not lie side by side.
    #[inline]
    pub fn keeps_apart(&self) -> bool {
        self.spacing.is_too_close(0, 1)
    }

    pub fn has_heads(&self) -> bool {
        self.groups.iter().any(|group| group.has_head)
    }

    /// Whether a ship on `place` would be sunk by now.
    #[inline]
    pub fn is_sunk(&self, place: Place) -> bool {
        match place.head() {
            Some(head) => self.marks[head] == Mark::Hit,
            None => place.tiles().all(|at| self.marks[at] == Mark::Hit),
        }
    }

    /// A 0 for each place of each group.
    pub fn blank_beliefs(&self) -> Beliefs {
        self.groups.iter().map(|group| vec![0.0; group.places.len()]).collect()
    }

    /// The tiles of `place` that are not shot yet.
    pub fn open_tiles(&self, place: Place) -> impl Iterator<Item = usize> + Clone {
        place.tiles().filter(|&at| self.marks[at] == Mark::Open)
    }

    /// For each tile, the sum of `beliefs` over the places on it, each times its group's `worth`.
    pub fn per_tile(&self, beliefs: &Beliefs, worth: impl Fn(&Group) -> f64) -> Vec<f64> {
        let mut sums = vec![0.0; self.size.area()];
        for (group, beliefs) in self.groups.iter().zip(beliefs) {
            let worth = worth(group);
            for (place, belief) in group.places.iter().zip(beliefs) {
                place.tiles().for_each(|at| sums[at] += belief * worth);
            }
        }
        sums
    }

    /// As `per_tile`, over only the tiles that must be hit to sink each ship.
    pub fn per_vital_tile(&self, beliefs: &Beliefs, worth: impl Fn(&Group) -> f64) -> Vec<f64> {
        let mut sums =
            self.per_tile(beliefs, |group| if group.has_head { 0.0 } else { worth(group) });
        for (group, beliefs) in self.groups.iter().zip(beliefs).filter(|(it, _)| it.has_head) {
            for (place, belief) in group.places.iter().zip(beliefs) {
                place.head().into_iter().for_each(|at| sums[at] += belief * worth(group));
            }
        }
        sums
    }

    /// Scales any weights, group by group, so that they add up to the group's ships.
    pub fn normalise(&self, mut weights: Beliefs) -> Beliefs {
        for (group, weights) in self.groups.iter().zip(&mut weights) {
            let total: f64 = weights.iter().sum();
            let scale = if total > 0.0 { group.ships.len() as f64 / total } else { 0.0 };
            weights.iter_mut().for_each(|weight| *weight *= scale);
        }
        weights
    }
}
