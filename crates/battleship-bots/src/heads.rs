//! Rates shots at ships that sink only by their heads, as in Planes.
//!
//! Most hits sink nothing there, so the likeliest tile is a poor shot. A good one tells much about
//! where the heads are, and has some chance of being one.

use crate::evidence::{Beliefs, Evidence};
use alloc::{vec, vec::Vec};

/// What a certain hit on a head is worth, in bits. It is tuned by simulation.
const BITS_FOR_A_HEAD: f64 = 1.5;

/// More than any other tile can score.
const CERTAIN_HEAD: f64 = 4.0;

/// For each tile, the information in its answer, and something more for its chance of being needed.
pub(crate) fn scores(evidence: &Evidence, beliefs: &Beliefs) -> Vec<f64> {
    let (mut hits, mut vital) = (vec![0.0; evidence.size.area()], vec![0.0; evidence.size.area()]);
    for (group, beliefs) in evidence.groups.iter().zip(beliefs) {
        for (place, belief) in group.places.iter().zip(beliefs) {
            place.tiles().for_each(|at| hits[at] += belief);
            place.vital_tiles().for_each(|at| vital[at] += belief);
        }
    }
    hits.into_iter().zip(vital).map(|(hit, vital)| score(hit, vital)).collect()
}

/// Of a tile with these chances of holding any part of a ship, and a part that has to be hit.
#[inline]
pub(crate) fn score(hit: f64, vital: f64) -> f64 {
    // It has to be shot anyway, and all that can still be learnt may be useless.
    if vital > 1.0 - 1e-9 {
        return CERTAIN_HEAD;
    }
    let bits =
        |chance: f64| if chance > 1e-12 { -chance * libm::log2(chance.min(1.0)) } else { 0.0 };
    bits(1.0 - hit) + bits(hit - vital) + bits(vital) + BITS_FOR_A_HEAD * vital
}
