//! A bot that looks one shot ahead. It asks a position what each answer would lead to.

use battleship_bots::{Bot, Position};
use battleship_core::{Game, Player, RandomSource, Rules, SeededRandom, Tile, View};
use std::error::Error;

/// Of the likeliest few tiles, it takes the one that promises the most hits in two shots.
struct LookAhead;

impl Bot for LookAhead {
    fn choose(&mut self, view: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
        let position = Position::of(view);
        let mut tiles = Vec::from_iter(position.legal());
        tiles.sort_by(|&a, &b| position.odds().chance(b).total_cmp(&position.odds().chance(a)));
        let rated =
            tiles.into_iter().take(4).map(|tile| (tile, hits_in_two_shots(&position, tile)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(tile, _)| tile)
    }
}

fn hits_in_two_shots(position: &Position, tile: Tile) -> f64 {
    let mut hits = position.odds().chance(tile);
    for (outcome, chance) in position.outcomes(tile) {
        if let Ok(after) = position.after(tile, outcome) {
            // Once the fleet is sunk there is no second shot, which is as good as a hit.
            hits += chance * after.best().map_or(1.0, |next| after.odds().chance(next));
        }
    }
    hits
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut random = SeededRandom::new(7);
    let mut game = Game::random(&Rules::classic().to_solo(), &mut random)?;
    while let Some(tile) = LookAhead.choose(&game.view(Player::First), &mut random) {
        game.fire(tile)?;
    }
    println!("Sunk in {} shots.", game.history().len());
    Ok(())
}
