//! A position in a saved game, which both front-ends step through.

use crate::wording;
use battleship_core::{Game, Match};

pub struct Replay {
    played: Match,
    game: Game,
}

impl Replay {
    /// Starts before the first shot.
    pub fn new(played: Match) -> Self {
        let mut replay = Self { game: played.game().clone(), played };
        replay.go_to(0);
        replay
    }

    /// The whole match, for its names.
    pub fn played(&self) -> &Match {
        &self.played
    }

    /// The game so far. Only once it has ended may its hidden ships be shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> usize {
        self.game.history().len()
    }

    pub fn length(&self) -> usize {
        self.played.game().history().len()
    }

    /// Moves by `shots`, as far as the record goes.
    pub fn step(&mut self, shots: isize) {
        self.go_to(self.position().saturating_add_signed(shots));
    }

    pub fn go_to(&mut self, position: usize) {
        while self.position() > position {
            self.game.undo();
        }
        for shot in self.played.game().history().iter().take(position).skip(self.position()) {
            // The record was checked when it was loaded.
            let _ = self.game.fire(shot.tile());
        }
    }

    /// Where in the game this is, and how the record ends if this is its end.
    pub fn headline(&self) -> String {
        let place = format!("Shot {} of {}.", self.position(), self.length());
        match wording::result(&self.played) {
            _ if self.position() < self.length() => place,
            Some(result) => format!("{place} {result}"),
            None => format!("{place} The game is unfinished."),
        }
    }
}
