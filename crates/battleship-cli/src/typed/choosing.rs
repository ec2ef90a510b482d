//! Choosing among saved games by typing.

use super::{
    console::{Console, is_quit, numbered},
    playing::play,
};
use crate::{failure::Failure, files};
use battleship_store::SavedGame;

/// Asks which of several unfinished games to go on with, and plays it.
pub fn choose_game(console: &mut Console<'_>, games: &[SavedGame]) -> Result<(), Failure> {
    for (number, game) in (1..).zip(games) {
        console.say(format_args!("{number:3}  {}", files::saved_game(game)))?;
    }
    while let Some(line) = console.read("Which game? A number, Enter for the latest, or quit")? {
        if is_quit(&line) {
            break;
        }
        let chosen = if line.is_empty() { games.first() } else { numbered(games, &line) };
        match chosen.map(|game| console.world.resume(game.path())) {
            Some(Ok(table)) => return play(console, table),
            Some(Err(failure)) => console.say(failure.report())?,
            None => console.say("There is no such game.")?,
        }
    }
    Ok(())
}
