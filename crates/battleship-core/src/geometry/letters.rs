//! What a letter in a tile means.

use super::{Notation, Size};
use crate::{ValueError, error::named};
use alloc::string::String;
use core::{fmt, str::FromStr};

const LATIN: u8 = 26;
/// As on Russian paper, which leaves out Ё, Й, Ъ, Ы and Ь.
const CYRILLIC: &str = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ";

/// Whether a letter in a tile's name means its row or its column. Each reader can choose that, and
/// nothing stored depends on it. It parses from, and prints as, `rows`, `columns` or `cyrillic`.
///
/// ```
/// use battleship_core::{Letters, Size, Tile};
///
/// let (size, tile) = (Size::new(10, 10)?, Tile::new(6, 1));
/// let written = Vec::from_iter(Letters::ALL.iter().map(|letters| letters.notation().tile(tile)));
/// assert_eq!(written, ["G2", "B7", "Б7"]);
/// assert_eq!(Letters::Cyrillic.tile("б7", size)?, tile);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Letters {
    /// The row: A to Z, then AA.
    #[default]
    Rows,
    /// The column, with the same letters.
    Columns,
    /// The column, as on Russian paper: А Б В Г Д Е Ж З И К, then Л to Я without Ъ, Ы and Ь.
    Cyrillic,
}

impl Letters {
    /// Every meaning, the default first.
    pub const ALL: &'static [Self] = &[Self::Rows, Self::Columns, Self::Cyrillic];

    /// The notation that writes tiles with these letters.
    pub const fn notation(self) -> Notation {
        match self {
            Self::Rows => Notation::Lettered,
            Self::Columns => Notation::LetteredColumns,
            Self::Cyrillic => Notation::Cyrillic,
        }
    }

    /// Asks whether there are letters enough for a board of `size`.
    ///
    /// # Errors
    /// If it has more columns than the 28 Cyrillic ones.
    pub fn check(self, size: Size) -> Result<(), ValueError> {
        if self == Self::Cyrillic && usize::from(size.columns()) > CYRILLIC.chars().count() {
            let expected =
                "a board that Cyrillic letters can label: they end at 28 columns (--letters)";
            return Err(ValueError::new(&alloc::format!("{size}"), expected));
        }
        Ok(())
    }

    /// The label of the row or column at `index`. Past the last letter it is a question mark.
    pub(super) fn label(self, index: u8) -> String {
        let latin = |index: u8| char::from(b'A' + index % LATIN);
        match (self, index) {
            (Self::Cyrillic, _) => CYRILLIC.chars().nth(index.into()).unwrap_or('?').into(),
            (_, ..LATIN) => latin(index).into(),
            _ => [latin(index / LATIN - 1), latin(index)].iter().collect(),
        }
    }

    /// The row and column, counted from 1, of the tile with this `label` and `number`.
    pub(crate) fn coordinates(self, label: &str, number: u32) -> Option<(u32, u32)> {
        let latin = |letter: char| {
            letter.is_ascii_uppercase().then(|| u32::from(letter) - u32::from('A') + 1)
        };
        let mut capitals = label.chars().map(|letter| match letter.is_ascii() {
            true => letter.to_ascii_uppercase(),
            false => {
                letter.to_uppercase().find(|&capital| CYRILLIC.contains(capital)).unwrap_or(letter)
            }
        });
        let index = match (self, capitals.next()?, capitals.next(), capitals.next()) {
            (Self::Cyrillic, only, None, _) => {
                CYRILLIC.chars().position(|it| it == only)? as u32 + 1
            }
            (Self::Cyrillic, ..) | (.., Some(_)) => return None,
            (_, only, None, _) => latin(only)?,
            (_, high, Some(low), _) => latin(high)? * u32::from(LATIN) + latin(low)?,
        };
        Some(if self == Self::Rows { (index, number) } else { (number, index) })
    }

    /// Those of the other alphabet, whose look-alike letters have another meaning.
    pub(crate) fn foreign(self) -> Self {
        if self == Self::Cyrillic { Self::Rows } else { Self::Cyrillic }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Cyrillic => "cyrillic",
        })
    }
}

impl FromStr for Letters {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        named(Self::ALL.iter().copied(), text, "rows, columns or cyrillic")
    }
}
