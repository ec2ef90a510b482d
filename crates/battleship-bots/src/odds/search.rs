//! Counts every layout ship by ship, which suits few straight ships, on up to 256 tiles.
//!
//! A search first covers the hits, always the lowest uncovered one, so that it meets each layout
//! once. Ships that cover no hit are then placed one by one until three are left, and those are
//! counted in closed form.

use super::{
    last_three::{Lane, LastThree, Starts, most_ships},
    places::PlaceCounts,
    symmetry::Image,
};
use crate::{
    bit_set::Bits,
    evidence::{Evidence, Mark, Place},
    sorting::sort_by,
    vectors::vectorised,
};
use alloc::{vec, vec::Vec};

const MOST_TILES: usize = Bits::<2>::CAPACITY;
/// The most ships without a settled place. It keeps their permutations within a `u32`.
const MAX_SHIPS: usize = 12;
/// The work of one step of the search. A unit is one pass over the board in the closed form.
const STEP_WORK: u64 = 12;
const TYPICAL_CLOSED_FORM_WORK: u64 = 200;

/// `None` if that would take more than `work`.
pub(super) fn count(evidence: &Evidence, work: u64) -> Option<PlaceCounts> {
    match evidence.size.area() {
        ..=128 => count_in::<1, u16>(evidence, work),
        129..=MOST_TILES => count_in::<2, u32>(evidence, work),
        _ => None,
    }
}

/// With sets of so many `WORDS`, and numbers of the type `L` in the closed form.
fn count_in<const WORDS: usize, L: Lane>(evidence: &Evidence, work: u64) -> Option<PlaceCounts> {
    let groups = &evidence.groups;
    let mut ships = groups.iter().flat_map(|group| group.ships.iter().map(move |_| group));
    let are_straight = groups.iter().all(|group| group.is_straight);
    if evidence.ships() > MAX_SHIPS || !are_straight {
        return None;
    }
    // No count can pass this product, so none overflows if it does not.
    ships.try_fold(1_u64, |most, group| most.checked_mul(group.places.len() as u64))?;

    let mut search = Search::<WORDS, L>::new(evidence, work);
    let unplaced = Vec::from_iter(groups.iter().map(|group| {
        let mut starts = Starts::default();
        for place in &group.places {
            starts[usize::from(place.is_vertical())] |= Bits::only(place.start.into());
        }
        Unplaced { starts, ships: group.ships.len() as u32 }
    }));
    let hits = (0..evidence.marks.len()).filter(|&at| evidence.marks[at] == Mark::Hit);
    let has_ships_to_list = evidence.ships() > most_ships(evidence.spacing);
    let images = if has_ships_to_list { Image::symmetries(evidence) } else { Vec::new() };
    let layouts = match images.len() {
        2.. => search.scatter(&unplaced, 1, &images)?,
        _ => search.cover(&unplaced, hits.collect(), 1)?,
    };
    let on_place = |group: usize, place: Place| {
        let on = |place: Place| *search.closed_form.layouts_on(group, place);
        match images.len() as u128 {
            // The first ship took one image of each place, so the images share what they got.
            count @ 2.. => {
                (images.iter().map(|image| u128::from(on(image.place(place)))).sum::<u128>()
                    / count) as u64
            }
            _ => on(place),
        }
    };
    let on_places = groups
        .iter()
        .enumerate()
        .map(|(index, group)| group.places.iter().map(|&place| on_place(index, place)).collect());
    Some(PlaceCounts { layouts, on_places: on_places.collect() })
}

/// What is left of one group.
#[derive(Clone, Copy, Default)]
struct Unplaced<const WORDS: usize> {
    starts: Starts<WORDS>,
    ships: u32,
}

#[derive(Clone, Copy)]
struct Choice<const WORDS: usize> {
    place: Place,
    tiles: Bits<WORDS>,
    reach: Bits<WORDS>,
}

struct Search<'a, const WORDS: usize, L> {
    evidence: &'a Evidence,
    /// For each group, its places.
    choices: Vec<Vec<Choice<WORDS>>>,
    /// For each hit, the groups and places that cover it.
    covering: Vec<Vec<(usize, Choice<WORDS>)>>,
    closed_form: LastThree<L>,
    work_left: u64,
}

