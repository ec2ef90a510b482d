//! Looks to the end of the game once few layouts are left.
//!
//! Each promising shot is followed, in every layout at once, by always firing at the likeliest
//! tile. The shot that leads to the fewest misses in all is the best.

use crate::{
    evidence::{Evidence, Mark, Place},
    odds::search::mask,
};
use alloc::vec::Vec;
use battleship_core::{Outcome, ShipId};

/// Looking ahead over more layouts, or from more shots, took far longer and gained little.
pub(super) const MOST_LAYOUTS: u128 = 500;
const CANDIDATES: usize = 8;
/// The most ships afloat that it deals with.
const SHIPS: usize = 3;

/// One layout, as the unshot tiles of each ship afloat.
#[derive(Clone, Copy)]
struct World {
    ships: [u128; SHIPS],
    /// All of them.
    tiles: u128,
}

struct Endgame<'a> {
    evidence: &'a Evidence,
    afloat: Vec<ShipId>,
    /// The tiles that win a tie for the likeliest.
    preferred: u128,
}

/// Replaces `scores` with the result of looking ahead from the best of them, if it can.
pub(super) fn rescore(evidence: &Evidence, preferred: u128, scores: &mut [f64]) {
    let groups = evidence.groups.iter().filter(|group| !group.is_sunk);
    let afloat: Vec<_> = groups.flat_map(|group| group.ships.iter().copied()).collect();
    if afloat.len() > SHIPS {
        return;
    }
    let endgame = Endgame { evidence, afloat, preferred };
    let mut worlds = endgame.worlds();
    let possible = worlds.iter().fold(0, |tiles, world| tiles | world.tiles);
    let certain = worlds.iter().fold(possible, |tiles, world| tiles & world.tiles);
    if certain != 0 {
        return;
    }
    let mut candidates: Vec<_> = bits(possible).collect();
    candidates.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    candidates.truncate(CANDIDATES);
    scores.fill(f64::MIN);
    for (rank, tile) in candidates.into_iter().enumerate() {
        // Among equals, the order of the first scores stands.
        scores[tile] =
            -(endgame.misses_after(&mut worlds, 0, tile) as f64) - rank as f64 / CANDIDATES as f64;
    }
}

fn bits(mut mask: u128) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

impl Endgame<'_> {
    fn worlds(&self) -> Vec<World> {
        let evidence = self.evidence;
        let hits = mask((0..evidence.size.area()).filter(|&at| evidence.marks[at] == Mark::Hit));
        let mut tiles_left: u32 =
            evidence.groups.iter().map(|it| it.ships.len() as u32 * u32::from(it.length)).sum();
        // Each partial layout, with the hits that it has yet to cover and the tiles that it closes.
        let mut partial = Vec::from([(World { ships: [0; SHIPS], tiles: 0 }, hits, 0_u128)]);
        for group in &evidence.groups {
            let masks = |&place: &Place| {
                (mask(place.tiles()), mask(place.reach(evidence.size, evidence.spacing)))
            };
            let places: Vec<_> = group.places.iter().map(masks).collect();
            for ship in &group.ships {
                let slot = self.afloat.iter().position(|afloat| afloat == ship);
                tiles_left -= u32::from(group.length);
                for (world, uncovered, closed) in core::mem::take(&mut partial) {
                    for &(tiles, reach) in places.iter().filter(|(tiles, _)| tiles & closed == 0) {
                        let (mut world, uncovered) = (world, uncovered & !tiles);
                        if uncovered & reach == 0 && uncovered.count_ones() <= tiles_left {
                            slot.inspect(|&slot| world.ships[slot] = tiles & !hits);
                            world.tiles |= tiles & !hits;
                            partial.push((world, uncovered, closed | reach));
                        }
                    }
                }
            }
        }
        partial.into_iter().map(|(world, ..)| world).collect()
    }

    /// The misses, summed over `worlds`, if the tiles in `shot` are shot and `tile` is next.
    fn misses_after(&self, worlds: &mut [World], shot: u128, tile: usize) -> usize {
        let shot = shot | 1 << tile;
        let answer = |world: &World| {
            let Some(slot) = world.ships.iter().position(|tiles| tiles >> tile & 1 == 1) else {
                return 0;
            };
            let tiles_left = u8::from(world.ships[slot] & !shot != 0);
            match self.evidence.disclosure.outcome(self.afloat[slot], tiles_left) {
                Outcome::Sunk(_) => 2 + slot,
                Outcome::Hit(Some(_)) => 2 + SHIPS + slot,
                _ => 1,
            }
        };
        let (mut rest, mut misses) = (worlds, 0);
        while let Some(first) = rest.first().map(answer) {
            let mut alike = 0;
            for index in 0..rest.len() {
                if answer(&rest[index]) == first {
                    rest.swap(alike, index);
                    alike += 1;
                }
            }
            let (same, others) = rest.split_at_mut(alike);
            misses += if first == 0 { alike } else { 0 } + self.misses(same, shot);
            rest = others;
        }
        misses
    }

    fn misses(&self, worlds: &mut [World], shot: u128) -> usize {
        if worlds.len() == 1 {
            return 0;
        }
        // Counts for all tiles at once: `digits[n]` holds bit `n` of each count.
        let mut digits = [0_u128; 16];
        let used = (usize::BITS - worlds.len().leading_zeros()) as usize;
        for world in &*worlds {
            let mut carry = world.tiles;
            for digit in &mut digits[..used] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let possible = digits[..used].iter().fold(0, |tiles, digit| tiles | digit) & !shot;
        let narrow =
            |tiles: u128, digit: &u128| if tiles & digit != 0 { tiles & digit } else { tiles };
        let likeliest = digits[..used].iter().rev().chain([&self.preferred]).fold(possible, narrow);
        bits(likeliest).next().map_or(0, |tile| self.misses_after(worlds, shot, tile))
    }
}
