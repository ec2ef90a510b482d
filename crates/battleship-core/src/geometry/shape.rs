//! One way for a ship to lie.

use super::{Orientation, Tile, number};
use crate::printable::excerpt;
use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::{fmt, str::FromStr};

/// The tiles of a ship as it lies in one way, counted from the top left of the rectangle around them.
///
/// It parses from a drawing, and prints as one: `x` is a tile, `.` a gap, and `/` starts the next row.
/// `h` is the head: a hit there sinks the ship, and no other hit does. `2x3` is a solid block.
///
/// ```
/// use battleship_core::Shape;
///
/// let shape: Shape = "xxx/.x./.x.".parse()?;
/// assert_eq!((shape.length(), shape.turned().to_string()), (5, "..x/xxx/..x".into()));
/// assert_eq!(shape.images().len(), 4);
/// # Ok::<(), battleship_core::ShapeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Shape {
    rows: u8,
    columns: u8,
    length: u8,
    /// The number of its bit in `cells`, or `NO_HEAD`.
    head: u8,
    /// A byte for each row, with a bit for each tile. They are all 0 for a straight ship without a
    /// head, which may be longer than a byte.
    cells: [u8; Self::MAX_SIDE as usize],
}

const NO_HEAD: u8 = u8::MAX;

impl Shape {
    /// The most rows, and the most columns, of a shape that is not a plain straight line.
    pub const MAX_SIDE: u8 = 8;

    /// A straight ship of `length` tiles. A single tile is always horizontal.
    #[inline]
    pub const fn line(length: u8, orientation: Orientation) -> Self {
        let is_vertical = length > 1 && matches!(orientation, Orientation::Vertical);
        let (rows, columns) = if is_vertical { (length, 1) } else { (1, length) };
        Self { rows, columns, length, head: NO_HEAD, cells: [0; 8] }
    }

    /// The shape of `tiles`, wherever they lie. `head` is one of them.
    ///
    /// # Errors
    /// If there are none, they are in several pieces, or they are too far apart.
    pub fn of_tiles(tiles: &[Tile], head: Option<Tile>) -> Result<Self, ShapeError> {
        let span = |along: fn(Tile) -> u8| {
            let all = tiles.iter().map(|&tile| along(tile));
            all.clone().min().zip(all.max()).ok_or(ShapeError::Empty)
        };
        let ((top, bottom), (left, right)) = (span(Tile::row)?, span(Tile::column)?);
        let (rows, columns) = ((bottom - top).saturating_add(1), (right - left).saturating_add(1));
        let distinct = BTreeSet::from_iter(tiles).len();
        if head.is_none() && rows.min(columns) == 1 && distinct == rows.max(columns).into() {
            let way = if rows == 1 { Orientation::Horizontal } else { Orientation::Vertical };
            return Ok(Self::line(rows.max(columns), way));
        }
        if rows.max(columns) > Self::MAX_SIDE {
            return Err(ShapeError::TooLarge);
        }
        let bit = |tile: Tile| (tile.row() - top) * 8 + tile.column() - left;
        let cells = tiles.iter().fold(0_u64, |cells, &tile| cells | 1 << bit(tile));
        let head = head.filter(|head| tiles.contains(head)).map_or(NO_HEAD, bit);
        let shape =
            Self { rows, columns, length: distinct as u8, head, cells: cells.to_le_bytes() };
        if shape.is_one_piece() { Ok(shape) } else { Err(ShapeError::InPieces) }
    }

    fn is_one_piece(self) -> bool {
        let mut joined = Vec::from_iter(self.tiles().take(1));
        let touch =
            |a: Tile, b: Tile| a.row().abs_diff(b.row()) | a.column().abs_diff(b.column()) <= 1;
        while let Some(next) =
            self.tiles().find(|&it| !joined.contains(&it) && joined.iter().any(|&by| touch(it, by)))
        {
            joined.push(next);
        }
        joined.len() == self.length.into()
    }

    /// The height of the rectangle around it.
    #[inline]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The width of the rectangle around it.
    #[inline]
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of its tiles.
    #[inline]
    pub const fn length(self) -> u8 {
        self.length
    }

    /// Whether it is a straight line without a head.
    #[inline]
    pub const fn is_straight(self) -> bool {
        self.bits() == 0
    }

    #[inline]
    const fn bits(self) -> u64 {
        u64::from_le_bytes(self.cells)
    }

    /// The tile that sinks it, if it has such a head.
    #[inline]
    pub const fn head(self) -> Option<Tile> {
        if self.head == NO_HEAD { None } else { Some(Tile::new(self.head / 8, self.head % 8)) }
    }

    /// Its tiles, row by row.
    #[inline]
    pub fn tiles(self) -> impl ExactSizeIterator<Item = Tile> + DoubleEndedIterator + Clone {
        (0..self.length).map(move |index| self.tile(index))
    }

