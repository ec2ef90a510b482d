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
        needed: usize,
        /// How many were named.
        named: usize,
    },
}
