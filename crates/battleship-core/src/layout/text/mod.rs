//! The layout format: bytes to text, text to words, words to a layout.

mod columns;
mod fault;
mod opening;
mod reader;
mod readings;
mod roster;
mod run;
mod source;
mod words;

pub use fault::{ParseCause, ParseError, ParseFault};

use crate::{Fleet, Layout, Letters, Rules, Size, Spacing, Tile};
use alloc::vec::Vec;

/// Reads layouts of one fleet.
///
/// The first line is the size. Then comes one ship a line, as in `Destroyer;1*7;1*8`, each tile
/// `row*column` counted from 1, or like `A7`. Letter case, order, spaces, comments, a title, other
/// separators, and a ship given by its two ends or by its start and a direction are all understood.
/// A ship that is not straight lists all its tiles.
/// Time and memory are linear in the input.
///
/// ```
/// use battleship_core::{Fleet, LayoutParser};
///
/// let fleet = Fleet::new([("Cruiser", 3), ("Destroyer", 2)])?;
/// let parser = LayoutParser::new(&fleet);
/// let layout = parser.parse("4x5\ndestroyer, 4*1, 4*2\nCruiser; 1*1; 3*1  # by its ends")?;
/// assert_eq!(layout.to_string(), "4x5\nCruiser;1*1;2*1;3*1\nDestroyer;4*1;4*2\n");
///
/// let error = parser.parse("4\nCruiser;1*1;1*3\nDestroyer;4*4;4*5").unwrap_err();
/// assert_eq!(error.to_string(), "line 3: 4*5 is outside the 4x4 board");
/// assert_eq!(error.faults()[0].span(), Some(14..17));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct LayoutParser {
    fleet: Fleet,
    size: Option<Size>,
    /// The size of a text that names none.
    default_size: Option<Size>,
    spacing: Spacing,
    islands: Vec<Tile>,
    letters: Letters,
}

impl LayoutParser {
    /// Accepts `fleet` on a board of any size, with ships that may touch.
    pub fn new(fleet: &Fleet) -> Self {
        Self {
            fleet: fleet.clone(),
            size: None,
            default_size: None,
            spacing: Spacing::MayTouch,
            islands: Vec::new(),
            letters: Letters::Rows,
        }
    }

    /// Accepts only layouts that a game under `rules` can use.
    pub fn for_rules(rules: &Rules) -> Self {
        Self::for_any_size(rules).size(rules.size())
    }

    /// As [`LayoutParser::for_rules`], but the text may choose the size of the board.
    pub fn for_any_size(rules: &Rules) -> Self {
        Self {
            islands: rules.islands().into(),
            ..Self::new(rules.fleet()).spacing(rules.spacing())
        }
    }

    /// Refuses any other size.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Lets a text leave its size line out, and takes it to be of `size` then.
    pub fn default_size(self, size: Size) -> Self {
        Self { default_size: Some(size), ..self }
    }

    /// Refuses ships that lie closer than `spacing` allows.
    pub fn spacing(self, spacing: Spacing) -> Self {
        Self { spacing, ..self }
    }

    /// Takes the letter of a tile such as `C2` to mean this.
    pub fn letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// Reads `text`.
    ///
    /// # Errors
    /// With the line and place of each fault.
    pub fn parse(&self, text: &str) -> Result<Layout, ParseError> {
        readings::read_any_way(self, text)
    }

    /// Reads the bytes of a file. They are UTF-8, unless a byte-order mark says that they are UTF-16.
    /// A byte that is not UTF-8 does no harm in a title or a comment.
    ///
    /// # Errors
    /// As for [`LayoutParser::parse`], or with [`ParseCause::NotText`] or [`ParseCause::NotUtf8`].
    pub fn parse_bytes(&self, bytes: &[u8]) -> Result<Layout, ParseError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        self.parse(&text).map_err(|error| error.blame_encoding(&text))
    }
}
