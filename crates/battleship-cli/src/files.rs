//! What the command says about files. All of it is printable.

use crate::failure::Failure;
use battleship_app::{Phase, Table, Warning, words};
use battleship_core::{Player, printable};
use battleship_store::{Autosave, SavedGame};
use std::path::Path;

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// A command on `file`, quoted so that it can be pasted into a shell.
fn command(name: &str, file: &Path) -> String {
    let (file, is_plain) = (path(file), |c: char| c.is_alphanumeric() || "/\\._-:".contains(c));
    if file.chars().all(is_plain) {
        format!("battleship {name} {file}")
    } else {
        format!("battleship {name} '{}'", file.replace('\'', r"'\''"))
    }
}

/// What went wrong since the last call, with the way to mend it.
pub fn take_warnings(table: &mut Table<Autosave>) -> Vec<String> {
    let warnings = table.take_warnings().into_iter();
    let told = warnings.map(|warning| match (warning, table.saves().saved_path()) {
        (Warning::WinKeptOut(error), Some(file)) => {
            format!(
                "{error}. Once that is mended, enter this win with: {}",
                command("resume", file)
            )
        }
        (warning, _) => warning.to_string(),
    });
    told.collect()
}

/// How to come back to the game, if it is saved.
pub fn farewell(table: &Table<Autosave>) -> Option<String> {
    let file = table.saves().saved_path()?;
    Some(match (table.phase(), table.saves().chosen_path()) {
        (Phase::Placing, _) => return None,
        (Phase::Over, _) => format!("Watch it again with: {}", command("replay", file)),
        (Phase::Playing, Some(_)) => format!("Saved. Go on with: {}", command("resume", file)),
        (Phase::Playing, None) => "Saved. Go on with: battleship resume".into(),
    })
}

/// Fails if the file that the user named does not hold the game.
pub fn require_saved(table: &Table<Autosave>) -> Result<(), Failure> {
    match (table.saves().chosen_path(), table.saves().saved_path()) {
        (Some(file), None) if table.phase() != Phase::Placing => {
            Err(Failure::Refused(format!("{}: the last shots were not saved", path(file))))
        }
        _ => Ok(()),
    }
}

/// One line that tells a saved game from the others.
pub fn saved_game(saved: &SavedGame) -> String {
    let (played, game) = (saved.played(), saved.played().game());
    let [first, second] =
        Player::BOTH.map(|player| words::fit(&played.seat(player).name().to_string(), 17));
    let time = jiff::ZonedDateTime::try_from(saved.saved_at());
    let time = time.map_or(String::new(), |time| time.strftime("%b %d %H:%M  ").to_string());
    let (rules, shots) = (words::game(game.rules()), game.history().len());
    let state = if game.ending().is_some() { ", over" } else { "" };
    format!("{time}{first} v {second}, {rules}, {}{state}", words::counted(shots, "shot"))
}
