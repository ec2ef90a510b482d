//! The ways to get evidence: from a view, a grid or clues, and from earlier evidence and one more
//! answer.

use super::{Evidence, Group, Mark, Place};
use crate::{Clue, Grid, GridMark};
use alloc::{vec, vec::Vec};
use battleship_core::{Disclosure, Outcome, Placement, Rules, Ship, ShipId, Tile, View};
use core::{cmp::Reverse, mem};

/// Settling one ship can settle the next. Stopping early costs only speed.
const SETTLING_ROUNDS: usize = 4;

impl Evidence {
    /// Of the board that the view's player fires at.
    pub fn gather(view: &View<'_>) -> Self {
        let (rules, mut evidence) = (view.rules(), Self::blank(view.rules()));
        let mut named: Vec<Option<Group>> = vec![None; rules.fleet().ships().len()];
        for shot in view.target().shots() {
            let Some(index) = rules.size().index(shot.tile()) else { continue };
            evidence.marks[index] = if shot.outcome().is_hit() { Mark::Hit } else { Mark::Water };
            let Some(ship) = shot.outcome().ship().and_then(|id| rules.fleet().ship(id)) else {
                continue;
            };
            let group = evidence.name(&mut named, ship, shot.tile());
            if let Outcome::Sunk(_) = shot.outcome() {
                // The marks are those of this moment: a later hit cannot be part of this ship.
                group.places.retain(|&place| evidence.has_just_sunk(place, index));
                group.is_sunk = true;
            }
        }
        for group in named.iter_mut().flatten().filter(|group| !group.is_sunk) {
            group.places.retain(|&place| !evidence.is_sunk(place));
        }
        let tells_sinkings = rules.disclosure() != Disclosure::HitsOnly;
        evidence.add_fleet(rules, named, |it, place| !(tells_sinkings && it.is_sunk(place)));
        evidence
    }

    /// `grid` has the size of `rules`, and names only ships of their fleet.
    pub fn of_grid(rules: &Rules, grid: &Grid) -> Self {
        let (mut evidence, shown) = (Self::blank(rules), grid.marks());
        let mut named: Vec<Option<Group>> = vec![None; rules.fleet().ships().len()];
        for ((index, tile), &mark) in rules.size().tiles().enumerate().zip(shown) {
            evidence.marks[index] = match mark {
                GridMark::Unshot if rules.is_island(tile) => Mark::Water,
                GridMark::Unshot => Mark::Open,
                GridMark::Water | GridMark::Island => Mark::Water,
                GridMark::Hit | GridMark::Sunk | GridMark::Ship(_) => Mark::Hit,
            };
            if let Some(ship) = mark.ship().and_then(|id| rules.fleet().ship(id)) {
                evidence.name(&mut named, ship, tile);
            }
        }
        let tells_sinkings = rules.disclosure() != Disclosure::HitsOnly;
        let suits_the_grid = |place: Place| {
            if let Some(head) = place.head() {
                let is_marked_sunk = |at: usize| at != head && shown[at] == GridMark::Sunk;
                return shown[head] != GridMark::Hit && !place.tiles().any(is_marked_sunk);
            }
            let has = |mark: GridMark| place.tiles().any(|at| shown[at] == mark);
            match (has(GridMark::Sunk), has(GridMark::Hit), has(GridMark::Unshot)) {
                (true, has_hit, has_unshot) => !has_hit && !has_unshot,
                (false, true, false) => !tells_sinkings,
                _ => true,
            }
        };
        for group in named.iter_mut().flatten() {
            group.places.retain(|&place| suits_the_grid(place));
        }
        evidence.add_fleet(rules, named, |_, place| suits_the_grid(place));
        evidence
    }

