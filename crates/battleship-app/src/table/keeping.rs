//! Saving each move, and telling of a store that fails.

use super::{
    scoring::{self, Standing},
    warning::Warning,
};
use crate::ports::Ports;
use alloc::vec::Vec;
use battleship_core::{HighScores, Match, MatchStore};

pub(super) struct Keeper<S> {
    pub ports: Ports<S>,
    pub warnings: Vec<Warning>,
    /// The high scores as they stood when the game ended, and its place there.
    pub result: Option<(HighScores, Standing)>,
    is_failing: bool,
}

impl<S: MatchStore> Keeper<S> {
    pub fn new(ports: Ports<S>) -> Self {
        Self { ports, warnings: Vec::new(), result: None, is_failing: false }
    }

    pub fn keep(&mut self, played: &Match) {
        // The result goes first: a kill between the two then repeats a shot, and loses nothing.
        self.enter_result(played);
        let failure = self.ports.saves.save(played).err();
        let was_failing = core::mem::replace(&mut self.is_failing, failure.is_some());
        self.warnings.extend(failure.filter(|_| !was_failing).map(Warning::NotSaved));
    }

    pub fn enter_result(&mut self, played: &Match) {
        let entered = scoring::enter(played, &mut self.ports);
        self.result = entered.unwrap_or_else(|warning| {
            self.warnings.push(warning);
            None
        });
    }
}
