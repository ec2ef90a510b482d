//! Saving each move, and entering the result.

use crate::ports::Ports;
use alloc::vec::Vec;
use battleship_core::{Ending, HighScore, HighScores, Match, MatchStore, PortError};
use core::fmt;

/// A port failed, and play went on. [`Table::take_warnings`](crate::Table::take_warnings) gives them.
///
/// ```
/// use battleship_app::{Ports, Setup, Table};
/// use battleship_core::{Match, MatchStore, MemoryScores, PortError, SeededRandom};
///
/// struct Full;
///
/// impl MatchStore for Full {
///     fn save(&mut self, _: &Match) -> Result<(), PortError> {
///         Err(PortError::new("the disk is full"))
///     }
/// }
///
/// let ports = Ports::new(Full, MemoryScores::new(), SeededRandom::new(7), || None);
/// let warnings = Table::new(&Setup::default(), ports)?.take_warnings();
/// assert_eq!(warnings[0].to_string(), "the game is not being saved: the disk is full");
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// Saving has begun to fail. It is told once, and tried again after each move.
    #[error("the game is not being saved: {0}")]
    NotSaved(PortError),
    /// A win was not entered. Resuming the finished game tries again.
    #[error("the high scores were not updated: {0}")]
    WinKeptOut(PortError),
    /// The high scores could not be read.
    #[error("the high scores could not be read: {0}")]
    NoScores(PortError),
}

/// Where a finished game with points stands in the high scores. `Display` is a sentence.
///
/// ```
/// use battleship_app::{Action, Ports, Setup, Standing, Table};
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// table.act(battleship_core::Player::First, Action::Resign)?;
/// assert_eq!(table.standing(), Some(Standing::Forfeited));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It has this place, counted from 1.
    Ranked(usize),
    /// It is not entered, because a copy of it that ended otherwise has this place already.
    CopyRanked(usize),
    /// It is not entered, because a hint was shown.
    Hinted,
    /// It is not entered, because nobody won.
    Tied,
    /// It is not entered, because it was not played out.
    Forfeited,
    /// It is not entered, because a computer won.
    ComputerWon,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ranked(rank) => write!(f, "That is number {rank} in the high scores."),
            Self::CopyRanked(rank) => write!(
                f,
                "This game was finished before, with another result. That one stays, as number \
                 {rank} in the high scores."
            ),
            Self::Hinted => f.write_str("A game with hints enters no high score."),
            Self::Tied => f.write_str("A tie enters no high score."),
            Self::Forfeited => f.write_str("A game that is not played out enters no high score."),
            Self::ComputerWon => f.write_str("The computer's wins enter no high score."),
        }
    }
}

pub(super) struct Keeper<S> {
    pub ports: Ports<S>,
    pub warnings: Vec<Warning>,
    /// The high scores as they stood when the game ended, and its place there.
    pub result: Option<(HighScores, Standing)>,
    is_failing: bool,
}

impl<S: MatchStore> Keeper<S> {
    pub fn new(ports: Ports<S>) -> Self {
        Self { ports, warnings: Vec::new(), result: None, is_failing: false }
    }

    pub fn keep(&mut self, played: &Match) {
        // The result goes first: a kill between the two then repeats a shot, and loses nothing.
        self.enter_result(played);
        let failure = self.ports.saves.save(played).err();
        let was_failing = core::mem::replace(&mut self.is_failing, failure.is_some());
        self.warnings.extend(failure.filter(|_| !was_failing).map(Warning::NotSaved));
    }

    pub fn enter_result(&mut self, played: &Match) {
        self.result = None;
        let game = played.game();
        let Some(ending) = game.ending().filter(|_| game.rules().scoring().is_some()) else {
            return;
        };
        let ranking = match (self.ports.today)().and_then(|today| played.high_score(today)) {
            Some(entry) => {
                HighScores::enter(&mut *self.ports.scores, entry).map_err(Warning::WinKeptOut)
            }
            None => HighScores::load(&*self.ports.scores).map_err(Warning::NoScores),
        };
        match ranking {
            Ok(ranking) => {
                let standing = standing(played, ending, &ranking);
                self.result = Some((ranking, standing));
            }
            Err(warning) => self.warnings.push(warning),
        }
    }
}

fn standing(played: &Match, ending: Ending, ranking: &HighScores) -> Standing {
    let is_this_result =
        |entry: &HighScore| played.high_score(entry.date()).as_ref() == Some(entry);
    match ranking.rank(played.id()) {
        Some(rank) if is_this_result(&ranking.all()[rank - 1]) => Standing::Ranked(rank),
        Some(rank) => Standing::CopyRanked(rank),
        None if ending.forfeit().is_some() => Standing::Forfeited,
        None if played.is_hinted() => Standing::Hinted,
        None if ending == Ending::Tie => Standing::Tied,
        None => Standing::ComputerWon,
    }
}
