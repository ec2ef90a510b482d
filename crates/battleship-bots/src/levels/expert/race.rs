//! Volleys in a game where each sinking takes a shot from the opponent.
//!
//! There the fewest shots is the wrong aim. A volley is worth what it finds, hits and sinks, so it spends
//! spare shots on being sure of a ship. The worths are tuned by simulation.

use super::cover;
use crate::{
    bit_set::BitSet,
    evidence::{Beliefs, Evidence, Mark, Place},
    volley::best,
};
use alloc::{vec, vec::Vec};
use battleship_core::{Mode, Salvo, Tile, View};

// The worths are in first hits on a ship of three tiles. A shorter ship is the better find.
const FURTHER_HIT_ON_A_FIND: f64 = 0.2;
const ON_THE_COVER: f64 = 1.2;
/// For a ship that is hit already: each hit, the first of the volley on top, and the sinking.
const HIT: f64 = 0.2;
const FIRST_HIT: f64 = 0.3;
const SINKING: f64 = 0.6;
/// How often each tile is chosen.
const ROUNDS: usize = 3;

/// Beyond this many tiles, rating them all again for each would take too long.
const MOST_TILES: usize = 32;

pub(in crate::levels) fn is_on(view: &View<'_>) -> bool {
    view.rules().mode() == Mode::Classic
        && view.rules().salvo() == Salvo::PerShipAfloat
        && !view.rules().fleet().has_heads()
        && view.tiles_due() <= MOST_TILES
}

/// Chooses tile by tile, and then each again beside all the others. `pick` settles ties.
pub(in crate::levels) fn volley(
    view: &View<'_>,
    evidence: &Evidence,
    beliefs: &Beliefs,
    mut pick: impl FnMut(&[Tile]) -> Option<Tile>,
) -> Vec<Tile> {
    let (count, mut tiles) = (view.tiles_due(), Vec::new());
    let cover = if evidence.size.area() <= BitSet::CAPACITY {
        cover::smallest(evidence, beliefs)
    } else {
        Vec::new()
    };
    for _ in 0..count * ROUNDS {
        if tiles.len() == count {
            tiles.remove(0);
        }
        let gains = gains(evidence, beliefs, &cover, &tiles);
        tiles.extend(pick(&best(view, &gains, &tiles)));
    }
    tiles
}

/// For each tile, what it would add to the worth of a volley of the `taken` ones.
fn gains(evidence: &Evidence, beliefs: &Beliefs, cover: &[bool], taken: &[Tile]) -> Vec<f64> {
    let mut gains = vec![0.0; evidence.size.area()];
    for (group, beliefs) in evidence.groups.iter().zip(beliefs) {
        let find = 3.0 / f64::from(group.length);
        for (&place, belief) in group.places.iter().zip(beliefs) {
            let open = evidence.open_tiles(place).count();
            let aimed = taken.iter().filter(|&&tile| place.placement.contains(tile)).count();
            if !is_hit(evidence, place) {
                let gain = if aimed == 0 { find } else { FURTHER_HIT_ON_A_FIND };
                for at in evidence.open_tiles(place) {
                    gains[at] += belief
                        * gain
                        * if cover.get(at) == Some(&true) { ON_THE_COVER } else { 1.0 };
                }
                continue;
            }
            // Part of the worth comes before the last tile, or no choice would ever set out for it.
            let sinking = |aimed: usize| SINKING * libm::pow(aimed as f64 / open as f64, 3.0);
            let gain = if aimed == 0 { FIRST_HIT } else { 0.0 } + HIT + sinking(aimed + 1)
                - sinking(aimed);
            evidence.open_tiles(place).for_each(|at| gains[at] += belief * gain);
        }
    }
    gains
}

fn is_hit(evidence: &Evidence, place: Place) -> bool {
    place.tiles().any(|at| evidence.marks[at] == Mark::Hit)
}
