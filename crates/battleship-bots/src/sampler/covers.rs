//! Draws layouts of few ships: one way to cover the hits, and the other ships anywhere, again and
//! again until none clash.
//!
//! A cover is chosen in proportion to the ways to add the others if clashes were allowed, so every
//! layout has the same chance in each attempt.

use crate::{
    drawing::below,
    evidence::{Evidence, Mark, Pick},
    odds::witness::Trial,
};
use alloc::vec::Vec;
use battleship_core::{RandomSource, SeededRandom, random};

/// The most places that all the covers may hold together.
const MOST_PICKS: usize = 8_000_000;
const MOST_WORK: usize = 400_000_000;
/// It is taken only if, of these attempts, a few succeed.
const TRIAL_ATTEMPTS: usize = 2000;
const TRIAL_SUCCESSES: usize = 4;
/// So many that only a source which is not random runs out of them.
const ATTEMPTS: usize = 200_000;

#[derive(Clone, Debug)]
pub(super) struct Covers {
    /// The groups and places of all the covers, one after another.
    picks: Vec<(u16, u32)>,
    /// For each cover, where its picks end, and the weight of it and all before it.
    ends: Vec<(usize, f64)>,
    /// For each group, its places that cover no hit.
    clear: Vec<Vec<usize>>,
}

impl Covers {
    /// `None` if there are too many covers, or too few attempts succeed.
    pub fn new(evidence: &Evidence) -> Option<Self> {
        let is_clear =
            |pick| evidence.place(pick).tiles().all(|at| evidence.marks[at] != Mark::Hit);
        let clear = evidence.groups.iter().enumerate().map(|(group, it)| {
            (0..it.places.len()).filter(|&place| is_clear(Pick { group, place })).collect()
        });
        let mut covers = Self { picks: Vec::new(), ends: Vec::new(), clear: clear.collect() };
        covers.list(&mut Trial::new(evidence), 1.0)?;
        let mut random = SeededRandom::new(0);
        let mut successes =
            (0..TRIAL_ATTEMPTS).filter_map(|_| covers.attempt(evidence, &mut random));
        successes.nth(TRIAL_SUCCESSES - 1)?;
        Some(covers)
    }

    /// Each cover from here stands for `orders`, which differ in which equal ship lies where.
    fn list(&mut self, trial: &mut Trial<'_>, orders: f64) -> Option<()> {
        const DEEPEST: usize = 100;
        if self.picks.len() > MOST_PICKS || trial.work > MOST_WORK || trial.taken.len() > DEEPEST {
            return None;
        }
        let Some(ways) = trial.ways_to_cover() else {
            let others = trial.left.iter().zip(&self.clear);
            let weight = others.fold(orders, |weight, (&left, clear)| {
                weight * libm::pow(clear.len() as f64, left as f64)
            });
            let total = self.total() + weight;
            if weight > 0.0 {
                self.picks
                    .extend(trial.taken.iter().map(|pick| (pick.group as u16, pick.place as u32)));
                self.ends.push((self.picks.len(), total));
            }
            return total.is_finite().then_some(());
        };
        for pick in ways {
            let orders = orders * trial.left[pick.group] as f64;
            trial.take(pick);
            self.list(trial, orders)?;
            trial.take_back();
        }
        Some(())
    }

    fn total(&self) -> f64 {
        self.ends.last().map_or(0.0, |&(_, total)| total)
    }

    pub fn draw(&self, evidence: &Evidence, random: &mut dyn RandomSource) -> Option<Vec<Pick>> {
        (0..ATTEMPTS).find_map(|_| self.attempt(evidence, random))
    }

    fn attempt(&self, evidence: &Evidence, random: &mut dyn RandomSource) -> Option<Vec<Pick>> {
        let rank = below(random, self.total())?;
        let cover = self.ends.partition_point(|&(_, total)| total <= rank);
        let (start, end) =
            (cover.checked_sub(1).map_or(0, |it| self.ends[it].0), self.ends.get(cover)?.0);
        let mut picks = Vec::with_capacity(evidence.ships());
        picks.extend(
            self.picks[start..end]
                .iter()
                .map(|&(group, place)| Pick { group: group.into(), place: place as usize }),
        );
        for (group, clear) in self.clear.iter().enumerate() {
            let covering = picks[..end - start].iter().filter(|pick| pick.group == group).count();
            for _ in covering..evidence.groups[group].ships.len() {
                let pick = Pick { group, place: *random::choose(random, clear)? };
                let placement = evidence.place(pick).placement;
                if picks
                    .iter()
                    .any(|&it| evidence.place(it).placement.clashes(placement, evidence.spacing))
                {
                    return None;
                }
                picks.push(pick);
            }
        }
        Some(picks)
    }
}
