//! The built-in bots.

mod computer;
mod expert;
mod hard;
mod level;
mod master;
mod normal;
mod worlds;

pub use computer::Computer;
pub use level::{Level, UnknownLevel};
pub use master::RecallError;
