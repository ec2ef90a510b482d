//! Holds the computer's move back until a person has had time to see the last one.

use crate::{
    pace::Pace,
    screen::message::{Job, PauseId},
    table::Table,
};
use battleship_app::ComputerMove;

#[derive(Default)]
pub(super) struct Waiting {
    is_thinking: bool,
    thought: Option<ComputerMove>,
    /// The latest pause, and whether it is still running.
    pause: PauseId,
    is_pausing: bool,
    /// Whether the pauses are skipped for the rest of the computer's turn.
    is_skipping: bool,
}

impl Waiting {
    pub fn hear(&mut self, thought: ComputerMove) {
        (self.is_thinking, self.thought) = (false, Some(thought));
    }

    pub fn end_pause(&mut self, pause: PauseId) {
        self.is_pausing &= pause != self.pause;
    }

    pub fn skip(&mut self) {
        (self.is_pausing, self.is_skipping) = (false, true);
    }

    /// The computer's move, once it is both chosen and due.
    pub fn take_due(&mut self) -> Option<ComputerMove> {
        self.thought.take_if(|_| !self.is_pausing)
    }

    /// The work for the computer's next move, if that is due and not asked for yet.
    pub fn ask(&mut self, table: &mut Table, pace: Pace) -> Vec<Job> {
        if self.is_thinking || self.thought.is_some() {
            return Vec::new();
        }
        let Some(job) = table.computer_job() else {
            self.is_skipping = false;
            return Vec::new();
        };
        self.pause = PauseId(self.pause.0 + 1);
        (self.is_thinking, self.is_pausing) = (true, !self.is_skipping);
        let pause = self.is_pausing.then(|| Job::Pause(pace.pause(), self.pause));
        [Job::ComputerMove(job.into())].into_iter().chain(pause).collect()
    }
}
