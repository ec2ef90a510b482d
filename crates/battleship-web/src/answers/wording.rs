//! The words that go with a picture.

use battleship_app::{Picture, words};
use battleship_core::{PerPlayer, Rules, Tile};
use serde::Serialize;

/// The shots that come with a sentence each.
const LOG_LENGTH: usize = 12;

#[derive(Serialize)]
pub struct Wording {
    game: String,
    turn: Option<String>,
    result: Option<String>,
    /// At the end, for each player.
    accuracy: Vec<String>,
    series: String,
    last_turn: PerPlayer<Option<String>>,
    /// The latest shots, oldest first.
    log: Vec<String>,
    labels: Labels,
}

/// The rules, with what the master remembers in the browser.
pub fn rules_text(rules: &Rules) -> String {
    words::rules_with_master(rules, "only the games before a rematch")
}

/// A tile is called by its row, `between`, and its column.
#[derive(Serialize)]
struct Labels {
    rows: Vec<String>,
    columns: Vec<String>,
    between: String,
}

impl Wording {
    pub fn of(picture: &Picture) -> Self {
        let (rules, shots) = (picture.rules(), picture.shots());
        let finished = rules.mode().players().iter().filter(|_| picture.ending().is_some());
        let latest = &shots[shots.len().saturating_sub(LOG_LENGTH)..];
        Self {
            game: words::variants(rules),
            turn: words::turn(picture),
            result: words::result(picture),
            accuracy: finished.map(|&player| words::accuracy(picture, player)).collect(),
            series: words::series(picture),
            last_turn: PerPlayer::from_fn(|player| words::last_turn(picture, player)),
            log: latest.iter().map(|&shot| words::shot(picture, shot)).collect(),
            labels: Labels::of(rules),
        }
    }
}

impl Labels {
    fn of(rules: &Rules) -> Self {
        let (notation, size) = (words::notation(rules), rules.size());
        Self {
            rows: (0..size.rows()).map(|row| notation.row(Tile::new(row, 0))).collect(),
            columns: (0..size.columns()).map(|it| notation.column(Tile::new(0, it))).collect(),
            between: notation.tile(Tile::new(0, 0)).replace(char::is_alphanumeric, ""),
        }
    }
}
