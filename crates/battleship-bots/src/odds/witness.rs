//! Looks for one layout that agrees with the evidence, on a board of any size.

use crate::evidence::{Evidence, Mark, Pick};
use alloc::{vec, vec::Vec};
use battleship_core::{RandomSource, random};

/// The tiles that a search may look at: about a tenth of a second.
const WORK: usize = 30_000_000;

pub(crate) enum Witness {
    Found(Vec<Pick>),
    /// Every way was tried.
    Impossible,
    GaveUp,
}

/// Whether a ship has no place, a hit no ship that could cover it, or the ships too few tiles.
pub(crate) fn is_plainly_impossible(evidence: &Evidence) -> bool {
    let mut is_covered = vec![false; evidence.size.area()];
    for place in evidence.groups.iter().flat_map(|group| &group.places) {
        place.tiles().for_each(|at| is_covered[at] = true);
    }
    let needed = evidence.groups.iter().map(|it| it.ships.len() * usize::from(it.length)).sum();
    evidence.groups.iter().any(|group| group.places.len() < group.ships.len())
        || evidence.marks.iter().zip(&is_covered).any(|(&mark, &is)| mark == Mark::Hit && !is)
        || is_covered.iter().filter(|&&is| is).count() < needed
}

/// Covers the hits, always the one with the fewest ways first, and then places the other ships.
/// It tries the ways in random order, and goes back at a dead end.
pub(crate) fn find(evidence: &Evidence, random: &mut dyn RandomSource) -> Witness {
    if is_plainly_impossible(evidence) {
        return Witness::Impossible;
    }
    let mut trial = Trial::new(evidence);
    // For each ship placed so far and the next, the ways that are still to try.
    let mut untried: Vec<Vec<Pick>> = Vec::new();
    while trial.work < WORK {
        if untried.len() == trial.taken.len() {
            let Some(mut ways) = trial.next_ways() else { return Witness::Found(trial.taken) };
            random::shuffle(random, &mut ways);
            untried.push(ways);
        }
        match untried.last_mut().and_then(Vec::pop) {
            Some(pick) => trial.take(pick),
            None => {
                untried.pop();
                if trial.take_back().is_none() {
                    return Witness::Impossible;
                }
            }
        }
    }
    Witness::GaveUp
}

/// A layout in the making.
pub(crate) struct Trial<'a> {
    evidence: &'a Evidence,
    hits: Vec<(usize, Vec<Pick>)>,
    /// For each tile, how many ships close it. A hit that is closed is covered, because no place
    /// lies beside a hit that it does not cover.
    closed: Vec<u8>,
    /// For each group, its ships without a place.
    pub left: Vec<usize>,
    pub taken: Vec<Pick>,
    /// The tiles that it has looked at.
    pub work: usize,
}

impl<'a> Trial<'a> {
    pub fn new(evidence: &'a Evidence) -> Self {
        Self {
            evidence,
            hits: evidence.coverings(),
            closed: vec![0; evidence.size.area()],
            left: evidence.groups.iter().map(|group| group.ships.len()).collect(),
            taken: Vec::new(),
            work: 0,
        }
    }

    fn fits(&self, pick: Pick) -> bool {
        self.left[pick.group] > 0
            && self.evidence.place(pick).tiles().all(|at| self.closed[at] == 0)
    }

    pub fn take(&mut self, pick: Pick) {
        let Evidence { size, spacing, .. } = *self.evidence;
        self.evidence.place(pick).reach(size, spacing).for_each(|at| self.closed[at] += 1);
        self.left[pick.group] -= 1;
        self.taken.push(pick);
        self.work += 60;
    }

    pub fn take_back(&mut self) -> Option<Pick> {
        let (pick, Evidence { size, spacing, .. }) = (self.taken.pop()?, self.evidence);
        self.evidence.place(pick).reach(*size, *spacing).for_each(|at| self.closed[at] -= 1);
        self.left[pick.group] += 1;
        Some(pick)
    }

    /// The ways to cover the uncovered hit that has the fewest, or `None` if all are covered.
    pub fn ways_to_cover(&mut self) -> Option<Vec<Pick>> {
        let open = self.hits.iter().filter(|(at, _)| self.closed[*at] == 0).map(|(_, ways)| ways);
        self.work += self.hits.len() + 3 * open.clone().map(Vec::len).sum::<usize>();
        let fewest =
            open.min_by_key(|ways| ways.iter().filter(|&&pick| self.fits(pick)).count())?;
        Some(fewest.iter().copied().filter(|&pick| self.fits(pick)).collect())
    }

    /// The free places of `group`.
    fn ways_to_place(&mut self, group: usize) -> Vec<Pick> {
        let places = self.evidence.groups[group].places.len();
        self.work += 3 * places;
        (0..places).map(|place| Pick { group, place }).filter(|&pick| self.fits(pick)).collect()
    }

    /// The first group with a ship to place.
    fn next_group(&self) -> Option<usize> {
        self.left.iter().position(|&ships| ships > 0)
    }

    /// The ways to place the next ship, or `None` if the layout is whole.
    fn next_ways(&mut self) -> Option<Vec<Pick>> {
        self.ways_to_cover().or_else(|| Some(self.ways_to_place(self.next_group()?)))
    }
}
