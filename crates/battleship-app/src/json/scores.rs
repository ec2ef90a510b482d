//! The high scores.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Date, HighScore, HighScores, Points};
use serde::Serialize;

const MOST_SHOWN: usize = 100;

/// One row of the high scores.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Score {
    name: String,
    points: Points,
    date: Date,
    size: String,
    scoring: String,
}

/// The best hundred of `ranking`, best first.
pub fn scores(ranking: &HighScores) -> Vec<Score> {
    let row = |entry: &HighScore| Score {
        name: entry.name().to_string(),
        points: entry.points(),
        date: entry.date(),
        size: entry.size().to_string(),
        scoring: entry.scoring().to_string(),
    };
    Vec::from_iter(ranking.all().iter().take(MOST_SHOWN).map(row))
}
