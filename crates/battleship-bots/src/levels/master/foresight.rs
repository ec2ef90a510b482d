//! Looks to the end of the game, as the expert does, but from earlier on and with better play.
//!
//! Each promising shot is followed through every layout by the rule that picks the shots before:
//! favour short ships, and while searching keep to the diagonals that meet all their places.

use crate::{
    bit_set::BitSet,
    evidence::Beliefs,
    levels::{
        expert::{cover::diagonals, hunt::Bias},
        worlds::{SHIPS, World, Worlds, candidates, split},
    },
};
use alloc::vec::Vec;
use core::array;

/// These keep the mean move of a classic game to about a millisecond.
pub(super) const MOST_LAYOUTS: u128 = 8_000;
const LAYOUTS_FOR_ALL_CANDIDATES: usize = 16_000;
const MOST_CANDIDATES: usize = 8;

struct Foresight<'a> {
    worlds: Worlds<'a>,
    /// By slot: the sets of diagonals that each meet every place of the ship.
    lattices: [Vec<BitSet>; SHIPS],
    /// What a tile of the best lattice is worth beside another.
    on_lattice: f32,
    /// What a hit on each slot's ship is worth: while searching, and while a ship is hit.
    worths: [[f32; SHIPS]; 2],
}

/// Replaces `scores` with the result of looking ahead from the best of them.
pub(super) fn rescore(worlds: Worlds<'_>, weights: Option<&Beliefs>, scores: &mut [f64]) {
    let mut all = worlds.list(weights);
    let mut candidates = candidates(&all, scores);
    candidates.truncate((LAYOUTS_FOR_ALL_CANDIDATES / all.len().max(1)).clamp(2, MOST_CANDIDATES));
    if candidates.is_empty() {
        return;
    }
    let foresight = Foresight::new(worlds);
    scores.fill(f64::MIN);
    for (rank, tile) in candidates.into_iter().enumerate() {
        // Among equals, give or take rounding, the order of the first scores stands.
        let misses = f64::from(foresight.misses(&mut all, BitSet::EMPTY, Some(tile)));
        scores[tile] = -misses * (1.0 + 1e-5 * rank as f64);
    }
}

impl<'a> Foresight<'a> {
    fn new(worlds: Worlds<'a>) -> Self {
        let (size, biases) = (worlds.evidence.size, Bias::both(worlds.evidence));
        let lengths: [u8; SHIPS] =
            array::from_fn(|slot| worlds.afloat.get(slot).map_or(1, |it| it.0));
        // Diagonals say nothing of other shapes. Those of length 1 hold every tile.
        let are_straight = worlds.evidence.groups.iter().all(|group| group.is_straight);
        let lattices =
            lengths.map(|it| if are_straight { usize::from(it) } else { 1 }).map(|length| {
                let tiles = |set: usize| {
                    (0..size.area()).filter(move |&at| diagonals(at, length, size).contains(&set))
                };
                (0..2 * length).map(|set| tiles(set).collect()).collect()
            });
        let on_lattice = biases[0].cover as f32;
        let worths = biases.map(|bias| lengths.map(|length| bias.worth(length) as f32));
        Self { worlds, lattices, on_lattice, worths }
    }

    /// The misses to come, summed over `worlds` by weight, once the tiles in `shot` are shot. `next`
    /// overrules the choice of the next tile.
    fn misses(&self, mut worlds: &mut [World], mut shot: BitSet, mut next: Option<usize>) -> f32 {
        let Some(sample) = worlds.first() else { return 0.0 };
        let is_damaged = |(&tiles, ship): (&BitSet, &(u8, _))| {
            (1..ship.0.into()).contains(&(tiles - shot).len())
        };
        let is_finishing = sample.ships.iter().zip(&self.worlds.afloat).any(is_damaged);
        let mut scores = Scores {
            of_tiles: [0.0; BitSet::CAPACITY],
            worths: self.worths[usize::from(is_finishing)],
        };
        scores.add(worlds, shot, 1.0);
        let mut misses = 0.0;
        // This follows the misses, and each hit branches off.
        while worlds.len() > 1 {
            let Some(tile) =
                next.take().or_else(|| self.choose(worlds, shot, &scores, is_finishing))
            else {
                break;
            };
            shot = shot.with(tile);
            let fired = BitSet::only(tile);
            let (mut hit, missed) = split(worlds, |world| world.tiles.meets(fired));
            misses += missed.iter().map(|world| world.weight).sum::<f32>();
            if missed.len() > 1 {
                scores.add(hit, shot, -1.0);
            }
            let answer = |world: &World| self.worlds.answer(world, shot, tile);
            while let [first, _, ..] = hit {
                let first = answer(first);
                let (same, others) = split(hit, |world| answer(world) == first);
                misses += if same.len() > 1 { self.misses(same, shot, None) } else { 0.0 };
                hit = others;
            }
            worlds = missed;
        }
        misses
    }

    fn choose(
        &self,
        worlds: &[World],
        shot: BitSet,
        scores: &Scores,
        is_finishing: bool,
    ) -> Option<usize> {
        let (mut possible, mut certain) = ([BitSet::EMPTY; SHIPS], BitSet::FULL - shot);
        for world in worlds {
            possible = array::from_fn(|slot| possible[slot] | (world.ships[slot] - shot));
            certain &= world.tiles;
        }
        if !certain.is_empty() {
            return certain.first();
        }
        let shortest = possible.iter().position(|tiles| !tiles.is_empty())?;
        let favoured = if is_finishing {
            BitSet::EMPTY
        } else {
            self.emptiest_lattices(shortest, possible[shortest])
        };
        let (mut best, mut top) = (None, f32::MIN);
        for at in possible.iter().fold(BitSet::EMPTY, |all, &tiles| all | tiles).iter() {
            let score =
                scores.of_tiles[at] * if favoured.contains(at) { self.on_lattice } else { 1.0 };
            // Rounding must not settle a tie, or equal positions would be played unequally.
            if best.is_none() || score > top * 1.001 {
                (best, top) = (Some(at), score);
            }
        }
        best
    }

    /// The tiles of those with the fewest of `possible` left to shoot.
    fn emptiest_lattices(&self, slot: usize, possible: BitSet) -> BitSet {
        let (mut tiles, mut fewest) = (BitSet::EMPTY, usize::MAX);
        for &lattice in &self.lattices[slot] {
            let left = (lattice & possible).len();
            if left <= fewest {
                (tiles, fewest) = (if left < fewest { lattice } else { tiles | lattice }, left);
            }
        }
        tiles
    }
}

struct Scores {
    of_tiles: [f32; BitSet::CAPACITY],
    worths: [f32; SHIPS],
}

impl Scores {
    fn add(&mut self, worlds: &[World], shot: BitSet, sign: f32) {
        for world in worlds {
            for (&tiles, worth) in world.ships.iter().zip(self.worths) {
                (tiles - shot)
                    .iter()
                    .for_each(|at| self.of_tiles[at] += sign * world.weight * worth);
            }
        }
    }
}
