//! Writes a game to the file of a saved game.

use crate::values::invalid;
use battleship_core::{Game, GameId, Match, PerPlayer, Player, PlayerName, Seat};
use battleship_store::{FileCause, FileError, SaveFile, SystemRandom};
use pyo3::{
    exceptions::{PyFileExistsError, PyFileNotFoundError, PyOSError},
    prelude::*,
};
use serde_json::json;
use std::path::Path;

/// The save of a game that has had none yet.
pub fn first_save(game: Game) -> Match {
    let seats = PerPlayer::from_fn(|player| Seat::person(player.into()));
    Match::new(GameId::random(&mut SystemRandom), game, seats)
}

/// The `earlier` save with the present `game` and any new `names`, and all else as it was.
pub fn updated(
    earlier: &Match,
    game: &Game,
    names: Option<&PerPlayer<PlayerName>>,
) -> PyResult<Match> {
    let seats = PerPlayer::from_fn(|player| {
        let seat = earlier.seat(player);
        let name = names.map_or(seat.name(), |names| &names[player]).clone();
        match seat.bot() {
            Some(bot) => Seat::computer(name, bot),
            None => Seat::person(name),
        }
    });
    // A match cannot be given another game or other seats, except through its stored form.
    let mut stored = json!(earlier);
    (stored["game"], stored["seats"]) = (json!(game), json!(seats));
    serde_json::from_value(stored).map_err(invalid)
}

/// Refuses to replace anything but a finished game, or an earlier save of this one.
pub fn write(path: &Path, played: &Match) -> PyResult<()> {
    let mut file = SaveFile::hold(path).map_err(file_error)?;
    if let Some(found) = file.contents().map_err(file_error)?
        && found.game().ending().is_none()
        && !is_same_game(&found, played)
    {
        let path = path.display();
        return Err(PyFileExistsError::new_err(format!("{path}: {}", FileCause::Unfinished)));
    }
    file.write(played).map_err(file_error)
}

/// A script that is run again gives its game a new id. That counts as the same game if it has the
/// same players, fleets and shots as the one in the file, so that nothing is lost.
fn is_same_game(found: &Match, played: &Match) -> bool {
    let (before, now) = (found.game(), played.game());
    let is_played_again = before.rules() == now.rules()
        && before.reveal_layouts() == now.reveal_layouts()
        && now.history().starts_with(before.history())
        && Player::BOTH.iter().all(|&player| found.seat(player) == played.seat(player));
    found.id() == played.id() || is_played_again
}

pub fn file_error(error: FileError) -> PyErr {
    match error.cause() {
        FileCause::Missing => PyFileNotFoundError::new_err(error.to_string()),
        _ => PyOSError::new_err(error.to_string()),
    }
}