    /// Of `shots` in the order that they were fired.
    pub fn of_clues(rules: &Rules, shots: &[(Tile, Clue)]) -> Self {
        let (size, mut evidence) = (rules.size(), Self::blank(rules));
        let mut named: Vec<Option<Group>> = vec![None; rules.fleet().ships().len()];
        // For each tile, the number of the shot that hit it, and whether that sank its ship.
        let mut hits: Vec<Option<(usize, Option<bool>)>> = vec![None; size.area()];
        for (number, (tile, clue)) in shots.iter().enumerate() {
            let Some(index) = size.index(*tile) else { continue };
            evidence.marks[index] = Mark::Water;
            let Clue::Hit { ships, sank } = clue else { continue };
            (evidence.marks[index], hits[index]) = (Mark::Hit, Some((number, *sank)));
            if let [ship] = ships[..]
                && let Some(ship) = rules.fleet().ship(ship)
            {
                evidence.name(&mut named, ship, *tile);
            }
        }
        let sinks_on_time = |place: Place| {
            let last = place.vital_tiles().try_fold(0, |last, at| Some(hits[at]?.0.max(last)));
            let mut told = place.tiles().filter_map(|at| hits[at]);
            told.all(|(number, sank)| sank.is_none_or(|sank| sank == (last == Some(number))))
        };
        let allows = |ship: ShipId, place: Place| {
            place.tiles().filter_map(|at| hits[at]).all(|(number, _)| match &shots[number].1 {
                Clue::Hit { ships, .. } => ships.is_empty() || ships.contains(&ship),
                Clue::Miss => false,
            })
        };
        for group in named.iter_mut().flatten() {
            group.places.retain(|&place| sinks_on_time(place) && allows(group.ships[0], place));
        }
        evidence.add_fleet(rules, named, |_, place| sinks_on_time(place));
        // A clue about several ships sets them apart from the others of their length.
        for (tile, clue) in shots {
            let Clue::Hit { ships, .. } = clue else { continue };
            for mut group in
                if ships.len() > 1 { mem::take(&mut evidence.groups) } else { Vec::new() }
            {
                let (able, unable): (Vec<_>, Vec<_>) =
                    group.ships.iter().partition(|it| ships.contains(it));
                if !able.is_empty() {
                    evidence.groups.push(Group { ships: able, ..group.clone() });
                }
                if !unable.is_empty() {
                    group.places.retain(|place| !place.placement.contains(*tile));
                    evidence.groups.push(Group { ships: unable, ..group });
                }
            }
        }
        evidence
    }

    /// Once the unshot `tile` has turned out to be water.
    pub fn after_miss(&self, tile: Tile) -> Self {
        let mut after = self.clone();
        after.mark(tile, Mark::Water);
        for group in &mut after.groups {
            group.places.retain(|place| !place.placement.contains(tile));
        }
        after
    }

    /// Once a shot at the unshot `tile` has struck one of `ships`. `sank` tells whether it sank that
    /// ship, if that is known.
    pub fn after_hit(&self, tile: Tile, ships: &[ShipId], sank: Option<bool>) -> Self {
        let (mut after, mut groups) = (self.clone(), Vec::new());
        after.mark(tile, Mark::Hit);
        let index = self.size.index(tile).unwrap_or(0);
        for group in mem::take(&mut after.groups) {
            let (able, unable) = group.ships.iter().partition(|ship| ships.contains(ship));
            for (members, is_able) in [(able, true), (unable, false)] {
                let is_certain = is_able && ships.len() == 1;
                let mut part = Group { ships: members, ..group.clone() };
                part.places.retain(|&place| match place.placement.contains(tile) {
                    true => {
                        is_able && sank.is_none_or(|sank| after.has_just_sunk(place, index) == sank)
                    }
                    false => !is_certain,
                });
                part.first_named = part.first_named.or(is_certain.then_some(tile));
                groups.extend((!part.ships.is_empty()).then_some(part));
            }
        }
        let (named, mut unnamed): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| group.first_named.is_some());
        after.settle(named);
        for group in &mut unnamed {
            group.places.retain(|&it| after.is_free_for(it, None) && !after.crowds_a_hit(it));
        }
        after.groups.append(&mut unnamed);
        after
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

