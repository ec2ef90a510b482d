//! Several tiles on one line.

use alloc::vec::Vec;
use battleship_core::{Letters, Size, Tile, TileError};

/// The most words of one tile, as in `3 * 2`.
const MOST_WORDS: usize = 3;

/// Reads one tile, or the tiles of a volley: `A1 B2`, `A1, B2` or `1,1; 2,2`.
///
/// # Errors
/// With the first part that is no tile of a board of `size`.
pub fn read_tiles(line: &str, size: Size) -> Result<Vec<Tile>, TileError> {
    read_tiles_with(line, size, Letters::default())
}

/// As [`read_tiles`], with other `letters`.
///
/// # Errors
/// As for [`read_tiles`].
pub fn read_tiles_with(line: &str, size: Size, letters: Letters) -> Result<Vec<Tile>, TileError> {
    let is_readable =
        |text: &str| !matches!(letters.tile(text, size), Err(TileError::Malformed(_)));
    let is_between = |c: char| c.is_whitespace() || ",;，；、".contains(c);
    let (mut words, mut tiles): (Vec<&str>, _) =
        (line.split(is_between).filter(|it| !it.is_empty()).collect(), Vec::new());
    while !is_readable(line) && !words.is_empty() {
        let count =
            (1..=words.len().min(MOST_WORDS)).find(|&count| is_readable(&words[..count].join(" ")));
        let text = Vec::from_iter(words.drain(..count.unwrap_or(words.len()))).join(" ");
        tiles.push(letters.tile(&text, size)?);
    }
    if tiles.is_empty() { letters.tile(line, size).map(|tile| [tile].into()) } else { Ok(tiles) }
}
