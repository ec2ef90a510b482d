//! Estimates the odds by sequential importance sampling.
//!
//! A layout is built as the exact search builds it, but by one random choice at each step. Its
//! weight is the product of the numbers of choices, which makes the mean weight an unbiased
//! estimate of the number of layouts.

use super::count::{Count, Large};
use crate::{
    density,
    evidence::{Beliefs, Evidence, Mark},
};
use alloc::{vec, vec::Vec};
use battleship_core::{SeededRandom, random};

/// The tiles that sampling may look at: a few tenths of a second.
const WORK: usize = 200_000_000;
/// With more places than this, a ship tries one of them instead of listing the free ones.
const MOST_LISTED: usize = 1000;

/// A group, and the index of one of its places.
type Choice = (usize, usize);

pub(super) fn sample(evidence: &Evidence) -> (Count, Beliefs) {
    let mut sampler = Sampler::new(evidence);
    let mut weights: Beliefs =
        evidence.groups.iter().map(|it| vec![0.0; it.places.len()]).collect();
    // Weights are kept relative to `unit`, because they can be beyond an `f64`.
    let (mut unit, mut total, mut samples) = (None, 0.0, 0.0);
    while sampler.work < WORK {
        samples += 1.0;
        let Some(weight) = sampler.draw() else { continue };
        let mut relative = weight.over(*unit.get_or_insert(weight));
        if relative > 1e100 {
            weights.iter_mut().flatten().for_each(|weight| *weight /= relative);
            (unit, total, relative) = (Some(weight), total / relative, 1.0);
        }
        total += relative;
        sampler.taken.iter().for_each(|&(group, place)| weights[group][place] += relative);
    }
    match unit {
        Some(unit) => (Count::about(unit.times(total / samples)), evidence.normalise(weights)),
        None => (Count::UNKNOWN, evidence.normalise(density::weights(evidence))),
    }
}

struct Sampler<'a> {
    evidence: &'a Evidence,
    /// Each hit, with the choices that cover it.
    hits: Vec<(usize, Vec<Choice>)>,
    /// For each tile, the last sample in which it was closed to further ships, and held one.
    closed_in: Vec<u32>,
    covered_in: Vec<u32>,
    sample: u32,
    taken: Vec<Choice>,
    free: Vec<Choice>,
    random: SeededRandom,
    work: usize,
}

impl<'a> Sampler<'a> {
    fn new(evidence: &'a Evidence) -> Self {
        let area = evidence.size.area();
        let mut hits: Vec<_> = (0..area).map(|at| (at, Vec::new())).collect();
        for (group, places) in evidence.groups.iter().map(|group| &group.places).enumerate() {
            for (index, place) in places.iter().enumerate() {
                let covered = place.tiles().filter(|&at| evidence.marks[at] == Mark::Hit);
                covered.for_each(|at| hits[at].1.push((group, index)));
            }
        }
        hits.retain(|&(at, _)| evidence.marks[at] == Mark::Hit);
        Self {
            evidence,
            hits,
            closed_in: vec![0; area],
            covered_in: vec![0; area],
            sample: 0,
            taken: Vec::new(),
            free: Vec::new(),
            random: SeededRandom::new(0),
            work: 0,
        }
    }

    /// Builds one layout in `taken` and returns its weight, or `None` at a dead end.
    fn draw(&mut self) -> Option<Large> {
        let groups = &self.evidence.groups;
        let mut left: Vec<_> = groups.iter().map(|group| group.ships.len()).collect();
        let mut weight = Large::ONE;
        self.sample += 1;
        self.work += 100 + groups.len() + self.hits.len();
        self.taken.clear();
        for hit in 0..self.hits.len() {
            if self.covered_in[self.hits[hit].0] != self.sample {
                self.free.clear();
                self.free.extend(self.hits[hit].1.iter().filter(|choice| left[choice.0] > 0));
                let (group, choices) = self.take_one()?;
                weight = weight.times((choices * left[group]) as f64);
                left[group] -= 1;
            }
        }
        for (group, left) in left.into_iter().enumerate() {
            let places = groups[group].places.len();
            for _ in 0..left {
                self.free.clear();
                if places > MOST_LISTED {
                    self.free.push((group, random::below(&mut self.random, places)?));
                    weight = weight.times(places as f64);
                } else {
                    self.free.extend((0..places).map(|place| (group, place)));
                }
                weight = weight.times(self.take_one()?.1 as f64);
            }
        }
        Some(weight)
    }

    /// Takes one of the choices in `free` that still fit. Returns its group and their number.
    fn take_one(&mut self) -> Option<(usize, usize)> {
        let evidence = self.evidence;
        let place = |(group, index): Choice| evidence.groups[group].places[index];
        self.free.retain(|&choice| {
            self.work += usize::from(place(choice).placement.length());
            place(choice).tiles().all(|at| self.closed_in[at] != self.sample)
        });
        let choice = *random::choose(&mut self.random, &self.free)?;
        place(choice).tiles().for_each(|at| self.covered_in[at] = self.sample);
        let reach = place(choice).reach(evidence.size, evidence.spacing);
        reach.for_each(|at| self.closed_in[at] = self.sample);
        self.work += 40;
        self.taken.push(choice);
        Some((choice.0, self.free.len()))
    }
}
