//! The expert with a longer look ahead, a careful way of hiding, and a memory.

mod forecast;
mod foresight;
mod habits;
mod head_hunt;
mod hiding;
#[cfg(test)]
mod informed;
mod legacy;
mod memory;
mod search_pattern;
mod suspicion;

pub(super) use memory::Memory;
pub use memory::RecallError;

use super::{
    expert::{hunt, place_odds},
    worlds::Worlds,
};
use crate::{
    Tracker, density,
    evidence::{Beliefs, Evidence},
    volley::best,
};
use alloc::vec::Vec;
use battleship_core::{Layout, Mode, RandomSource, Rules, Tile, View};
use habits::Habits;
use hiding::Hiding;
use memory::is_in_reach;
use search_pattern::SearchPattern;

#[derive(Clone, Default)]
pub(super) struct Master {
    memory: Memory,
    /// What the memory says of a game under these rules, until it changes.
    habits: Option<(Rules, Habits)>,
    hiding: Option<Hiding>,
}

impl From<Memory> for Master {
    fn from(memory: Memory) -> Self {
        Self { memory, ..Self::default() }
    }
}

impl Master {
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The legal shots that it likes best, or `None` where it knows no better than the expert.
    pub fn favourites(&mut self, view: &View<'_>, tracker: &mut Tracker) -> Option<Vec<Tile>> {
        if view.rules().scoring().is_some() {
            return None;
        }
        let evidence = Evidence::gather(view);
        let weights = self.weights(view.rules(), &evidence);
        Some(best(view, &scores(&evidence, weights.as_ref(), tracker)?, &[]))
    }

    /// `None` as for [`Master::favourites`].
    pub fn beliefs_for_volley(
        &mut self,
        rules: &Rules,
        evidence: &Evidence,
        tracker: &mut Tracker,
    ) -> Option<Beliefs> {
        let weights = self.weights(rules, evidence)?;
        Some(believe(evidence, Some(&weights), tracker).0)
    }

    pub fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
        if !is_in_reach(rules) {
            return None;
        }
        let hiding = self.hiding.take().filter(|it| it.rules() == rules);
        let hiding = self.hiding.insert(hiding.unwrap_or_else(|| Hiding::new(rules)));
        hiding.draw(&SearchPattern::of(rules, self.memory.lessons(rules)), random)
    }

    pub fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        // Nobody chose the ships of a shared board.
        if view.rules().mode() != Mode::Shared && is_in_reach(view.rules()) {
            self.memory.add(view, fleet);
            self.habits = None;
        }
    }

    pub fn forget(&mut self) {
        (self.memory, self.habits) = Default::default();
    }

    /// How much likelier than by chance the opponent is to choose each place, if it has a habit or
    /// seems to.
    fn weights(&mut self, rules: &Rules, evidence: &Evidence) -> Option<Beliefs> {
        if rules.mode() == Mode::Shared || !is_in_reach(rules) {
            return None;
        }
        let known = self.habits.take().filter(|(of, _)| of == rules);
        let learn = || (rules.clone(), Habits::of(rules, self.memory.lessons(rules)));
        self.habits
            .insert(known.unwrap_or_else(learn))
            .1
            .weights(evidence)
            .or_else(|| suspicion::weights(rules, evidence))
    }
}

/// For each tile. `None` if there are no `weights`, and it is too early to look ahead.
fn scores(
    evidence: &Evidence,
    weights: Option<&Beliefs>,
    tracker: &mut Tracker,
) -> Option<Vec<f64>> {
    let worlds = Worlds::new(evidence);
    if worlds.is_none() && weights.is_none() && !evidence.has_heads() {
        return None;
    }
    let (beliefs, layouts) = believe(evidence, weights, tracker);
    let mut scores = hunt::rate(evidence, &beliefs, &hunt::Bias::now(evidence)).0;
    if let Some(worlds) = worlds.filter(|_| layouts.is_some_and(|it| it <= foresight::MOST_LAYOUTS))
    {
        foresight::rescore(worlds, weights, &mut scores);
    } else if evidence.has_heads() && weights.is_none() {
        head_hunt::rescore(evidence, &mut scores);
    }
    Some(scores)
}

/// Where the ships lie, and the number of layouts if they were counted. The odds of a uniform fleet
/// are scaled by `weights` ship by ship, which leaves out only how a habit crowds ships together.
fn believe(
    evidence: &Evidence,
    weights: Option<&Beliefs>,
    tracker: &mut Tracker,
) -> (Beliefs, Option<u128>) {
    /// A place that the habit makes so rare is not worth bending the search for.
    const NEGLIGIBLE: f64 = 0.12;
    let odds = place_odds(evidence, tracker);
    let layouts = odds.as_ref().and_then(|it| it.layouts.exact());
    let mut beliefs = odds.map_or_else(|| density::weights(evidence), |it| it.beliefs);
    for (beliefs, weights) in beliefs.iter_mut().zip(weights.into_iter().flatten()) {
        let before: f64 = beliefs.iter().sum();
        let mean =
            beliefs.iter().zip(weights).map(|(it, weight)| it * weight).sum::<f64>() / before;
        for (belief, weight) in beliefs.iter_mut().zip(weights) {
            *belief *= Some(weight / mean).filter(|&it| it > NEGLIGIBLE).unwrap_or(0.0);
        }
    }
    (beliefs, layouts)
}
