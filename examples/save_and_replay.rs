//! Saving a game with serde, loading it, and stepping through it.

use battleship_core::{Game, Notation, Rules, SeededRandom};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::random(&Rules::classic(), &mut SeededRandom::new(4))?;
    for text in ["B7", "E5", "C3", "E6"] {
        game.fire(text.parse()?)?;
    }

    // A game is stored as its record: the rules, the layouts and the tiles shot.
    let json = serde_json::to_string(&game)?;
    let mut loaded: Game = serde_json::from_str(&json)?;
    assert_eq!(loaded, game);

    while let Some(shot) = loaded.undo() {
        let tile = Notation::Lettered.tile(shot.tile());
        println!("Taking back {} at {tile}: {}", shot.player(), shot.outcome());
    }

    // Loading replays the record, so an impossible one is refused with its cause.
    let forged = json.replace("[4,5]]", "[4,4]]");
    let error = serde_json::from_str::<Game>(&forged).err().ok_or("the forgery was accepted")?;
    println!("A forged record: {error}");
    Ok(())
}
