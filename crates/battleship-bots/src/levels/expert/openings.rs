//! The shots that were chosen in early positions, which are slow to count and come up again.

use crate::sorting::sort_by;
use alloc::vec::Vec;
use battleship_core::{Outcome, Tile, View};
use core::ops::Range;
use hashbrown::HashMap;

/// Later positions hardly ever come up again, and are quickly counted.
const MOST_SHOTS: usize = 30;
const MOST_KEPT: usize = 100_000;

/// The misses by tile, and then the hits in the order that they were fired.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Opening([Option<(Tile, Outcome)>; MOST_SHOTS]);

impl Opening {
    /// `None` unless the position alone decides the shot, and is worth remembering.
    pub fn of(view: &View<'_>) -> Option<Self> {
        if view.rules().scoring().is_some() {
            return None;
        }
        let mut shots = [None; MOST_SHOTS];
        for (index, shot) in view.target().shots().enumerate() {
            *shots.get_mut(index)? = Some((shot.tile(), shot.outcome()));
        }
        sort_by(&mut shots, |shot| match *shot {
            Some((tile, Outcome::Miss)) => u16::from_be_bytes([tile.row(), tile.column()]).into(),
            _ => f64::MAX,
        });
        Some(Self(shots))
    }
}

/// An entry has no allocation of its own. Small lasting ones land among the large passing ones of
/// a look ahead and keep those from being used again, which costs a gigabyte in a long run.
#[derive(Clone, Default)]
pub(super) struct Openings {
    /// Each position's part of `tiles`.
    parts: HashMap<Opening, Range<usize>>,
    tiles: Vec<Tile>,
}

impl Openings {
    pub fn get(&self, position: &Opening) -> Option<&[Tile]> {
        self.tiles.get(self.parts.get(position)?.clone())
    }

    pub fn insert(&mut self, position: Opening, tiles: &[Tile]) {
        if self.parts.len() >= MOST_KEPT {
            self.parts.clear();
            self.tiles.clear();
        }
        self.parts.insert(position, self.tiles.len()..self.tiles.len() + tiles.len());
        self.tiles.extend(tiles);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A different one for each `number` below 99 * 99 * 99.
    fn position(number: usize) -> Opening {
        let digit = |place: u32| (number / 99_usize.pow(place) % 99) as u8;
        let mut shots = [None; MOST_SHOTS];
        shots[0] = Some((Tile::new(digit(0), digit(1)), Outcome::Miss));
        shots[1] = Some((Tile::new(digit(2), 0), Outcome::Hit(None)));
        Opening(shots)
    }

    #[test]
    fn each_position_keeps_its_own_tiles_until_all_are_dropped_at_the_bound() {
        let tiles = |number| Vec::from_iter((0..=(number % 3) as u8).map(|it| Tile::new(it, it)));
        let mut openings = Openings::default();
        (0..MOST_KEPT).for_each(|number| openings.insert(position(number), &tiles(number)));
        for number in [0, 1, 2, MOST_KEPT - 1] {
            assert_eq!(openings.get(&position(number)), Some(&tiles(number)[..]));
        }

        openings.insert(position(MOST_KEPT), &tiles(2));
        assert_eq!(openings.get(&position(0)), None);
        assert_eq!(openings.get(&position(MOST_KEPT)), Some(&tiles(2)[..]));
        assert_eq!(openings.tiles, tiles(2));
    }
}
