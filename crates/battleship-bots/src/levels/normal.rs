//! Plays as a careful person does, without counting.

use crate::{
    density,
    evidence::{Evidence, Mark},
};
use alloc::{vec, vec::Vec};

/// Ranks a tile 0 if it must be empty and 1 if it may hold a ship. Beside a hit it ranks one
/// more for each hit on a ship that could lie there, so a line of hits is followed first.
pub(super) fn scores(evidence: &Evidence) -> Vec<f64> {
    let pulls = density::pulls(evidence);
    let mut ranks = vec![0.0_f64; evidence.size.area()];
    for &place in evidence.groups.iter().flat_map(|group| &group.places) {
        place.tiles().for_each(|at| ranks[at] = ranks[at].max(1.0));
        let hits = place.tiles().filter(|&at| pulls[at] > 1.0).count();
        for pair in place.tiles().zip(place.tiles().skip(1)).filter(|_| hits > 0) {
            for (hit, beside) in [pair, (pair.1, pair.0)] {
                if evidence.marks[hit] == Mark::Hit {
                    ranks[beside] = ranks[beside].max(1.0 + hits as f64);
                }
            }
        }
    }
    ranks
}
