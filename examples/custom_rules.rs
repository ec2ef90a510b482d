//! Your own rules: a board, a fleet, a points table and variants, on the same engine.

use battleship_core::{
    Fleet, Game, Mode, Outcome, Player, Rules, Salvo, SeededRandom, Size, Spacing,
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::builder(Mode::Shared)
        .size(Size::new(6, 9)?)
        .fleet(Fleet::new([("Galleon", 4), ("Sloop", 2), ("Raft", 1)])?)
        .points(&[10, 25, 50], &[10, 25, 50])
        .spacing(Spacing::NoTouch)
        .salvo(Salvo::Fixed(3))
        .build()?;

    let mut game = Game::random(&rules, &mut SeededRandom::new(1))?;
    while let Some(tile) = game.legal_shots().next() {
        let shot = game.fire(tile)?;
        if let Outcome::Sunk(ship) = shot.outcome() {
            let ship = rules.fleet().ship(ship).ok_or("not in the fleet")?;
            println!("{} sank the {ship} at {tile} for {} points", shot.player(), shot.points());
        }
    }
    println!("{} to {}", game.score(Player::First), game.score(Player::Second));

    // Rules that make no sense are refused, with every reason at once.
    if let Err(faults) = rules.to_builder().salvo(Salvo::PerShipAfloat).points(&[1], &[1]).build() {
        println!("Refused: {faults}");
    }
    Ok(())
}
