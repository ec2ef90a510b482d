//! The adapters through which play reaches the world. Tests bring their own.

use battleship_core::{Date, HighScoreStore, RandomSource};
use battleship_store::{DataDir, Saves};

pub struct Ports {
    pub scores: Box<dyn HighScoreStore>,
    pub saves: Saves,
    /// For ids, and for seeds that the user did not choose.
    pub entropy: Box<dyn RandomSource>,
    /// `None` if the clock is set to no sensible day.
    pub today: fn() -> Option<Date>,
}

impl Ports {
    pub fn real() -> Self {
        let data = DataDir::locate().unwrap_or_else(|| DataDir::new("battleship-data"));
        let entropy = Box::new(battleship_core::random::from_fn(rand::random));
        Self { scores: Box::new(data.scores()), saves: data.saves(), entropy, today }
    }

    /// `chosen`, or else a fresh one.
    pub fn seed(&mut self, chosen: Option<u64>) -> u64 {
        chosen.unwrap_or_else(|| self.entropy.next_u64())
    }

    /// Repeatable ports that keep their files in `folder`.
    #[cfg(test)]
    pub fn in_folder(folder: &std::path::Path) -> Self {
        Self {
            scores: Box::new(DataDir::new(folder).scores()),
            saves: DataDir::new(folder).saves(),
            entropy: Box::new(battleship_core::SeededRandom::new(1)),
            today: || Date::new(2026, 12, 25),
        }
    }
}

fn today() -> Option<Date> {
    let now = jiff::ZonedDateTime::now();
    Date::new(now.year().try_into().ok()?, now.month().unsigned_abs(), now.day().unsigned_abs())
}
