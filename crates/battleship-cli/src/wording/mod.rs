//! Every sentence that typed and full-screen play share. All of it is printable.

mod rules;
mod table;

pub use rules::{points_line, rules, salvo, variants};
pub use table::{fit, pad, score_table};

use crate::session::Session;
use battleship_bots::Odds;
use battleship_core::{
    Ending, Game, LayoutFault, Match, Mode, Notation, Outcome, Player, Refusal, Rules, Shot, Turn,
    printable,
};
use battleship_store::SavedGame;
use std::path::Path;

pub fn notation(rules: &Rules) -> Notation {
    if rules.mode() == Mode::Classic { Notation::Lettered } else { Notation::Numbered }
}

/// `1 shot`, `2 shots`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `text` as a sentence.
pub fn sentence(text: impl ToString) -> String {
    capitalised(text) + "."
}

/// What a shot did, in a word or two.
pub fn outcome(rules: &Rules, outcome: Outcome) -> String {
    match (outcome, outcome.ship().and_then(|ship| rules.fleet().ship(ship))) {
        (Outcome::Sunk(_), Some(ship)) => format!("sank the {ship}"),
        (_, Some(ship)) => format!("hit the {ship}"),
        (_, None) => outcome.to_string(),
    }
}

pub fn shot(played: &Match, shot: Shot) -> String {
    let (rules, name) = (played.game().rules(), played.seat(shot.player()).name());
    let (tile, outcome) = (notation(rules).tile(shot.tile()), outcome(rules, shot.outcome()));
    let points = match shot.points().get() {
        0 => String::new(),
        points => format!(", +{points} points"),
    };
    format!("{name} fired at {tile}: {outcome}{points}.")
}

pub fn refusal(rules: &Rules, refusal: Refusal) -> String {
    match refusal {
        Refusal::AlreadyShot(tile) => {
            format!("{} has already been shot.", notation(rules).tile(tile))
        }
        other => sentence(other),
    }
}

/// Why a ship may not go somewhere, without the layout file's notation.
pub fn misplacement(fault: &LayoutFault) -> String {
    match fault {
        LayoutFault::Overlap { ship, other, .. } => {
            format!("The {ship} would overlap the {other}.")
        }
        LayoutFault::Touch { ship, other, .. } => format!("The {ship} would touch the {other}."),
        LayoutFault::OffBoard { ship, .. } => format!("The {ship} would stick out of the board."),
        other => sentence(other),
    }
}

pub fn turn(played: &Match, turn: Turn) -> String {
    let name = played.seat(turn.player()).name();
    match played.game().rules().salvo() {
        battleship_core::Salvo::Off => format!("{name}'s turn"),
        _ => format!("{name}'s turn, {} left", counted(turn.shots_left().into(), "shot")),
    }
}

/// Both scores as they stand in `game`, if it has points.
pub fn scores(played: &Match, game: &Game) -> Option<String> {
    let score = |player| format!("{} has {}", played.seat(player).name(), game.score(player));
    game.rules().scoring().map(|_| Player::BOTH.map(score).join(", "))
}

pub fn result(played: &Match) -> Option<String> {
    let game = played.game();
    Some(match game.ending()?.winner() {
        None => format!("It's a tie, at {} points each!", game.score(Player::First)),
        Some(winner) => {
            let name = played.seat(winner).name();
            let (more, fewer) = (game.score(winner), game.score(winner.other()));
            match game.rules().scoring() {
                Some(_) => format!("{name} wins, {more} points to {fewer}!"),
                None => format!(
                    "{name} wins in {}!",
                    counted(game.view(winner).target().shots().count(), "shot")
                ),
            }
        }
    })
}

/// Where a finished game stands in the high scores, or why it does not.
pub fn standing(session: &Session) -> Option<String> {
    let played = session.played();
    Some(match session.ranking()?.rank(played.id()) {
        Some(rank) => format!("That is number {rank} in the high scores."),
        None if played.is_hinted() => "A game with hints enters no high score.".into(),
        None if played.game().ending() == Some(Ending::Tie) => "A tie enters no high score.".into(),
        None => "The computer's wins enter no high score.".into(),
    })
}

pub fn layout_count(odds: &Odds) -> String {
    let noun = if odds.layouts().exact() == Some(1) { "layout" } else { "layouts" };
    format!("{} {noun} ({})", odds.layouts(), if odds.is_exact() { "exact" } else { "an estimate" })
}

/// A chance in whole percent. Only what is certain shows as 0 or 100.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 => "99".into(),
        rounded => rounded.to_string(),
    }
}

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// A command on `file`, quoted so that it can be pasted into a shell.
pub fn command(name: &str, file: &Path) -> String {
    let (file, is_plain) = (path(file), |c: char| c.is_alphanumeric() || "/\\._-:".contains(c));
    if file.chars().all(is_plain) {
        format!("battleship {name} {file}")
    } else {
        format!("battleship {name} '{}'", file.replace('\'', r"'\''"))
    }
}

/// How to come back to the game, if it is saved.
pub fn farewell(session: &Session) -> Option<String> {
    let file = session.saved_path()?;
    Some(match (session.game().ending(), session.chosen_path()) {
        (Some(_), _) => format!("Watch it again with: {}", command("replay", file)),
        (None, Some(_)) => format!("Saved. Go on with: {}", command("resume", file)),
        (None, None) => "Saved. Go on with: battleship resume".into(),
    })
}

/// One line that tells a saved game from the others.
pub fn saved_game(saved: &SavedGame) -> String {
    let (played, game) = (saved.played(), saved.played().game());
    let [first, second] =
        Player::BOTH.map(|player| fit(&played.seat(player).name().to_string(), 17));
    let time = jiff::ZonedDateTime::try_from(saved.saved_at());
    let time = time.map_or(String::new(), |time| time.strftime("%b %d %H:%M  ").to_string());
    let (mode, size, shots) = (game.rules().mode(), game.rules().size(), game.history().len());
    format!("{time}{first} v {second}, {mode} {size}, {}", counted(shots, "shot"))
}
