#![doc = include_str!("../README.md")]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod host;
mod recorder;
mod simulation;
mod worker;

pub use host::{Entrant, Host, Side};
pub use recorder::{RecordError, Recorder};
pub use simulation::{Settings, Simulation, SimulationError};
