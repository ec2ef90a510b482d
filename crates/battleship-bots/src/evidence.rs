//! What the shots on one board say about each ship, taken alone.
//!
//! A layout agrees with a view exactly when each ship lies on one of its places here, no two
//! clash, and every unexplained hit is covered. The bots and the odds all start from this.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use battleship_core::{
    Disclosure, Orientation, Outcome, Placement, Ship, ShipId, Size, Spacing, Tile, View,
};

/// Settling one ship can settle the next. Stopping early costs only speed.
const SETTLING_ROUNDS: usize = 4;

/// What is known of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    fn new(size: Size, start: Tile, orientation: Orientation, length: u8) -> Option<Self> {
        let placement = Placement::new(start, orientation, length);
        let stride = if orientation == Orientation::Vertical { size.columns() } else { 1 };
        let start = size.index(start)? as u16;
        size.contains(placement.end()).then_some(Self { placement, start, stride })
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = usize> + Clone {
        let (start, stride) = (usize::from(self.start), usize::from(self.stride));
        (0..usize::from(self.placement.length())).map(move |offset| start + offset * stride)
    }

    pub fn is_vertical(self) -> bool {
        self.placement.orientation() == Orientation::Vertical
    }

    /// Its tiles, and those that `spacing` closes to other ships.
    pub fn reach(self, size: Size, spacing: Spacing) -> impl Iterator<Item = usize> + Clone {
        let (start, end, gap) = (self.placement.start(), self.placement.end(), spacing.gap());
        let span = |first: u8, last: u8, side: u8| {
            usize::from(first.saturating_sub(gap))..usize::from((last + gap + 1).min(side))
        };
        let columns = span(start.column(), end.column(), size.columns());
        let width = usize::from(size.columns());
        span(start.row(), end.row(), size.rows())
            .flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }
}

/// Ships that the evidence cannot tell apart, and the places open to each of them.
#[derive(Debug)]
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

#[derive(Debug)]
pub(crate) struct Evidence {
    pub size: Size,
    pub spacing: Spacing,
    pub disclosure: Disclosure,
    pub marks: Vec<Mark>,
    /// Every ship that is not settled.
    pub groups: Vec<Group>,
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
            owners: vec![None; size.area()],
        };
        let mut named: BTreeMap<ShipId, Group> = BTreeMap::new();
        for shot in view.target().shots() {
            let Some(index) = size.index(shot.tile()) else { continue };
            evidence.marks[index] = if shot.outcome().is_hit() { Mark::Hit } else { Mark::Water };
            evidence.owners[index] = shot.outcome().ship();
            let Some(ship) = shot.outcome().ship().and_then(|id| rules.fleet().ship(id)) else {
                continue;
            };
            let group =
                named.entry(ship.id()).or_insert_with(|| evidence.through(ship, shot.tile()));
            group.places.retain(|place| place.placement.contains(shot.tile()));
            if let Outcome::Sunk(_) = shot.outcome() {
                // The marks are those of this moment: a later hit cannot be part of this ship.
                group.places.retain(|&place| evidence.is_all_hit(place));
                group.is_sunk = true;
            }
        }
        let mut unnamed: BTreeMap<u8, Vec<ShipId>> = BTreeMap::new();
        for ship in rules.fleet().ships().iter().filter(|ship| !named.contains_key(&ship.id())) {
            unnamed.entry(ship.length()).or_default().push(ship.id());
        }
        evidence.settle(named.into_values().collect());
        for (length, ships) in unnamed.into_iter().rev() {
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

    /// A group for `ship` alone, with every place that covers `tile`.
    fn through(&self, ship: &Ship, tile: Tile) -> Group {
        let length = ship.length();
        let mut places = Vec::new();
        for &orientation in orientations(length) {
            let down = i8::from(orientation == Orientation::Vertical);
            for back in 0..length.cast_signed() {
                let start = self.size.step(tile, -back * down, -back * (1 - down));
                places.extend(start.and_then(|at| Place::new(self.size, at, orientation, length)));
            }
        }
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
                    first
                        .reach(self.size, self.spacing)
                        .for_each(|at| self.marks[at] = Mark::Water);
                    first.tiles().for_each(|at| self.marks[at] = Mark::Settled);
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

    fn places_of_unnamed(&self, length: u8) -> Vec<Place> {
        let (has_hits, tells_sinkings) =
            (self.marks.contains(&Mark::Hit), self.disclosure != Disclosure::HitsOnly);
        let suits_the_hits =
            |place| !(self.crowds_a_hit(place) || tells_sinkings && self.is_all_hit(place));
        let is_open =
            |&place: &Place| self.is_free_for(place, None) && (!has_hits || suits_the_hits(place));
        let mut places = Vec::with_capacity(2 * self.size.area());
        for &orientation in orientations(length) {
            self.size.tiles().for_each(|start| {
                let place = Place::new(self.size, start, orientation, length);
                places.extend(place.filter(is_open));
            });
        }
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
    fn crowds_a_hit(&self, place: Place) -> bool {
        let is_hit = |at: &usize| self.marks[*at] == Mark::Hit;
        self.spacing != Spacing::MayTouch
            && place.reach(self.size, self.spacing).filter(is_hit).count()
                > place.tiles().filter(is_hit).count()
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

fn orientations(length: u8) -> &'static [Orientation] {
    if length > 1 {
        &[Orientation::Horizontal, Orientation::Vertical]
    } else {
        &[Orientation::Horizontal]
    }
}
