use core::fmt;

/// One square of a board, by row and column, both counted from 0 at the top left.
///
/// A tile belongs to no board: one that is off the board is refused where it is used.
/// `Display` writes it as layout files do, counted from 1. See [`Notation`](crate::Notation) for
/// the others.
///
/// ```
/// assert_eq!(battleship_core::Tile::new(2, 0).to_string(), "3*1");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number]"))]
pub struct Tile {
    row: u8,
    column: u8,
}

impl Tile {
    /// The tile at `row` and `column`, counted from 0.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}*{}", u16::from(self.row) + 1, u16::from(self.column) + 1))
    }
}
