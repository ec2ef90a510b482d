//! Several tiles on one line.

use alloc::vec::Vec;
use battleship_core::{Letters, Size, Tile, TileError};

/// The most words of one tile, as in `3 * 2`.
const MOST_WORDS: usize = 3;

/// Reads one tile, or the tiles of a volley: `A1 B2`, `A1, B2` or `1,1; 2,2`.
///
/// # Errors
/// With the first part that is no tile of a board of `size`.
pub fn read_tiles(line: &str, size: Size, letters: Letters) -> Result<Vec<Tile>, TileError> {
    let is_readable =
        |text: &str| !matches!(letters.tile(text, size), Err(TileError::Malformed(_)));
    let is_between = |c: char| c.is_whitespace() || ",;，；、".contains(c);
    let (mut words, mut tiles): (Vec<&str>, _) =
        (line.split(is_between).filter(|it| !it.is_empty()).collect(), Vec::new());
    let is_one_tile = is_readable(line);
    while !is_one_tile && !words.is_empty() {
        let count =
            (1..=words.len().min(MOST_WORDS)).find(|&count| is_readable(&words[..count].join(" ")));
        let text = Vec::from_iter(words.drain(..count.unwrap_or(words.len()))).join(" ");
        tiles.push(letters.tile(&text, size)?);
    }
    if tiles.is_empty() { letters.tile(line, size).map(|tile| [tile].into()) } else { Ok(tiles) }
}

/// What a library answers to a line that [has a printed pair](has_printed_pair).
pub const PRINTED_PAIR: &str = "two numbers with a comma could count from 0 or from 1; pass the \
    tile itself to `answer`, `correct`, `forget` or `receive`, or write it like B7 or 2*7";

/// Whether `text` has two numbers with a comma between them, as a program prints a tile. Programs
/// count from 0 and typed tiles from 1, so a library should not guess which is meant.
pub fn has_printed_pair(text: &str) -> bool {
    let parts = Vec::from_iter(text.split(',').map(str::trim));
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit());
    let words = |part| str::split(part, |c: char| c.is_whitespace() || "()[]".contains(c));
    parts.windows(2).any(|pair| {
        let last = words(pair[0]).rfind(|word| !word.is_empty());
        let first = words(pair[1]).find(|word| !word.is_empty() && !word.starts_with("np."));
        last.is_some_and(is_number) && first.is_some_and(is_number)
    })
}
