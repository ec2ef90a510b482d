//! Shots, refusals and results in words.

use super::grammar::{counted, sentence};
use crate::picture::Picture;
use alloc::{
    format,
    string::{String, ToString},
};
use battleship_core::{LayoutFault, Mode, Notation, Outcome, Player, Refusal, Rules, Salvo, Shot};

/// How tiles are written in this game.
pub fn notation(rules: &Rules) -> Notation {
    if rules.mode() == Mode::Classic { Notation::Lettered } else { Notation::Numbered }
}

/// What a shot did, in a word or three.
pub fn outcome(rules: &Rules, outcome: Outcome) -> String {
    match (outcome, outcome.ship().and_then(|ship| rules.fleet().ship(ship))) {
        (Outcome::Sunk(_), Some(ship)) => format!("sank the {ship}"),
        (_, Some(ship)) => format!("hit the {ship}"),
        (_, None) => outcome.to_string(),
    }
}

/// `Ada fired at 3*2: hit the Carrier, +20 points.`
pub fn shot(picture: &Picture, shot: Shot) -> String {
    let (rules, name) = (picture.rules(), picture.name(shot.player()));
    let (tile, outcome) = (notation(rules).tile(shot.tile()), outcome(rules, shot.outcome()));
    let points = match shot.points().get() {
        0 => String::new(),
        points => format!(", +{}", counted(points as usize, "point")),
    };
    format!("{name} fired at {tile}: {outcome}{points}.")
}

pub(crate) fn refusal(picture: &Picture, refusal: Refusal) -> String {
    let written = |tile| notation(picture.rules()).tile(tile);
    match refusal {
        Refusal::AlreadyShot(tile) => format!("{} has already been shot.", written(tile)),
        Refusal::OffBoard(tile, size) => format!("{} is outside the {size} board.", written(tile)),
        Refusal::OutOfTurn(player) => format!("It is not {}'s turn.", picture.name(player)),
        other => sentence(other),
    }
}

/// Why a ship may not go somewhere, without the layout file's notation.
pub(crate) fn misplacement(fault: &LayoutFault) -> String {
    match fault {
        LayoutFault::Overlap { ship, other, .. } => {
            format!("The {ship} would overlap the {other}.")
        }
        LayoutFault::Touch { ship, other, .. } => format!("The {ship} would touch the {other}."),
        LayoutFault::OffBoard { ship, .. } => format!("The {ship} would stick out of the board."),
        other => sentence(other),
    }
}

/// Whose turn it is, while shots are being fired.
pub fn turn(picture: &Picture) -> Option<String> {
    let name = picture.name(picture.turn()?);
    Some(match picture.rules().salvo() {
        Salvo::Off => format!("{name}'s turn"),
        _ => format!("{name}'s turn, {} left", counted(picture.shots_left().into(), "shot")),
    })
}

/// Both scores, in a game with points.
pub fn scores(picture: &Picture) -> Option<String> {
    let points = picture.points()?;
    Some(Player::BOTH.map(|it| format!("{} has {}", picture.name(it), points[it])).join(", "))
}

/// How the game ended, if it has.
pub fn result(picture: &Picture) -> Option<String> {
    let (ending, name) = (picture.ending()?, |player| picture.name(player));
    Some(match (ending.forfeit(), ending.winner(), picture.points()) {
        (Some((loser, how)), Some(winner), _) => {
            format!("{} {how}. {} wins!", name(loser), name(winner))
        }
        (Some((loser, how)), None, _) => format!("{} {how}.", name(loser)),
        (None, None, points) => {
            format!("It's a tie, at {} points each!", points.unwrap_or_default()[Player::First])
        }
        (None, Some(winner), Some(points)) => {
            let (more, fewer) = (points[winner], points[winner.other()]);
            format!("{} wins, {more} points to {fewer}!", name(winner))
        }
        (None, Some(winner), None) => {
            let shots = picture.shots().iter().filter(|shot| shot.player() == winner).count();
            format!("{} wins in {}!", name(winner), counted(shots, "shot"))
        }
    })
}
