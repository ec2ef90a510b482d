//! The words after a ship's name, as tiles.

use super::{
    ParseCause, ParseError,
    words::{Line, Word},
};
use crate::{
    Orientation, Placement, Size, Tile, TileError, printable::excerpt, spelling::name_key,
};
use alloc::{collections::BTreeSet, vec::Vec};

/// The tiles on a line of the text.
pub(super) struct Run {
    /// From the first tile to the last, if they lie in one row or column, perhaps with gaps.
    pub straight: Option<Placement>,
    /// The tiles, in the order of their words.
    pub tiles: Vec<Tile>,
    /// The way in which the ship runs on from its only tile, if a word gives one.
    pub direction: Option<Direction>,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    /// Right or down.
    Forwards(Orientation),
    Backwards(Orientation),
}

impl Direction {
    pub fn read(word: &str) -> Option<Self> {
        Some(match name_key(word).as_str() {
            "hr" => Self::Forwards(Orientation::Horizontal),
            "vd" => Self::Forwards(Orientation::Vertical),
            "left" | "l" | "hl" => Self::Backwards(Orientation::Horizontal),
            "up" | "u" | "vu" => Self::Backwards(Orientation::Vertical),
            other => Self::Forwards(other.parse().ok()?),
        })
    }

    /// The run of `length` tiles from `tile`, unless it passes the top or the left of the board.
    pub fn run(self, tile: Tile, length: u8) -> Option<Placement> {
        let (row, column) = (tile.row(), tile.column());
        let (start, orientation) = match self {
            Self::Forwards(way) => (tile, way),
            Self::Backwards(way @ Orientation::Horizontal) => {
                (Tile::new(row, column.checked_sub(length - 1)?), way)
            }
            Self::Backwards(way) => (Tile::new(row.checked_sub(length - 1)?, column), way),
        };
        Some(Placement::new(start, orientation, length))
    }
}

impl Run {
    /// Reads `words`, or notes why they are no tiles. Without a `size`, whose own fault
    /// is noted already, no tile is blamed for being off the board.
    pub fn read(
        line: &Line<'_>,
        words: &[Word],
        size: Option<Size>,
        faults: &mut ParseError,
    ) -> Option<Self> {
        let direction = match words {
            [start, last] if line.has_tile(start) => Direction::read(line.word(last)),
            _ => None,
        };
        let words = if direction.is_some() { &words[..1] } else { words };
        let tiles = read_tiles(line, words, size, faults)?;
        let mut seen = BTreeSet::new();
        if let Some(at) = tiles.iter().position(|&tile| !seen.insert(tile)) {
            faults.at(line, words[at].span.clone(), ParseCause::RepeatedTile(tiles[at]));
            return None;
        }
        let (&start, &end) = seen.first().zip(seen.last())?;
        let straight = if tiles.iter().all(|tile| tile.row() == start.row()) {
            Some(Placement::new(start, Orientation::Horizontal, end.column() - start.column() + 1))
        } else if tiles.iter().all(|tile| tile.column() == start.column()) {
            Some(Placement::new(start, Orientation::Vertical, end.row() - start.row() + 1))
        } else {
            None
        };
        Some(Self { straight, tiles, direction })
    }

    /// The first tile of the run that is not listed.
    pub fn gap(&self) -> Option<Tile> {
        self.straight?.tiles().find(|tile| !self.tiles.contains(tile))
    }
}

fn read_tiles(
    line: &Line<'_>,
    words: &[Word],
    size: Option<Size>,
    faults: &mut ParseError,
) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    // One slip, such as counting from 0, spoils many tiles: each kind is told once a line.
    let mut told = Vec::new();
    for word in words {
        let text = line.word(word);
        let tile = match line.coordinates(word) {
            Some((row, column)) => size.unwrap_or(Size::LARGEST).tile_from_one(row, column, text),
            None => Err(TileError::Malformed(excerpt(text))),
        };
        match tile {
            Ok(tile) => tiles.push(tile),
            Err(TileError::OffBoard(..)) if size.is_none() => {}
            Err(error) if told.contains(&core::mem::discriminant(&error)) => {}
            Err(error) => {
                told.push(core::mem::discriminant(&error));
                faults.at(line, word.span.clone(), ParseCause::Tile(error));
            }
        }
    }
    (tiles.len() == words.len()).then_some(tiles)
}
