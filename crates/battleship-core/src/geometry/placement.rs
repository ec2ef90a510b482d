use super::{Shape, Size, Spacing, Tile};
use crate::{ValueError, spelling::name_key};
use core::str::FromStr;

/// The way in which a straight ship lies.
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

/// Where a ship lies, or might: a [`Shape`] at some tile of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "import('./shapes.js').Placement"))]
pub struct Placement {
    start: Tile,
    /// Follows from the rest. It is kept because random placing compares ends all the time.
    end: Tile,
    shape: Shape,
}

impl Placement {
    /// A straight run of `length` tiles from `start`, its top or left end.
    ///
    /// A single tile is always [`Orientation::Horizontal`], so that equal runs compare equal.
    #[inline]
    pub const fn new(start: Tile, orientation: Orientation, length: u8) -> Self {
        Self::of(start, Shape::line(length, orientation))
    }

    /// Places `shape` so that the top left of the rectangle around it is on `start`.
    #[inline]
    pub const fn of(start: Tile, shape: Shape) -> Self {
        let last = Tile::new(shape.rows().saturating_sub(1), shape.columns().saturating_sub(1));
        Self { start, end: moved(start, last), shape }
    }

    /// The top left of the rectangle around it. That is the top or left end of a straight ship.
    #[inline]
    pub const fn start(self) -> Tile {
        self.start
    }

    /// The bottom right of the rectangle around it. That is the other end of a straight ship.
    #[inline]
    pub const fn end(self) -> Tile {
        self.end
    }

    /// The way in which it lies.
    #[inline]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Vertical if it is taller than it is wide.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        match self.shape.rows() > self.shape.columns() && self.shape.length() > 0 {
            true => Orientation::Vertical,
            false => Orientation::Horizontal,
        }
    }

    /// The number of tiles.
    #[inline]
    pub const fn length(self) -> u8 {
        self.shape.length()
    }

    /// The tiles, row by row.
    #[inline]
    pub fn tiles(self) -> impl ExactSizeIterator<Item = Tile> + DoubleEndedIterator + Clone {
        self.shape.tiles().map(move |own| moved(self.start, own))
    }

    /// The tile that sinks the ship, if it has such a head.
    #[inline]
    pub fn head(self) -> Option<Tile> {
        self.shape.head().map(|own| moved(self.start, own))
    }

    /// The tiles that must be hit for the ship to sink: its head, or else all of them.
    #[inline]
    pub fn vital_tiles(self) -> impl Iterator<Item = Tile> + Clone {
        let head = self.head();
        head.into_iter().chain(self.tiles().take(if head.is_some() { 0 } else { usize::MAX }))
    }

    /// Whether a hit on `tile` sinks a ship that lies here. `is_hit` tells which tiles were hit
    /// before.
    pub fn is_sunk_by(self, tile: Tile, is_hit: impl Fn(Tile) -> bool) -> bool {
        self.head().is_none_or(|head| head == tile)
            && self.vital_tiles().all(|vital| vital == tile || is_hit(vital))
    }

    /// Whether `tile` is one of its tiles.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        let own = |along: fn(Tile) -> u8| along(tile).wrapping_sub(along(self.start));
        tile.row() >= self.start.row()
            && tile.column() >= self.start.column()
            && self.shape.contains(Tile::new(own(Tile::row), own(Tile::column)))
    }

    /// Whether ships here and at `other` would overlap, or lie closer than `spacing` allows.
    #[inline]
    pub fn clashes(self, other: Self, spacing: Spacing) -> bool {
        let apart = |along: fn(Tile) -> u8| {
            let beyond = |one: Self, other: Self| along(one.start).saturating_sub(along(other.end));
            beyond(self, other) | beyond(other, self)
        };
        // A straight ship fills the rectangle around it, so for two of them this is the answer.
        let rectangles_clash = (self.length() > 0)
            & (other.length() > 0)
            & spacing.is_too_close(apart(Tile::row), apart(Tile::column));
        let are_straight = self.shape.is_straight() & other.shape.is_straight();
        rectangles_clash && (are_straight || self.tiles_clash(other, spacing))
    }

    fn tiles_clash(self, other: Self, spacing: Spacing) -> bool {
        let is_close = |a: Tile, b: Tile| {
            spacing.is_too_close(a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
        };
        other.tiles().any(|theirs| match spacing {
            Spacing::MayTouch => self.contains(theirs),
            _ => self.tiles().any(|own| is_close(own, theirs)),
        })
    }

    /// The tiles on which no other ship may lie because of this one, row by row. They are its own
    /// tiles, and those that `spacing` keeps clear.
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
}

#[inline]
const fn moved(start: Tile, by: Tile) -> Tile {
    Tile::new(start.row().saturating_add(by.row()), start.column().saturating_add(by.column()))
}
