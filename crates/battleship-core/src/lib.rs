#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "typescript"), no_std)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

extern crate alloc;

mod error;
mod fleet;
mod game;
mod game_id;
mod geometry;
mod hull;
mod layout;
mod matches;
mod outcome;
mod player;
mod printable;
pub mod random;
mod rules;
mod saving;
mod scores;
mod seat;
mod spelling;
#[cfg(feature = "serde")]
mod stored;

pub use error::{Faults, PortError, ValueError};
pub use fleet::{Fleet, FleetError, Ship, ShipId};
pub use game::{
    Board, Deductions, Ending, Forfeit, Game, GameError, Impossibility, ObserveError, Refusal,
    Shot, Turn, Unshot, View, Volley,
};
pub use game_id::GameId;
pub use geometry::{
    Letters, Notation, Orientation, Placement, Shape, ShapeError, Size, SizeError, Spacing, Tile,
    TileError,
};
pub use hull::Hull;
pub use layout::{
    Draft, FitError, Layout, LayoutFault, LayoutParser, LayoutSource, ParseCause, ParseError,
    ParseFault, RandomLayouts, TextLayout,
};
pub use matches::Match;
pub use outcome::Outcome;
pub use player::{NameError, PerPlayer, Player, PlayerName};
pub use printable::printable;
pub use random::{RandomSource, SeededRandom};
pub use rules::{
    AfterHit, Disclosure, Firing, Mode, Points, RuleSet, Rules, RulesBuilder, RulesFault, Salvo,
    Scoring,
};
pub use saving::{MatchStore, MemoryMatches};
pub use scores::{Date, HighScore, HighScoreStore, HighScores, MemoryScores};
pub use seat::{PastGame, Seat};

/// Tells the optimiser that a branch is rare, as `core::hint::cold_path` does from Rust 1.95 on.
#[cold]
#[inline(always)]
fn cold_path() {}
