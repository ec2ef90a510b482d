//! How long the computer waits before each move on the full screen, so that a person can follow.

use std::{fmt, time::Duration};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Quick,
    Instant,
}

impl Pace {
    pub fn pause(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1500,
            Self::Steady => 700,
            Self::Quick => 250,
            Self::Instant => 0,
        })
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
