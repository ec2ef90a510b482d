//! A board as a user writes it down, with a mark for each tile.

mod error;
mod labels;
mod rows;

pub use error::{GridCause, GridError};

use alloc::{string::String, vec, vec::Vec};
use battleship_core::{Fleet, Outcome, ShipId, Size, Tile, View, printable};
use core::fmt;
use rows::Row;

/// What a [`Grid`] shows on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridMark {
    /// `.`, `?` or an empty cell of a spreadsheet: not shot.
    Unshot,
    /// `o`, `~` or `0`: no ship.
    Water,
    /// `x`: a hit. Where the rules tell sinkings, its ship is still afloat.
    Hit,
    /// `s`: a tile of a sunk ship. All of that ship's tiles are `s` or its number.
    Sunk,
    /// `1`, `2` and so on: a hit on that ship of the fleet. If all its tiles are so marked, it has sunk.
    Ship(ShipId),
    /// `#`: an island, where no ship lies and nobody fires.
    Island,
}

impl GridMark {
    /// Whether a shot has struck a ship here.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk | Self::Ship(_))
    }

    /// The ship that it names.
    pub fn ship(self) -> Option<ShipId> {
        if let Self::Ship(ship) = self { Some(ship) } else { None }
    }

    fn read(cell: &str, fleet: &Fleet) -> Result<Self, GridCause> {
        // A spreadsheet or NumPy may write a whole number as `2.0`.
        Ok(match cell.strip_suffix(".0").unwrap_or(cell) {
            "" | "." | "?" | "-1" => Self::Unshot,
            "o" | "O" | "~" | "0" => Self::Water,
            "x" | "X" => Self::Hit,
            "s" | "S" => Self::Sunk,
            "#" => Self::Island,
            other => {
                let text = || String::from_iter(printable(other).chars().take(20));
                if !other.bytes().all(|byte| byte.is_ascii_digit()) {
                    return Err(GridCause::UnknownMark(text()));
                }
                let index = other.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let unknown =
                    || GridCause::NoSuchShip { number: text(), ships: fleet.ships().len() };
                Self::Ship(index.and_then(|it| fleet.ships().get(it)).ok_or_else(unknown)?.id())
            }
        })
    }
}

impl fmt::Display for GridMark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unshot => f.pad("."),
            Self::Water => f.pad("o"),
            Self::Hit => f.pad("x"),
            Self::Sunk => f.pad("s"),
            Self::Ship(ship) => (ship.index() + 1).fmt(f),
            Self::Island => f.pad("#"),
        }
    }
}

/// A board with a [`GridMark`] on each tile, from which a [`Position`](crate::Position) is made.
/// `Display` writes it, one row a line.
///
/// ```
/// use battleship_bots::{Grid, GridMark};
/// use battleship_core::{Rules, Tile};
///
/// let grid = Grid::parse("Friday's game\n,A,B,C\n1,,X,\n2,o,,", Rules::classic().fleet(), None)?;
/// assert_eq!(grid.to_string(), ". x .\no . .\n");
/// assert_eq!(grid.mark(Tile::new(0, 1)), GridMark::Hit);
/// # Ok::<(), battleship_bots::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// Row by row.
    marks: Vec<GridMark>,
}

impl Grid {
    /// The most text that is read. The largest board needs far less.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A board of `size` on which nothing is shot.
    pub fn blank(size: Size) -> Self {
        Self { size, marks: vec![GridMark::Unshot; size.area()] }
    }

    /// Reads a grid as people type it or a spreadsheet saves it, with one row on each line.
    ///
    /// The marks may stand side by side, or apart by spaces, tabs, commas or semicolons. A title,
    /// blank lines and the labels of rows and columns are skipped. If `size` is given, the grid must
    /// have that size.
    ///
    /// # Errors
    /// With the line and the column of the first fault.
    pub fn parse(text: &str, fleet: &Fleet, size: Option<Size>) -> Result<Self, GridError> {
        Self::of_rows(&labels::without_labels(rows::read(text)?, fleet, size)?, fleet, size)
    }

    /// As [`Grid::parse`], for the bytes of a file. They are UTF-8, unless a byte-order mark says
    /// that they are UTF-16.
    ///
    /// # Errors
    /// As for [`Grid::parse`].
    pub fn parse_bytes(bytes: &[u8], fleet: &Fleet, size: Option<Size>) -> Result<Self, GridError> {
        Self::parse(&encoding_rs::UTF_8.decode(bytes).0, fleet, size)
    }

    /// Reads rows that are already split into cells, with no title or labels. Besides the usual
    /// marks, `-1` stands for a tile that is not shot, as in an array of numbers.
    ///
    /// # Errors
    /// With the row and the column of the first fault.
    pub fn from_cells<C: AsRef<str>>(
        rows: &[impl AsRef<[C]>],
        fleet: &Fleet,
        size: Option<Size>,
    ) -> Result<Self, GridError> {
        let rows = rows.iter().map(|row| Row {
            line: None,
            cells: row.as_ref().iter().map(|cell| cell.as_ref().trim()).collect(),
        });
        Self::of_rows(&Vec::from_iter(rows), fleet, size)
    }

    fn of_rows(rows: &[Row<'_>], fleet: &Fleet, needed: Option<Size>) -> Result<Self, GridError> {
        let (width, mut marks) = (rows::usual_width(rows), Vec::new());
        for (row, number) in rows.iter().zip(1..) {
            for (cell, column) in row.cells.iter().zip(1..) {
                let mark = GridMark::read(cell, fleet);
                marks.push(mark.map_err(|cause| cause.at(row.line, number, Some(column)))?);
            }
            if row.cells.len() != width {
                let cause = GridCause::Ragged { found: row.cells.len(), usual: width };
                return Err(cause.at(row.line, number, None));
            }
        }
        let side = |tiles: usize| u8::try_from(tiles).unwrap_or(u8::MAX);
        let size = match Size::new(side(rows.len()), side(width)) {
            Ok(size) => size,
            Err(_) if marks.is_empty() => return Err(GridCause::Empty.into()),
            Err(_) => return Err(GridCause::TooLarge.into()),
        };
        match needed {
            Some(needed) if needed != size => {
                Err(GridCause::WrongSize { found: size, needed }.into())
            }
            _ => Ok(Self { size, marks }),
        }
    }

    /// The shots on the board that the view's player fires at.
    pub(super) fn of(view: &View<'_>) -> Self {
        let mut grid = Self::blank(view.rules().size());
        for shot in view.target().shots() {
            grid.set(
                shot.tile(),
                match shot.outcome() {
                    Outcome::Miss => GridMark::Water,
                    hit => hit.ship().map_or(GridMark::Hit, GridMark::Ship),
                },
            );
        }
        grid
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The mark on `tile`. One that is off the board is unshot.
    pub fn mark(&self, tile: Tile) -> GridMark {
        self.size.index(tile).map_or(GridMark::Unshot, |index| self.marks[index])
    }

    /// Puts `mark` on `tile`, unless that is off the board.
    pub fn set(&mut self, tile: Tile, mark: GridMark) {
        if let Some(index) = self.size.index(tile) {
            self.marks[index] = mark;
        }
    }

    pub(super) fn with(&self, tile: Tile, mark: GridMark) -> Self {
        let mut grid = self.clone();
        grid.set(tile, mark);
        grid
    }

    /// Row by row.
    pub(crate) fn marks(&self) -> &[GridMark] {
        &self.marks
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.marks.chunks(self.size.columns().into()) {
            for (column, mark) in row.iter().enumerate() {
                write!(f, "{}{mark}", if column == 0 { "" } else { " " })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
