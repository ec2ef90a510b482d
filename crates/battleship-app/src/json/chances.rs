//! A hint, and a review.

use crate::{
    hint::Hint,
    picture::BoardPicture,
    review::{Review, ReviewedShot},
    words::{self, ReviewColumn},
};
use alloc::{string::String, vec::Vec};
use battleship_core::{Player, Tile};
use serde::Serialize;

/// For each player.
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
            Ok(_) if hint.odds().margin() == 0.0 => {
                "The numbers show each tile's chance of a ship, in percent.".into()
            }
            Ok(_) => {
                "The numbers show each tile's chance of a ship, in percent. On this board it is an estimate.".into()
            }
            Err(why) => {
                return Self { basis: why.into(), tiles: Vec::new(), likeliest: Vec::new() };
            }
        };
        let chance = |tile| Chance {
            tile,
            percent: words::percent(hint.odds().chance(tile)),
            heat: hint.heat(tile) as f32,
        };
        let unshot = hint
            .rules()
            .size()
            .tiles()
            .filter(|&it| !hint.board().face(it).is_shot() && !hint.rules().is_island(it));
        Self { basis, tiles: unshot.map(chance).collect(), likeliest: hint.likeliest().collect() }
    }
}

/// A review in words.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judgement {
    verdicts: Vec<String>,
    /// What the luck in a verdict means.
    luck: &'static str,
    worst: Vec<Blunder>,
    headings: [&'static str; 7],
    rows: Vec<[String; 7]>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Blunder {
    player: Player,
    sentence: String,
    board: BoardPicture,
    fired: Tile,
    best: Tile,
}

/// A review in words: each player's verdict, the worst shots with their boards, and a table of all.
pub fn review(review: &Review) -> Judgement {
    let review = &review.clone().lettered();
    let worst_of = |player| {
        let own =
            review.worst(usize::MAX).into_iter().filter(move |it| it.shot().player() == player);
        own.take(WORST_SHOWN)
    };
    let blunder = |reviewed: &ReviewedShot| Blunder {
        player: reviewed.shot().player(),
        sentence: words::reviewed_shot(review, reviewed),
        board: review.board_before(reviewed),
        fired: reviewed.shot().tile(),
        best: reviewed.best(),
    };
    Judgement {
        verdicts: review.verdicts().iter().map(|verdict| words::verdict(review, verdict)).collect(),
        luck: words::LUCK,
        worst: Player::BOTH.into_iter().flat_map(worst_of).map(blunder).collect(),
        headings: ReviewColumn::ALL.map(ReviewColumn::heading),
        rows: review.shots().iter().map(|shot| words::review_row(review, shot)).collect(),
    }
}
