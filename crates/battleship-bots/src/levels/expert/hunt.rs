//! Scores tiles for sinking the fleet in the fewest shots. The weights are tuned by simulation.

use super::{cover, endgame};
use crate::{
    bit_set::BitSet,
    evidence::{Beliefs, Evidence, Group, Mark},
    heads,
    odds::places::PlaceOdds,
};
use alloc::vec::Vec;
use battleship_core::Disclosure;

/// How far to lean from the likeliest tile. Long ships turn up on the way, so a short one is the
/// better find: a hit is worth 1 over its ship's length, or over the square of that.
pub(in crate::levels) struct Bias {
    is_squared: bool,
    /// What a tile of the cover is worth beside another.
    pub cover: f64,
    /// What a hit on a ship that is named already is worth, if that is not by its length.
    named: Option<f64>,
    /// Whether only the ships that are already hit count.
    stays: bool,
}

const SEARCHING: Bias = Bias { is_squared: true, cover: 1.2, named: None, stays: false };
const FINISHING: Bias = Bias { is_squared: false, cover: 1.12, ..SEARCHING };
/// Where ships keep apart, each sinking clears tiles around it, so any ship is a good find.
const SEARCHING_APART: Bias = Bias { is_squared: false, cover: 1.1, ..SEARCHING };
/// Ships of one tile would often tempt it away from a hit ship. That looks like a fault, and gains
/// nothing: in 500 Russian games it saved 0.06 ± 0.15 shots, and won 47% ± 2 against staying.
const FINISHING_APART: Bias = Bias { is_squared: false, cover: 1.0, named: None, stays: true };
const IN_A_VOLLEY: Bias = Bias { is_squared: false, cover: 1.2, named: Some(0.3), stays: false };

impl Bias {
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

pub(super) fn scores(evidence: &Evidence, odds: &PlaceOdds) -> Vec<f64> {
    let (mut scores, cover) = rate(evidence, &odds.beliefs, &Bias::now(evidence));
    let is_endgame = odds.layouts.exact().is_some_and(|it| it <= endgame::MOST_LAYOUTS);
    if is_endgame && evidence.size.area() <= BitSet::CAPACITY {
        endgame::rescore(evidence, BitSet::from_iter(cover), &mut scores);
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
    bias: &Bias,
) -> (Vec<f64>, Vec<usize>) {
    if evidence.has_heads() {
        return (heads::scores(evidence, beliefs), Vec::new());
    }
    let worth =
        |group: &Group| group.first_named.and(bias.named).unwrap_or(bias.worth(group.length));
    let on_hits = bias.stays.then(|| rate_hit_ships(evidence, beliefs, worth)).flatten();
    let mut scores = on_hits.unwrap_or_else(|| evidence.per_tile(beliefs, worth));
    let cover = if evidence.size.area() <= BitSet::CAPACITY {
        cover::smallest(evidence, beliefs)
    } else {
        Vec::new()
    };
    let cover = Vec::from_iter((0..cover.len()).filter(|&at| cover[at]));
    cover.iter().for_each(|&at| scores[at] *= bias.cover);
    (scores, cover)
}

/// Scores only the tiles that may belong to a ship that is hit, and gives the rest `f64::MIN`.
/// `None` if no such ship is known to be afloat.
fn rate_hit_ships(
    evidence: &Evidence,
    beliefs: &Beliefs,
    worth: impl Fn(&Group) -> f64,
) -> Option<Vec<f64>> {
    let mut on_hits = evidence.blank_beliefs();
    for pick in evidence.coverings().into_iter().flat_map(|(_, picks)| picks) {
        on_hits[pick.group][pick.place] = beliefs[pick.group][pick.place];
    }
    let scores = evidence.per_tile(&on_hits, worth).into_iter().zip(&evidence.marks);
    let scores =
        Vec::from_iter(scores.map(|(score, &mark)| {
            if score > 0.0 && mark == Mark::Open { score } else { f64::MIN }
        }));
    let is_afloat =
        evidence.disclosure != Disclosure::HitsOnly && scores.iter().any(|&it| it > 0.0);
    is_afloat.then_some(scores)
}
