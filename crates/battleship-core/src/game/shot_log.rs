//! The shots of a game, by time and by tile. It holds no rule, and is tuned for the path of a shot.

use super::Shot;
use crate::{Rules, Size, Tile};
use alloc::{vec, vec::Vec};

/// An index past the end of every table. It stands in for `Option`, because a table of zeros comes
/// from `calloc`, which is slower than `malloc` for small blocks.
pub(super) const NONE: u16 = u16::MAX;

/// Stands for an island among the indices of shots.
const ISLAND: u16 = NONE - 1;

/// Where a tile or a ship of `board` lies in a table for both boards. Their entries alternate,
/// which spares each shot a multiplication.
#[inline]
pub(super) const fn slot(board: usize, index: usize) -> usize {
    2 * index + board
}

/// For each board and ship, its length.
#[inline]
pub(super) fn lengths(rules: &Rules) -> Vec<u8> {
    let pairs: Vec<_> = rules.fleet().ships().iter().map(|ship| [ship.length(); 2]).collect();
    pairs.into_flattened()
}

/// Makes `slots` the [`lengths`] again.
pub(super) fn refill(slots: &mut [u8], rules: &Rules) {
    for (pair, ship) in slots.as_chunks_mut().0.iter_mut().zip(rules.fleet().ships()) {
        *pair = [ship.length(); 2];
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct ShotLog {
    /// A copy from the rules, which spares each shot a pointer to follow.
    pub size: Size,
    /// It has room for every shot of the game.
    shots: Vec<Shot>,
    /// For each board and tile, the index in `shots` of the one that fell there, or `NONE` or `ISLAND`.
    shot_at: Vec<u16>,
}

impl ShotLog {
    #[inline]
    pub fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let shots = Vec::with_capacity(rules.mode().boards() * size.area());
        let mut log = Self { size, shots, shot_at: vec![NONE; slot(0, size.area())] };
        log.close_islands(rules);
        log
    }

    #[inline]
    fn close_islands(&mut self, rules: &Rules) {
        for at in rules.islands().iter().filter_map(|&tile| self.size.index(tile)) {
            self.shot_at[slot(0, at)..slot(0, at + 1)].fill(ISLAND);
        }
    }

    #[inline]
    pub fn is_island(&self, slot: usize) -> bool {
        self.shot_at[slot] == ISLAND
    }

    /// Oldest first.
    #[inline]
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    #[inline]
    pub fn slot(&self, board: usize, tile: Tile) -> Option<usize> {
        Some(slot(board, self.size.index(tile)?))
    }

    #[inline]
    pub fn shot_at(&self, board: usize, tile: Tile) -> Option<Shot> {
        self.shots.get(usize::from(self.shot_at[self.slot(board, tile)?])).copied()
    }

    #[inline]
    pub fn is_free(&self, slot: usize) -> bool {
        self.shot_at[slot] == NONE
    }

    #[inline]
    pub fn is_unshot(&self, board: usize, tile: Tile) -> bool {
        self.slot(board, tile).is_some_and(|slot| self.is_free(slot))
    }

    /// The unshot tiles of `board`, or `most` if there are more.
    #[inline(always)]
    pub fn count_unshot(&self, board: usize, most: usize) -> usize {
        // A plain loop, so that `fire` holds no call.
        let mut count = 0;
        for at in 0..self.size.area() {
            count += usize::from(self.is_free(slot(board, at)));
            if count == most {
                break;
            }
        }
        count
    }

    #[inline(always)]
    pub fn push(&mut self, slot: usize, shot: Shot) -> Shot {
        // Asserting this removes the call that would grow the list, and with no call left that
        // returns, a caller's loop can keep the game in registers.
        assert!(self.shots.len() < self.shots.capacity(), "there is room for every shot");
        self.shot_at[slot] = self.shots.len() as u16;
        self.shots.push(shot);
        shot
    }

    /// Drops the last shot, which fell on `slot`.
    pub fn pop(&mut self, slot: usize) {
        self.shots.pop();
        self.shot_at[slot] = NONE;
    }

    pub fn clear(&mut self, rules: &Rules) {
        self.shots.clear();
        self.shot_at.fill(NONE);
        self.close_islands(rules);
    }
}

impl Clone for ShotLog {
    #[inline]
    fn clone(&self) -> Self {
        // A derived clone would drop the spare room that keeps shots from allocating.
        let mut shots = Vec::with_capacity(self.shots.capacity());
        shots.extend_from_slice(&self.shots);
        Self { size: self.size, shots, shot_at: self.shot_at.clone() }
    }
}
