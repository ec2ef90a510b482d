//! The odds of a board, and what the assistant answers to a line.

use crate::{
    assistant::{Answer, Assistant, AssistantError, Event, Shooter},
    words,
};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::{Position, TileValues};
use battleship_core::{Letters, Outcome, Tile};
use serde::Serialize;

/// Each tile's chance of a ship, and the number of layouts.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Odds {
    exact: bool,
    layouts: Layouts,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    margin: Option<f64>,
    odds: Vec<Vec<f64>>,
}

/// serde_json's own values cannot hold every digit of a large count.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
enum Layouts {
    Exact(u128),
    About(Option<f64>),
}

impl Odds {
    /// Those of the bots, as JSON.
    pub fn of(odds: &battleship_bots::Odds) -> Self {
        let row =
            |row| (0..odds.size().columns()).map(|at| odds.chance(Tile::new(row, at))).collect();
        Self {
            exact: odds.is_exact(),
            layouts: odds
                .layouts()
                .exact()
                .map_or(Layouts::About(odds.layouts().approximate()), Layouts::Exact),
            margin: (!odds.is_exact()).then(|| odds.margin()),
            odds: (0..odds.size().rows()).map(row).collect(),
        }
    }
}

/// The odds of a position, as `battleship odds --json` prints them.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PositionOdds {
    #[serde(flatten)]
    odds: Odds,
    /// The likeliest tile that is not shot.
    best: Option<Tile>,
    /// For each ship, each tile's chance of holding it.
    ships: Vec<Vec<Vec<f64>>>,
    /// How much a shot at each tile would tell, in bits.
    information: Vec<Vec<f64>>,
}

/// The odds of `position`, as `battleship odds --json` prints them.
pub fn odds(position: &Position) -> PositionOdds {
    let rows = |values: TileValues| values.rows().map(Vec::from).collect();
    let ships = position.rules().fleet().ships().iter();
    PositionOdds {
        odds: Odds::of(position.odds()),
        best: position.best(),
        ships: ships.map(|ship| rows(position.ship_odds(ship.id()))).collect(),
        information: rows(position.information()),
    }
}

/// The odds and the best move in a game on paper.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advice {
    #[serde(flatten)]
    odds: Odds,
    best: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    volley: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    answers: Option<Vec<Answered>>,
    /// Your own fleet. The fields after this one come only with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    layout: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    turn: Option<Option<Shooter>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    winner: Option<Option<Shooter>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    warning: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Answered {
    tile: Tile,
    outcome: Outcome,
}

/// How things stand after the last line, as `battleship assist --json` prints it.
pub fn advice(assistant: &Assistant, letters: Letters) -> Advice {
    let answers = assistant
        .view()
        .history()
        .iter()
        .map(|shot| Answered { tile: shot.tile(), outcome: shot.outcome() });
    let own_fleet = assistant.own_fleet();
    Advice {
        odds: Odds::of(assistant.hint().odds()),
        best: assistant.best(),
        volley: assistant.volley().map(Vec::from),
        answers: (*assistant.event() == Event::History).then(|| answers.collect()),
        layout: own_fleet.map(ToString::to_string),
        turn: own_fleet.map(|_| assistant.turn()),
        winner: own_fleet.map(|_| assistant.winner()),
        answer: assistant.added_shot().filter(|it| it.shooter == Shooter::They).map(|it| it.answer),
        warning: assistant.words(letters).warning(),
    }
}

/// Why the assistant did not take a line.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NotTaken {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    suspects: Option<Vec<Tile>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    readings: Vec<String>,
}

/// Why the assistant did not take a line, as `battleship assist --json` prints it.
pub fn not_taken(error: &AssistantError, letters: Letters) -> NotTaken {
    NotTaken {
        error: words::sentence(error.message(letters)),
        suspects: error.suspect_tiles(),
        readings: error.readings(),
    }
}
