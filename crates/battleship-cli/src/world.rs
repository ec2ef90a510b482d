//! The adapters through which play reaches the world. Tests bring their own.

use crate::{failure::Failure, files, table::Table};
use battleship_app::Ports;
use battleship_core::{Date, HighScores, Letters, Match, PortError, RandomSource, Size, random};
use battleship_store::{Autosave, DataDir, SaveFile, SystemRandom, today};
use std::path::Path;

#[derive(Clone)]
pub struct World {
    pub data: DataDir,
    /// As `--letters` gave them.
    pub chosen_letters: Option<Letters>,
    /// For ids, and for seeds that the user did not choose.
    entropy: fn() -> u64,
    today: fn() -> Option<Date>,
}

impl World {
    pub fn real(chosen_letters: Option<Letters>) -> Self {
        let data = DataDir::locate_or_here();
        Self { data, chosen_letters, entropy: || SystemRandom.next_u64(), today }
    }

    /// A repeatable world that keeps its files in `folder`.
    #[cfg(test)]
    pub fn in_folder(folder: &Path) -> Self {
        use battleship_core::SeededRandom;
        use std::cell::RefCell;
        thread_local!(static RANDOM: RefCell<SeededRandom> = SeededRandom::new(1).into());
        let entropy = || RANDOM.with_borrow_mut(RandomSource::next_u64);
        Self {
            data: DataDir::new(folder),
            chosen_letters: None,
            entropy,
            today: || Date::new(2026, 12, 25),
        }
    }

    pub fn letters(&self) -> Letters {
        self.chosen_letters.unwrap_or_default()
    }

    /// Reads a saved game, whose board the letters must be able to label.
    pub fn read_game(&self, path: &Path) -> Result<Match, Failure> {
        let played = SaveFile::read(path)?;
        self.letters().check(played.game().rules().size())?;
        Ok(played)
    }

    /// `chosen`, or else a fresh one below 2^53, which JavaScript and jq do not round.
    pub fn seed(&self, chosen: Option<u64>) -> u64 {
        chosen.unwrap_or_else(|| (self.entropy)() >> (u64::BITS - f64::MANTISSA_DIGITS))
    }

    pub fn ports(&self, saves: Autosave) -> Ports<Autosave> {
        Ports::new(saves, self.data.scores(), random::from_fn(self.entropy), self.today)
    }

    /// Those on boards of `size`, or else all.
    pub fn high_scores(&self, size: Option<Size>) -> Result<HighScores, PortError> {
        let all = HighScores::load(&self.data.scores())?;
        Ok(size.map(|size| all.of_size(size)).unwrap_or(all))
    }

    pub fn resume(&self, path: &Path, letters: Letters) -> Result<Table, Failure> {
        let (saves, played) = Autosave::resume(&self.data, path)?;
        letters.check(played.game().rules().size())?;
        let inner = battleship_app::Table::resume(played, self.ports(saves))
            .map_err(|error| Failure::Refused(format!("{}: {error}", files::path(path))))?;
        Ok(Table { inner, letters })
    }
}
