//! Counts every layout ship by ship, which suits few ships, on up to 128 tiles.
//!
//! A search first covers the hits, always the lowest uncovered one, so that it meets each layout
//! once. Ships that cover no hit are then placed one by one until three are left, and those are
//! counted in closed form.

use super::last_three::{LastThree, Starts};
use crate::evidence::{Beliefs, Evidence, Mark, Place};
use alloc::{vec, vec::Vec};

/// The most ships without a settled place. It keeps their permutations within a `u32`.
const MAX_SHIPS: usize = 12;
/// The work of one step of the search. A unit is one pass over the board in the closed form.
const STEP_WORK: u64 = 12;
const TYPICAL_CLOSED_FORM_WORK: u64 = 200;

/// The layouts and the beliefs, or `None` if that would take more than `work`.
pub(crate) fn count(evidence: &Evidence, work: u64) -> Option<(u64, Beliefs)> {
    let groups = &evidence.groups;
    let per_place = |belief: &dyn Fn(usize, Place) -> f64| -> Beliefs {
        let places = |(index, places): (usize, &Vec<Place>)| {
            places.iter().map(|&place| belief(index, place)).collect()
        };
        groups.iter().map(|group| &group.places).enumerate().map(places).collect()
    };
    let mut ships = groups.iter().flat_map(|group| group.ships.iter().map(move |_| group));
    if evidence.size.area() > 128 || evidence.ships() > MAX_SHIPS {
        return None;
    }
    // No count can pass this product, so none overflows if it does not.
    ships.try_fold(1_u64, |most, group| most.checked_mul(group.places.len() as u64))?;

    let mut search = Search::new(evidence, work);
    let unplaced = groups.iter().map(|group| {
        let mut starts = Starts::default();
        for place in &group.places {
            starts[usize::from(place.is_vertical())] |= 1 << place.start;
        }
        Unplaced { starts, ships: group.ships.len() as u32 }
    });
    let hits = mask((0..evidence.size.area()).filter(|&at| evidence.marks[at] == Mark::Hit));
    let layouts = search.cover(&unplaced.collect::<Vec<_>>(), hits, 1)?;
    let share =
        |group, place| *search.closed_form.tally(group, place) as f64 / layouts.max(1) as f64;
    Some((layouts, per_place(&share)))
}

pub(crate) fn mask(tiles: impl Iterator<Item = usize>) -> u128 {
    tiles.fold(0, |mask, at| mask | 1 << at)
}

/// What is left of one group.
#[derive(Clone, Copy, Default)]
struct Unplaced {
    starts: Starts,
    ships: u32,
}

#[derive(Clone, Copy)]
struct Choice {
    place: Place,
    tiles: u128,
    reach: u128,
}

struct Search<'a> {
    evidence: &'a Evidence,
    /// For each group, its places.
    choices: Vec<Vec<Choice>>,
    /// For each hit, the groups and places that cover it.
    covering: Vec<Vec<(usize, Choice)>>,
    closed_form: LastThree,
    work_left: u64,
}

impl<'a> Search<'a> {
    fn new(evidence: &'a Evidence, work: u64) -> Self {
        let choice = |&place: &Place| {
            let tiles = mask(place.tiles());
            let reach = if evidence.keeps_apart() {
                mask(place.reach(evidence.size, evidence.spacing))
            } else {
                tiles
            };
            Choice { place, tiles, reach }
        };
        let groups = evidence.groups.iter();
        let choices: Vec<Vec<_>> =
            groups.map(|it| it.places.iter().map(choice).collect()).collect();
        let mut covering = vec![Vec::new(); evidence.size.area()];
        for (group, choices) in choices.iter().enumerate() {
            for &choice in choices {
                let hits = choice.place.tiles().filter(|&at| evidence.marks[at] == Mark::Hit);
                hits.for_each(|at| covering[at].push((group, choice)));
            }
        }
        Self { evidence, choices, covering, closed_form: LastThree::new(evidence), work_left: work }
    }

