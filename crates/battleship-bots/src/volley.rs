//! Choosing the tiles of a volley together.
//!
//! The likeliest tiles lie side by side, on the same places of the same ships, so a volley of them
//! asks one question five times. Here each tile is chosen as if the earlier ones had missed, but for
//! the ships that are already hit: those are to be sunk, and so keep a little of their pull.

use crate::evidence::{Beliefs, Evidence, Group, Mark, Place};
use crate::sorting::sort_by;
use alloc::vec::Vec;
use battleship_core::{Size, Tile, View};

/// What is left of a place's weight once the volley has a tile on it: if it covers no hit, and if
/// it does. They are tuned by simulation.
const KEPT_WHILE_HUNTING: f64 = 0.0;
const KEPT_ON_A_HIT: f64 = 0.15;

/// The legal shots with the highest of `scores`, one for each tile, give or take rounding.
pub(crate) fn best(view: &View<'_>, scores: &[f64], taken: &[Tile]) -> Vec<Tile> {
    best_of(view.legal_shots(), view.rules().size(), scores, taken)
}

fn best_of(
    legal: impl Iterator<Item = Tile>,
    size: Size,
    scores: &[f64],
    taken: &[Tile],
) -> Vec<Tile> {
    let score = |tile: Tile| size.index(tile).map_or(f64::MIN, |at| scores[at]);

    let mut tiles = Vec::with_capacity(size.area());
    tiles.extend(legal.filter(|tile| !taken.contains(tile)));
    let top = tiles.iter().map(|&tile| score(tile)).fold(f64::MIN, f64::max);
    tiles.retain(|&tile| score(tile) >= top - top.abs() * 1e-9);
    tiles
}

/// `count` of the `legal` shots, or all that are left. `score` rates the tiles by weights of the places, and
/// `pick` settles ties.
pub(crate) fn spread(
    legal: impl Iterator<Item = Tile> + Clone,
    evidence: &Evidence,
    mut weights: Beliefs,
    count: usize,
    score: impl Fn(&Evidence, &Beliefs) -> Vec<f64>,
    mut pick: impl FnMut(&[Tile]) -> Option<Tile>,
) -> Vec<Tile> {
    /// Beyond this many tiles, rating them all again for each would take too long.
    const MOST_RATINGS: usize = 32;
    let (mut tiles, mut scores) = (Vec::new(), score(evidence, &weights));
    while tiles.len() < count.min(MOST_RATINGS) {
        let Some(tile) = pick(&best_of(legal.clone(), evidence.size, &scores, &tiles)) else {
            break;
        };
        tiles.push(tile);
        if tiles.len() < count {
            discount(evidence, &mut weights, tile);
            scores = score(evidence, &weights);
        }
    }
    if tiles.len() < count {
        let score = |tile: &Tile| evidence.size.index(*tile).map_or(0.0, |at| scores[at]);
        let mut rest = Vec::from_iter(legal.filter(|tile| !tiles.contains(tile)));
        sort_by(&mut rest, |tile| -score(tile));
        tiles.extend(rest.into_iter().take(count - tiles.len()));
    }
    tiles
}

fn discount(evidence: &Evidence, weights: &mut Beliefs, tile: Tile) {
    let is_hit = |place: &Place| place.tiles().any(|at| evidence.marks[at] == Mark::Hit);
    for (Group { places, .. }, weights) in evidence.groups.iter().zip(weights) {
        for (place, weight) in
            places.iter().zip(weights).filter(|(it, _)| it.placement.contains(tile))
        {
            *weight *= if is_hit(place) { KEPT_ON_A_HIT } else { KEPT_WHILE_HUNTING };
        }
    }
}
