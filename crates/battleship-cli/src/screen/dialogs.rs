//! What each window says.

use super::{
    action::Action,
    canvas::Button,
    playing,
    window::{Body, Window},
};
use crate::{ports::Ports, session::Session, wording};
use battleship_core::{HighScores, Rules};
use battleship_store::SavedGame;
use ratatui::crossterm::event::KeyCode;
use std::{fs, path::Path};

const WIDEST_NAME: usize = 19;

pub fn text(title: &str, text: String) -> Window {
    Window::plain(title, Body::Text(text))
}

pub fn rules(rules: &Rules) -> Window {
    let marks = "Marks: · not shot, ~ miss, X hit, a capital letter a hit on that ship, a small \
                 letter an unhit tile of it. [ ] is your aim, and > < the last shot.";
    text("Rules", format!("{}\n\n{marks}", wording::rules(rules)))
}

pub fn scores(ports: &Ports) -> Window {
    let table = HighScores::load(&*ports.scores)
        .map(|all| wording::score_table(&all, all.top().len(), None, WIDEST_NAME));
    text("High scores", table.unwrap_or_else(|error| format!("Warning: {error}")))
}

pub fn quit(session: Option<&Session>) -> Window {
    let fate = match session {
        Some(session) if session.saved_path().is_some() => "It is saved: Continue picks it up.",
        Some(session) if !session.game().history().is_empty() => "It could not be saved.",
        Some(_) => "No shot has been fired yet.",
        None => "It has not started yet.",
    };
    let buttons = vec![
        Button::new('y', "Quit", Action::Quit),
        Button::new('n', "Keep playing", Action::CloseWindow),
        Button::new('p', "Start panel", Action::NewGame),
    ];
    Window::new("Quit", Body::Text(format!("Leave this game? {fate}")), buttons)
}

pub fn hint() -> Window {
    let text = "A hint shows each tile's chance of holding a ship.\nA game with hints enters no high score.";
    let buttons = vec![
        Button::new('y', "Show the odds", Action::Hint),
        Button::new('n', "No hint", Action::CloseWindow),
    ];
    Window::new("Hint", Body::Text(text.into()), buttons)
}

/// How a game with points ended.
pub fn results(session: &Session) -> Window {
    let played = session.played();
    let last = played.game().history().last().map(|&shot| wording::shot(played, shot));
    let scores =
        wording::scores(played, played.game()).map(|scores| format!("Final score: {scores}."));
    let lines: Vec<_> = [last, scores, wording::standing(session)].into_iter().flatten().collect();
    let table = session
        .ranking()
        .map(|all| wording::score_table(all, all.top().len(), Some(played.id()), WIDEST_NAME));
    let buttons = vec![
        Button { key: KeyCode::Esc, label: "See the board", action: Action::CloseWindow },
        playing::rematch(),
        playing::new_game(),
        Button::new('q', "Quit", Action::Quit),
    ];
    let text = table.into_iter().fold(lines.join("\n"), |text, table| format!("{text}\n\n{table}"));
    Window::new(wording::result(played).unwrap_or_default(), Body::Text(text), buttons)
}

pub fn saved_games(games: &[SavedGame]) -> Window {
    let items =
        games.iter().map(|game| (wording::saved_game(game), Action::Resume(game.path().into())));
    Window::plain("Continue which game?", Body::List(items.collect()))
}

/// The folders and then the files of `folder`, without the hidden ones.
pub fn browser(folder: &Path) -> Window {
    let folder = folder.canonicalize().unwrap_or(folder.into());
    let entries = match fs::read_dir(&folder) {
        Ok(entries) => entries.flatten(),
        Err(error) => {
            return text("Cannot open the folder", format!("{}: {error}", wording::path(&folder)));
        }
    };
    let mut entries: Vec<_> = entries
        .map(|it| (!it.path().is_dir(), wording::path(it.file_name().as_ref()), it.path()))
        .collect();
    entries.retain(|(_, name, _)| !name.starts_with('.'));
    entries.sort_by_cached_key(|(is_file, name, _)| (*is_file, name.to_lowercase()));
    let parent = folder.parent().map(|parent| (false, "..".into(), parent.into()));
    let items = parent.into_iter().chain(entries).map(|(is_file, name, path)| match is_file {
        true => (name, Action::UseFile(path)),
        false => (name + "/", Action::Browse(Some(path))),
    });
    let name = wording::path(folder.file_name().map_or(&folder, Path::new));
    Window::plain(format!("Choose a layout file in {name}"), Body::List(items.collect()))
}
