//! The high scores.

use battleship_core::{Date, HighScore, HighScores, Points};
use serde::Serialize;

const MOST_SHOWN: usize = 100;

#[derive(Serialize)]
pub struct Row {
    name: String,
    points: Points,
    date: Date,
    size: String,
    scoring: String,
}

/// Best first.
pub fn rows(ranking: &HighScores) -> Vec<Row> {
    let row = |entry: &HighScore| Row {
        name: entry.name().to_string(),
        points: entry.points(),
        date: entry.date(),
        size: entry.size().to_string(),
        scoring: entry.scoring().to_string(),
    };
    ranking.all().iter().take(MOST_SHOWN).map(row).collect()
}
