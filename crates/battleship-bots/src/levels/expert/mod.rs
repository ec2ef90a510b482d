//! Plays by exact odds, and looks ahead.

pub(super) mod cover;
mod duel;
mod endgame;
pub(super) mod hunt;
mod openings;
pub(super) mod race;

use super::hard;
use crate::{
    density,
    evidence::{Beliefs, Evidence},
    odds::{Tracker, census::Census},
    volley::{best, spread},
};
use alloc::vec::Vec;
use battleship_core::{Rules, Tile, View};
use openings::{Openings, Position};

#[derive(Clone, Default)]
pub(super) struct Expert {
    /// The rules under which all that is remembered holds.
    rules: Option<Rules>,
    openings: Openings,

    duels: duel::Duels,
}

impl Expert {
    /// The legal shots that it likes best, all equally.
    pub fn favourites(&mut self, view: &View<'_>, tracker: &mut Tracker) -> Vec<Tile> {
        self.prepare_for(view.rules());
        let position = Position::of(view);
        if let Some(tiles) = position.as_ref().and_then(|position| self.openings.get(position)) {
            return tiles.to_vec();
        }
        let evidence = Evidence::gather(view);
        let census = census(&evidence, tracker);
        let scores = match &census {
            _ if view.rules().scoring().is_some() => {
                self.duels.scores(view, &evidence, census.as_ref().map(|census| &census.beliefs))
            }
            Some(census) => Some(hunt::scores(&evidence, census)),
            None => None,
        };
        let tiles = best(view, &scores.unwrap_or_else(|| hard::scores(view, &evidence)), &[]);
        if let Some(position) = position {
            self.openings.insert(position, &tiles);
        }
        tiles
    }

    /// A whole volley. `pick` settles ties.
    pub fn volley(
        &mut self,
        view: &View<'_>,
        evidence: &Evidence,
        tracker: &mut Tracker,
        pick: impl FnMut(&[Tile]) -> Option<Tile>,
    ) -> Vec<Tile> {
        self.prepare_for(view.rules());

        let beliefs = census(evidence, tracker)
            .map_or_else(|| density::weights(evidence), |census| census.beliefs);
        if race::is_on(view) {
            return race::volley(view, evidence, &beliefs, pick);
        }
        let score = |evidence: &Evidence, beliefs: &Beliefs| match view.rules().scoring() {
            Some(_) => hard::rate(view, evidence, beliefs),
            None => hunt::rate_for_volley(evidence, beliefs),
        };
        spread(view, evidence, beliefs, view.tiles_due(), score, pick)
    }

    fn prepare_for(&mut self, rules: &Rules) {
        if self.rules.as_ref() != Some(rules) {
            *self = Self { rules: Some(rules.clone()), ..Self::default() };
        }
    }
}

/// Where it cannot be had in time, density stands in.
pub(super) fn census(evidence: &Evidence, tracker: &mut Tracker) -> Option<Census> {
    tracker.census(evidence).filter(Census::has_layouts)
}
