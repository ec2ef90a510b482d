//! What a shot may be answered, how much that tells, and the position after it.

use super::{Clue, Position, PositionError};
use crate::{
    TileValues,
    evidence::{Group, Place},
    odds::ROUNDING,
};
use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec,
    vec::Vec,
};
use battleship_core::{Disclosure, Outcome, ShipId, Tile};

impl Position {
    /// Each answer that a shot at `tile` can get under the rules, with its chance. There are none
    /// for a tile that is not [legal](Position::legal).
    ///
    /// Ships of the same name and shape give one answer between them, under the first that is still
    /// afloat.
    pub fn outcomes(&self, tile: Tile) -> Vec<(Outcome, f64)> {
        let Some(at) = self.rules.size().index(tile).filter(|_| self.check(tile).is_ok()) else {
            return Vec::new();
        };
        let mut outcomes = Vec::new();
        self.each_answer(|outcome, chances| {
            outcomes.extend((chances[at] > 0.0).then(|| (outcome, chances[at].min(1.0))));
        });
        outcomes
    }

    /// How much a shot at each tile would tell: the entropy of its [answer](Position::outcomes), in
    /// bits. It is 0 for the tiles that are already shot.
    pub fn information(&self) -> TileValues {
        let mut values = vec![0.0; self.rules.size().area()];
        self.each_answer(|_, chances| {
            for (bits, &chance) in values.iter_mut().zip(chances) {
                if chance > 0.0 && chance < 1.0 - ROUNDING {
                    *bits -= chance * libm::log2(chance);
                }
            }
        });
        TileValues { size: self.rules.size(), values }
    }

    /// The position once a shot at `tile` has had this answer. It starts from the count of this one,
    /// which stays as it is, so one position serves any number of what-ifs.
    ///
    /// The answer may tell more or less than the rules do. One that [`Position::outcomes`] lists for
    /// several ships of one name stands for any of them.
    ///
    /// # Errors
    /// If the tile is not [legal](Position::legal), or no layout would give that answer.
    pub fn after(&self, tile: Tile, outcome: Outcome) -> Result<Self, PositionError> {
        let tells_sinkings = self.rules.disclosure() != Disclosure::HitsOnly;
        let ships = outcome.ship().map(|ship| self.ships_meant(ship, tile, outcome));
        let hit = |sank| Clue::Hit { ships: ships.unwrap_or_default(), sank };
        let clue = match outcome {
            Outcome::Miss => Clue::Miss,
            Outcome::Hit(_) => hit(tells_sinkings.then_some(false)),
            Outcome::Sunk(_) => hit(Some(true)),
        };
        self.after_clue(tile, &clue)
    }

    /// As [`Position::after`], for an answer such as "sunk" that names no ship, or one of several.
    ///
    /// # Errors
    /// As for [`Position::after`].
    pub fn after_clue(&self, tile: Tile, clue: &Clue) -> Result<Self, PositionError> {
        self.check(tile)?;
        let evidence = match clue {
            Clue::Miss => self.evidence.after_miss(tile),
            Clue::Hit { ships, sank } if ships.is_empty() => {
                self.evidence.after_hit(tile, &self.all_ships(), *sank)
            }
            Clue::Hit { ships, .. }
                if ships.iter().any(|&it| self.rules.fleet().ship(it).is_none()) =>
            {
                return Err(PositionError::NoSuchShip);
            }
            Clue::Hit { ships, sank } => self.evidence.after_hit(tile, ships, *sank),
        };
        let (rules, grid) = (self.rules.clone(), self.grid.with(tile, clue.mark()));
        let after = Self::counted(rules, grid, evidence, &mut self.tracker.branch());
        if after.has_layouts() { Ok(after) } else { Err(PositionError::Answer(tile)) }
    }

    fn all_ships(&self) -> Vec<ShipId> {
        self.rules.fleet().ships().iter().map(|ship| ship.id()).collect()
    }

