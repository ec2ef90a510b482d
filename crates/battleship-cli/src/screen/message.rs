//! What reaches the screen's state, and the work that it sends away.

use super::playing::Moment;
use crate::session;
use battleship_bots::Odds;
use battleship_core::{Match, Tile, View};
use ratatui::crossterm::event::Event;

pub enum Message {
    Input(Event),
    ComputerShot(Moment, Option<Tile>),
    Odds(Moment, Odds),
}

/// Work that would make the screen wait.
pub enum Job {
    ComputerShot(Moment, Match),
    Odds(Moment, View<'static>),
}

impl Job {
    pub fn run(self) -> Message {
        match self {
            Self::ComputerShot(moment, played) => {
                Message::ComputerShot(moment, session::computer_shot(&played))
            }
            Self::Odds(moment, view) => Message::Odds(moment, Odds::of(&view)),
        }
    }
}
