//! What each window says.

use super::{
    action::Action,
    canvas::Button,
    window::{Body, Window},
};
use crate::rules_text::rules_text;
use crate::{files, review_text::review_text, saved::Purpose, table::Table, world::World};
use battleship_app::{Phase, Progress, Review, Viewer, words};
use battleship_core::{GameId, HighScores, Rules, Size};
use battleship_store::SavedGame;
use std::{fs, path::Path};

/// The width of a table of high scores without its names.
const TABLE_WIDTH: usize = 44;

pub fn text(title: &str, text: String) -> Window {
    Window::plain(title, Body::Text(text))
}

pub fn rules(rules: &Rules) -> Window {
    let marks = "Marks: · not shot, - known water, ~ miss, X hit, a capital letter a hit on that ship, a small \
                 letter an unhit tile of it. [ ] is your aim, and > < the last turn.";
    text("Rules", format!("{}\n\n{marks}", rules_text(rules)))
}

fn score_table(ranking: &HighScores, new: Option<GameId>, width: usize) -> String {
    words::high_scores(ranking, ranking.top().len(), new, width.saturating_sub(TABLE_WIDTH).min(19))
}

/// Those on boards of `size`, or else all. A button goes through the sizes that have any.
pub fn scores(world: &World, size: Option<Size>) -> Window {
    let all = match world.high_scores(None) {
        Ok(all) => all,
        Err(error) => return text("High scores", format!("Warning: {error}")),
    };
    let mut sizes: Vec<Size> = all.all().iter().map(|entry| entry.size()).collect();
    sizes.sort_by_key(|size| (size.area(), size.rows()));
    sizes.dedup();
    let next = sizes.iter().position(|&it| Some(it) == size).map_or(0, |now| now + 1);
    let narrow = Button::new('b', "Board size", Action::Scores(sizes.get(next).copied()));
    let buttons = [Button::close("Close")].into_iter().chain((!sizes.is_empty()).then_some(narrow));
    let shown = size.map(|size| all.of_size(size)).unwrap_or(all);
    let title = size.map_or("High scores".into(), |size| format!("High scores on {size}"));
    Window::new(
        title,
        Body::Fitted(Box::new(move |width| score_table(&shown, None, width))),
        buttons.collect(),
    )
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

/// How the game ended.
pub fn results(table: &Table) -> Window {
    let picture = table.picture(Viewer::Spectator);
    let last = picture.shots().last().map(|&shot| words::shot(&picture, shot));
    let scores = words::points(&picture).map(|scores| format!("Final score: {scores}."));
    let players = picture.rules().mode().players().iter();
    let accuracy = Vec::from_iter(players.map(|&player| words::accuracy(&picture, player)));
    let standing = table.standing().map(|it| it.to_string());
    let lines = [last, scores, Some(accuracy.join("\n")), Some(words::series(&picture)), standing];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
    let (ranking, id) = (table.ranking().cloned(), table.id());
    let body = move |width| match &ranking {
        Some(ranking) => format!("{text}\n\n{}", score_table(ranking, id, width)),
        None => text.clone(),
    };
    let mut buttons =
        vec![Button::close("Board"), Button::rematch(), Button::new('p', "Replay", Action::Replay)];
    if table.finished_match().is_some_and(|played| Review::check(played).is_ok()) {
        buttons.push(Button::new('v', "Review", Action::Review));
    }
    buttons.extend([Button::new_game(), Button::new('q', "Quit", Action::Quit)]);
    Window::new(words::result(&picture).unwrap_or_default(), Body::Fitted(Box::new(body)), buttons)
}

pub fn reviewing(progress: Option<Progress>) -> Window {
    const BAR: usize = 30;
    let done = progress.map_or(0, |it| BAR * it.done() / it.total().max(1));
    text(
        "Review",
        format!(
            "Working out the odds of every shot…\n{}{}",
            "█".repeat(done),
            "░".repeat(BAR - done)
        ),
    )
}

pub fn review(review: Review) -> Window {
    Window::plain("Review", Body::Fitted(Box::new(move |width| review_text(&review, width))))
}

pub fn saved_games(purpose: Purpose, games: Vec<SavedGame>) -> Window {
    let items = games
        .into_iter()
        .map(|game| (files::saved_game(&game), Action::Open(purpose, game.into())));
    let title = match purpose {
        Purpose::Resume => "Continue which game?",
        Purpose::Replay | Purpose::Review => "Replay which game?",
    };
    let buttons = vec![Button::close("Close"), Button::new('d', "Delete", Action::DeleteSelected)];
    Window::new(title, Body::List(items.collect()), buttons)
}

pub fn delete(purpose: Purpose, game: Box<SavedGame>) -> Window {
    let text = format!(
        "Delete this game for good?\n{}\n{}",
        files::saved_game(&game),
        files::path(game.path())
    );
    let buttons = vec![
        Button::new('n', "Keep it", Action::CloseWindow),
        Button::new('y', "Delete", Action::Delete(purpose, game)),
    ];
    Window::new("Delete", Body::Text(text), buttons)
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
