//! Notices within one game that the whole fleet lies on the edge, the best known way to hide.

use crate::evidence::{Beliefs, Evidence, Group, Mark, Place};
use battleship_core::{Placement, Rules, ShipId, Size, Tile};

/// The odds of that before the first shot. Higher ones would cost shots against other fleets.
const PRIOR_ODDS: f64 = 0.03;
/// Lower ones are not worth bending the search for.
const LEAST_ODDS: f64 = 0.3;

/// How much likelier than by chance each place in `evidence` is, or `None` if there is no cause to
/// think so. It takes each ship alone, which is too rough for ships that keep apart or have shapes.
pub(super) fn weights(rules: &Rules, evidence: &Evidence) -> Option<Beliefs> {
    let size = evidence.size;

    let is_ruled_out = |(tile, mark): (Tile, &Mark)| {
        matches!(mark, Mark::Hit | Mark::Settled) && is_inside(size, tile)
    };
    let is_plain = rules.fleet().is_straight() && rules.islands().is_empty();
    if !is_plain || evidence.keeps_apart() || size.tiles().zip(&evidence.marks).any(is_ruled_out) {
        return None;
    }
    let at_first = |ship: ShipId| {
        share_on_edge(size, size.placements(rules.fleet().ships()[ship.index()].shapes()))
    };
    let now = |group: &Group| share_on_edge(size, group.places.iter().map(|place| place.placement));
    let mut odds = PRIOR_ODDS;
    for &(ship, _) in &evidence.settled {
        odds /= at_first(ship);
    }
    for group in &evidence.groups {
        odds *= libm::pow(now(group) / at_first(group.ships[0]), group.ships.len() as f64);
    }
    let weights = evidence.groups.iter().map(|group| {
        let on_edge = 1.0 + odds / now(group);
        let weight = |place: &Place| if is_on_edge(size, place.placement) { on_edge } else { 1.0 };
        group.places.iter().map(weight).collect()
    });
    (odds > LEAST_ODDS).then(|| weights.collect())
}

fn is_inside(size: Size, tile: Tile) -> bool {
    size.neighbours(tile).count() == 4
}

fn is_on_edge(size: Size, place: Placement) -> bool {
    !place.tiles().any(|tile| is_inside(size, tile))
}

fn share_on_edge(size: Size, places: impl Iterator<Item = Placement> + Clone) -> f64 {
    places.clone().filter(|&place| is_on_edge(size, place)).count() as f64 / places.count() as f64
}
