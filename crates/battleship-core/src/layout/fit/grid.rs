//! The tiles that ships have taken, with a bit for each.

use super::Task;
use crate::{Placement, Size, Spacing, Tile};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Each ship is widened by the required gap below it and to its right, on a board that is widened
/// in the same way. Spacing then comes down to rectangles that must not overlap. Where ships may
/// meet only at corners there is no such gap, and their sides are checked tile by tile.
#[derive(Clone)]
pub(super) struct Grid {
    /// Bits past the edge count as taken.
    rows: Vec<u128>,
    /// Those of `rows` that ships took. The rest were set aside as water.
    ships: Vec<u128>,
    size: Size,
    spacing: Spacing,
}

impl Grid {
    /// The board of `task`, with its fixed ships.
    pub fn new(task: &Task<'_>) -> Self {
        let Task { size, spacing, .. } = *task;
        let empty_row = u128::MAX << (size.columns() + spacing.gap());
        let rows = usize::from(size.rows() + spacing.gap());
        let mut grid = Self { rows: vec![empty_row; rows], ships: vec![0; rows], size, spacing };
        task.fixed.iter().flatten().for_each(|&placement| grid.toggle_ship(placement));
        grid
    }

    fn footprint(&self, placement: Placement) -> (Range<usize>, u128) {
        let (start, end) = (placement.start(), placement.end());
        let past = |last: u8| usize::from(last) + usize::from(self.spacing.gap()) + 1;
        let up_to_end = u128::MAX >> 128_usize.saturating_sub(past(end.column()));
        (start.row().into()..past(end.row()), up_to_end & (u128::MAX << start.column()))
    }

    pub fn has_room(&self, placement: Placement) -> bool {
        let (rows, bits) = self.footprint(placement);
        let is_rectangle = self.spacing.is_too_close(0, 1) == self.spacing.is_too_close(1, 1);
        let has_ship = |tile: Tile| self.ships[usize::from(tile.row())] >> tile.column() & 1 == 1;
        self.rows.get(rows).is_some_and(|rows| rows.iter().all(|row| row & bits == 0))
            && (is_rectangle || !placement.reach(self.size, self.spacing).any(has_ship))
    }

    /// Puts a ship on the board, or takes it off.
    pub fn toggle_ship(&mut self, placement: Placement) {
        let (rows, bits) = self.footprint(placement);
        for row in rows {
            self.rows[row] ^= bits;
            self.ships[row] ^= bits;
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
