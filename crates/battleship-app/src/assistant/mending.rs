//! Understands all the answers afresh, and finds the ones that could be a slip.
//!
//! A sinking without a name is put down to a ship by the answers before it. So a slip can change how
//! later answers were understood, and each of those has to be worked out again.

use super::{
    error::Suspect,
    notes::{Entry, Said, view_of},
    readings::options,
    told::Answer,
};
use alloc::vec::Vec;
use battleship_bots::Possibility;
use battleship_core::{Disclosure, Outcome, Player, Rules, View};

/// The tiles that one call may look over. It is far more than a named rule set needs, and ends the
/// search on a huge board within seconds.
const WORK: usize = 5_000_000;

pub(super) struct Mender {
    rules: Rules,
    checks_left: usize,
}

impl Mender {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.to_solo(), checks_left: WORK / rules.size().area().max(100) }
    }

    /// `answers` with outcomes that some layout explains together: their old ones, as far as that goes.
    pub fn understand(&mut self, mut answers: Vec<Entry>) -> Option<Vec<Entry>> {
        // Most wrong guesses at a slip already fail as a bare pattern of hits and misses.
        let bare = self.rules.to_builder().disclosure(Disclosure::HitsOnly).build().ok()?;
        let [mut pattern, mut view] =
            [&bare, &self.rules].map(|rules| View::opening(rules, Player::First));
        // When a miss fell does not matter, and knowing them all early ends a wrong path sooner.
        let (misses, mut hits): (Vec<_>, Vec<_>) =
            answers.iter_mut().partition(|entry| entry.said.answer == Answer::Miss);
        for miss in misses {
            miss.outcome = Outcome::Miss;
            pattern
                .observe(miss.tile, Outcome::Miss)
                .and(view.observe(miss.tile, Outcome::Miss))
                .ok()?;
        }
        for hit in &hits {
            pattern.observe(hit.tile, Outcome::Hit(None)).ok()?;
        }
        let is_found = self.is_explained(&pattern) && self.name_ships(view, &mut hits);
        (is_found && view_of(&self.rules, &answers).is_ok()).then_some(answers)
    }

    fn name_ships(&mut self, mut view: View<'static>, mut hits: &mut [&mut Entry]) -> bool {
        while let [hit, later @ ..] = hits {
            let mut outcomes = options(&view, &hit.said);
            outcomes.sort_by_key(|&outcome| outcome != hit.outcome);
            let [only] = outcomes[..] else {
                return outcomes.into_iter().any(|outcome| {
                    let mut after = view.clone();
                    hit.outcome = outcome;
                    after.observe(hit.tile, outcome).is_ok()
                        && self.is_explained(&after)
                        && self.name_ships(after, later)
                });
            };
            hit.outcome = only;
            if view.observe(hit.tile, only).is_err() {
                return false;
            }
            hits = later;
        }
        self.is_explained(&view)
    }

    /// Once the work is spent, nothing is.
    fn is_explained(&mut self, view: &View<'_>) -> bool {
        /// A board that cannot be settled has taken this many times as long.
        const UNSETTLED: usize = 2000;
        if self.checks_left == 0 {
            return false;
        }
        let explained = Possibility::of(view);
        let cost = if explained == Possibility::Unknown { UNSETTLED } else { 1 };
        self.checks_left = self.checks_left.saturating_sub(cost);
        explained != Possibility::Impossible
    }

    /// Each change to one of `answers`, but for the one at `trusted`, that makes them all agree.
    pub fn suspects(&mut self, answers: &[Entry], trusted: usize) -> Vec<Suspect> {
        let tells_sinkings = self.rules.disclosure() != Disclosure::HitsOnly;
        let mut suspects = Vec::new();
        // The latest first, in case the work runs out.
        for (at, entry) in answers.iter().enumerate().rev().filter(|&(at, _)| at != trusted) {
            for answer in Answer::ALL
                .into_iter()
                .rev()
                .filter(|&answer| tells_sinkings || answer != Answer::Sunk)
            {
                let said = Said::nameless(answer);
                if said == entry.said || self.checks_left == 0 {
                    continue;
                }
                let mut changed = answers.to_vec();
                changed[at].said = said;
                suspects
                    .extend(self.understand(changed).map(|_| Suspect { tile: entry.tile, answer }));
            }
        }
        suspects.reverse();
        suspects
    }
}
