//! Tiles, board sizes and the places that ships take.

mod letters;
mod notation;
mod placement;
mod places;
mod shape;
mod size;
mod spacing;
mod tile;

pub use letters::Letters;
pub use notation::{Notation, TileError};
pub use placement::{Orientation, Placement};
pub use shape::{Shape, ShapeError};
pub use size::{Size, SizeError};
pub use spacing::Spacing;
pub use tile::Tile;

/// Reads a run of ASCII digits. A number too large for the type reads as its maximum.
pub(crate) fn number(digits: &str) -> Option<u32> {
    let all_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| digits.parse().unwrap_or(u32::MAX))
}
