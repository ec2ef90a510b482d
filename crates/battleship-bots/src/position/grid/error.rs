//! What can be wrong with the text of a grid, and where.

use alloc::string::String;
use battleship_core::Size;
use core::fmt;

/// Why a [`Grid`](crate::Grid) was not read. `Display` gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridError {
    cause: GridCause,
    line: Option<usize>,
    row: Option<usize>,
    column: Option<usize>,
}

impl GridError {
    /// What is wrong.
    pub fn cause(&self) -> &GridCause {
        &self.cause
    }

    /// The line of the text on which it is, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.row) {
            (Some(line), _) => write!(f, "line {line}")?,
            (None, Some(row)) => write!(f, "row {row}")?,
            (None, None) => return self.cause.fmt(f),
        }
        if let Some(column) = self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl core::error::Error for GridError {}

/// What is wrong in a [`GridError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridCause {
    /// There is no row of marks.
    #[error("there is no grid here; write one row a line, like . . x o .")]
    Empty,
    /// The bytes are binary data, or text in an encoding that is not read.
    #[error("this is a binary file, not a grid; save it as plain text or CSV, in UTF-8")]
    NotText,
    /// The grid is larger than any board, or its text is larger than 1 MiB.
    #[error("a grid has at most 99 rows and 99 columns, in at most 1 MiB of text")]
    TooLarge,
    /// A row has another number of tiles than most.
    #[error("this row has {found} tile{}, but the others have {usual}", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    Ragged {
        /// The tiles of this row.
        found: usize,
        /// Those of most rows.
        usual: usize,
    },
    /// A cell holds this, which is no mark.
    #[error(
        "`{0}` is not a mark; use . for not shot, o for water, x for a hit, s for a sunk ship, or a ship's number"
    )]
    UnknownMark(String),
    /// A cell holds the number of a ship that the fleet does not have.
    #[error("there is no ship {number}: the ships of this fleet are numbered from 1 to {ships}")]
    #[non_exhaustive]
    NoSuchShip {
        /// The number, as it was written.
        number: String,
        /// How many ships the fleet has.
        ships: usize,
    },
    /// The first row or column counts 1, 2, 3, and could be labels as well as ships.
    #[error(
        "the numbers 1, 2, 3 along the edge could be labels or ships; leave the labels out, or name the board's size"
    )]
    Labels,
    /// The grid has another size than the one that was asked for.
    #[error("the grid is {found}, but the board is {needed}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the grid.
        found: Size,
        /// The size that was asked for.
        needed: Size,
    },
}

impl GridCause {
    pub(super) fn at(self, line: Option<usize>, row: usize, column: Option<usize>) -> GridError {
        GridError { cause: self, line, row: Some(row), column }
    }
}

impl From<GridCause> for GridError {
    fn from(cause: GridCause) -> Self {
        Self { cause, line: None, row: None, column: None }
    }
}
