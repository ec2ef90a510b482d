#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

extern crate alloc;

mod error;
mod fleet;
mod game;
mod geometry;
mod layout;
mod matches;
mod player;
mod printable;
pub mod random;
mod rules;
mod scores;
#[cfg(feature = "serde")]
mod stored;

pub use error::{Faults, PortError, ValueError};
pub use fleet::{Fleet, FleetError, Ship, ShipId};
pub use game::{
    Board, Ending, Game, GameError, ObserveError, Outcome, Refusal, Shot, Turn, Unshot, View,
};
pub use geometry::{Notation, Orientation, Placement, Size, SizeError, Tile, TileError};
pub use layout::{
    Draft, FitError, Layout, LayoutFault, LayoutParser, LayoutSource, ParseCause, ParseError,
    ParseFault, RandomLayouts, TextLayout,
};
pub use matches::{GameId, Match, Seat};
pub use player::{NameError, PerPlayer, Player, PlayerName};
pub use printable::printable;
pub use random::{RandomSource, SeededRandom};
pub use rules::{
    AfterHit, Disclosure, Mode, Points, Rules, RulesBuilder, RulesFault, Salvo, Scoring, Spacing,
};
pub use scores::{Date, HighScore, HighScoreStore, HighScores, MemoryScores};
