//! A position in a saved game.

use crate::{
    picture::{Picture, Series, Viewer},
    words,
};
use alloc::{format, string::String};
use battleship_core::{Game, Letters, Match};
use core::fmt;

/// Steps through a match, forwards and back. Hidden ships show only if it is finished.
///
/// ```
/// use battleship_app::{Action, Ports, Setup, Table};
/// use battleship_core::{Player, Tile};
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fire(vec![Tile::new(3, 3)]))?;
/// let mut replay = table.replay().unwrap();
/// replay.step(1);
/// assert_eq!(replay.headline(), "Shot 1 of 1. The game is unfinished.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Replay {
    played: Match,
    so_far: Game,
    shows_ships: bool,
    letters: Letters,
}

impl Replay {
    /// Starts before the first shot.
    pub fn new(played: Match) -> Self {
        let mut replay = Self {
            so_far: played.game().clone(),
            played,
            shows_ships: false,
            letters: Letters::default(),
        };
        replay.go_to(0);
        replay
    }

    /// For a reader to whom a letter in a tile means this.
    #[must_use]
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// The game so far, as a spectator sees it.
    pub fn picture(&self) -> Picture {
        let picture = match self.shows_ships {
            true => Picture::in_hindsight(&self.played, &self.so_far),
            false => {
                Picture::of_game(&self.played, &self.so_far, Viewer::Spectator, Series::default())
            }
        };
        picture.with_letters(self.letters)
    }

    /// Whether the match is over, so that its ships may be shown.
    pub fn is_finished(&self) -> bool {
        self.played.game().ending().is_some()
    }

    /// Shows the ships of a finished match throughout, or again only at its end.
    pub fn toggle_ships(&mut self) {
        self.shows_ships = !self.shows_ships;
    }

    /// The shots fired so far.
    pub fn position(&self) -> usize {
        self.so_far.history().len()
    }

    /// The shots of the whole record.
    pub fn length(&self) -> usize {
        self.played.game().history().len()
    }

    /// Moves by `shots`, as far as the record goes. It never stops within a volley.
    pub fn step(&mut self, shots: isize) {
        let shots =
            if shots > 0 { shots.max(self.so_far.tiles_due().cast_signed()) } else { shots };
        self.go_to(self.position().saturating_add_signed(shots));
    }

    /// Shows the game just after the shot with this number. If that is in the middle of a volley,
    /// it shows the game before the volley.
    pub fn go_to(&mut self, position: usize) {
        if position > self.position() {
            self.so_far = self.played.game().clone();
        }
        while self.position() > position {
            self.so_far.undo();
        }
    }

    /// A sentence such as `Shot 12 of 40.` At the last shot, it also tells the result.
    pub fn headline(&self) -> String {
        let place = format!("Shot {} of {}.", self.position(), self.length());
        if self.position() < self.length() {
            return place;
        }
        let result = words::result(&self.picture());
        format!("{place} {}", result.as_deref().unwrap_or("The game is unfinished."))
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Replay").field(&self.picture()).finish()
    }
}
