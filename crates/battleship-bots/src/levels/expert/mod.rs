//! Plays by exact odds, and looks ahead.

mod cover;
mod duel;
mod endgame;

use super::{best, hard};
use crate::{
    evidence::{Evidence, Group, Mark},
    odds::exact::{self, Census},
};
use alloc::{collections::BTreeMap, vec::Vec};
use battleship_core::{Outcome, Rules, ShipId, Tile, View};

/// The bound on exact counting for one move: about 100 ms. Beyond it, density stands in.
const WORK: u64 = 10_000_000;
/// A position that took this much counting is worth remembering.
const WORK_WORTH_KEEPING: u64 = 10_000;
const MOST_KEPT: usize = 100_000;

/// The misses, and then the hits in order with the ship that each named or sank.
type Position = (u128, Vec<(Tile, Option<ShipId>)>);

#[derive(Clone, Default)]
pub(super) struct Expert {
    /// The rules under which all that is remembered holds.
    rules: Option<Rules>,
    openings: BTreeMap<Position, Vec<Tile>>,
    duels: duel::Duels,
}

impl Expert {
    /// The legal shots that it likes best, all equally.
    pub fn favourites(&mut self, view: &View<'_>) -> Vec<Tile> {
        if self.rules.as_ref() != Some(view.rules()) {
            *self = Self { rules: Some(view.rules().clone()), ..Self::default() };
        }
        let position = position(view);
        if let Some(tiles) = position.as_ref().and_then(|position| self.openings.get(position)) {
            return tiles.clone();
        }
        let evidence = Evidence::gather(view);
        let census = exact::count(&evidence, WORK).filter(|census| census.layouts > 0);
        let scores = match &census {
            _ if view.rules().scoring().is_some() => {
                self.duels.scores(view, &evidence, census.as_ref().map(|census| &census.beliefs))
            }
            Some(census) => Some(hunt(&evidence, census)),
            None => None,
        };
        let tiles = best(view, &scores.unwrap_or_else(|| hard::scores(view, &evidence)));
        if let Some(position) =
            position.filter(|_| census.is_some_and(|it| it.work > WORK_WORTH_KEEPING))
        {
            if self.openings.len() >= MOST_KEPT {
                self.openings.clear();
            }
            self.openings.insert(position, tiles.clone());
        }
        tiles
    }
}

/// The position, where it alone decides the shot and exact odds are possible.
fn position(view: &View<'_>) -> Option<Position> {
    let size = view.rules().size();
    (size.area() <= 128 && view.rules().scoring().is_none()).then(|| {
        let misses = view.target().shots().filter(|shot| shot.outcome() == Outcome::Miss);
        let hits = view.target().shots().filter(|shot| shot.outcome().is_hit());
        (
            exact::mask(misses.filter_map(|shot| size.index(shot.tile()))),
            hits.map(|shot| (shot.tile(), shot.outcome().ship())).collect(),
        )
    })
}

/// Scores tiles for sinking the fleet in the fewest shots. The weights are tuned by simulation.
fn hunt(evidence: &Evidence, census: &Census) -> Vec<f64> {
    let sunk = evidence.groups.iter().filter(|group| group.is_sunk);
    let explained: usize = sunk.map(|group| usize::from(group.length)).sum();
    let is_searching =
        evidence.marks.iter().filter(|&&mark| mark == Mark::Hit).count() == explained;
    // Long ships turn up on the way, so a short one is the better find.
    let worth = |group: &Group| {
        let length = f64::from(group.length);
        1.0 / if is_searching { length * length } else { length }
    };
    let mut scores = evidence.per_tile(&census.beliefs, worth);
    let (cover, bonus) = (cover::smallest(evidence), if is_searching { 1.2 } else { 1.12 });
    let in_cover = || (0..cover.len()).filter(|&at| cover[at]);
    in_cover().for_each(|at| scores[at] *= bonus);
    if census.layouts <= endgame::MOST_LAYOUTS {
        endgame::rescore(evidence, exact::mask(in_cover()), &mut scores);
    }
    scores
}
