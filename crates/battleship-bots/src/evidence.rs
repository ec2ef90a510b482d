//! What the shots on one board say about each ship, taken alone.
//!
//! A layout agrees with a view exactly when each ship lies on one of its places here, no two
//! clash, and every unexplained hit is covered. The bots and the odds all start from this.

use crate::{bit_set::BitSet, sorting::sort_by};
use alloc::{vec, vec::Vec};
use battleship_core::{
    Disclosure, Orientation, Outcome, Placement, Ship, ShipId, Size, Spacing, Tile, View,
};

/// Settling one ship can settle the next. Stopping early costs only speed.
const SETTLING_ROUNDS: usize = 4;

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

/// A place for a ship, with its tiles as indices.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub placement: Placement,
    pub start: u16,
    stride: u8,
}

impl Place {
    /// `placement` lies on the board.
    #[inline]
    pub fn new(size: Size, placement: Placement) -> Self {
        let stride =
            if placement.orientation() == Orientation::Vertical { size.columns() } else { 1 };
        Self { placement, start: size.index(placement.start()).unwrap_or(0) as u16, stride }
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = usize> + Clone {
        let (start, stride) = (usize::from(self.start), usize::from(self.stride));
        (0..usize::from(self.placement.length())).map(move |offset| start + offset * stride)
    }

    pub fn is_vertical(self) -> bool {
        self.placement.orientation() == Orientation::Vertical
    }

    /// The order in which a board lists its places: the horizontal ones first.
    pub fn order(self) -> u16 {
        self.start | u16::from(self.is_vertical()) << 15
    }

    /// Its tiles, and those that `spacing` closes to other ships.
    pub fn reach(self, size: Size, spacing: Spacing) -> impl Iterator<Item = usize> + Clone {
        self.placement.reach(size, spacing).filter_map(move |tile| size.index(tile))
    }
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
    pub places: Vec<Place>,
    /// The first shot that named the ship, which is then alone in its group.
    pub first_named: Option<Tile>,
    pub is_sunk: bool,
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
    pub fn gather(view: &View<'_>) -> Self {
        let (rules, size) = (view.rules(), view.rules().size());
        let mut evidence = Self {
            size,
            spacing: rules.spacing(),
            disclosure: rules.disclosure(),
            marks: vec![Mark::Open; size.area()],
            groups: Vec::new(),
            settled: Vec::new(),
            owners: vec![None; size.area()],
        };
        let mut named: Vec<Option<Group>> = vec![None; rules.fleet().ships().len()];
        for shot in view.target().shots() {
            let Some(index) = size.index(shot.tile()) else { continue };
            evidence.marks[index] = if shot.outcome().is_hit() { Mark::Hit } else { Mark::Water };
            evidence.owners[index] = shot.outcome().ship();
            let Some(ship) = shot.outcome().ship().and_then(|id| rules.fleet().ship(id)) else {
                continue;
            };
            let group =
                named[ship.id().index()].get_or_insert_with(|| evidence.through(ship, shot.tile()));
            group.places.retain(|place| place.placement.contains(shot.tile()));
            if let Outcome::Sunk(_) = shot.outcome() {
                // The marks are those of this moment: a later hit cannot be part of this ship.
                group.places.retain(|&place| evidence.is_all_hit(place));
                group.is_sunk = true;
            }
        }
        let mut unnamed = Vec::from_iter(
            rules.fleet().ships().iter().filter(|ship| named[ship.id().index()].is_none()),
        );
        sort_by(&mut unnamed, |ship| -f64::from(ship.length()));
        evidence.settle(named.into_iter().flatten().collect());
        for alike in unnamed.chunk_by(|one, other| one.length() == other.length()) {
            let (length, ships) = (alike[0].length(), alike.iter().map(|ship| ship.id()).collect());
            let places = evidence.places_of_unnamed(length);
            evidence.groups.push(Group {
                ships,
                length,
                places,
                first_named: None,
                is_sunk: false,
            });
        }
        evidence
    }

    /// Another position on the same board, to be counted.
    pub fn with(&self, marks: Vec<Mark>, groups: Vec<Group>) -> Self {
        Self { marks, groups, settled: Vec::new(), owners: Vec::new(), ..*self }
    }

    /// A group for `ship` alone, with every place that covers `tile`.
    fn through(&self, ship: &Ship, tile: Tile) -> Group {
        let length = ship.length();
        let places = self
            .size
            .placements_through(tile, length)
            .map(|it| Place::new(self.size, it))
            .collect();
        Group { ships: vec![ship.id()], length, places, first_named: Some(tile), is_sunk: false }
    }

    /// Narrows the named ships by each other, and takes out the sunk ones with one place left.
    fn settle(&mut self, mut groups: Vec<Group>) {
        for _ in 0..SETTLING_ROUNDS {
            let mut learnt = false;
            groups.retain_mut(|group| {
                let (ship, before) = (Some(group.ships[0]), group.places.len());
                group.places.retain(|&place| {
                    self.is_free_for(place, ship)
                        && self.is_all_hit(place) == group.is_sunk
                        && !self.crowds_a_hit(place)
                });
                learnt |= group.places.len() < before;
                let Some(&first) = group.places.first() else { return true };
                if group.is_sunk && group.places.len() == 1 {
                    self.settle_one(group.ships[0], first);
                    learnt = true;
                    return false;
                }
                for (at, tile) in first.tiles().zip(first.placement.tiles()) {
                    if group.places.iter().all(|place| place.placement.contains(tile)) {
                        learnt |= self.owners[at].replace(group.ships[0]).is_none();
                    }
                }
                true
            });
            if !learnt {
                break;
            }
        }
        // The last round may have settled a ship on tiles that an earlier group still counts on.
        for group in &mut groups {
            let ship = Some(group.ships[0]);
            group.places.retain(|&place| self.is_free_for(place, ship));
        }
        self.groups = groups;
    }

    fn settle_one(&mut self, ship: ShipId, place: Place) {
        place.reach(self.size, self.spacing).for_each(|at| self.marks[at] = Mark::Water);
        place.tiles().for_each(|at| self.marks[at] = Mark::Settled);
        self.settled.push((ship, place.placement));
    }

    /// Takes it as certain that `ship` lies on `placement`.
    pub fn suppose(&mut self, ship: ShipId, placement: Placement) {
        self.settle_one(ship, Place::new(self.size, placement));
        self.groups.retain_mut(|group| {
            group.ships.retain(|&other| other != ship);
            group.places.retain(|other| !other.placement.clashes(placement, self.spacing));
            !group.ships.is_empty()
        });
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

    fn places_of_unnamed(&self, length: u8) -> Vec<Place> {
        let (has_hits, tells_sinkings) =
            (self.marks.contains(&Mark::Hit), self.disclosure != Disclosure::HitsOnly);
        let suits_the_hits =
            |place| !(self.crowds_a_hit(place) || tells_sinkings && self.is_all_hit(place));
        let is_open =
            |&place: &Place| self.is_free_for(place, None) && (!has_hits || suits_the_hits(place));
        let mut places = Vec::with_capacity(2 * self.size.area());
        places.extend(
            self.size.placements(length).map(|it| Place::new(self.size, it)).filter(is_open),
        );
        places
    }

    /// Whether no tile of `place` is known to be water or another ship's than `ship`.
    #[inline]
    fn is_free_for(&self, place: Place, ship: Option<ShipId>) -> bool {
        place.tiles().all(|at| {
            matches!(self.marks[at], Mark::Open | Mark::Hit)
                && (self.owners[at].is_none() || self.owners[at] == ship)
        })
    }

    /// Whether a ship on `place` would be sunk by now.
    #[inline]
    fn is_all_hit(&self, place: Place) -> bool {
        place.tiles().all(|at| self.marks[at] == Mark::Hit)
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
