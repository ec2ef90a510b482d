//! Choosing among saved games by typing.

use super::console::{Console, is_quit, numbered};
use crate::files;
use battleship_store::SavedGame;
use std::{io, path::PathBuf};

const PROMPT: &str = "Which game? A number, Enter for the latest, delete and a number, or quit";

/// Asks which of `games` to take. `None` means quit.
pub fn choose_game(
    console: &mut Console<'_>,
    games: Vec<SavedGame>,
) -> io::Result<Option<PathBuf>> {
    for (number, game) in (1..).zip(&games) {
        console.say(format_args!("{number:3}  {}", files::saved_game(game)))?;
    }
    // A deleted game leaves a gap, so that the numbers on the screen stay true.
    let mut games: Vec<_> = games.into_iter().map(Some).collect();
    while let Some(line) = console.read(PROMPT)?.filter(|line| !is_quit(line)) {
        let line = line.to_lowercase();
        let doomed = line.strip_prefix("delete").map(str::trim);
        let chosen = match doomed.unwrap_or(&line) {
            "" if doomed.is_none() => games.iter().flatten().next(),
            number => numbered(&games, number).and_then(Option::as_ref),
        };
        match chosen.cloned() {
            None => console.say("There is no such game.")?,
            Some(game) if doomed.is_none() => return Ok(Some(game.path().into())),
            Some(game) => match console.world.data.saves().delete(&game) {
                Ok(()) => {
                    console.say(format_args!("Deleted: {}", files::saved_game(&game)))?;
                    games.iter_mut().for_each(|it| *it = it.take().filter(|it| *it != game));
                }
                Err(error) => console.say(error.report())?,
            },
        }
    }
    Ok(None)
}
