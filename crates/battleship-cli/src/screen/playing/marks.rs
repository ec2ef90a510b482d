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
        if picture.target(player).face(tile) == Face::Water && picture.spares_water(player) {
            return Err(words::known_water(&picture.notation().tile(tile)));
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
