//! Your own adapter for each of the three ports.

use battleship_core::{
    Date, Draft, Game, GameId, HighScore, HighScoreStore, HighScores, Layout, LayoutSource, Match,
    Orientation, PerPlayer, PortError, RandomSource, Rules, Seat, Tile, random,
};

/// The system's randomness. A closure would do as well: `random::from_fn(rand::random)`.
struct Dice;

impl RandomSource for Dice {
    fn next_u64(&mut self) -> u64 {
        rand::random()
    }
}

/// Moors the ships at the left edge, on every other row.
struct Harbour;

impl LayoutSource for Harbour {
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
        let mut draft = Draft::new(rules);
        for (ship, row) in rules.fleet().ships().iter().zip((0..).step_by(2)) {
            draft
                .place(ship.id(), Tile::new(row, 0), Orientation::Horizontal)
                .map_err(PortError::new)?;
        }
        draft.finish().map_err(PortError::new)
    }
}

/// Keeps each entry as a line of JSON. The core does the ranking.
struct Logbook(String);

impl HighScoreStore for Logbook {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        self.0.lines().map(|line| serde_json::from_str(line).map_err(PortError::new)).collect()
    }

    fn add(&mut self, entry: HighScore) -> Result<(), PortError> {
        self.0 += &(serde_json::to_string(&entry).map_err(PortError::new)? + "\n");
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut logbook = Logbook(String::new());
    let today: Date = "2026-12-25".parse()?;
    let seats = PerPlayer::new(Seat::person("North".parse()?), Seat::person("South".parse()?));
    for _ in 0..3 {
        let game = Game::from_source(&Rules::shared(), &mut Harbour)?;
        let mut played = Match::new(GameId::random(&mut Dice), game, seats.clone());
        while let Some(&tile) =
            random::choose(&mut Dice, &Vec::from_iter(played.game().legal_shots()))
        {
            played.fire(tile)?;
        }
        if let Some(entry) = played.high_score(today) {
            HighScores::enter(&mut logbook, entry)?;
        }
    }
    for entry in HighScores::load(&logbook)?.top() {
        println!("{:6} {}", entry.name(), entry.points());
    }
    Ok(())
}
