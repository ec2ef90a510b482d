//! All that a run measures.

use battleship_bots::{Comparison, Tally};
use std::time::Duration;

#[derive(Default)]
pub struct Results {
    /// The games of `--bot`, unless there is `--compare`.
    pub tally: Tally,
    pub comparison: Comparison,
    pub bot_times: Times,
    /// Of `--against` or `--compare`.
    pub other_times: Times,
}

impl Results {
    pub fn merge(self, other: Self) -> Self {
        Self {
            tally: self.tally.merge(other.tally),
            comparison: self.comparison.merge(other.comparison),
            bot_times: self.bot_times.merge(other.bot_times),
            other_times: self.other_times.merge(other.other_times),
        }
    }
}

/// How long one side's moves took.
#[derive(Clone, Copy, Default)]
pub struct Times {
    moves: u64,
    total: Duration,
    slowest: Duration,
}

impl Times {
    pub fn add(&mut self, time: Duration) {
        *self = self.merge(Self { moves: 1, total: time, slowest: time });
    }

    fn merge(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            total: self.total + other.total,
            slowest: self.slowest.max(other.slowest),
        }
    }

    pub fn mean_ms(self) -> f64 {
        self.total.as_nanos() as f64 / 1e6 / self.moves.max(1) as f64
    }

    pub fn slowest_ms(self) -> f64 {
        self.slowest.as_nanos() as f64 / 1e6
    }
}
