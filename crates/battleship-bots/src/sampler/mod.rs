//! Draws layouts that agree with a view.

mod covers;
mod uniform;

pub use uniform::UniformLayouts;

use crate::{
    drawing::by_weight,
    evidence::{Evidence, Pick},
    odds::{
        exact::{self, PATIENT_SEARCH, PATIENT_SWEEP},
        places::PlaceOdds,
        sweep::Sweep,
        witness::{self, Witness},
    },
};
use alloc::{vec, vec::Vec};
use battleship_core::{Layout, Orientation, Placement, RandomSource, Rules, Tile, View, random};
use core::fmt;
use covers::Covers;

/// Draws layouts that could be the one that a view's player fires at, as a Monte Carlo bot needs.
///
/// Setting one up costs no more than the [`Odds`](crate::Odds), and in every named rule set a
/// draw then takes microseconds. Wherever the odds are exact, all layouts are equally likely.
///
/// ```
/// use battleship_bots::Sampler;
/// use battleship_core::{Game, Player, Rules, SeededRandom};
///
/// let mut random = SeededRandom::new(7);
/// let mut game = Game::random(&Rules::classic(), &mut random)?;
/// for _ in 0..80 {
///     game.fire(game.random_shot(&mut random).unwrap())?;
/// }
/// let view = game.view(Player::First);
/// let sampler = Sampler::new(&view);
/// let imagined = Game::from_view(&view, sampler.draw(&mut random).unwrap())?;
/// assert!(sampler.is_uniform() && imagined.history() == game.history());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Sampler {
    rules: Rules,
    evidence: Evidence,
    method: Method,
}

#[derive(Clone)]
enum Method {
    /// There is plainly no layout.
    Impossible,
    Covers(Covers),
    Sweep(Sweep),
    /// Places one ship by its exact odds, and counts again. It is slow, and the last uniform way.
    Recount,
    /// Takes the first layout that a random search finds.
    Witness,
}

impl Sampler {
    /// Prepares to draw for `view`.
    pub fn new(view: &View<'_>) -> Self {
        Self::of(view.rules(), Evidence::gather(view))
    }

    pub(crate) fn of(rules: &Rules, evidence: Evidence) -> Self {
        let covers = || Covers::new(&evidence).map(Method::Covers);
        let sweep = || Sweep::new(&evidence, PATIENT_SWEEP).map(Method::Sweep);
        let method = match evidence.keeps_apart() {
            _ if witness::is_plainly_impossible(&evidence) => Some(Method::Impossible),
            true => sweep().or_else(covers),
            false => covers().or_else(sweep),
        };
        let recount = || exact::by_search(&evidence, PATIENT_SEARCH).map(|_| Method::Recount);
        let method = method.or_else(recount).unwrap_or(Method::Witness);
        Self { rules: rules.clone(), evidence, method }
    }

    /// Whether all layouts are equally likely. If not, each draw is still one that agrees.
    pub fn is_uniform(&self) -> bool {
        !matches!(self.method, Method::Witness)
    }

    fn is_quick(&self) -> bool {
        !matches!(self.method, Method::Recount | Method::Witness)
    }

    /// One layout. `None` if there is none or, where draws are not uniform, none was found.
    pub fn draw(&self, mut random: &mut (impl RandomSource + ?Sized)) -> Option<Layout> {
        let (evidence, random) = (&self.evidence, &mut random as &mut dyn RandomSource);
        let mut picks = match &self.method {
            Method::Impossible => return None,
            Method::Covers(covers) => covers.draw(evidence, random)?,
            Method::Sweep(sweep) => sweep.draw(random)?,
            Method::Recount => recount(evidence, random)?,
            Method::Witness => match witness::find(evidence, random) {
                Witness::Found(picks) => picks,
                Witness::Impossible | Witness::GaveUp => return None,
            },
        };
        // Equal ships take their group's places in any order.
        random::shuffle(random, &mut picks);
        let mut placements = vec![
            Placement::new(Tile::default(), Orientation::Horizontal, 0);
            self.rules.fleet().ships().len()
        ];
        picks.sort_by_key(|pick| pick.group);
        for (ship, pick) in evidence.groups.iter().flat_map(|group| &group.ships).zip(picks) {
            placements[ship.index()] = evidence.place(pick).placement;
        }
        for &(ship, placement) in &evidence.settled {
            placements[ship.index()] = placement;
        }
        Layout::new(&self.rules, placements).ok()
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("is_uniform", &self.is_uniform()).finish_non_exhaustive()
    }
}

fn recount(evidence: &Evidence, random: &mut dyn RandomSource) -> Option<Vec<Pick>> {
    let (mut rest, mut picks) = (evidence.clone(), Vec::new());
    for (group, all) in evidence.groups.iter().enumerate() {
        for &ship in &all.ships {
            let odds = exact::by_search(&rest, u64::MAX).filter(PlaceOdds::has_layouts)?;
            let pick = Pick { group: 0, place: by_weight(random, &odds.beliefs[0])? };
            let placement = rest.place(pick).placement;
            picks.push(Pick {
                group,
                place: all.places.iter().position(|it| it.placement == placement)?,
            });
            rest.suppose(ship, placement);
        }
    }
    Some(picks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::{collections::BTreeMap, string::ToString};
    use battleship_core::{Fleet, Mode, Outcome, Player, SeededRandom};

    /// No small board needs the slower ways, so each is forced here.
    #[test]
    fn every_uniform_method_draws_each_layout_equally_often() {
        let rules = Rules::builder(Mode::Solo)
            .size("2x4".parse().unwrap())
            .fleet(Fleet::from_lengths([2, 2, 1]).unwrap());
        let mut view = View::opening(&rules.build().unwrap(), Player::First);
        view.observe(Tile::new(0, 1), Outcome::Hit(None)).unwrap();
        let (evidence, layouts) =
            (Evidence::gather(&view), crate::Odds::of(&view).layouts().exact().unwrap() as usize);
        let sweep = Sweep::new(&evidence, PATIENT_SWEEP).unwrap();
        for method in
            [Method::Covers(Covers::new(&evidence).unwrap()), Method::Sweep(sweep), Method::Recount]
        {
            let sampler =
                Sampler { rules: view.rules().clone(), evidence: evidence.clone(), method };
            let (mut random, mut counts) = (SeededRandom::new(1), BTreeMap::new());
            for _ in 0..40 * layouts {
                *counts.entry(sampler.draw(&mut random).unwrap().to_string()).or_insert(0.0) += 1.0;
            }
            let chi_squared: f64 =
                counts.values().map(|seen| (seen - 40.0) * (seen - 40.0) / 40.0).sum();
            assert_eq!(counts.len(), layouts);
            assert!(
                chi_squared < layouts as f64 + 3.5 * libm::sqrt(2.0 * layouts as f64),
                "{chi_squared}"
            );
        }
    }
}
