use super::{Tile, number};
use crate::printable::excerpt;
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

/// The rows and columns of a board, each from 1 to 99.
///
/// It parses from `8`, `8x10` or `8 10`, rows first, and prints as `8x10`.
///
/// ```
/// use battleship_core::{Size, Tile};
///
/// let size: Size = "8x10".parse()?;
/// assert_eq!(size, Size::new(8, 10)?);
/// assert!(size.contains(Tile::new(7, 9)) && !size.contains(Tile::new(8, 0)));
/// # Ok::<(), battleship_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The most rows, and the most columns, of any board.
    pub const MAX_SIDE: u8 = 99;
    pub(crate) const LARGEST: Self = Self { rows: Self::MAX_SIDE, columns: Self::MAX_SIDE };
    pub(crate) const EIGHT: Self = Self { rows: 8, columns: 8 };
    pub(crate) const NINE: Self = Self { rows: 9, columns: 9 };
    pub(crate) const FIFTEEN: Self = Self { rows: 15, columns: 15 };
    pub(crate) const TEN: Self = Self { rows: 10, columns: 10 };

    /// A board of `rows` by `columns`.
    ///
    /// # Errors
    /// If either is 0 or above [`Size::MAX_SIDE`].
    pub fn new(rows: u8, columns: u8) -> Result<Self, SizeError> {
        Self::from_wide(rows.into(), columns.into())
    }

    pub(crate) fn from_wide(rows: u64, columns: u64) -> Result<Self, SizeError> {
        let side = |length: u64| match u8::try_from(length) {
            Ok(0) => Err(SizeError::NotPositive),
            Ok(length @ ..=Self::MAX_SIDE) => Ok(length),
            _ => Err(SizeError::TooLarge),
        };
        Ok(Self { rows: side(rows)?, columns: side(columns)? })
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of tiles.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Whether `tile` is on the board.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        tile.row() < self.rows && tile.column() < self.columns
    }

    /// Where `tile` comes in [`Size::tiles`], if it is on the board.
    #[inline]
    pub const fn index(self, tile: Tile) -> Option<usize> {
        if self.contains(tile) {
            Some(tile.row() as usize * self.columns as usize + tile.column() as usize)
        } else {
            None
        }
    }

    /// Every tile, row by row.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| Tile::new(row, at)))
    }

    /// The tile that lies `down` rows and `right` columns from `tile`, if it is on the board.
    pub fn step(self, tile: Tile, down: i8, right: i8) -> Option<Tile> {
        let (row, column) = (tile.row(), tile.column());
        let moved = Tile::new(row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        self.contains(moved).then_some(moved)
    }

    /// The tiles of the board above, to the left of, to the right of and below `tile`.
    pub fn neighbours(self, tile: Tile) -> impl Iterator<Item = Tile> + Clone {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(move |(down, right)| self.step(tile, down, right))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}x{}", self.rows, self.columns))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let malformed = || SizeError::Malformed(excerpt(text));
        let side = |word: &str| {
            // Spreadsheets may write a whole number as 8.0.
            let whole = match word.trim().split_once('.') {
                Some((whole, fraction)) if number(fraction) == Some(0) => whole,
                _ => word.trim(),
            };
            if whole.strip_prefix('-').and_then(number).is_some() {
                return Err(SizeError::NotPositive);
            }
            number(whole).map(u64::from).ok_or_else(malformed)
        };
        let sides: Vec<&str> = match text.split_once(['x', 'X', '×', '*']) {
            Some((rows, columns)) => [rows, columns].into(),
            None => text.split_whitespace().take(3).collect(),
        };
        match sides[..] {
            [both] => Self::from_wide(side(both)?, side(both)?),
            [rows, columns] => Self::from_wide(side(rows)?, side(columns)?),
            _ => Err(malformed()),
        }
    }
}

/// Why numbers or text are not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0 or negative.
    #[error("the size must be positive")]
    NotPositive,
    /// A side is above [`Size::MAX_SIDE`].
    #[error("the size is past the limit of {0} rows and {0} columns", Size::MAX_SIDE)]
    TooLarge,
    /// The text, quoted here, is not one number or two.
    #[error("`{0}` is not a board size; write it like 8 or 8x10")]
    Malformed(String),
}
