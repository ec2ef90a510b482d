//! What reaches the screen's state, and the work that it sends away.

use battleship_app::{ComputerJob, ComputerMove, Hint, HintJob};
use ratatui::crossterm::event::Event;

pub enum Message {
    Input(Event),
    ComputerMove(Box<ComputerMove>),
    Hint(Box<Hint>),
}

/// Work that would make the screen wait.
pub enum Job {
    ComputerMove(Box<ComputerJob>),
    Hint(Box<HintJob>),
}

impl Job {
    pub fn run(self) -> Message {
        match self {
            Self::ComputerMove(job) => Message::ComputerMove(job.run().into()),
            Self::Hint(job) => Message::Hint(job.run().into()),
        }
    }
}