    /// The ships that an `outcome` at `tile` can be about, if it names `ship`.
    fn ships_meant(&self, ship: ShipId, tile: Tile, outcome: Outcome) -> Vec<ShipId> {
        let Some(twins) = self.twins().into_iter().find(|twins| twins[0] == ship) else {
            return vec![ship];
        };
        let at = self.rules.size().index(tile);
        let gives_it = |&place: &Place| {
            place.placement.contains(tile)
                && at.is_some_and(|at| self.answer(ship, place, at) == outcome)
        };
        let able = self.evidence.groups.iter().filter(|group| group.places.iter().any(gives_it));
        let of_group = |group: &Group| {
            Vec::from_iter(twins.iter().copied().filter(|it| group.ships.contains(it)))
        };
        let able = Vec::from_iter(able.map(of_group).filter(|ships| !ships.is_empty()));
        match &able[..] {
            [] => vec![ship],
            // Nothing tells the ships of one group apart, so the first may as well be the one.
            [alike] => vec![alike[0]],
            _ => able.concat(),
        }
    }

    /// The ships that can still be hit, gathered by name and shape. Each list is in fleet order,
    /// but a ship that has sunk by its head comes after those that are afloat.
    fn twins(&self) -> Vec<Vec<ShipId>> {
        let able = self.evidence.groups.iter().filter(|group| !group.is_sunk || group.has_head);
        let mut twins: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (group, &id) in able.flat_map(|group| group.ships.iter().map(move |id| (group, id))) {
            let Some(ship) = self.rules.fleet().ship(id) else { continue };
            twins.entry((ship.name(), ship.shapes())).or_default().insert((group.is_sunk, id));
        }
        let ids = |alike: BTreeSet<_>| Vec::from_iter(alike.into_iter().map(|(_, id)| id));
        let mut twins = Vec::from_iter(twins.into_values().map(ids));
        twins.sort_by_cached_key(|alike| alike[0]);
        twins
    }

    /// What `ship` would answer to a hit on the tile `at`, if it lay on `place`.
    fn answer(&self, ship: ShipId, place: Place, at: usize) -> Outcome {
        let survives = match place.head() {
            Some(head) => head != at,
            None => self.evidence.open_tiles(place).nth(1).is_some(),
        };
        self.rules.disclosure().outcome(ship, survives.into())
    }

    /// Calls `visit` with each answer and its chance on each tile, which is 0 on the tiles that are shot.
    fn each_answer(&self, mut visit: impl FnMut(Outcome, &[f64])) {
        if !self.has_layouts() || self.legal().next().is_none() {
            return;
        }
        let (size, blank) = (self.rules.size(), || vec![0.0; self.rules.size().area()]);
        let mut misses = blank();
        for (tile, at) in self.legal().filter_map(|tile| Some((tile, size.index(tile)?))) {
            misses[at] = 1.0 - self.odds.chance(tile);
        }
        visit(Outcome::Miss, &misses);
        let mut unnamed = blank();
        for twins in self.twins() {
            let (first, mut hits, mut sinkings) = (twins[0], blank(), blank());
            for (group, beliefs) in self.groups() {
                let members = group.ships.iter().filter(|it| twins.contains(it)).count();
                let share = members as f64 / group.ships.len() as f64;
                for (&place, belief) in group.places.iter().zip(beliefs).filter(|_| members > 0) {
                    for at in self.evidence.open_tiles(place) {
                        let chances = match self.answer(first, place, at) {
                            Outcome::Sunk(_) => &mut sinkings,
                            Outcome::Hit(Some(_)) => &mut hits,
                            _ => &mut unnamed,
                        };
                        chances[at] += share * belief;
                    }
                }
            }
            visit(Outcome::Hit(Some(first)), &hits);
            visit(Outcome::Sunk(first), &sinkings);
        }
        visit(Outcome::Hit(None), &unnamed);
    }
}
