//! The tiles that are marked for the next volley. They are the screen's alone, and never saved.

use crate::world::Table;
use battleship_app::{Face, words};
use battleship_core::{Firing, Player, Tile};

#[derive(Default)]
pub struct Marks(Vec<Tile>);

impl Marks {
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    /// Takes a click on `tile`. Returns the tiles to fire at now, which is none in a game with
    /// volleys, where it marks or unmarks. The error is a sentence.
    pub fn take(
        &mut self,
        player: Player,
        tile: Tile,
        table: &Table,
    ) -> Result<Option<Vec<Tile>>, String> {
        if let Some(at) = self.0.iter().position(|&marked| marked == tile) {
            self.0.remove(at);
            return Ok(None);
        }
        let (rules, picture) = (table.rules(), table.picture(player));
        let board = picture.target(player);
        // A last volley can have more shots than there are tiles in doubt.
        let in_doubt = rules.size().tiles().filter(|&it| board.face(it) == Face::Unshot).count();
        if board.face(tile) == Face::Water && in_doubt >= picture.tiles_due() {
            return Err(format!(
                "{} must be water, so no shot was spent.",
                words::notation(rules).tile(tile)
            ));
        }
        let tiles = [&self.0[..], &[tile]].concat();
        if rules.firing() != Firing::Volley {
            return Ok(Some(tiles));
        }
        if picture.turn() == Some(player) && tiles.len() > picture.tiles_due() {
            return Err("The volley is full. Fire it, or unmark a tile.".into());
        }
        table.check_tiles(player, &tiles).map_err(words::sentence)?;
        self.0 = tiles;
        Ok(None)
    }
}
