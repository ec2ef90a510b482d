//! Why a move is not taken.

use crate::{Player, Size, Tile};

/// Why a shot was refused. A refused shot changes nothing and keeps the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The tile is not on a board of this size.
    #[error("{0} is outside the {1} board")]
    OffBoard(Tile, Size),
    /// The tile was shot before.
    #[error("{0} has already been shot")]
    AlreadyShot(Tile),
    /// The tile is an island.
    #[error("{0} is an island")]
    Island(Tile),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This player moved, and it is not their turn.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Player),
    /// The move names another number of tiles than the turn takes at once.
    #[error("name {needed} tile{} at once, not {named}", if *needed == 1 { "" } else { "s" })]
    #[non_exhaustive]
    TileCount {
        /// How many the turn takes.
        needed: u16,
        /// How many were named, or 65,535 for any more.
        named: u16,
    },
    /// A volley names this tile twice.
    #[error("{0} is named twice")]
    NamedTwice(Tile),
}

impl Refusal {
    /// The numbers are narrow because a wider refusal slows every shot.
    #[inline]
    pub(super) fn tile_count(needed: usize, named: usize) -> Self {
        let [needed, named] = [needed, named].map(|count| u16::try_from(count).unwrap_or(u16::MAX));
        Self::TileCount { needed, named }
    }
}
