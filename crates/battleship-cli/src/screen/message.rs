//! What reaches the screen's state, and the work that it sends away.

use battleship_app::{
    Assistant, AssistantError, Command, ComputerJob, ComputerMove, Hint, HintJob, Progress, Review,
};
use battleship_core::Match;
use ratatui::crossterm::event::Event;
use std::{ops::ControlFlow, sync::Weak, time::Duration};

/// Tells one wait for the computer from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PauseId(pub u64);

pub enum Message {
    Input(Event),
    ComputerMove(Box<ComputerMove>),
    PauseOver(PauseId),
    Hint(Box<Hint>),
    /// What came of a line.
    Told(Result<Box<Assistant>, AssistantError>),
    Reviewing(Progress),
    Reviewed(Box<Review>),
}

/// Work that would make the screen wait.
pub enum Job {
    ComputerMove(Box<ComputerJob>),
    /// Whoever runs it sleeps this long first.
    Pause(Duration, PauseId),
    Hint(Box<HintJob>),
    Apply(Box<Assistant>, Vec<Command>),
    /// It is broken off when nobody holds the other end any more.
    Review(Box<Match>, Weak<()>),
}

impl Job {
    /// Does the work, and sends what comes of it.
    pub fn run(self, mut send: impl FnMut(Message)) {
        let message = match self {
            Self::ComputerMove(job) => Message::ComputerMove(job.run().into()),
            Self::Pause(_, id) => Message::PauseOver(id),
            Self::Hint(job) => Message::Hint(job.run().into()),
            Self::Apply(mut assistant, commands) => {
                Message::Told(assistant.apply(&commands).map(drop).map(|()| assistant))
            }
            Self::Review(played, wanted) => {
                let go_on = || match wanted.strong_count() {
                    0 => ControlFlow::Break(()),
                    _ => ControlFlow::Continue(()),
                };
                let shots = Review::of_shots(&played, |progress| {
                    send(Message::Reviewing(progress));
                    go_on()
                });
                let Ok(shots) = shots else { return };
                send(Message::Reviewed(shots.clone().into()));
                let Ok(review) = shots.with_expert(|_| go_on()) else { return };
                Message::Reviewed(review.into())
            }
        };
        send(message);
    }
}
