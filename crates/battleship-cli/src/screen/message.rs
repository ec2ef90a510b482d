//! What reaches the screen's state, and the work that it sends away.

use battleship_app::{ComputerJob, ComputerMove, Hint, HintJob};
use ratatui::crossterm::event::Event;
use std::time::Duration;

/// Tells one wait for the computer from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PauseId(pub u64);

pub enum Message {
    Input(Event),
    ComputerMove(Box<ComputerMove>),
    PauseOver(PauseId),
    Hint(Box<Hint>),
}

/// Work that would make the screen wait.
pub enum Job {
    ComputerMove(Box<ComputerJob>),
    /// Whoever runs it sleeps this long first.
    Pause(Duration, PauseId),
    Hint(Box<HintJob>),
}

impl Job {
    pub fn run(self) -> Message {
        match self {
            Self::ComputerMove(job) => Message::ComputerMove(job.run().into()),
            Self::Pause(_, id) => Message::PauseOver(id),
            Self::Hint(job) => Message::Hint(job.run().into()),
        }
    }
}
