//! A first game: fire at the tiles in order until the fleet is sunk.

use battleship_core::{Game, Player, Rules, SeededRandom};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::solo();
    let mut game = Game::random(&rules, &mut SeededRandom::new(7))?;
    for tile in rules.size().tiles() {
        game.fire(tile)?;
        if game.ending().is_some() {
            break;
        }
    }
    println!("{}", game.view(Player::First).target());
    println!("Sunk in {} shots.", game.history().len());
    Ok(())
}
