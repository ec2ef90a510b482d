//! Looks to the end of the game once few layouts are left.
//!
//! Each promising shot is followed, in every layout at once, by always firing at the likeliest
//! tile. The shot that leads to the fewest misses in all is the best.

use crate::{
    bit_set::BitSet,
    evidence::Evidence,
    levels::worlds::{World, Worlds, candidates, split},
};

/// Looking ahead over more layouts, or from more shots, took far longer and gained little.
pub(super) const MOST_LAYOUTS: u128 = 500;
const CANDIDATES: usize = 8;

struct Endgame<'a> {
    worlds: Worlds<'a>,
    /// The tiles that win a tie for the likeliest.
    preferred: BitSet,
}

/// Replaces `scores` with the result of looking ahead from the best of them, if it can.
pub(super) fn rescore(evidence: &Evidence, preferred: BitSet, scores: &mut [f64]) {
    let Some(worlds) = Worlds::new(evidence) else { return };
    let (mut all, endgame) = (worlds.list(None), Endgame { worlds, preferred });
    let candidates = candidates(&all, scores);
    if !candidates.is_empty() {
        scores.fill(f64::MIN);
    }
    for (rank, tile) in candidates.into_iter().take(CANDIDATES).enumerate() {
        // Among equals, the order of the first scores stands.
        scores[tile] = -(endgame.misses_after(&mut all, BitSet::EMPTY, tile) as f64)
            - rank as f64 / CANDIDATES as f64;
    }
}

impl Endgame<'_> {
    /// The misses, summed over `worlds`, if the tiles in `shot` are shot and `tile` is next.
    fn misses_after(&self, worlds: &mut [World], shot: BitSet, tile: usize) -> usize {
        let shot = shot.with(tile);
        let answer = |world: &World| self.worlds.answer(world, shot, tile);
        let (mut rest, mut misses) = (worlds, 0);
        while let Some(first) = rest.first().map(answer) {
            let (same, others) = split(rest, |world| answer(world) == first);
            misses += if first.is_hit() { 0 } else { same.len() } + self.misses(same, shot);
            rest = others;
        }
        misses
    }

    fn misses(&self, worlds: &mut [World], shot: BitSet) -> usize {
        if worlds.len() == 1 {
            return 0;
        }
        // Counts for all tiles at once: `digits[n]` holds bit `n` of each count.
        let mut digits = [BitSet::EMPTY; 16];
        let used = (usize::BITS - worlds.len().leading_zeros()) as usize;
        for world in &*worlds {
            let mut carry = world.tiles;
            for digit in &mut digits[..used] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        let possible =
            digits[..used].iter().fold(BitSet::EMPTY, |tiles, &digit| tiles | digit) - shot;
        let narrow =
            |tiles: BitSet, &digit: &BitSet| if tiles.meets(digit) { tiles & digit } else { tiles };
        let likeliest = digits[..used].iter().rev().chain([&self.preferred]).fold(possible, narrow);
        likeliest.first().map_or(0, |tile| self.misses_after(worlds, shot, tile))
    }
}
