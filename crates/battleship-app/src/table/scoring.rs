//! Entering a result in the high scores.

use super::warning::Warning;
use crate::ports::Ports;
use battleship_core::{HighScore, HighScores, Match, PortError};
use core::fmt;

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

/// The high scores with the result of `played`, and its place there. `None` unless it is over and
/// has points.
pub(super) fn enter<S>(
    played: &Match,
    ports: &mut Ports<S>,
) -> Result<Option<(HighScores, Standing)>, Warning> {
    let game = played.game();
    let Some(ending) = game.ending().filter(|_| game.rules().scoring().is_some()) else {
        return Ok(None);
    };
    let ranking = match (ports.today)().and_then(|today| played.high_score(today)) {
        Some(entry) => HighScores::enter(&mut *ports.scores, entry).map_err(Warning::WinKeptOut)?,
        None => HighScores::load(&*ports.scores).map_err(Warning::NoScores)?,
    };
    let is_this_result =
        |entry: &HighScore| played.high_score(entry.date()).as_ref() == Some(entry);
    let standing = match (ranking.rank(played.id()), ending.winner()) {
        (Some(rank), _) if is_this_result(&ranking.all()[rank - 1]) => Standing::Ranked(rank),
        (Some(rank), _) => Standing::CopyRanked(rank),
        _ if ending.forfeit().is_some() => Standing::Forfeited,
        _ if played.is_hinted() => Standing::Hinted,
        (None, None) => Standing::Tied,
        (None, Some(winner)) if played.seat(winner).bot().is_some() => Standing::ComputerWon,
        (None, Some(_)) => {
            return Err(Warning::WinKeptOut(PortError::new(
                "the clock gives no date for the entry",
            )));
        }
    };
    Ok(Some((ranking, standing)))
}
