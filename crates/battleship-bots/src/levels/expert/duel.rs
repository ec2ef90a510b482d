//! Plays the shared board for the lead, not for the points of one shot.
//!
//! Once a ship is hit, the players fight over its other tiles, and above all over the double for
//! sinking it. Each such duel is solved on its own, against an opponent who fires at the ship's
//! likeliest tile, with the option of firing elsewhere instead. A tile's score is the sum, over the
//! ships, of what it earns now and of the lead to expect from the duel that it leaves.

use crate::{
    density,
    evidence::{Beliefs, Evidence, Group, Place},
};
use alloc::{vec, vec::Vec};
use battleship_core::{Outcome, Player, ShipId, Tile, Turn, View};
use hashbrown::HashMap;

/// The longest ship, and the largest fleet, whose duels are solved.
const LONGEST: u8 = 8;
const MOST_SHIPS: usize = 32;
/// The longest salvo: each shot of a turn is a state of its own.
const MOST_SHOTS: u16 = 10;
const MOST_KEPT: usize = 500_000;

/// A damaged ship, on the cross of tiles through its first hit. Being free of the board, the same
/// duel comes up again and again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Duel {
    ship: ShipId,
    length: u8,
    /// A bit for each place on the cross: how far before the centre it starts, and, for a vertical
    /// one, `LONGEST` more.
    places: u16,
    /// A bit for each hit but the centre: 16 for each arm, with the centre at `LONGEST`.
    hits: u32,
}

impl Duel {
    fn place_bit(place: Place, centre: Tile) -> u16 {
        let start = place.placement.start();
        let before = (centre.row() - start.row()) + (centre.column() - start.column());
        1 << (before + LONGEST * u8::from(place.is_vertical()))
    }

    /// The number of `tile`, which lies on a place through `centre`.
    fn spot(tile: Tile, centre: Tile) -> u8 {
        if tile.row() == centre.row() {
            LONGEST + tile.column() - centre.column()
        } else {
            3 * LONGEST + tile.row() - centre.row()
        }
    }

    /// The places that cover `spot`.
    fn covering(self, spot: u8) -> u16 {
        let (arm, along) = (spot / (2 * LONGEST), spot % (2 * LONGEST));
        let covers =
            |before: &u8| (LONGEST - before..LONGEST - before + self.length).contains(&along);
        let places = (0..self.length).filter(covers).fold(0, |places, before| places | 1 << before);
        self.places & places << (arm * LONGEST)
    }

    fn tiles_left(self) -> u8 {
        self.length - 1 - self.hits.count_ones() as u8
    }

    fn hit(self, spot: u8) -> Self {
        Self { places: self.covering(spot), hits: self.hits | 1 << spot, ..self }
    }

    fn missed(self, spot: u8) -> Self {
        Self { places: self.places & !self.covering(spot), ..self }
    }
}

#[derive(Clone, Default)]
pub(super) struct Duels {
    /// By duel, whose lead it is, who fires and the shots left in that turn.
    leads: HashMap<(Duel, Player, Player, u16), f64>,
}

impl Duels {
    /// A score for each tile, or `None` if these rules are beyond it.
    pub fn scores(
        &mut self,
        view: &View<'_>,
        evidence: &Evidence,
        exact: Option<&Beliefs>,
    ) -> Option<Vec<f64>> {
        let (turn, ships) = (view.turn()?, view.rules().fleet().ships());
        let next_turns =
            core::iter::successors(Some(turn), |&it| Some(view.turn_after(it, Outcome::Miss)));
        if ships.len() > MOST_SHIPS
            || ships.iter().any(|ship| ship.length() > LONGEST)
            || next_turns.take(MOST_SHOTS.into()).any(|turn| turn.shots_left() > MOST_SHOTS)
        {
            return None;
        }
        if self.leads.len() > MOST_KEPT {
            self.leads.clear();
        }
        let beliefs = exact.cloned().unwrap_or_else(|| density::weights(evidence));
        let mut scores = vec![0.0; evidence.size.area()];
        for (group, beliefs) in evidence.groups.iter().zip(&beliefs) {
            let mut chances = vec![0.0; scores.len()];
            for (&place, belief) in group.places.iter().zip(beliefs) {
                evidence
                    .open_tiles(place)
                    .for_each(|at| chances[at] += belief / group.ships.len() as f64);
            }
            for &ship in &group.ships {
                let mut score = |at: usize, gain: f64| scores[at] += gain;
                match group.first_named {
                    Some(centre) => self.damaged(view, turn, group, centre, &chances, &mut score),
                    None => self.undamaged(view, turn, group, ship, &chances, &mut score),
                }
            }
        }
        Some(scores)
    }

