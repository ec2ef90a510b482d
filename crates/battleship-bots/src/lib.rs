#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "typescript"), no_std)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

extern crate alloc;

mod advice;
mod bit_set;
mod bot;
mod comparison;
mod contest;
mod density;
mod drawing;
mod evidence;
mod figure;
mod heads;
mod levels;
mod odds;
mod position;
mod sampler;
mod sorting;
mod tally;
mod tile_values;
mod vectors;
mod volley;

pub use advice::Advice;
pub use bot::{Bot, PlayError, play_out};
pub use comparison::Comparison;
pub use contest::{Contest, ContestError};
pub use figure::Mean;
pub use levels::{Computer, Level, RecallError, UnknownLevel};
pub use odds::{LayoutCount, Odds, Possibility, SharedCache, Tracker};
pub use position::{Clue, Clues, Grid, GridCause, GridError, GridMark, Position, PositionError};
pub use sampler::{Sampler, UniformLayouts};
pub use tally::Tally;
pub use tile_values::TileValues;