    /// The index of each of its tiles, if it lies at the top left of a board with so many
    /// `columns`. Add the index of a start to get the tiles of a placement.
    #[inline]
    pub fn offsets(self, columns: u8) -> impl Iterator<Item = usize> + Clone {
        let (columns, is_straight, mut bits) =
            (usize::from(columns), self.is_straight(), self.bits());
        let stride = if self.rows > 1 { columns } else { 1 };
        (0..usize::from(self.length)).map(move |index| {
            if is_straight {
                return index * stride;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            bit / 8 * columns + bit % 8
        })
    }

    #[inline]
    fn tile(self, index: u8) -> Tile {
        if self.is_straight() {
            let down = index * u8::from(self.rows > 1);
            return Tile::new(down, index - down);
        }
        let bit = (0..index).fold(self.bits(), |bits, _| bits & (bits - 1)).trailing_zeros() as u8;
        Tile::new(bit / 8, bit % 8)
    }

    /// Whether `tile` is one of its tiles.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        tile.row() < self.rows
            && tile.column() < self.columns
            && (self.is_straight() || self.cells[usize::from(tile.row())] >> tile.column() & 1 == 1)
    }

    /// Its image with left and right swapped.
    #[must_use]
    pub fn mirrored(self) -> Self {
        self.image(false, true, false)
    }

    /// Its image after a quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        self.image(true, false, true)
    }

    /// Its image after any of these steps, in this order: swapping top and bottom, swapping left and
    /// right, and swapping rows and columns.
    #[inline]
    #[must_use]
    pub fn image(self, flips_rows: bool, flips_columns: bool, transposes: bool) -> Self {
        let ordered = |a: u8, b: u8| if transposes { (b, a) } else { (a, b) };
        let (rows, columns) = ordered(self.rows, self.columns);
        if self.is_straight() {
            return Self { rows, columns, ..self };
        }
        let bit = |tile: Tile| {
            let flip = |flips: bool, at: u8, side: u8| if flips { side - 1 - at } else { at };
            let row = flip(flips_rows, tile.row(), self.rows);
            let (row, column) = ordered(row, flip(flips_columns, tile.column(), self.columns));
            row * 8 + column
        };
        let cells = self.tiles().fold(0_u64, |cells, tile| cells | 1 << bit(tile)).to_le_bytes();
        Self { rows, columns, head: self.head().map_or(NO_HEAD, bit), cells, ..self }
    }

    /// Each different shape that turning and mirroring makes of it, in sorted order.
    pub fn images(self) -> Vec<Self> {
        let turns = core::iter::successors(Some(self), |shape| Some(shape.turned())).take(4);
        BTreeSet::from_iter(turns.flat_map(|shape| [shape, shape.mirrored()])).into_iter().collect()
    }

    /// Every shape of `length` tiles that are joined at their edges, in sorted order.
    pub(crate) fn all_of_length(length: u8) -> Vec<Self> {
        let mut shapes = BTreeSet::from([Self::line(1, Orientation::Horizontal)]);
        for _ in 1..length {
            let mut longer = BTreeSet::new();
            for shape in shapes {
                // One tile further down and to the right, it has room to grow on every side.
                let tiles = Vec::from_iter(
                    shape.tiles().map(|it| Tile::new(it.row() + 1, it.column() + 1)),
                );
                for added in tiles.iter().flat_map(|&tile| super::Size::LARGEST.neighbours(tile)) {
                    let grown = Self::of_tiles(&[&tiles[..], &[added]].concat(), None);
                    longer.extend(grown.ok().filter(|it| it.length > shape.length));
                }
            }
            shapes = longer;
        }
        shapes.into_iter().collect()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |tile: Tile| match self.contains(tile) {
            true if self.head() == Some(tile) => 'h',
            true => 'x',
            false => '.',
        };
        let row = |row| String::from_iter((0..self.columns).map(|at| mark(Tile::new(row, at))));
        f.pad(&Vec::from_iter((0..self.rows).map(row)).join("/"))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let side =
            |count: usize| u8::try_from(count).ok().filter(|&it| it <= super::Size::MAX_SIDE);
        let block = text.split_once(['x', 'X', '×']).and_then(|(a, b)| number(a).zip(number(b)));
        let (mut tiles, mut head) = (Vec::new(), None);
        if let Some((rows, columns)) = block {
            let (rows, columns) =
                side(rows as usize).zip(side(columns as usize)).ok_or(ShapeError::TooLarge)?;
            tiles.extend((0..rows).flat_map(|row| (0..columns).map(move |at| Tile::new(row, at))));
            return Self::of_tiles(&tiles, None);
        }
        for (row, marks) in text.split('/').enumerate() {
            for (column, mark) in marks.chars().enumerate() {
                let (row, column) = side(row).zip(side(column)).ok_or(ShapeError::TooLarge)?;
                match mark.to_ascii_lowercase() {
                    '.' => continue,
                    'x' => {}
                    'h' if head.is_some() => return Err(ShapeError::TwoHeads),
                    'h' => head = Some(Tile::new(row, column)),
                    _ => return Err(ShapeError::Malformed(excerpt(text))),
                }
                tiles.push(Tile::new(row, column));
            }
        }
        Self::of_tiles(&tiles, head)
    }
}

/// Why tiles or a drawing do not make a [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// It has no tile.
    #[error("a shape needs at least one tile")]
    Empty,
    /// Some tiles do not touch the others.
    #[error("the shape is in pieces; its tiles must join at their edges or corners")]
    InPieces,
    /// It is past [`Shape::MAX_SIDE`].
    #[error("a shape has at most {0} rows and {0} columns", Shape::MAX_SIDE)]
    TooLarge,
    /// It has a second `h`.
    #[error("a shape has at most one head")]
    TwoHeads,
    /// The text, quoted here, is not a drawing.
    #[error("`{0}` is not a shape; draw it like xxx/.x., or give a block like 2x3")]
    Malformed(String),
}
