//! A hint, and a review.

use crate::{
    hint::Hint,
    picture::BoardPicture,
    review::{Review, ReviewedShot},
    words::{self, ReviewColumn},
};
use alloc::{format, string::String, vec::Vec};
use battleship_core::Tile;
use serde::Serialize;

const WORST_SHOWN: usize = 3;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Chances {
    /// What they rest on, or why there are none.
    basis: String,
    tiles: Vec<Chance>,
    likeliest: Vec<Tile>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Chance {
    tile: Tile,
    percent: String,
    heat: f32,
}

impl Chances {
    pub fn of(hint: &Hint) -> Self {
        let basis = match words::basis(hint.odds()) {
            Ok(basis) => format!("Each tile's chance of a ship in percent, {basis}."),
            Err(why) => {
                return Self { basis: why.into(), tiles: Vec::new(), likeliest: Vec::new() };
            }
        };
        let chance = |tile| Chance {
            tile,
            percent: words::percent(hint.odds().chance(tile)),
            heat: hint.heat(tile) as f32,
        };
        let unshot = hint.rules().size().tiles().filter(|&it| !hint.board().face(it).is_shot());
        Self { basis, tiles: unshot.map(chance).collect(), likeliest: hint.likeliest().collect() }
    }
}

/// A review in words.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judgement {
    verdicts: Vec<String>,
    worst: Vec<Blunder>,
    headings: [&'static str; 7],
    rows: Vec<[String; 7]>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Blunder {
    sentence: String,
    board: BoardPicture,
    fired: Tile,
    best: Tile,
}

/// A review in words: each player's verdict, the worst shots with their boards, and a table of all.
pub fn review(review: &Review) -> Judgement {
    let blunder = |reviewed: &ReviewedShot| Blunder {
        sentence: words::reviewed_shot(review, reviewed),
        board: review.board_before(reviewed),
        fired: reviewed.shot().tile(),
        best: reviewed.best(),
    };
    Judgement {
        verdicts: review.verdicts().iter().map(|verdict| words::verdict(review, verdict)).collect(),
        worst: review.worst(WORST_SHOWN).into_iter().map(blunder).collect(),
        headings: ReviewColumn::ALL.map(ReviewColumn::heading),
        rows: review.shots().iter().map(|shot| words::review_row(review, shot)).collect(),
    }
}
