//! Plays the best single shot by placement density.

use crate::{
    density,
    evidence::{Evidence, Group},
};
use alloc::vec::Vec;
use battleship_core::{Outcome, View};

/// For each tile, its density or, in a game with points, the points to expect from it.
pub(super) fn scores(view: &View<'_>, evidence: &Evidence) -> Vec<f64> {
    let rules = view.rules();
    let mean_points = |group: &Group| {
        let points = group.ships.iter().map(|&ship| {
            let tiles_left = group.length - view.target().damage(ship);
            let outcome: Outcome = rules.disclosure().outcome(ship, tiles_left.saturating_sub(1));
            f64::from(rules.points(view.player(), outcome).get())
        });
        points.sum::<f64>() / group.ships.len() as f64
    };
    let worth = |group: &Group| if rules.scoring().is_some() { mean_points(group) } else { 1.0 };
    evidence.per_tile(&density::weights(evidence), worth)
}
