//! Placement density: each ship's places counted as if the other ships were not there.

use crate::evidence::{Beliefs, Evidence, Mark, Place};
use alloc::vec::Vec;
use battleship_core::Disclosure;

/// How much likelier a place becomes for each unexplained hit that it covers.
const PULL_OF_A_HIT: f64 = 40.0;

/// A weight for each place. Weights of different groups can be added, but are not chances.
pub(crate) fn weights(evidence: &Evidence) -> Beliefs {
    let pulls = pulls(evidence);
    let groups = evidence.groups.iter().map(|group| {
        let share = group.ships.len() as f64 / group.places.len() as f64;
        let weight = |place: &Place| match group.first_named {
            Some(_) => share,
            None => place.tiles().fold(share, |weight, at| weight * pulls[at]),
        };
        group.places.iter().map(weight).collect()
    });
    groups.collect()
}

/// For each tile, the factor that it gives the places on it: above 1 for a hit worth following.
pub(crate) fn pulls(evidence: &Evidence) -> Vec<f64> {
    let pull = |mark: &Mark| if *mark == Mark::Hit { PULL_OF_A_HIT } else { 1.0 };
    let mut pulls: Vec<_> = evidence.marks.iter().map(pull).collect();
    // A hit may belong to a sunk ship whose place is not certain.
    for group in evidence.groups.iter().filter(|group| group.is_sunk) {
        let share = PULL_OF_A_HIT / group.places.len() as f64;
        for at in group.places.iter().flat_map(|place| place.tiles()) {
            pulls[at] = (pulls[at] - share).max(0.0);
        }
    }
    // Where sinkings are silent, a run of hits as long as the longest ship is probably finished.
    let longest = evidence.groups.iter().max_by_key(|group| group.length);
    for group in longest.iter().filter(|_| evidence.disclosure == Disclosure::HitsOnly) {
        for place in group.places.iter().filter(|&&it| evidence.open_tiles(it).next().is_none()) {
            place.tiles().for_each(|at| pulls[at] = 0.5);
        }
    }
    pulls
}
