use super::{Size, Tile, number};
use crate::{
    printable::excerpt,
    spelling::{is_dash, narrow},
};
use alloc::{
    format,
    string::{String, ToString},
};
use core::str::FromStr;

/// A way for people to write a [`Tile`]. Both put the row first and count from 1.
///
/// ```
/// use battleship_core::{Notation, Size, Tile};
///
/// let size = Size::new(10, 10)?;
/// assert_eq!(Tile::parse("b7", size)?, Tile::new(1, 6));
/// assert_eq!(Tile::parse("2*7", size)?, Tile::new(1, 6));
/// assert_eq!(Notation::Lettered.tile(Tile::new(1, 6)), "B7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `2*7`, as in layout files.
    Numbered,
    /// `B7`. Row `AA` follows row `Z`.
    Lettered,
}

const LETTERS: u8 = 26;

impl Notation {
    /// The label of the row of `tile`.
    pub fn row(self, tile: Tile) -> String {
        let letter = |index: u8| char::from(b'A' + index % LETTERS);
        match (self, tile.row()) {
            (Self::Numbered, row) => (u16::from(row) + 1).to_string(),
            (Self::Lettered, row @ ..LETTERS) => letter(row).into(),
            (Self::Lettered, row) => [letter(row / LETTERS - 1), letter(row)].iter().collect(),
        }
    }

    /// The label of the column of `tile`.
    pub fn column(self, tile: Tile) -> String {
        (u16::from(tile.column()) + 1).to_string()
    }

    /// `tile`, written in this notation.
    pub fn tile(self, tile: Tile) -> String {
        match self {
            Self::Numbered => tile.to_string(),
            Self::Lettered => format!("{}{}", self.row(tile), self.column(tile)),
        }
    }
}

impl Tile {
    /// Reads a tile of a board of `size` in either [`Notation`], as people type it: `2*7`, `2 7`,
    /// `2,7`, `2-7`, `B7`, `b-7` or `7B`, in brackets or not, in full-width forms too. Letters are
    /// always the row, and of two numbers the first is.
    ///
    /// # Errors
    /// If `text` is not a tile, or names one that is off the board.
    pub fn parse(text: &str, size: Size) -> Result<Tile, TileError> {
        let text = text.trim();
        let (row, column) = typed(text).ok_or_else(|| TileError::Malformed(excerpt(text)))?;
        size.tile_from_one(row, column, text)
    }
}

/// The row and the column in `text`, counted from 1.
fn typed(text: &str) -> Option<(u32, u32)> {
    let narrowed: String = text.chars().map(narrow).collect();
    let bare = |(open, close)| narrowed.strip_prefix(open)?.strip_suffix(close);
    let text = bare(('(', ')')).or(bare(('[', ']'))).unwrap_or(&narrowed).trim();
    let is_lettered = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let in_first = |c: char| if is_lettered { c.is_ascii_alphabetic() } else { c.is_ascii_digit() };
    let (first, rest) = text.split_at(text.find(|c| !in_first(c))?);
    let rest = rest.trim_start();
    let is_between = |c: char| is_dash(c) || "*,.:;/×、。".contains(c);
    let by = rest.strip_prefix(['x', 'X']).filter(|it| number(it.trim_start()).is_some());
    let second = by.or(rest.strip_prefix(is_between)).unwrap_or(rest).trim_start();
    match (number(first), number(second)) {
        (Some(row), Some(column)) => Some((row, column)),
        (None, Some(column)) => Some((lettered_row(first)?, column)),
        (Some(column), None) => Some((lettered_row(second)?, column)),
        (None, None) => None,
    }
}

/// The row that one or two letters name, counted from 1.
pub(crate) fn lettered_row(letters: &str) -> Option<u32> {
    let letter = |byte: &u8| {
        byte.is_ascii_alphabetic().then(|| u32::from(byte.to_ascii_uppercase() - b'A') + 1)
    };
    match letters.as_bytes() {
        [only] => letter(only),
        [high, low] => Some(letter(high)? * u32::from(LETTERS) + letter(low)?),
        _ => None,
    }
}

/// As [`Tile::parse`] on the largest board.
impl FromStr for Tile {
    type Err = TileError;

    fn from_str(text: &str) -> Result<Self, TileError> {
        Self::parse(text, Size::LARGEST)
    }
}

impl Size {
    /// The tile at `row` and `column` counted from 1, which was written as `text`.
    pub(crate) fn tile_from_one(
        self,
        row: u32,
        column: u32,
        text: &str,
    ) -> Result<Tile, TileError> {
        if row == 0 || column == 0 {
            return Err(TileError::CountedFromZero(excerpt(text)));
        }
        let narrow = |from_one: u32| u8::try_from(from_one - 1).unwrap_or(u8::MAX);
        Some(Tile::new(narrow(row), narrow(column)))
            .filter(|&tile| self.contains(tile))
            .ok_or_else(|| TileError::OffBoard(excerpt(text), self))
    }
}

/// Why a text, which each variant quotes, is not a tile of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// It is not a row and a column.
    #[error("`{0}` is not a tile")]
    Malformed(String),
    /// Its row or column is 0.
    #[error("there is no tile {0}: rows and columns count from 1")]
    CountedFromZero(String),
    /// It is past the last row or column of a board of this size.
    #[error("{0} is outside the {1} board")]
    OffBoard(String, Size),
}