    fn blank(rules: &Rules) -> Self {
        let mut blank = Self {
            size: rules.size(),
            spacing: rules.spacing(),
            disclosure: rules.disclosure(),
            marks: vec![Mark::Open; rules.size().area()],
            groups: Vec::new(),
            settled: Vec::new(),
            owners: vec![None; rules.size().area()],
        };
        rules.islands().iter().for_each(|&island| blank.mark(island, Mark::Water));
        blank
    }

    fn mark(&mut self, tile: Tile, mark: Mark) {
        if let Some(index) = self.size.index(tile) {
            self.marks[index] = mark;
        }
    }

    /// Notes that `ship` lies on `tile`, and returns its group among those of the `named` ships.
    fn name<'a>(
        &mut self,
        named: &'a mut [Option<Group>],
        ship: &Ship,
        tile: Tile,
    ) -> &'a mut Group {
        if let Some(index) = self.size.index(tile) {
            self.owners[index] = Some(ship.id());
        }
        let group = named[ship.id().index()].get_or_insert_with(|| {
            let places = self
                .size
                .placements_through(tile, ship.shapes())
                .map(|it| Place::new(self.size, it));
            Group::new(ship, vec![ship.id()], places.collect(), Some(tile))
        });
        group.places.retain(|place| place.placement.contains(tile));
        group
    }

    /// Adds the `named` ships, and then the others with each free place that `suits` the hits.
    fn add_fleet(
        &mut self,
        rules: &Rules,
        named: Vec<Option<Group>>,
        suits: impl Fn(&Self, Place) -> bool,
    ) {
        let ships = rules.fleet().ships().iter();
        let mut unnamed = Vec::from_iter(ships.filter(|ship| named[ship.id().index()].is_none()));
        unnamed.sort_by_key(|&ship| (Reverse(ship.length()), ship.shapes()));
        self.settle(named.into_iter().flatten().collect());
        let has_hits = self.marks.contains(&Mark::Hit);
        for alike in unnamed.chunk_by(|one, other| one.shapes() == other.shapes()) {
            let ships = alike.iter().map(|ship| ship.id()).collect();
            let is_open = |&place: &Place| {
                self.is_free_for(place, None)
                    && (!has_hits || suits(self, place) && !self.crowds_a_hit(place))
            };
            let mut places = Vec::with_capacity(2 * self.size.area());
            let all = self.size.placements(alike[0].shapes()).map(|it| Place::new(self.size, it));
            places.extend(all.filter(is_open));
            self.groups.push(Group::new(alike[0], ships, places, None));
        }
    }

    /// Narrows the named ships by each other, and takes out the sunk ones with one place left.
    fn settle(&mut self, mut groups: Vec<Group>) {
        for _ in 0..SETTLING_ROUNDS {
            let mut learnt = false;
            groups.retain_mut(|group| {
                let (ship, before) = (Some(group.ships[0]), group.places.len());
                group.places.retain(|&it| self.is_free_for(it, ship) && !self.crowds_a_hit(it));
                learnt |= group.places.len() < before;
                let Some(&first) = group.places.first() else { return true };
                group.is_sunk = group.places.iter().all(|&place| self.is_sunk(place));
                // A ship that sank by its head still answers on its other tiles, so it stays until they are hit.
                let is_all_hit = first.tiles().all(|at| self.marks[at] == Mark::Hit);
                if is_all_hit && group.places.len() == 1 {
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

    /// Whether no tile of `place` is known to be water or another ship's than `ship`.
    #[inline]
    fn is_free_for(&self, place: Place, ship: Option<ShipId>) -> bool {
        place.tiles().all(|at| {
            matches!(self.marks[at], Mark::Open | Mark::Hit)
                && (self.owners[at].is_none() || self.owners[at] == ship)
        })
    }

    /// Whether the latest hit, on the tile `at`, would have sunk a ship on `place`.
    fn has_just_sunk(&self, place: Place, at: usize) -> bool {
        self.is_sunk(place) && place.head().is_none_or(|head| head == at)
    }
}
