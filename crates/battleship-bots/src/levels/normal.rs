//! Plays as a careful person does, without counting.

use crate::{
    density,
    evidence::{Evidence, Mark},
};
use alloc::{vec, vec::Vec};
use battleship_core::Tile;

const AROUND: [(i8, i8); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Ranks a tile 0 if it must be empty and 1 if it may hold a ship. Beside a hit it ranks one
/// more for each hit on a ship that could lie there, so a line of hits is followed first.
pub(super) fn scores(evidence: &Evidence) -> Vec<f64> {
    let pulls = density::pulls(evidence);
    let mut ranks = vec![0.0_f64; evidence.size.area()];
    for &place in evidence.groups.iter().flat_map(|group| &group.places) {
        place.vital_tiles().for_each(|at| ranks[at] = ranks[at].max(1.0));
        let hits = place.tiles().filter(|&at| pulls[at] > 1.0).count();
        if hits == 0 {
            continue;
        }
        let is_hit = |tile: &Tile| {
            evidence.size.index(*tile).is_some_and(|at| evidence.marks[at] == Mark::Hit)
        };
        let is_beside_a_hit = |tile: Tile| {
            let mut around =
                AROUND.iter().filter_map(|&(down, right)| evidence.size.step(tile, down, right));
            around.any(|it| place.placement.contains(it) && is_hit(&it))
        };
        for (at, tile) in place.tiles().zip(place.placement.tiles()) {
            // Of a ship with a head, only the head is worth a shot.
            if place.head().map_or_else(|| is_beside_a_hit(tile), |head| head == at) {
                ranks[at] = ranks[at].max(1.0 + hits as f64);
            }
        }
    }
    ranks
}
