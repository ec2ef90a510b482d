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
    odds::{Tracker, places::PlaceOdds},
    volley::{best, spread},
};
use alloc::vec::Vec;
use battleship_core::{Rules, Tile, View};
use openings::{Opening, Openings};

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
        let opening = Opening::of(view);
        if let Some(tiles) = opening.as_ref().and_then(|opening| self.openings.get(opening)) {
            return tiles.to_vec();
        }
        let evidence = Evidence::gather(view);
        let odds = place_odds(&evidence, tracker);
        let scores = match &odds {
            _ if view.rules().scoring().is_some() && !view.rules().fleet().is_straight() => {
                odds.as_ref().map(|odds| hard::rate(view, &evidence, &odds.beliefs))
            }
            _ if view.rules().scoring().is_some() => {
                self.duels.scores(view, &evidence, odds.as_ref().map(|odds| &odds.beliefs))
            }
            Some(odds) => Some(hunt::scores(&evidence, odds)),
            None => None,
        };
        let tiles = best(view, &scores.unwrap_or_else(|| hard::scores(view, &evidence)), &[]);
        if let Some(opening) = opening {
            self.openings.insert(opening, &tiles);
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

        let beliefs = place_odds(evidence, tracker)
            .map_or_else(|| density::weights(evidence), |odds| odds.beliefs);
        if race::is_on(view) {
            return race::volley(view, evidence, &beliefs, pick);
        }
        let score = |evidence: &Evidence, beliefs: &Beliefs| match view.rules().scoring() {
            Some(_) => hard::rate(view, evidence, beliefs),
            None => hunt::rate_for_volley(evidence, beliefs),
        };
        spread(view.legal_shots(), evidence, beliefs, view.tiles_due(), score, pick)
    }

    fn prepare_for(&mut self, rules: &Rules) {
        if self.rules.as_ref() != Some(rules) {
            *self = Self { rules: Some(rules.clone()), ..Self::default() };
        }
    }
}

/// Where it cannot be had in time, density stands in.
pub(super) fn place_odds(evidence: &Evidence, tracker: &mut Tracker) -> Option<PlaceOdds> {
    tracker.place_odds(evidence).filter(PlaceOdds::has_layouts)
}
