use super::{Letters, Size, Tile, number};
use crate::{
    printable::excerpt,
    spelling::{is_dash, narrow},
};
use alloc::{
    format,
    string::{String, ToString},
};
use core::str::FromStr;

/// A way for people to write a [`Tile`]. Each counts from 1.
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
    /// `G2`, with the letter as the column.
    LetteredColumns,
    /// `Ж2`, with the letter as the column. See [`Letters::Cyrillic`].
    Cyrillic,
}

impl Notation {
    /// The label of the row of `tile`.
    pub fn row(self, tile: Tile) -> String {
        match self {
            Self::Lettered => Letters::Rows.label(tile.row()),
            _ => (u16::from(tile.row()) + 1).to_string(),
        }
    }

    /// The label of the column of `tile`.
    pub fn column(self, tile: Tile) -> String {
        match self {
            Self::Numbered | Self::Lettered => (u16::from(tile.column()) + 1).to_string(),
            Self::LetteredColumns => Letters::Columns.label(tile.column()),
            Self::Cyrillic => Letters::Cyrillic.label(tile.column()),
        }
    }

    /// `tile`, written in this notation.
    pub fn tile(self, tile: Tile) -> String {
        match self {
            Self::Numbered => tile.to_string(),
            Self::Lettered => format!("{}{}", self.row(tile), self.column(tile)),
            Self::LetteredColumns | Self::Cyrillic => {
                format!("{}{}", self.column(tile), self.row(tile))
            }
        }
    }
}

impl Tile {
    /// Reads a tile of a board of `size` as people type it, such as `2*7`, `2 7`, `2,7`, `B7`,
    /// `b-7` or `7B`. A letter means the row, and so does the first of two numbers. Use
    /// [`Letters::tile`] if letters mean columns.
    ///
    /// # Errors
    /// If `text` is not a tile, or names one that is off the board.
    pub fn parse(text: &str, size: Size) -> Result<Tile, TileError> {
        Letters::Rows.tile(text, size)
    }
}

impl Letters {
    /// As [`Tile::parse`], with these letters. Of two numbers the first is still the row.
    ///
    /// # Errors
    /// If `text` is not a tile, is in the other alphabet, or names one that is off the board.
    pub fn tile(self, text: &str, size: Size) -> Result<Tile, TileError> {
        let text = text.trim();
        match (typed(text, self), typed(text, self.foreign())) {
            (Some((row, column)), _) => size.tile_from_one(row, column, text),
            (None, Some(_)) => Err(TileError::OtherAlphabet(excerpt(text), self)),
            (None, None) => Err(TileError::Malformed(excerpt(text))),
        }
    }
}

/// The row and the column in `text`, counted from 1.
fn typed(text: &str, letters: Letters) -> Option<(u32, u32)> {
    let narrowed: String = text.chars().map(narrow).collect();
    let bare = |(open, close)| narrowed.strip_prefix(open)?.strip_suffix(close);
    let text = bare(('(', ')')).or(bare(('[', ']'))).unwrap_or(&narrowed).trim();
    let is_lettered = text.starts_with(char::is_alphabetic);
    let in_first =
        |c: char| if is_lettered { c.is_alphabetic() && !is_dash(c) } else { c.is_ascii_digit() };
    let (first, rest) = text.split_at(text.find(|c| !in_first(c))?);
    let rest = rest.trim_start();
    let is_between = |c: char| is_dash(c) || "*,.:;/×、。".contains(c);
    let by = rest.strip_prefix(['x', 'X']).filter(|it| number(it.trim_start()).is_some());
    let second = by.or(rest.strip_prefix(is_between)).unwrap_or(rest).trim_start();
    match (number(first), number(second)) {
        (Some(row), Some(column)) => Some((row, column)),
        (None, Some(number)) => letters.coordinates(first, number),
        (Some(number), None) => letters.coordinates(second, number),
        (None, None) => None,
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
    /// Its letter is Cyrillic where these letters are Latin, or the other way round.
    #[error("{} has a {}", .0, if *.1 == Letters::Cyrillic {
        "Latin letter; write it in Cyrillic, or choose other letters (--letters rows or columns)"
    } else {
        "Cyrillic letter; to read those, choose them (--letters cyrillic)"
    })]
    OtherAlphabet(String, Letters),
}