impl<'a, const WORDS: usize, L: Lane> Search<'a, WORDS, L> {
    fn new(evidence: &'a Evidence, work: u64) -> Self {
        let choice = |&place: &Place| {
            let tiles = Bits::from_iter(place.tiles());
            let reach = if evidence.keeps_apart() {
                Bits::from_iter(place.reach(evidence.size, evidence.spacing))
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
    fn cover(
        &mut self,
        unplaced: &[Unplaced<WORDS>],
        hits: Bits<WORDS>,
        weight: u32,
    ) -> Option<u64> {
        let Some(hit) = hits.first() else { return self.scatter(unplaced, weight, &[]) };
        let groups = unplaced.iter().zip(&self.evidence.groups);
        let tiles_left: u32 =
            groups.map(|(left, group)| left.ships * u32::from(group.length)).sum();
        if (tiles_left as usize) < hits.len() {
            return Some(0);
        }
        let (mut total, mut rest) = (0, [Unplaced::default(); MAX_SHIPS]);
        for index in 0..self.covering[hit].len() {
            let (group, choice) = self.covering[hit][index];
            let Some(rest) = self.after(unplaced, group, choice, &mut rest) else { continue };
            self.spend(STEP_WORK)?;
            let ships = unplaced[group].ships;
            let ways = self.cover(rest, hits - choice.tiles, weight * ships)?;
            *self.closed_form.layouts_on_mut(group, choice.place) +=
                ways * u64::from(weight * ships);
            total += ways * u64::from(ships);
        }
        Some(total)
    }

    /// As `cover`, once every hit is covered. Of the places that `symmetries` turn into each other,
    /// the next ship takes only the first, which stands for them all.
    fn scatter(
        &mut self,
        unplaced: &[Unplaced<WORDS>],
        weight: u32,
        symmetries: &[Image],
    ) -> Option<u64> {
        let (mut ships, mut count) = ([(0, Starts::default()); MAX_SHIPS], 0);
        for (group, left) in unplaced.iter().enumerate() {
            for _ in 0..left.ships {
                ships[count] = (group, left.starts);
                count += 1;
            }
        }
        let at_once = most_ships(self.evidence.spacing);
        if count <= at_once {
            let (ways, work) = vectorised(
                #[inline(always)]
                || self.closed_form.count(&ships[..count], weight),
            );
            self.spend(work)?;
            return Some(ways);
        }
        let places = |(_, starts): &(usize, Starts<WORDS>)| starts[0].len() + starts[1].len();
        sort_by(&mut ships[..count], |ship| places(ship) as f64);
        // Give up at once on what is far out of reach. Clashes make the true work smaller.
        let forecast = ships[..count - at_once].iter().map(|ship| places(ship) as u64);
        if forecast.fold(TYPICAL_CLOSED_FORM_WORK, u64::saturating_mul) / 4 > self.work_left {
            return None;
        }
        let (group, mut total, mut rest) = (ships[0].0, 0, [Unplaced::default(); MAX_SHIPS]);
        for index in 0..self.choices[group].len() {
            let choice = self.choices[group][index];
            let images = symmetries.iter().map(|image| image.place(choice.place).order());
            if images.clone().any(|image| image < choice.place.order()) {
                continue;
            }
            let unmoved = images.filter(|&image| image == choice.place.order()).count();
            let alike = symmetries.len().checked_div(unmoved).unwrap_or(1) as u32;
            let Some(rest) = self.after(unplaced, group, choice, &mut rest) else { continue };
            self.spend(STEP_WORK)?;
            let ways = self.scatter(rest, weight * alike, &[])? * u64::from(alike);
            *self.closed_form.layouts_on_mut(group, choice.place) += ways * u64::from(weight);
            total += ways;
        }
        Some(total)
    }

    /// What is left once a ship of `group` takes `choice`, if it can and leaves room for the rest.
    #[inline]
    fn after<'r>(
        &self,
        unplaced: &[Unplaced<WORDS>],
        group: usize,
        choice: Choice<WORDS>,
        rest: &'r mut [Unplaced<WORDS>],
    ) -> Option<&'r [Unplaced<WORDS>]> {
        let Unplaced { starts, ships } = unplaced[group];
        if ships == 0
            || !starts[usize::from(choice.place.is_vertical())].contains(choice.place.start.into())
        {
            return None;
        }
        let columns = usize::from(self.evidence.size.columns());
        for (index, &(mut left)) in unplaced.iter().enumerate() {
            left.ships -= u32::from(index == group);
            if left.ships > 0 {
                // A shift wraps round the edge only onto starts that were never open.
                for offset in 0..usize::from(self.evidence.groups[index].length) {
                    left.starts[0] = left.starts[0] - (choice.reach >> offset);
                    left.starts[1] = left.starts[1] - choice.reach.lowered_by(offset * columns);
                }
                if left.starts == [Bits::EMPTY; 2] {
                    return None;
                }
            }
            rest[index] = left;
        }
        Some(&rest[..unplaced.len()])
    }

    fn spend(&mut self, work: u64) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
