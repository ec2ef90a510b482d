//! The tiles that hunt down the shortest ship with the fewest shots.
//!
//! The likeliest tile now can leave scattered places that later need a shot each. The shortest
//! ship is usually found last, so shots should come from a small set that meets all its places.

use crate::{
    bit_set::BitSet,
    evidence::{Beliefs, Evidence, Place},
};
use alloc::{vec, vec::Vec};
use battleship_core::Size;

/// For each tile, whether it is in such a set. Places that `beliefs` rule out need no cover. It is
/// empty unless the shortest ship is straight.
pub(super) fn smallest(evidence: &Evidence, beliefs: &Beliefs) -> Vec<bool> {
    let groups = evidence.groups.iter().zip(beliefs);
    let unfound = groups.filter(|(group, _)| group.first_named.is_none() && group.length > 1);
    let Some((group, beliefs)) =
        unfound.min_by_key(|(group, _)| group.length).filter(|(it, _)| it.is_straight)
    else {
        return Vec::new();
    };
    let open = group.places.iter().zip(beliefs).filter(|(_, belief)| **belief > 0.0);
    let places: Vec<Place> = open.map(|(place, _)| *place).collect();
    match group.length {
        2 => in_smallest_cover(&places, evidence.size.area()),
        length => on_emptiest_diagonals(&places, length.into(), evidence.size),
    }
}

/// Every `length`th diagonal meets all the places of a ship. There are `2 * length` such sets of
/// diagonals, and a tile is on these two.
pub(in crate::levels) fn diagonals(at: usize, length: usize, size: Size) -> [usize; 2] {
    let (row, column) = (at / usize::from(size.columns()), at % usize::from(size.columns()));
    [(row + column) % length, length + (row + (length - 1) * column) % length]
}

/// For each tile, whether it is on a set of diagonals that has the fewest tiles left to shoot.
fn on_emptiest_diagonals(places: &[Place], length: usize, size: Size) -> Vec<bool> {
    let sets_of = |at: usize| diagonals(at, length, size);
    let mut is_used = vec![false; size.area()];
    places.iter().flat_map(|place| place.tiles()).for_each(|at| is_used[at] = true);
    let mut tiles = vec![0; 2 * length];
    (0..size.area()).filter(|&at| is_used[at]).flat_map(sets_of).for_each(|set| tiles[set] += 1);
    let fewest = tiles.iter().min();
    (0..size.area()).map(|at| sets_of(at).iter().any(|&set| Some(&tiles[set]) == fewest)).collect()
}

/// For each tile, whether some smallest set of tiles that meets all the two-tile `places` has it.
///
/// The places are the edges of a bipartite graph, so by Kőnig's theorem those are the tiles that
/// every largest matching uses: the ones that no unmatched tile reaches by an alternating path.
fn in_smallest_cover(places: &[Place], area: usize) -> Vec<bool> {
    let mut neighbours = vec![Vec::new(); area];
    for (one, other) in places.iter().flat_map(|place| place.tiles().zip(place.tiles().skip(1))) {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    let mut partners = vec![None; area];
    for tile in 0..area {
        if partners[tile].is_none() {
            augment(tile, &neighbours, &mut partners, &mut BitSet::default());
        }
    }
    let mut in_cover: Vec<_> = partners.iter().map(Option::is_some).collect();
    let mut spare: Vec<_> = (0..area).filter(|&tile| !in_cover[tile]).collect();
    while let Some(tile) = spare.pop() {
        for partner in neighbours[tile].iter().filter_map(|&next| partners[next]) {
            if core::mem::take(&mut in_cover[partner]) {
                spare.push(partner);
            }
        }
    }
    in_cover
}

/// Finds `tile` a partner, moving others along if need be.
fn augment(
    tile: usize,
    neighbours: &[Vec<usize>],
    partners: &mut [Option<usize>],
    seen: &mut BitSet,
) -> bool {
    for &next in &neighbours[tile] {
        if !seen.contains(next) {
            *seen = seen.with(next);
            if partners[next].is_none_or(|rival| augment(rival, neighbours, partners, seen)) {
                (partners[tile], partners[next]) = (Some(next), Some(tile));
                return true;
            }
        }
    }
    false
}
