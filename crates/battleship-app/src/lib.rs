#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "std"), no_std)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

extern crate alloc;

mod assistant;
mod hint;
pub mod json;
mod party;
mod picture;
mod ports;
mod replay;
mod results;
mod review;
mod setup;
mod ship_query;
mod table;
pub mod words;

pub use assistant::{
    Answer, Assistant, AssistantError, AssistantWords, Change, Command, Event, PaperShot, Remedy,
    Report, Shooter, Suspect,
};
pub use hint::{Hint, HintJob};
pub use party::{Offer, Opponent, Party, Presence, Screen, Side};
pub use picture::{BoardPicture, Face, Hue, Legend, Phase, Picture, Series, ShipPicture, Viewer};
pub use ports::Ports;
pub use replay::Replay;
pub use results::{MoveTimes, Pairing, Results};
pub use review::{Progress, Review, ReviewError, ReviewedShot, Verdict};
pub use setup::{Choice, Input, Seating, Setting, Setup, SetupError};
pub use ship_query::ShipQuery;
pub use table::{
    Action, ComputerJob, ComputerMove, Reply, Snapshot, Standing, Table, TableCause, TableError,
    Warning,
};
