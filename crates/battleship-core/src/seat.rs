//! Who plays one side of a match.

use crate::{Placement, PlayerName, Tile};
use alloc::{string::String, vec::Vec};

/// The person or computer who plays one side of a [`Match`](crate::Match).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    name: PlayerName,
    bot: Option<String>,
    memory: Vec<PastGame>,
}

impl Seat {
    /// A person.
    pub fn person(name: PlayerName) -> Self {
        Self { name, bot: None, memory: Vec::new() }
    }

    /// A computer. `bot` tells a front-end which one to run; the core does not read it.
    pub fn computer(name: PlayerName, bot: impl Into<String>) -> Self {
        Self { name, bot: Some(bot.into()), memory: Vec::new() }
    }

    /// Lets a computer remember these games of its opponent's, oldest first. A person's seat keeps none.
    #[must_use]
    pub fn with_memory(self, memory: Vec<PastGame>) -> Self {
        if self.bot.is_some() { Self { memory, ..self } } else { self }
    }

    /// The name to show.
    pub fn name(&self) -> &PlayerName {
        &self.name
    }

    /// Which bot plays, or `None` for a person.
    pub fn bot(&self) -> Option<&str> {
        self.bot.as_deref()
    }

    /// The earlier games that a computer remembered when the match began, oldest first.
    pub fn memory(&self) -> &[PastGame] {
        &self.memory
    }
}

/// What a computer remembers of its opponent's play in one finished game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PastGame {
    ships: Vec<Placement>,
    shots: Vec<Tile>,
}

impl PastGame {
    /// A game in which the opponent hid these `ships`, in fleet order, and fired these `shots`.
    pub fn new(ships: Vec<Placement>, shots: Vec<Tile>) -> Self {
        Self { ships, shots }
    }

    /// Where the opponent's ships lay, in fleet order.
    pub fn ships(&self) -> &[Placement] {
        &self.ships
    }

    /// The opponent's shots that the computer found worth keeping, oldest first.
    pub fn shots(&self) -> &[Tile] {
        &self.shots
    }
}
