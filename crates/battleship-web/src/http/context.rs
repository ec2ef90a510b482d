//! What every request can reach, and how fast one address may ask.

use crate::{error::HttpError, game::Rooms, limits::ServerLimits, site::Site};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

pub struct Context {
    pub site: Site,
    pub rooms: Arc<Rooms>,
    pub limits: ServerLimits,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
}

impl Context {
    pub fn new(site: Site, rooms: Arc<Rooms>, limits: ServerLimits) -> Self {
        let limiter = |rate: NonZeroU32, burst: u32| {
            let burst = NonZeroU32::new(burst).unwrap_or(rate);
            RateLimiter::keyed(Quota::per_second(rate).allow_burst(burst))
        };
        let rate = limits.max_rate.min(const { NonZeroU32::new(1_000_000).unwrap() });
        let requests = limiter(rate, 5 * rate.get());
        // A small server still lets a whole classroom start at once.
        let new_games = limiter(NonZeroU32::MIN, (limits.max_games.get() / 10).max(100));
        Self { site, rooms, limits, requests, new_games }
    }

    pub fn count_request(&self, from: IpAddr) -> Result<(), HttpError> {
        (self.requests.check_key(&from)).map_err(|_| {
            HttpError::too_many("Too many requests come from your address. Slow down.")
        })
    }

    pub fn count_new_game(&self, from: IpAddr) -> Result<(), HttpError> {
        (self.new_games.check_key(&from)).map_err(|_| {
            HttpError::too_many("Too many games were started from your address. Slow down.")
        })
    }

    /// Forgets the addresses that have been quiet, for as long as the server runs.
    pub async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.requests.retain_recent();
            self.new_games.retain_recent();
        }
    }
}
