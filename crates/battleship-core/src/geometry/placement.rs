use super::{Size, Spacing, Tile};
use crate::{ValueError, spelling::name_key};
use core::str::FromStr;

/// The way in which a ship lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Orientation {
    /// Along a row, rightwards from its start.
    #[default]
    Horizontal,
    /// Along a column, downwards from its start.
    Vertical,
}

impl Orientation {
    /// The other orientation.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }
}

/// Reads `across`, `right`, `horizontal`, `down`, `vertical`, or the first letter of one.
impl FromStr for Orientation {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        match name_key(text).as_str() {
            "across" | "a" | "right" | "r" | "horizontal" | "h" => Ok(Self::Horizontal),
            "down" | "d" | "vertical" | "v" => Ok(Self::Vertical),
            _ => Err(ValueError::new(text, "across or down")),
        }
    }
}

/// A straight run of tiles: where a ship lies, or might.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Placement {
    start: Tile,
    /// Follows from the rest. It is kept because random placing compares ends all the time.
    #[cfg_attr(feature = "serde", serde(skip))]
    end: Tile,
    orientation: Orientation,
    length: u8,
}

impl Placement {
    /// The run of `length` tiles from `start`, its top or left end.
    ///
    /// A single tile is always [`Orientation::Horizontal`], so that equal runs compare equal.
    #[inline]
    pub const fn new(start: Tile, orientation: Orientation, length: u8) -> Self {
        let orientation = if length > 1 { orientation } else { Orientation::Horizontal };
        let placement = Self { start, end: start, orientation, length };
        Self { end: placement.tile(length.saturating_sub(1)), ..placement }
    }

    /// The top or left tile.
    #[inline]
    pub const fn start(self) -> Tile {
        self.start
    }

    /// The bottom or right tile.
    #[inline]
    pub const fn end(self) -> Tile {
        self.end
    }

    /// The way in which it lies.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The number of tiles.
    #[inline]
    pub const fn length(self) -> u8 {
        self.length
    }

    /// The tiles, from start to end.
    #[inline]
    pub fn tiles(self) -> impl ExactSizeIterator<Item = Tile> + DoubleEndedIterator + Clone {
        (0..self.length).map(move |offset| self.tile(offset))
    }

    /// Whether `tile` is one of its tiles.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        self.clashes(Self::at(tile), Spacing::MayTouch)
    }

    /// Whether ships here and at `other` would overlap, or lie closer than `spacing` allows.
    #[inline]
    pub fn clashes(self, other: Self, spacing: Spacing) -> bool {
        let apart = |along: fn(Tile) -> u8| {
            let beyond = |one: Self, other: Self| along(one.start).saturating_sub(along(other.end));
            beyond(self, other) | beyond(other, self)
        };
        (self.length > 0)
            & (other.length > 0)
            & spacing.is_too_close(apart(Tile::row), apart(Tile::column))
    }

    /// The tiles of a board of `size` that a ship here closes to other ships, its own among them,
    /// row by row.
    pub fn reach(self, size: Size, spacing: Spacing) -> impl Iterator<Item = Tile> + Clone {
        // No spacing reaches further than the next tile.
        let around = |along: fn(Tile) -> u8| {
            along(self.start).saturating_sub(1)..along(self.end).saturating_add(2)
        };
        let columns = around(Tile::column);
        around(Tile::row)
            .flat_map(move |row| columns.clone().map(move |column| Tile::new(row, column)))
            .filter(move |&tile| size.contains(tile) && self.clashes(Self::at(tile), spacing))
    }

    /// The run of that one tile.
    #[inline]
    pub(crate) const fn at(tile: Tile) -> Self {
        Self::new(tile, Orientation::Horizontal, 1)
    }

    #[inline]
    const fn tile(self, offset: u8) -> Tile {
        let down = offset * matches!(self.orientation, Orientation::Vertical) as u8;
        let (row, column) = (self.start.row(), self.start.column());
        Tile::new(row.saturating_add(down), column.saturating_add(offset - down))
    }
}
