//! Choosing among saved games by typing.

use super::{
    Console,
    console::{is_quit, numbered},
    play,
};
use crate::{failure::Failure, session::Session, wording};
use battleship_store::SavedGame;

/// Asks which of several unfinished games to go on with, and plays it.
pub fn choose_game(console: &mut Console<'_>, games: &[SavedGame]) -> Result<(), Failure> {
    for (number, game) in (1..).zip(games) {
        console.say(format_args!("{number:3}  {}", wording::saved_game(game)))?;
    }
    while let Some(line) = console.read("Which game? A number, Enter for the latest, or quit")? {
        if is_quit(&line) {
            break;
        }
        let chosen = if line.is_empty() { games.first() } else { numbered(games, &line) };
        match chosen.map(|game| Session::resume(game.path(), console.ports)) {
            Some(Ok(session)) => return play(console, session),
            Some(Err(failure)) => console.say(failure.report())?,
            None => console.say("There is no such game.")?,
        }
    }
    Ok(())
}
