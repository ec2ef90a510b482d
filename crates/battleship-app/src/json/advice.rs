//! The odds of a board, and what the assistant answers to a line.

use crate::{
    assistant::{Answer, Assistant, AssistantError, Shooter},
    words,
};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Outcome, Tile};
use serde::Serialize;

#[derive(Serialize)]
struct Odds {
    exact: bool,
    layouts: Layouts,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
    odds: Vec<Vec<f64>>,
}

/// serde_json's own values cannot hold every digit of a large count.
#[derive(Serialize)]
#[serde(untagged)]
enum Layouts {
    Exact(u128),
    About(Option<f64>),
}

impl Odds {
    fn of(odds: &battleship_bots::Odds) -> Self {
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

/// Each tile's chance, and the number of layouts, as `battleship odds --json` prints them.
pub fn odds(odds: &battleship_bots::Odds) -> impl Serialize + Send + use<> {
    Odds::of(odds)
}

#[derive(Serialize)]
struct Advice {
    #[serde(flatten)]
    odds: Odds,
    best: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    volley: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<Answered>>,
    #[serde(flatten)]
    both_sides: Option<BothSides>,
}

#[derive(Serialize)]
struct Answered {
    tile: Tile,
    outcome: Outcome,
}

#[derive(Serialize)]
struct BothSides {
    layout: String,
    turn: Option<Shooter>,
    winner: Option<Shooter>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

/// How things stand after the last line, as `battleship assist --json` prints it.
pub fn advice(assistant: &Assistant) -> impl Serialize + Send + use<> {
    let answers = assistant
        .view()
        .history()
        .iter()
        .map(|shot| Answered { tile: shot.tile(), outcome: shot.outcome() });
    Advice {
        odds: Odds::of(assistant.hint().odds()),
        best: assistant.best(),
        volley: assistant.volley().map(Vec::from),
        answers: assistant.lists_history().then(|| answers.collect()),
        both_sides: assistant.own_fleet().map(|layout| BothSides {
            layout: layout.to_string(),
            turn: assistant.turn(),
            winner: assistant.winner(),
            answer: assistant.answer_due().map(Answer::from),
            warning: assistant.warning(),
        }),
    }
}

#[derive(Serialize)]
struct NotTaken {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<String>,
}

/// Why the assistant did not take a line, as `battleship assist --json` prints it.
pub fn not_taken(error: &AssistantError) -> impl Serialize + Send + use<> {
    let mut suspects =
        error.suspects().map(|all| Vec::from_iter(all.iter().map(|suspect| suspect.tile())));
    suspects.iter_mut().for_each(Vec::dedup);
    NotTaken { error: words::sentence(error), suspects, readings: error.readings().into() }
}
