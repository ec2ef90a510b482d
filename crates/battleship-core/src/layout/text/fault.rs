//! What can be wrong with the text of a layout, and where.

use super::words::Line;
use crate::{LayoutFault, Letters, Size, SizeError, Tile, TileError, spelling::without_comment};
use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use core::{fmt, ops::Range};

/// The faults that a [`ParseError`] keeps. Further ones are only counted.
const MAX_FAULTS: usize = 20;

const FORMAT: &str = "write the board size on the first line, then one ship a line, like";

/// The faults in the text of a layout, by line. `Display` lists them, one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    faults: Vec<ParseFault>,
    omitted: usize,
}

impl ParseError {
    /// The first 20 faults. There is at least one.
    pub fn faults(&self) -> &[ParseFault] {
        &self.faults
    }

    /// The number of further faults.
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    pub(super) fn only(cause: ParseCause) -> Self {
        Self { faults: [ParseFault { cause, location: None }].into(), omitted: 0 }
    }

    /// Keeps only the first fault, with another cause.
    pub(super) fn only_first(self, cause: impl FnOnce(ParseCause) -> ParseCause) -> Self {
        let first = self.faults.into_iter().next();
        let faults = Vec::from_iter(first.map(|it| ParseFault { cause: cause(it.cause), ..it }));
        Self { faults, omitted: 0 }
    }

    /// Names the real cause, if these faults come from bytes that did not decode to a proper `text`.
    pub(super) fn blame_encoding(mut self, text: &str) -> Self {
        if text.contains('\0') {
            return Self::only(ParseCause::NotText);
        }
        let is_garbled = |text: &str| without_comment(text).contains(char::REPLACEMENT_CHARACTER);
        let garbled = self.faults.iter().position(|fault| match &fault.cause {
            ParseCause::OtherFormat(_) => text.lines().any(is_garbled),
            _ => fault.line_text().is_some_and(is_garbled),
        });
        let Some(index) = garbled else { return self };
        self.faults.swap(0, index);
        self.only_first(|_| ParseCause::NotUtf8)
    }

    pub(super) fn none_yet() -> Self {
        Self { faults: Vec::new(), omitted: 0 }
    }

    /// Notes a fault at `span` of `line`, and tells its index if it was kept.
    pub(super) fn at(
        &mut self,
        line: &Line<'_>,
        span: Range<usize>,
        cause: impl Into<ParseCause>,
    ) -> Option<usize> {
        if !self.has_room() {
            return None;
        }
        let last = self.faults.last().and_then(|fault| fault.location.as_ref());
        let text = match last {
            Some(location) if location.line == line.number => location.text.clone(),
            _ => line.text.into(),
        };
        let location = Some(Location { line: line.number, text, span });
        self.faults.push(ParseFault { cause: cause.into(), location });
        Some(self.faults.len() - 1)
    }

    /// Notes a fault of the text as a whole.
    pub(super) fn nowhere(&mut self, cause: impl Into<ParseCause>) {
        if self.has_room() {
            self.faults.push(ParseFault { cause: cause.into(), location: None });
        }
    }

    pub(super) fn suggest(&mut self, index: usize, ship: &str) {
        if let ParseCause::UnknownShip { suggestion, .. } = &mut self.faults[index].cause {
            *suggestion = Some(ship.into());
        }
    }

    fn has_room(&mut self) -> bool {
        let has_room = self.faults.len() < MAX_FAULTS;
        self.omitted += usize::from(!has_room);
        has_room
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.faults.iter().enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "\n" })?;
        }
        if self.omitted > 0 { write!(f, "\nand {} more", self.omitted) } else { Ok(()) }
    }
}

impl core::error::Error for ParseError {}

/// One fault in a layout's text, and its place. Some faults, such as a missing ship, have no line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFault {
    cause: ParseCause,
    location: Option<Location>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Location {
    line: usize,
    text: Arc<str>,
    span: Range<usize>,
}

