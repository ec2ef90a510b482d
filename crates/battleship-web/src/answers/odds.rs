//! A hint, and a review.

use battleship_app::{BoardPicture, Hint, Review, ReviewedShot, words};
use battleship_core::Tile;
use serde::Serialize;

const WORST_SHOWN: usize = 3;

#[derive(Serialize)]
pub struct Chances {
    /// What they rest on, or why there are none.
    basis: String,
    tiles: Vec<Chance>,
    likeliest: Vec<Tile>,
}

#[derive(Serialize)]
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

#[derive(Serialize)]
pub struct Judgement {
    verdicts: Vec<String>,
    worst: Vec<Blunder>,
    /// Each shot's number, player, tile, chance, best tile, its chance, and answer.
    rows: Vec<[String; 7]>,
}

#[derive(Serialize)]
struct Blunder {
    sentence: String,
    board: BoardPicture,
    fired: Tile,
    best: Tile,
}

impl Judgement {
    pub fn of(review: &Review) -> Self {
        let blunder = |it: &ReviewedShot| Blunder {
            sentence: words::reviewed_shot(review, it),
            board: review.board_before(it),
            fired: it.shot().tile(),
            best: it.best(),
        };
        Self {
            verdicts: review.verdicts().iter().map(|it| words::verdict(review, it)).collect(),
            worst: review.worst(WORST_SHOWN).into_iter().map(blunder).collect(),
            rows: review.shots().iter().map(|it| words::review_row(review, it)).collect(),
        }
    }
}
