//! Looks to the end of a game in which every ship sinks by its head.
//!
//! Each promising shot is followed through every layout by the expert's rule. The shot that leads to
//! the fewest shots in all is the best.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Mark},
    heads,
    levels::worlds::split,
    sorting::sort_by,
};
use alloc::vec::Vec;
use battleship_core::Disclosure;

/// More would take over 200 ms a move. Planes starts with 66,816.
const MOST_LAYOUTS: usize = 80_000;
/// The candidates of one move, times the layouts that each is followed through.
const LAYOUTS_FOR_ALL_CANDIDATES: usize = 240_000;
const MOST_CANDIDATES: usize = 24;
/// The places that listing the layouts may try.
const MOST_TRIES: usize = 20_000_000;

/// One layout.
#[derive(Clone, Copy, Default)]
struct World {
    tiles: BitSet,
    heads: BitSet,
}

/// Replaces `scores` with the result of looking ahead from the best of them, if it can.
pub(super) fn rescore(evidence: &Evidence, scores: &mut [f64]) {
    let Some(mut worlds) = list(evidence) else { return };
    let open = BitSet::from_iter((0..scores.len()).filter(|&at| evidence.marks[at] == Mark::Open));
    let mut candidates = Vec::from_iter(open.iter().filter(|&at| scores[at] > 1e-9));
    sort_by(&mut candidates, |&at| -scores[at]);
    // Tiles with equal scores are usually mirror images of each other, so one stands for all.
    if worlds.len() > LAYOUTS_FOR_ALL_CANDIDATES / MOST_CANDIDATES {
        candidates.dedup_by(|one, other| (scores[*one] - scores[*other]).abs() < 1e-12);
    }
    candidates.truncate((LAYOUTS_FOR_ALL_CANDIDATES / worlds.len().max(1)).min(MOST_CANDIDATES));
    if candidates.len() < 2 {
        return;
    }
    scores.fill(f64::MIN);
    for (rank, tile) in candidates.into_iter().enumerate() {
        // Among equals, the order of the first scores stands.
        scores[tile] =
            -(wasted_after(&mut worlds, open, tile) as f64) - rank as f64 / MOST_CANDIDATES as f64;
    }
}

/// The shots that hit no head, summed over `worlds`, if `tile` is the next of the `open` ones.
fn wasted_after(worlds: &mut [World], open: BitSet, tile: usize) -> usize {
    let (open, fired) = (open - BitSet::only(tile), BitSet::only(tile));
    let (hit, missed) = split(worlds, |world| world.tiles.meets(fired));
    let (sunk, hit) = split(hit, |world| world.heads.meets(fired));
    missed.len() + hit.len() + wasted(missed, open) + wasted(hit, open) + wasted(sunk, open)
}

fn wasted(worlds: &mut [World], open: BitSet) -> usize {
    let Some(first) = worlds.first().map(|world| world.heads) else { return 0 };
    if worlds.iter().all(|world| world.heads == first) {
        return 0;
    }
    let (mut hits, mut heads, mut used) =
        ([0_u32; BitSet::CAPACITY], [0_u32; BitSet::CAPACITY], BitSet::EMPTY);
    for world in &*worlds {
        (world.tiles & open).iter().for_each(|at| hits[at] += 1);
        (world.heads & open).iter().for_each(|at| heads[at] += 1);
        used |= world.tiles & open;
    }
    let (share, mut best, mut last) = (1.0 / worlds.len() as f64, (0, f64::MIN), (0, 0));
    for at in used.iter() {
        if (hits[at], heads[at]) != last {
            last = (hits[at], heads[at]);
            let score = heads::score(f64::from(hits[at]) * share, f64::from(heads[at]) * share);
            best = if score > best.1 { (at, score) } else { best };
        }
    }
    wasted_after(worlds, open, best.0)
}

/// Every layout, with equal ships as one. `None` if there are too many, or the game is of another kind.
fn list(evidence: &Evidence) -> Option<Vec<World>> {
    let is_suited = evidence.groups.iter().all(|group| group.has_head)
        && evidence.disclosure == Disclosure::Sinkings
        && evidence.size.area() <= BitSet::CAPACITY;
    let (hits, mut tries) = (is_suited.then(|| evidence.hits())?, 0);
    let mut tiles_left: usize =
        evidence.groups.iter().map(|it| it.ships.len() * usize::from(it.length)).sum();
    // Each partial layout, with the tiles that it closes and the place of its last ship.
    let mut partial = Vec::from([(World::default(), BitSet::EMPTY, 0)]);
    for group in &evidence.groups {
        let places = Vec::from_iter(group.places.iter().map(|place| {
            let reach = BitSet::from_iter(place.reach(evidence.size, evidence.spacing));
            (
                World { tiles: place.tiles().collect(), heads: place.head().into_iter().collect() },
                reach,
            )
        }));
        for ship in 0..group.ships.len() {
            tiles_left -= usize::from(group.length);
            for (world, closed, last) in core::mem::take(&mut partial) {
                tries += places.len();
                if tries > MOST_TRIES || partial.len() > MOST_LAYOUTS {
                    return None;
                }
                for (at, (place, reach)) in
                    places.iter().enumerate().skip(if ship == 0 { 0 } else { last })
                {
                    let (tiles, heads) = (world.tiles | place.tiles, world.heads | place.heads);
                    if !place.tiles.meets(closed) && (hits - tiles).len() <= tiles_left {
                        partial.push((World { tiles, heads }, closed | *reach, at));
                    }
                }
            }
        }
    }
    Some(partial.into_iter().map(|(world, ..)| world).collect())
}
