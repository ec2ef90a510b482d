//! Counts every layout ship by ship, which suits few straight ships, on up to 256 tiles.
//!
//! A search first decides which ship has each hit, which narrows that ship to a few places. It then
//! places the ships with the fewest places one by one until three are left, and those are counted in
//! closed form. Placing each ship as soon as it has a hit would take nearly twice as long over a game.

use super::{
    last_three::{Lane, LastThree, Starts, Unplaced, most_ships},
    places::PlaceCounts,
    symmetry::Image,
};
use crate::{
    bit_set::Bits,
    evidence::{Evidence, Group, Mark, Place},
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
    let unplaced = Vec::from_iter(groups.iter().enumerate().flat_map(|(index, group)| {
        let mut starts = Starts::default();
        group.places.iter().for_each(|&place| add(&mut starts, place));
        group.ships.iter().map(move |_| Unplaced { group: index, starts })
    }));
    let hits = (0..evidence.marks.len()).filter(|&at| evidence.marks[at] == Mark::Hit);
    let has_ships_to_list = evidence.ships() > most_ships(evidence.spacing);
    let images = if has_ships_to_list { Image::symmetries(evidence) } else { Vec::new() };
    let layouts = match images.len() {
        2.. => search.scatter(&unplaced, 1, &images)?,
        _ => search.share_out(&unplaced, hits.collect(), 1)?,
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

fn add<const WORDS: usize>(starts: &mut Starts<WORDS>, place: Place) {
    starts[usize::from(place.is_vertical())] |= Bits::only(place.start.into());
}

#[derive(Clone, Copy)]
struct Choice<const WORDS: usize> {
    place: Place,
    /// The tiles that it closes to other ships.
    reach: Bits<WORDS>,
}

struct Search<'a, const WORDS: usize, L> {
    evidence: &'a Evidence,
    /// For each group, its places.
    choices: Vec<Vec<Choice<WORDS>>>,
    /// For each group and hit, the places that cover it.
    covering: Vec<Vec<Starts<WORDS>>>,
    closed_form: LastThree<L>,
    work_left: u64,
}

impl<'a, const WORDS: usize, L: Lane> Search<'a, WORDS, L> {
    fn new(evidence: &'a Evidence, work: u64) -> Self {
        let choice = |&place: &Place| match evidence.keeps_apart() {
            true => Choice { place, reach: place.reach(evidence.size, evidence.spacing).collect() },
            false => Choice { place, reach: place.tiles().collect() },
        };
        let covering = |group: &Group| {
            let mut covering = vec![Starts::default(); evidence.size.area()];
            for &place in &group.places {
                let hits = place.tiles().filter(|&at| evidence.marks[at] == Mark::Hit);
                hits.for_each(|at| add(&mut covering[at], place));
            }
            covering
        };
        let groups = evidence.groups.iter();
        Self {
            evidence,
            choices: groups.clone().map(|it| it.places.iter().map(choice).collect()).collect(),
            covering: groups.map(covering).collect(),
            closed_form: LastThree::new(evidence),
            work_left: work,
        }
    }

    /// The ways to place `ships` so that they cover the `hits`. Each stands for `weight` layouts,
    /// which differ in which of some like ships took which of the hits so far.
    fn share_out(
        &mut self,
        ships: &[Unplaced<WORDS>],
        hits: Bits<WORDS>,
        weight: u32,
    ) -> Option<u64> {
        let Some(hit) = hits.first() else { return self.scatter(ships, weight, &[]) };
        let (mut total, mut rest) = (0, [Unplaced::default(); MAX_SHIPS]);
        let rest = &mut rest[..ships.len()];
        for (taker, ship) in ships.iter().enumerate().filter(|(at, it)| !ships[..*at].contains(it))
        {
            let narrowed =
                ships.iter().zip(rest.iter_mut()).enumerate().all(|(at, (ship, left))| {
                    let (starts, on_hit) = (ship.starts, self.covering[ship.group][hit]);
                    let keep = |way: usize| match at == taker {
                        true => starts[way] & on_hit[way],
                        false => starts[way] - on_hit[way],
                    };
                    *left = Unplaced { starts: [keep(0), keep(1)], ..*ship };
                    left.has_room()
                });
            if narrowed {
                self.spend(STEP_WORK)?;
                let alike = ships.iter().filter(|&it| it == ship).count() as u32;
                total += self.share_out(rest, hits - Bits::only(hit), weight * alike)?
                    * u64::from(alike);
            }
        }
        Some(total)
    }

    /// As `share_out`, once every hit has its ship. Of the places that `symmetries` turn into each
    /// other, the next ship takes only the first, which stands for them all.
    fn scatter(
        &mut self,
        ships: &[Unplaced<WORDS>],
        weight: u32,
        symmetries: &[Image],
    ) -> Option<u64> {
        let at_once = most_ships(self.evidence.spacing);
        if ships.len() <= at_once {
            let (ways, work) = vectorised(
                #[inline(always)]
                || self.closed_form.count(ships, weight),
            );
            self.spend(work)?;
            return Some(ways);
        }
        let (mut sorted, mut rest) =
            ([Unplaced::default(); MAX_SHIPS], [Unplaced::default(); MAX_SHIPS]);
        let (sorted, rest) = (&mut sorted[..ships.len()], &mut rest[..ships.len() - 1]);
        sorted.copy_from_slice(ships);
        sort_by(sorted, |ship| ship.places() as f64);
        // Give up at once on what is far out of reach. Clashes make the true work smaller.
        let forecast = sorted[..ships.len() - at_once].iter().map(|ship| ship.places() as u64);
        if forecast.fold(TYPICAL_CLOSED_FORM_WORK, u64::saturating_mul) / 4 > self.work_left {
            return None;
        }
        let (Unplaced { group, starts }, mut total) = (sorted[0], 0);
        for index in 0..self.choices[group].len() {
            let Choice { place, reach } = self.choices[group][index];
            let images = symmetries.iter().map(|image| image.place(place).order());
            if !starts[usize::from(place.is_vertical())].contains(place.start.into())
                || images.clone().any(|image| image < place.order())
                || !self.keep_clear(&sorted[1..], reach, rest)
            {
                continue;
            }
            let unmoved = images.filter(|&image| image == place.order()).count();
            let alike = symmetries.len().checked_div(unmoved).unwrap_or(1) as u32;
            self.spend(STEP_WORK)?;
            let ways = self.scatter(rest, weight * alike, &[])? * u64::from(alike);
            *self.closed_form.layouts_on_mut(group, place) += ways * u64::from(weight);
            total += ways;
        }
        Some(total)
    }

    /// Writes `ships` to `rest`, without their places on the `closed` tiles. Tells whether all of
    /// them still have room.
    #[inline]
    fn keep_clear(
        &self,
        ships: &[Unplaced<WORDS>],
        closed: Bits<WORDS>,
        rest: &mut [Unplaced<WORDS>],
    ) -> bool {
        let columns = usize::from(self.evidence.size.columns());
        ships.iter().zip(rest).all(|(&(mut ship), left)| {
            // A shift wraps round the edge only onto starts that were never open.
            for offset in 0..usize::from(self.evidence.groups[ship.group].length) {
                ship.starts[0] = ship.starts[0] - (closed >> offset);
                ship.starts[1] = ship.starts[1] - closed.lowered_by(offset * columns);
            }
            *left = ship;
            ship.has_room()
        })
    }

    fn spend(&mut self, work: u64) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
