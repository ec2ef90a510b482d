//! A move that is being put together.

use super::{Refusal, View};
use crate::Tile;
use alloc::vec::Vec;
use core::mem;

/// The tiles that a player has named so far for the next move. Nothing is fired until the move is whole.
///
/// ```
/// use battleship_core::{Game, Player::First, RuleSet, SeededRandom, Tile, Volley};
///
/// let mut game = Game::random(&RuleSet::Salvo.rules(), &mut SeededRandom::new(7))?;
/// let mut volley = Volley::default();
/// for column in 0..5 {
///     assert_eq!(volley.take_if_whole(&game.view(First)), None);
///     volley.add(&game.view(First), &[Tile::new(0, column)])?;
/// }
/// let tiles = volley.take_if_whole(&game.view(First)).unwrap();
/// assert_eq!(game.fire_as(First, &tiles)?.len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Volley(Vec<Tile>);

impl Volley {
    /// The tiles, in the order that they were named.
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    /// Adds `tiles` to the move of the view's player.
    ///
    /// # Errors
    /// If it is not that player's turn, the move would have too many tiles, or a tile is off the
    /// board, already shot or named twice. None of the tiles is added then.
    pub fn add(&mut self, view: &View<'_>, tiles: &[Tile]) -> Result<(), Refusal> {
        let all = [&self.0, tiles].concat();
        view.check_tiles(&all)?;
        self.0 = all;
        Ok(())
    }

    /// Takes `tile` out, and returns whether it was there.
    pub fn remove(&mut self, tile: Tile) -> bool {
        let before = self.0.len();
        self.0.retain(|&named| named != tile);
        self.0.len() < before
    }

    /// Takes out the tile that was named last.
    pub fn undo(&mut self) -> Option<Tile> {
        self.0.pop()
    }

    /// If it has all the tiles that are due, returns them and starts again.
    pub fn take_if_whole(&mut self, view: &View<'_>) -> Option<Vec<Tile>> {
        (!self.0.is_empty() && self.0.len() == view.tiles_due()).then(|| mem::take(&mut self.0))
    }
}
