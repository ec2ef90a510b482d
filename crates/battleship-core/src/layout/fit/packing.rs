//! Placing on boards too crowded for uniform drawing.
//!
//! Each ship is widened by the required gap below it and to its right, on a board widened the
//! same. Spacing then comes down to rectangles that must not overlap. A neighbourhood that is no
//! rectangle has no gap, and is checked tile by tile.

use super::{FitError, Task};
use crate::{Orientation, Placement, RandomSource, Ship, Size, Spacing, Tile, random::below};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

/// The places that scattering may try in all, and for one ship before it starts again.
const SCATTER_TRIES: usize = 200_000;
const TRIES_PER_SHIP: usize = 500;
/// The choices that the exhaustive search may try.
const SEARCH_STEPS: usize = 5_000_000;

/// The tiles of the widened board that the fleet leaves free, or `None` if it needs more.
#[inline]
pub(super) fn spare_tiles(task: &Task<'_>) -> Option<usize> {
    let widened = |tiles: u8| usize::from(tiles + task.spacing.gap());
    let needed: usize = task.ships.iter().map(|ship| widened(ship.length()) * widened(1)).sum();
    (widened(task.size.rows()) * widened(task.size.columns())).checked_sub(needed)
}

/// The taken tiles of the widened board, a bit for each. Bits past the edge count as taken.
#[derive(Clone)]
struct Grid {
    rows: Vec<u128>,
    /// Those of `rows` that ships took. The search takes others as water.
    ships: Vec<u128>,
    size: Size,
    spacing: Spacing,
}

impl Grid {
    fn footprint(&self, placement: Placement) -> (core::ops::Range<usize>, u128) {
        let (start, end) = (placement.start(), placement.end());
        let past = |last: u8| usize::from(last) + usize::from(self.spacing.gap()) + 1;
        let up_to_end = u128::MAX >> 128_usize.saturating_sub(past(end.column()));
        (start.row().into()..past(end.row()), up_to_end & (u128::MAX << start.column()))
    }

    fn has_room(&self, placement: Placement) -> bool {
        let (rows, bits) = self.footprint(placement);
        let is_rectangle = self.spacing.is_too_close(0, 1) == self.spacing.is_too_close(1, 1);
        let has_ship = |tile: Tile| self.ships[usize::from(tile.row())] >> tile.column() & 1 == 1;
        self.rows.get(rows).is_some_and(|rows| rows.iter().all(|row| row & bits == 0))
            && (is_rectangle || !placement.reach(self.size, self.spacing).any(has_ship))
    }

    fn toggle(&mut self, step: Step) {
        let (rows, bits) = match step {
            Step::Ship { placement, .. } => self.footprint(placement),
            Step::Water(tile) => {
                (tile.row().into()..usize::from(tile.row()) + 1, 1 << tile.column())
            }
        };
        if matches!(step, Step::Ship { .. }) {
            self.ships[rows.clone()].iter_mut().for_each(|row| *row ^= bits);
        }
        self.rows[rows].iter_mut().for_each(|row| *row ^= bits);
    }

    fn take(&mut self, placement: Placement) {
        self.toggle(Step::Ship { group: 0, placement });
    }

    fn first_free(&self, from_row: u8) -> Option<Tile> {
        let mut rows = (0..=u8::MAX).zip(&self.rows).skip(from_row.into());
        let (row, bits) = rows.find(|(_, bits)| **bits != u128::MAX)?;
        Some(Tile::new(row, bits.trailing_ones() as u8))
    }
}

/// What the search decided for the first free tile.
#[derive(Clone, Copy)]
enum Step {
    Ship { group: usize, placement: Placement },
    Water(Tile),
}

pub(super) struct Packing<'a> {
    task: &'a Task<'a>,
    grid: Grid,
    /// The ships without a place, longest first.
    loose: Vec<&'a Ship>,
}

