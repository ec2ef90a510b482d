//! A number for each tile.

use alloc::vec::Vec;
use battleship_core::{Size, Tile};

/// A number for each tile of a board, such as a chance.
#[derive(Clone, Debug, PartialEq)]
pub struct TileValues {
    pub(crate) size: Size,
    /// Row by row.
    pub(crate) values: Vec<f64>,
}

impl TileValues {
    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of `tile`, or 0 if it is off the board.
    pub fn get(&self, tile: Tile) -> f64 {
        self.size.index(tile).map_or(0.0, |index| self.values[index])
    }

    /// The numbers of each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[f64]> {
        self.values.chunks(self.size.columns().into())
    }
}
