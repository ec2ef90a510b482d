//! The saved game that a command takes when none is named.

use super::front_end::FrontEnd;
use crate::{
    failure::Failure,
    files,
    saved::{Purpose, Saved},
    typed,
    world::World,
};
use battleship_console as console;
use std::path::PathBuf;

/// How many saves piped play names.
const MOST_NAMED: usize = 5;

pub enum Pick {
    File(PathBuf),
    /// The full screen is to offer the choice.
    OnScreen,
    Nothing,
}

pub fn pick(
    named: Option<PathBuf>,
    purpose: Purpose,
    front_end: FrontEnd,
    world: &World,
) -> Result<Pick, Failure> {
    if let Some(file) = named {
        return Ok(Pick::File(file));
    }
    let Saved { games, has_running, warnings } = Saved::find(world, purpose);
    warnings.iter().for_each(|warning| console::complain(&format!("warning: {warning}")));
    match (&games[..], front_end) {
        ([], _) => Err(Failure::Refused(String::from(match purpose {
            Purpose::Replay => "there is no saved game",
            Purpose::Review => "there is no finished game to review",
            Purpose::Resume if has_running => "every unfinished game is in use in another terminal",
            Purpose::Resume => "there is no unfinished game to resume",
        }))),
        ([only], _) => Ok(Pick::File(only.path().into())),
        (_, FrontEnd::Screen) => Ok(Pick::OnScreen),
        (_, FrontEnd::Typed) => {
            let chosen =
                front_end.with_console(world, |console| typed::choose_game(console, games))?;
            Ok(chosen.map_or(Pick::Nothing, Pick::File))
        }
        ([latest, ..], FrontEnd::Piped) => {
            console::complain("Taking the latest of these. For another, name its file.");
            for game in games.iter().take(MOST_NAMED) {
                console::complain(&format!(
                    "  {}\n    {}",
                    files::saved_game(game),
                    files::path(game.path())
                ));
            }
            if games.len() > MOST_NAMED {
                console::complain(&format!("  and {} more", games.len() - MOST_NAMED));
            }
            Ok(Pick::File(latest.path().into()))
        }
    }
}
