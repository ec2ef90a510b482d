//! Scores tiles for sinking the fleet in the fewest shots. The weights are tuned by simulation.

use super::{cover, endgame};
use crate::{
    evidence::{Beliefs, Evidence, Group, Mark},
    levels::worlds::MOST_TILES,
    odds::{census::Census, search::mask},
};
use alloc::vec::Vec;

/// How far to lean from the likeliest tile. Long ships turn up on the way, so a short one is the
/// better find: a hit is worth 1 over its ship's length, or over the square of that.
pub(in crate::levels) struct Leaning {
    is_squared: bool,
    /// What a tile of the cover is worth beside another.
    pub cover: f64,
    /// What a hit on a ship that is named already is worth, if that is not by its length.
    named: Option<f64>,
}

const SEARCHING: Leaning = Leaning { is_squared: true, cover: 1.2, named: None };
const FINISHING: Leaning = Leaning { is_squared: false, cover: 1.12, named: None };
/// Where ships keep apart, each sinking clears tiles around it, so any ship is a good find.
const SEARCHING_APART: Leaning = Leaning { is_squared: false, cover: 1.1, named: None };
const FINISHING_APART: Leaning = Leaning { is_squared: false, cover: 1.0, named: None };
const IN_A_VOLLEY: Leaning = Leaning { is_squared: false, cover: 1.2, named: Some(0.3) };

impl Leaning {
    /// While no ship afloat is hit, and while one is.
    pub fn both(evidence: &Evidence) -> [Self; 2] {
        if evidence.keeps_apart() {
            [SEARCHING_APART, FINISHING_APART]
        } else {
            [SEARCHING, FINISHING]
        }
    }

    pub fn now(evidence: &Evidence) -> Self {
        let sunk = evidence.groups.iter().filter(|group| group.is_sunk);
        let explained: usize = sunk.map(|group| usize::from(group.length)).sum();
        let hits = evidence.marks.iter().filter(|&&mark| mark == Mark::Hit).count();
        let [searching, finishing] = Self::both(evidence);
        if hits == explained { searching } else { finishing }
    }

    /// Of a hit on a ship of this length.
    pub fn worth(&self, length: u8) -> f64 {
        let length = f64::from(length);
        1.0 / if self.is_squared { length * length } else { length }
    }
}

pub(super) fn scores(evidence: &Evidence, census: &Census) -> Vec<f64> {
    let (mut scores, cover) = rate(evidence, &census.beliefs, &Leaning::now(evidence));
    let is_endgame = census.layouts.exact().is_some_and(|it| it <= endgame::MOST_LAYOUTS);
    if is_endgame && evidence.size.area() <= MOST_TILES {
        endgame::rescore(evidence, mask(cover.into_iter()), &mut scores);
    }
    scores
}

pub(in crate::levels) fn rate_for_volley(evidence: &Evidence, beliefs: &Beliefs) -> Vec<f64> {
    rate(evidence, beliefs, &IN_A_VOLLEY).0
}

/// The scores, and the tiles of the cover.
pub(in crate::levels) fn rate(
    evidence: &Evidence,
    beliefs: &Beliefs,
    leaning: &Leaning,
) -> (Vec<f64>, Vec<usize>) {
    let worth =
        |group: &Group| group.first_named.and(leaning.named).unwrap_or(leaning.worth(group.length));
    let mut scores = evidence.per_tile(beliefs, worth);
    let cover = if evidence.size.area() <= MOST_TILES {
        cover::smallest(evidence, beliefs)
    } else {
        Vec::new()
    };
    let cover = Vec::from_iter((0..cover.len()).filter(|&at| cover[at]));
    cover.iter().for_each(|&at| scores[at] *= leaning.cover);
    (scores, cover)
}
