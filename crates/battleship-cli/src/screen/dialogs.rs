//! What each window says.

use super::{
    action::Action,
    canvas::Button,
    playing,
    window::{Body, Window},
};
use crate::{
    files,
    world::{Table, World},
};
use battleship_app::{Phase, Viewer, words};
use battleship_core::Rules;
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
    text("Rules", format!("{}\n\n{marks}", words::rules(rules)))
}

pub fn scores(world: &World) -> Window {
    let table =
        world.high_scores().map(|all| words::score_table(&all, all.top().len(), None, WIDEST_NAME));
    text("High scores", table.unwrap_or_else(|error| format!("Warning: {error}")))
}

pub fn quit(table: &Table) -> Window {
    let fate = match table.phase() {
        Phase::Placing => "It has not started yet.",
        _ if table.saves().saved_path().is_some() => "It is saved: Continue picks it up.",
        _ if table.picture(Viewer::Spectator).shots().is_empty() => "No shot has been fired yet.",
        _ => "It could not be saved.",
    };
    let mut buttons = vec![
        Button::new('y', "Quit", Action::Quit),
        Button::new('n', "Keep playing", Action::CloseWindow),
        Button::new('p', "Start panel", Action::NewGame),
    ];
    buttons.extend(
        (table.phase() == Phase::Playing).then(|| Button::new('r', "Resign", Action::AskToResign)),
    );
    Window::new("Quit", Body::Text(format!("Leave this game? {fate}")), buttons)
}

pub fn resign(name: &str) -> Window {
    let buttons = vec![
        Button::new('n', "Keep playing", Action::CloseWindow),
        Button::new('y', "Resign", Action::Resign),
    ];
    Window::new("Resign", Body::Text(format!("{name}, give this game up? That ends it.")), buttons)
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
pub fn results(table: &Table) -> Window {
    let picture = table.picture(Viewer::Spectator);
    let last = picture.shots().last().map(|&shot| words::shot(&picture, shot));
    let scores = words::scores(&picture).map(|scores| format!("Final score: {scores}."));
    let standing = table.standing().map(|it| it.to_string());
    let lines: Vec<_> = [last, scores, standing].into_iter().flatten().collect();
    let table = table
        .ranking()
        .map(|all| words::score_table(all, all.top().len(), table.id(), WIDEST_NAME));
    let buttons = vec![
        Button { key: KeyCode::Esc, label: "See the board", action: Action::CloseWindow },
        playing::rematch(),
        playing::new_game(),
        Button::new('q', "Quit", Action::Quit),
    ];
    let text = table.into_iter().fold(lines.join("\n"), |text, table| format!("{text}\n\n{table}"));
    Window::new(words::result(&picture).unwrap_or_default(), Body::Text(text), buttons)
}

pub fn saved_games(games: &[SavedGame]) -> Window {
    let items =
        games.iter().map(|game| (files::saved_game(game), Action::Resume(game.path().into())));
    Window::plain("Continue which game?", Body::List(items.collect()))
}

/// The folders and then the files of `folder`, without the hidden ones.
pub fn browser(folder: &Path) -> Window {
    let folder = folder.canonicalize().unwrap_or(folder.into());
    let entries = match fs::read_dir(&folder) {
        Ok(entries) => entries.flatten(),
        Err(error) => {
            return text("Cannot open the folder", format!("{}: {error}", files::path(&folder)));
        }
    };
    let mut entries: Vec<_> = entries
        .map(|it| (!it.path().is_dir(), files::path(it.file_name().as_ref()), it.path()))
        .collect();
    entries.retain(|(_, name, _)| !name.starts_with('.'));
    entries.sort_by_cached_key(|(is_file, name, _)| (*is_file, name.to_lowercase()));
    let parent = folder.parent().map(|parent| (false, "..".into(), parent.into()));
    let items = parent.into_iter().chain(entries).map(|(is_file, name, path)| match is_file {
        true => (name, Action::UseFile(path)),
        false => (name + "/", Action::Browse(Some(path))),
    });
    let name = files::path(folder.file_name().map_or(&folder, Path::new));
    Window::plain(format!("Choose a layout file in {name}"), Body::List(items.collect()))
}