impl<'a> Packing<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        let gap = task.spacing.gap();
        let empty_row = u128::MAX << (task.size.columns() + gap);
        let (rows, size, spacing) = (usize::from(task.size.rows() + gap), task.size, task.spacing);
        let mut grid = Grid { rows: vec![empty_row; rows], ships: vec![0; rows], size, spacing };
        task.fixed.iter().flatten().for_each(|&placement| grid.take(placement));
        let mut loose: Vec<_> =
            task.ships.iter().filter(|ship| task.fixed(ship).is_none()).collect();
        loose.sort_by_cached_key(|ship| Reverse(ship.length()));
        Self { task, grid, loose }
    }

    /// Drops each ship on a random free place. It spreads a crowded fleet over the whole board,
    /// where the search would push it into a corner.
    pub fn scatter(&self, random: &mut dyn RandomSource) -> Option<Vec<Placement>> {
        let size = self.task.size;
        let (mut grid, mut found) = (self.grid.clone(), Vec::new());
        let mut failures = 0;
        for _ in 0..SCATTER_TRIES {
            let Some(ship) = self.loose.get(found.len()) else { return Some(self.merge(found)) };
            let index = below(random, size.placement_count(ship.length()))?;
            let placement = size.placement(ship.length(), index);
            if grid.has_room(placement) {
                grid.take(placement);
                found.push(placement);
                failures = 0;
            } else if failures < TRIES_PER_SHIP {
                failures += 1;
            } else {
                (grid, found, failures) = (self.grid.clone(), Vec::new(), 0);
            }
        }
        None
    }

    /// Decides the first free tile in every possible way: a ship starts there, or it stays water.
    pub fn search(
        &self,
        mut spare_tiles: usize,
        random: &mut dyn RandomSource,
    ) -> Result<Vec<Placement>, FitError> {
        let groups = self.loose.chunk_by(|a, b| a.length() == b.length());
        let mut groups: Vec<_> = groups.map(|ships| (ships[0].length(), ships.len())).collect();
        let preferred = match below(random, 2) {
            Some(0) => Orientation::Horizontal,
            _ => Orientation::Vertical,
        };
        let water = groups.len() * 2;
        let mut grid = self.grid.clone();
        let mut path: Vec<(usize, Step)> = Vec::new();
        let (mut choice, mut row, mut unplaced) = (0, 0, self.loose.len());
        for _ in 0..SEARCH_STEPS {
            if unplaced == 0 {
                return Ok(self.merge(longest_first(&path)));
            }
            let Some(tile) = grid.first_free(row).filter(|_| choice <= water) else {
                let (undone, step) = path.pop().ok_or(FitError::CannotFit)?;
                grid.toggle(step);
                match step {
                    Step::Ship { group, placement } => {
                        groups[group].1 += 1;
                        (unplaced, row) = (unplaced + 1, placement.start().row());
                    }
                    Step::Water(tile) => (spare_tiles, row) = (spare_tiles + 1, tile.row()),
                }
                choice = undone + 1;
                continue;
            };
            let step = match groups.get_mut(choice / 2) {
                Some((length, left)) => {
                    let turned = choice % 2 == 1;
                    let orientation = if turned { preferred.turned() } else { preferred };
                    let placement = Placement::new(tile, orientation, *length);
                    let is_new = *left > 0 && !(turned && *length == 1);
                    (is_new && grid.has_room(placement)).then(|| {
                        (*left, unplaced) = (*left - 1, unplaced - 1);
                        Step::Ship { group: choice / 2, placement }
                    })
                }
                None => (spare_tiles > 0).then(|| {
                    spare_tiles -= 1;
                    Step::Water(tile)
                }),
            };
            match step {
                Some(step) => {
                    grid.toggle(step);
                    path.push((choice, step));
                    (choice, row) = (0, tile.row());
                }
                None => choice += 1,
            }
        }
        Err(FitError::GaveUp)
    }

    /// Joins places for the loose ships, in their order, with the fixed ones, in fleet order.
    fn merge(&self, found: Vec<Placement>) -> Vec<Placement> {
        let mut all: Vec<_> = self.task.ships.iter().map(|ship| self.task.fixed(ship)).collect();
        for (ship, placement) in self.loose.iter().zip(found) {
            all[ship.id().index()] = Some(placement);
        }
        all.into_iter().flatten().collect()
    }
}

fn longest_first(path: &[(usize, Step)]) -> Vec<Placement> {
    let ship = |&(_, step): &(usize, Step)| match step {
        Step::Ship { placement, .. } => Some(placement),
        Step::Water(_) => None,
    };
    let mut placements: Vec<_> = path.iter().filter_map(ship).collect();
    placements.sort_by_cached_key(|placement| Reverse(placement.length()));
    placements
}
