//! The tiles that are marked for the next volley. They are the screen's alone, and never saved.

use crate::table::Table;
use battleship_app::{Face, words};
use battleship_core::{Firing, Player, Tile, Volley};

#[derive(Default)]
pub struct Marks(Volley);

impl Marks {
    pub fn tiles(&self) -> &[Tile] {
        self.0.tiles()
    }

    /// Takes a click on `tile`. Returns the tiles to fire at now, which is none in a game with
    /// volleys, where it marks or unmarks. The error is a sentence.
    pub fn take(
        &mut self,
        player: Player,
        tile: Tile,
        table: &Table,
    ) -> Result<Option<Vec<Tile>>, String> {
        if self.0.remove(tile) {
            return Ok(None);
        }
        let (rules, picture) = (table.rules(), table.picture(player));
        if picture.target(player).face(tile) == Face::Water && picture.spares_water(player) {
            return Err(words::known_water(&picture.notation().tile(tile)));
        }
        if rules.firing() != Firing::Volley {
            return Ok(Some(vec![tile]));
        }
        if picture.turn() == Some(player) && self.tiles().len() == picture.tiles_due() {
            return Err("The volley is full. Fire it, or unmark a tile.".into());
        }
        table.aim(player, &mut self.0, &[tile]).map_err(|why| table.sentence(&why))?;
        Ok(None)
    }
}