    /// Scores each tile by what firing there gains on a damaged ship, beside firing elsewhere.
    fn damaged(
        &mut self,
        view: &View<'_>,
        turn: Turn,
        group: &Group,
        centre: Tile,
        chances: &[f64],
        score: &mut impl FnMut(usize, f64),
    ) {
        let ship = group.ships[0];
        let hits = view.target().shots().filter(|shot| shot.outcome().ship() == Some(ship)).skip(1);
        if group.places.is_empty() || group.is_sunk {
            return;
        }
        let duel = Duel {
            ship,
            length: group.length,
            places: group.places.iter().fold(0, |places, &it| places | Duel::place_bit(it, centre)),
            hits: hits.fold(0, |hits, shot| hits | 1 << Duel::spot(shot.tile(), centre)),
        };
        let elsewhere = self.lead(view, duel, view.turn_after(turn, Outcome::Miss));
        for (at, tile) in
            view.rules().size().tiles().enumerate().filter(|&(at, _)| chances[at] > 0.0)
        {
            score(
                at,
                self.lead_by_firing(view, duel, turn, Duel::spot(tile, centre), chances[at])
                    - elsewhere,
            );
        }
    }

    /// Scores each tile by its chance of opening a duel, and what that duel is worth.
    fn undamaged(
        &mut self,
        view: &View<'_>,
        turn: Turn,
        group: &Group,
        ship: ShipId,
        chances: &[f64],
        score: &mut impl FnMut(usize, f64),
    ) {
        let mut through = vec![0; chances.len()];
        for &place in &group.places {
            for (at, tile) in place.tiles().zip(place.placement.tiles()) {
                through[at] |= Duel::place_bit(place, tile);
            }
        }
        for (at, places) in through.into_iter().enumerate().filter(|&(_, places)| places != 0) {
            let duel = Duel { ship, length: group.length, places, hits: 0 };
            score(at, chances[at] * self.lead_from_hit(view, duel, turn));
        }
    }

    /// The lead from the hit in `turn` that led to `duel`, and from all that follows.
    fn lead_from_hit(&mut self, view: &View<'_>, duel: Duel, turn: Turn) -> f64 {
        let outcome = view.rules().disclosure().outcome(duel.ship, duel.tiles_left());
        let points = f64::from(view.rules().points(turn.player(), outcome).get());
        let now = if turn.player() == view.player() { points } else { -points };
        now + self.lead(view, duel, view.turn_after(turn, outcome))
    }

    fn lead_by_firing(
        &mut self,
        view: &View<'_>,
        duel: Duel,
        turn: Turn,
        spot: u8,
        chance: f64,
    ) -> f64 {
        chance * self.lead_from_hit(view, duel.hit(spot), turn)
            + (1.0 - chance)
                * self.lead(view, duel.missed(spot), view.turn_after(turn, Outcome::Miss))
    }

    /// The lead that the view's player can expect from `duel`, with `turn` to play.
    fn lead(&mut self, view: &View<'_>, duel: Duel, turn: Turn) -> f64 {
        if duel.places == 0 || duel.tiles_left() == 0 {
            return 0.0;
        }
        let key = (duel, view.player(), turn.player(), turn.shots_left());
        if let Some(&lead) = self.leads.get(&key) {
            return lead;
        }
        let places_on = |spot: u8| duel.covering(spot).count_ones();
        let is_open = |spot: &u8| spot % (2 * LONGEST) != LONGEST && duel.hits >> spot & 1 == 0;
        let spots = (0..4 * LONGEST).filter(is_open).filter(|&spot| places_on(spot) > 0);
        let elsewhere = (turn.player() == view.player())
            .then(|| self.lead(view, duel, view.turn_after(turn, Outcome::Miss)));
        let most = spots.clone().map(places_on).max();
        let mut fire = |spot: u8| {
            let chance = f64::from(places_on(spot)) / f64::from(duel.places.count_ones());
            self.lead_by_firing(view, duel, turn, spot, chance)
        };
        let lead = match elsewhere {
            Some(elsewhere) => spots.map(fire).fold(elsewhere, f64::max),
            None => {
                let likeliest = spots.filter(|&spot| Some(places_on(spot)) == most);
                likeliest.clone().map(&mut fire).sum::<f64>() / likeliest.count().max(1) as f64
            }
        };
        self.leads.insert(key, lead);
        lead
    }
}