impl ParseFault {
    /// What is wrong.
    pub fn cause(&self) -> &ParseCause {
        &self.cause
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.line)
    }

    /// The line as it was written. Make it [`printable`](crate::printable) before you show it.
    pub fn line_text(&self) -> Option<&str> {
        self.location.as_ref().map(|location| &*location.text)
    }

    /// The bytes of [`ParseFault::line_text`] at fault. It always covers whole characters.
    pub fn span(&self) -> Option<Range<usize>> {
        self.location.as_ref().map(|location| location.span.clone())
    }
}

impl fmt::Display for ParseFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl core::error::Error for ParseFault {}

/// What is wrong in a [`ParseFault`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCause {
    /// The bytes are binary data, or text in an encoding that is not read.
    #[error("this is a binary file, not a layout; save it as plain text or CSV, in UTF-8")]
    NotText,
    /// There is nothing but spaces and comments.
    #[error("the file is empty; a layout is a board size, then one ship a line")]
    Empty,
    /// A ship comes before the size, or there is no size.
    #[error(
        "the board size must come first, on a line of its own, like 8 or 8x10; or name the size apart (--size)"
    )]
    NoSize,
    /// The size is not a legal one.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The size is not the one that was asked for.
    #[error("the layout is {found}, but this game needs {needed}")]
    #[non_exhaustive]
    WrongSize {
        /// The size in the text.
        found: Size,
        /// The size that was asked for.
        needed: Size,
    },
    /// A line after the size does not start with a name.
    #[error("this line must start with a ship's name, and then its tiles")]
    NoName,
    /// The fleet has no ship of this name.
    #[error("no such ship: `{name}` (the fleet has {fleet}){}", Suggestion(suggestion))]
    #[non_exhaustive]
    UnknownShip {
        /// The name as it was written.
        name: String,
        /// The ship that was probably meant.
        suggestion: Option<String>,
        /// The names that the fleet has, or the first few of them.
        fleet: String,
    },
    /// A ship is listed more often than the fleet has it.
    #[error("{} {ship}: the fleet has only {count}", if *count == 1 { "a second" } else { "another" })]
    #[non_exhaustive]
    ExtraShip {
        /// Its name.
        ship: String,
        /// How many of that name the fleet has.
        count: usize,
    },
    /// A word is not a tile of the board.
    #[error("{}{}", .0, advice(.0))]
    Tile(TileError),
    /// A ship lists this tile twice.
    #[error("{0} is listed twice")]
    RepeatedTile(Tile),
    /// A ship is bent or diagonal.
    #[error("the tiles are not in one row or column")]
    NotStraight,
    /// A ship has a gap, at this tile.
    #[error("the tiles are not consecutive: {0} is left out")]
    Gap(Tile),
    /// A ship is missing, has the wrong length, or clashes with another.
    #[error(transparent)]
    Layout(#[from] LayoutFault),
    /// The text draws the board. A line of a layout for this fleet is given as a sample.
    #[error("this looks like a picture of the board; {FORMAT} {0}")]
    Picture(String),
    /// The text is in some other format. A line of a layout for this fleet is given as a sample.
    #[error("this is not a layout; {FORMAT} {0}")]
    OtherFormat(String),
    /// The text has a fault, but would be right if its letters meant something else.
    #[error(
        "{fault}; the layout is right if its letters are {letters}, so if they are, choose that (--letters {letters})"
    )]
    #[non_exhaustive]
    OtherLetters {
        /// The first fault, with the letters that were chosen.
        fault: Box<ParseCause>,
        /// The letters with which there is none.
        letters: Letters,
    },
    /// A name or a tile has bytes that are not UTF-8.
    #[error("this file is not in UTF-8, and cannot be read; save it as UTF-8")]
    NotUtf8,
}

fn advice(error: &TileError) -> &'static str {
    match error {
        TileError::Malformed(word) if word.contains(char::is_numeric) => {
            "; write row*column, like 3*2"
        }
        TileError::Malformed(_) => "; if it is a remark, put # before it",
        _ => "",
    }
}

struct Suggestion<'a>(&'a Option<String>);

impl fmt::Display for Suggestion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|ship| write!(f, "; did you mean {ship}?"))
    }
}