    /// The ways to finish the layout. Each stands for `weight` layouts, which differ in which
    /// ship of a group took which of the places so far.
    fn cover(&mut self, unplaced: &[Unplaced], hits: u128, weight: u32) -> Option<u64> {
        if hits == 0 {
            return self.scatter(unplaced, weight);
        }
        let groups = unplaced.iter().zip(&self.evidence.groups);
        let tiles_left: u32 =
            groups.map(|(left, group)| left.ships * u32::from(group.length)).sum();
        if tiles_left < hits.count_ones() {
            return Some(0);
        }
        let (hit, mut total) = (hits.trailing_zeros() as usize, 0);
        for index in 0..self.covering[hit].len() {
            let (group, choice) = self.covering[hit][index];
            let Some(rest) = self.after(unplaced, group, choice) else { continue };
            self.spend(STEP_WORK)?;
            let ships = unplaced[group].ships;
            let ways = self.cover(&rest[..unplaced.len()], hits & !choice.tiles, weight * ships)?;
            *self.closed_form.tally_mut(group, choice.place) += ways * u64::from(weight * ships);
            total += ways * u64::from(ships);
        }
        Some(total)
    }

    /// As `cover`, once every hit is covered.
    fn scatter(&mut self, unplaced: &[Unplaced], weight: u32) -> Option<u64> {
        let (mut ships, mut count) = ([(0, Starts::default()); MAX_SHIPS], 0);
        for (group, left) in unplaced.iter().enumerate() {
            for _ in 0..left.ships {
                ships[count] = (group, left.starts);
                count += 1;
            }
        }
        let at_once = LastThree::most_ships(self.evidence.spacing);
        if count <= at_once {
            let (ways, work) = self.closed_form.count(&ships[..count], weight);
            self.spend(work)?;
            return Some(ways);
        }
        let places =
            |(_, starts): &(usize, Starts)| starts[0].count_ones() + starts[1].count_ones();
        ships[..count].sort_by_key(places);
        // Give up at once on what is far out of reach. Clashes make the true work smaller.
        let forecast = ships[..count - at_once].iter().map(|ship| u64::from(places(ship)));
        if forecast.fold(TYPICAL_CLOSED_FORM_WORK, u64::saturating_mul) / 4 > self.work_left {
            return None;
        }
        let (group, mut total) = (ships[0].0, 0);
        for index in 0..self.choices[group].len() {
            let choice = self.choices[group][index];
            let Some(rest) = self.after(unplaced, group, choice) else { continue };
            self.spend(STEP_WORK)?;
            let ways = self.scatter(&rest[..unplaced.len()], weight)?;
            *self.closed_form.tally_mut(group, choice.place) += ways * u64::from(weight);
            total += ways;
        }
        Some(total)
    }

    /// What is left once a ship of `group` takes `choice`, if it can and leaves room for the rest.
    #[inline]
    fn after(
        &self,
        unplaced: &[Unplaced],
        group: usize,
        choice: Choice,
    ) -> Option<[Unplaced; MAX_SHIPS]> {
        let Unplaced { starts, ships } = unplaced[group];
        if ships == 0
            || starts[usize::from(choice.place.is_vertical())] >> choice.place.start & 1 == 0
        {
            return None;
        }
        let mut rest = [Unplaced::default(); MAX_SHIPS];
        let columns = u32::from(self.evidence.size.columns());
        for (index, &(mut left)) in unplaced.iter().enumerate() {
            left.ships -= u32::from(index == group);
            if left.ships > 0 {
                // A shift wraps round the edge only onto starts that were never open.
                for offset in 0..u32::from(self.evidence.groups[index].length) {
                    left.starts[0] &= !(choice.reach >> offset);
                    left.starts[1] &= !choice.reach.unbounded_shr(offset * columns);
                }
                if left.starts == [0, 0] {
                    return None;
                }
            }
            rest[index] = left;
        }
        Some(rest)
    }

    fn spend(&mut self, work: u64) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
