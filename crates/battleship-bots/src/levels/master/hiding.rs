//! Hides a fleet so that no tile is a good guess.
//!
//! Uniform layouts crowd the middle, where good shooters look first. Favouring the places on
//! unlikely tiles takes that clue away. Going much further would be a clue of its own. Ships that
//! must keep apart already crowd the edge, and there evening them out only made them easier to find.

use super::search_pattern::{SearchPattern, places};
use crate::{density, drawing::by_weight, evidence::Evidence, levels::expert::place_odds};
use alloc::vec::Vec;
use battleship_core::{Draft, Layout, Placement, Player, RandomSource, Rules, View};
use hashbrown::HashMap;

/// A place weighs the chance of its tiles to the power of minus this over its length. It and the
/// next are tuned by simulation.
const EVENING: f64 = 7.7;
/// It weighs e to the power of this more for each standard deviation by which it is found late.
const DODGING: f64 = 20.0;
/// How often each ship is placed anew. The ships of a sparse fleet hardly depend on each other.
const ROUNDS: usize = 3;

#[derive(Clone)]
pub(super) struct Hiding {
    rules: Rules,
    /// In the order of [`places`].
    weights: Vec<(Placement, f64)>,
}

impl Hiding {
    pub fn new(rules: &Rules) -> Self {
        let evidence = Evidence::gather(&View::opening(rules, Player::First));
        if evidence.keeps_apart() {
            let weights = places(rules).into_iter().flatten().map(|place| (place, 1.0)).collect();
            return Self { rules: rules.clone(), weights };
        }
        let beliefs = place_odds(&evidence, &mut crate::Tracker::new())
            .map_or_else(|| density::weights(&evidence), |it| it.beliefs);
        let mut weights = Vec::new();
        for places in places(rules) {
            let length = places.first().map(|place| place.length());
            let chances =
                evidence.per_vital_tile(&beliefs, |group| f64::from(Some(group.length) == length));
            let chance = |place: Placement| {
                place
                    .vital_tiles()
                    .filter_map(|it| rules.size().index(it))
                    .map(|at| chances[at])
                    .sum::<f64>()
            };
            let power = -EVENING / f64::from(length.unwrap_or(0).max(2));
            weights
                .extend(places.into_iter().map(|it| (it, libm::pow(chance(it).max(1e-9), power))));
        }
        Self { rules: rules.clone(), weights }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn weights(&self, pattern: &SearchPattern) -> HashMap<Placement, f64> {
        let both = self.weights.iter().zip(pattern.lateness());
        both.map(|(&(place, weight), late)| (place, weight * libm::exp(DODGING * late))).collect()
    }

    /// Starts from a random layout, and moves one ship at a time among its free places.
    pub fn draw(&self, pattern: &SearchPattern, random: &mut dyn RandomSource) -> Option<Layout> {
        let (weights, ships) = (self.weights(pattern), self.rules.fleet().ships());
        let mut draft = Draft::from_layout(&self.rules, &Layout::random(&self.rules, random).ok()?);
        for ship in ships.iter().cycle().take(ROUNDS * ships.len()) {
            draft.remove(ship.id());
            let places = draft.places(ship.id());
            let weight = |place: &Placement| weights.get(place).copied().unwrap_or(0.0);
            let place = places[by_weight(random, &Vec::from_iter(places.iter().map(weight)))?];
            draft.put(ship.id(), place).ok()?;
        }
        draft.finish().ok()
    }
}
