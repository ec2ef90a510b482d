//! The tiles that ships have taken, with a bit for each.

use super::Task;
use crate::{Placement, Shape, Size, Spacing, Tile};
use alloc::{vec, vec::Vec};

/// Each ship is widened by the required gap below it and to its right, on a board that is widened
/// in the same way. Spacing then comes down to footprints that must not overlap. Where ships may
/// meet only at corners there is no such gap, and their sides are checked tile by tile.
#[derive(Clone)]
pub(super) struct Grid {
    /// Bits past the edge count as taken.
    rows: Vec<u128>,
    /// Those of `rows` that ships took. The rest were set aside as water.
    ships: Vec<u128>,
    /// Only the tiles of a ship must keep off these, and not its gap.
    islands: Vec<u128>,
    size: Size,
    spacing: Spacing,
}

/// The tiles of `shape` in one of its rows, with a bit for each.
#[inline]
fn row_of(shape: Shape, row: u8) -> u128 {
    match shape.is_straight() {
        _ if row >= shape.rows() => 0,
        true => !u128::MAX.unbounded_shl(shape.columns().into()),
        false => (0..shape.columns())
            .map(|at| u128::from(shape.contains(Tile::new(row, at))) << at)
            .sum(),
    }
}

/// The rows of `shape`, once it is widened.
#[inline]
fn footprint(shape: Shape, spacing: Spacing) -> impl Iterator<Item = u128> {
    let (gap, mut above) = (spacing.gap(), 0);
    (0..shape.rows() + gap).map(move |row| {
        let own = row_of(shape, row);
        let bits = own | if gap > 0 { above } else { 0 };
        above = own;
        bits | bits << gap
    })
}

pub(super) fn footprint_area(shape: Shape, spacing: Spacing) -> usize {
    footprint(shape, spacing).map(|row| row.count_ones() as usize).sum()
}

impl Grid {
    /// The board of `task`, with its fixed ships.
    pub fn new(task: &Task<'_>) -> Self {
        let Task { size, spacing, .. } = *task;
        let empty_row = u128::MAX << (size.columns() + spacing.gap());
        let rows = usize::from(size.rows() + spacing.gap());
        let (ships, mut islands) = (vec![0; rows], vec![0; rows]);
        task.islands.iter().for_each(|it| islands[usize::from(it.row())] |= 1 << it.column());
        let mut grid = Self { rows: vec![empty_row; rows], ships, islands, size, spacing };
        task.fixed.iter().flatten().for_each(|&placement| grid.toggle_ship(placement));
        grid
    }

    pub fn has_room(&self, placement: Placement) -> bool {
        let (shape, top, left) =
            (placement.shape(), placement.start().row().into(), placement.start().column());
        let is_rectangle = self.spacing.is_too_close(0, 1) == self.spacing.is_too_close(1, 1);
        let has_ship = |tile: Tile| self.ships[usize::from(tile.row())] >> tile.column() & 1 == 1;
        let is_clear = |(bits, taken): (u128, &u128)| bits << left & taken == 0;
        self.size.contains(placement.end())
            && footprint(shape, self.spacing).zip(&self.rows[top..]).all(is_clear)
            && (0..shape.rows())
                .map(|row| row_of(shape, row))
                .zip(&self.islands[top..])
                .all(is_clear)
            && (is_rectangle || !placement.reach(self.size, self.spacing).any(has_ship))
    }

    /// Puts a ship on the board, or takes it off.
    pub fn toggle_ship(&mut self, placement: Placement) {
        let start = placement.start();
        for (bits, row) in
            footprint(placement.shape(), self.spacing).zip(usize::from(start.row())..)
        {
            self.rows[row] ^= bits << start.column();
            self.ships[row] ^= bits << start.column();
        }
    }

    /// Puts ships on the board if there is room for them all. Otherwise it changes nothing.
    pub fn try_put(&mut self, placements: &[Placement]) -> bool {
        for (count, &placement) in placements.iter().enumerate() {
            if !self.has_room(placement) {
                placements[..count].iter().for_each(|&put| self.toggle_ship(put));
                return false;
            }
            self.toggle_ship(placement);
        }
        true
    }

    /// Sets a free tile aside as water, or frees it again.
    pub fn toggle_water(&mut self, tile: Tile) {
        self.rows[usize::from(tile.row())] ^= 1 << tile.column();
    }

    pub fn first_free(&self, from_row: u8) -> Option<Tile> {
        let mut rows = (0..=u8::MAX).zip(&self.rows).skip(from_row.into());
        let (row, bits) = rows.find(|(_, bits)| **bits != u128::MAX)?;
        Some(Tile::new(row, bits.trailing_ones() as u8))
    }
}
