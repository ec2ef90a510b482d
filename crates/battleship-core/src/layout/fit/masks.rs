//! Uniform drawing for the usual case, with a bit for each tile: a few straight ships that may touch, on a
//! board of up to 128 tiles with no islands. It needs no preparation, which is most of the cost of the general
//! way.
//!
//! Seeds keep their layouts in the named sets that come here, so the order of its draws is fixed.

use super::Task;
use crate::{Orientation, Placement, RandomSource, Ship, Spacing, Tile, random::below};
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// After this many draws of the fleet, the general way takes over.
const ATTEMPTS: usize = 1000;
const MOST_SHIPS: usize = 8;
const SHIFT: usize = 16;

/// The places of one ship, numbered as [`Size::placements`](crate::Size::placements) lists them.
#[derive(Clone, Copy, Default)]
struct Places {
    horizontal: usize,
    count: usize,
    /// The starts in one row, as `2^SHIFT` over their number, and the tiles after the last one.
    per_row: usize,
    overhang: usize,
    /// The tiles of the ship at the top left, lying each way.
    across: u128,
    down: u128,
}

impl Places {
    #[inline]
    fn tiles(&self, index: usize) -> u128 {
        let row = (index * self.per_row) >> SHIFT;
        let (tiles, start) = select_unpredictable(
            index < self.horizontal,
            (&self.across, index + row * self.overhang),
            (&self.down, index.wrapping_sub(self.horizontal)),
        );
        tiles << (start % 128)
    }

    #[inline]
    fn placement(&self, index: usize, length: u8, columns: u32) -> Placement {
        // The orientation is a coin toss, so a branch would be mispredicted.
        let way = select_unpredictable(
            index < self.horizontal,
            Orientation::Horizontal,
            Orientation::Vertical,
        );
        let start = self.tiles(index).trailing_zeros();
        Placement::new(Tile::new((start / columns) as u8, (start % columns) as u8), way, length)
    }
}

/// A layout, or `None` if this is not the usual case or every attempt clashed.
#[inline]
pub(super) fn draw(
    task: &Task<'_>,
    random: &mut (impl RandomSource + ?Sized),
) -> Option<Vec<Placement>> {
    let Task { size, ships, spacing, islands, fixed } = *task;
    let is_plain = fixed.iter().all(Option::is_none)
        && islands.is_empty()
        && ships.iter().all(Ship::is_straight);
    if size.area() > 128 || ships.len() > MOST_SHIPS || spacing != Spacing::MayTouch || !is_plain {
        return None;
    }
    let columns = u32::from(size.columns());
    let first_column = (0..size.rows()).fold(0, |tiles: u128, _| tiles << columns | 1);
    let first = |tiles: u32| !u128::MAX.unbounded_shl(tiles);
    let mut all_places = [Places::default(); MOST_SHIPS];
    for (places, ship) in all_places.iter_mut().zip(ships) {
        let (horizontal, length) =
            (size.placement_count(&ship.shapes()[..1]), u32::from(ship.length()));
        *places = Places {
            horizontal,
            count: size.placement_count(ship.shapes()),
            per_row: (1_u32 << SHIFT).div_ceil(columns.saturating_sub(length) + 1) as usize,
            overhang: length as usize - 1,
            across: first(length),
            down: first_column & first(length * columns),
        };
    }
    let mut indices = [0; MOST_SHIPS];
    for _ in 0..ATTEMPTS {
        let (mut taken, mut shared) = (0, 0);
        for (index, places) in indices.iter_mut().zip(&all_places[..ships.len()]) {
            *index = below(random, places.count)?;
            let tiles = places.tiles(*index);
            (taken, shared) = (taken | tiles, shared | (taken & tiles));
        }
        if shared == 0 {
            return Some(
                ships
                    .iter()
                    .zip(indices.into_iter().zip(&all_places))
                    .map(|(ship, (index, places))| places.placement(index, ship.length(), columns))
                    .collect(),
            );
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fleet, Layout, SeededRandom, Size};

    #[test]
    fn it_draws_what_plain_redrawing_draws_on_every_board_that_it_takes() {
        let sizes =
            (1..=99).flat_map(|rows| (1..=99).flat_map(move |columns| Size::new(rows, columns)));
        for (size, seed) in sizes.filter(|size| (16..=128).contains(&size.area())).zip(0..) {
            let fleet =
                Fleet::from_lengths([size.rows().max(size.columns()) / 2, 3, 2, 1]).unwrap();
            let task = Task {
                size,
                ships: fleet.ships(),
                spacing: Spacing::MayTouch,
                islands: &[],
                fixed: &[],
            };
            let (mut one, mut other) = (SeededRandom::new(seed), SeededRandom::new(seed));
            for _ in 0..20 {
                let mut attempt = || {
                    Vec::from_iter(
                        fleet.ships().iter().map(|it| task.any_place(it, &mut other).unwrap()),
                    )
                };
                let is_legal = |places: &Vec<Placement>| {
                    Layout::checked(size, &fleet, task.spacing, &[], places.clone()).is_ok()
                };
                assert_eq!(
                    draw(&task, &mut one),
                    (0..).map(|_| attempt()).find(is_legal),
                    "{size}"
                );
            }
        }
    }
}
