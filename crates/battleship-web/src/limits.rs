//! How much one server takes on.

use std::{num::NonZeroU32, ops::RangeInclusive, time::Duration};

pub const MAX_BODY_BYTES: usize = 256 << 10;

pub const JOIN_KEY_CHARS: RangeInclusive<usize> = 16..=64;
/// A sleeping phone leaves its connection open for a while.
pub const MAX_TABS_OF_A_SEAT: usize = 16;
pub const MAX_SPECTATORS: usize = 200;
/// For a body to arrive, or a socket to name its token.
pub const ARRIVAL_TIME: Duration = Duration::from_secs(10);
/// For the requests in flight when the server is told to stop.
pub const STOPPING_TIME: Duration = Duration::from_secs(5);
pub const REVIEW_TIME: Duration = Duration::from_secs(90);
/// The finished games that are kept from before a game's rematches.
pub const MAX_ARCHIVED_ROUNDS: u32 = 20;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Those that whoever runs the server may change.
#[derive(Clone, Copy, clap::Args)]
pub struct ServerLimits {
    /// Games in the store; one address may start a tenth of them at once, then one a second
    #[arg(long, value_name = "N", default_value = "50000")]
    pub max_games: NonZeroU32,
    /// Open connections; one address may have half of them
    #[arg(long, value_name = "N", default_value = "50000")]
    pub max_connections: NonZeroU32,
    /// Requests a second from one address, which may send five seconds' worth at once
    #[arg(long, value_name = "N", default_value = "2000")]
    pub max_rate: NonZeroU32,
    /// How long a connection may be silent
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub idle_time: Duration,
    /// How long a player must be away on their turn before the other may claim the game
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    pub claim_after: Duration,
    /// Delete a game this long after its last move (default: only to make room in a full store,
    /// and after 30 days at the earliest)
    #[arg(long = "keep-days", value_name = "DAYS", value_parser = days)]
    pub keep_for: Option<Duration>,
}

/// How many games the store holds, and which may make room for a new one.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub games: NonZeroU32,
    /// A game that was touched more recently is never deleted.
    pub safe_for: Duration,
}

impl ServerLimits {
    pub fn capacity(&self) -> Capacity {
        Capacity { games: self.max_games, safe_for: self.keep_for.unwrap_or(30 * DAY) }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let count: NonZeroU32 = text.parse().map_err(|_| "expected a whole number from 1")?;
    Ok(Duration::from_secs(count.get().into()))
}

fn days(text: &str) -> Result<Duration, &'static str> {
    Ok(seconds(text)? * 24 * 60 * 60)
}
