//! Shots, refusals and results in words.

use super::grammar::{counted, sentence};
use crate::picture::{Legend, Picture};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Firing, LayoutFault, Outcome, Player, Refusal, Rules, Salvo, Shot};

pub(crate) const CALLED_OFF: &str = "the game was called off";

/// What a shot did, in a word or three.
pub fn outcome(rules: &Rules, outcome: Outcome) -> String {
    let legend = Legend::new(rules.fleet());
    match (outcome, outcome.ship().map(|ship| legend.label(ship))) {
        (Outcome::Sunk(_), Some(ship)) => format!("sank the {ship}"),
        (_, Some(ship)) => format!("hit the {ship}"),
        (_, None) => outcome.to_string(),
    }
}

/// `Ada fired at 3*2: hit the Carrier, +20 points.`
pub fn shot(picture: &Picture, shot: Shot) -> String {
    let (rules, name) = (picture.rules(), picture.name(shot.player()));
    let (tile, outcome) = (picture.notation().tile(shot.tile()), outcome(rules, shot.outcome()));
    let points = match shot.points().get() {
        0 => String::new(),
        points => format!(", +{}", counted(points as usize, "point")),
    };
    format!("{name} fired at {tile}: {outcome}{points}.")
}

/// The whole last turn of `player` in short, with what matters most first:
/// `sank Destroyer B3; hit A2 A3; missed C4`.
pub fn last_turn(picture: &Picture, player: Player) -> Option<String> {
    let (rules, shots) = (picture.rules(), picture.last_turn(player));
    let mut outcomes: Vec<Outcome> = Vec::new();
    for shot in shots {
        outcomes.extend(Some(shot.outcome()).filter(|it| !outcomes.contains(it)));
    }
    outcomes.sort_by_key(|it| (!matches!(it, Outcome::Sunk(_)), !it.is_hit()));
    let part = |&answer: &Outcome| {
        let alike = shots.iter().filter(|shot| shot.outcome() == answer);
        let tiles: Vec<_> = alike.map(|shot| picture.notation().tile(shot.tile())).collect();
        let what = if answer.is_hit() { outcome(rules, answer) } else { "missed".into() };
        format!("{} {}", what.replacen(" the ", " ", 1), tiles.join(" "))
    };
    let parts: Vec<_> = outcomes.iter().map(part).collect();
    let points = match shots.iter().map(|shot| shot.points().get()).sum::<u32>() {
        0 => String::new(),
        points => format!("; +{points}"),
    };
    (!parts.is_empty()).then(|| parts.join("; ") + &points)
}

/// Why a move was not taken: `B7 has already been shot.`
pub fn refusal(picture: &Picture, refusal: Refusal) -> String {
    sentence(refused_move(picture, refusal))
}

pub(crate) fn refused_move(picture: &Picture, refusal: Refusal) -> String {
    let written = |tile| picture.notation().tile(tile);
    match refusal {
        Refusal::AlreadyShot(tile) => format!("{} has already been shot", written(tile)),
        Refusal::Island(tile) => format!("{} is an island", written(tile)),
        Refusal::NamedTwice(tile) => format!("{} is named twice", written(tile)),
        Refusal::OffBoard(tile, size) => format!("{} is outside the {size} board", written(tile)),
        Refusal::OutOfTurn(player) => format!("it is not {}'s turn", picture.name(player)),
        other => other.to_string(),
    }
}

/// Why a click on `tile`, as it is written, did nothing: `B7 must be water, so no shot was spent.`
pub fn known_water(tile: &str) -> String {
    format!("{tile} must be water, so no shot was spent.")
}

/// Why a ship may not go somewhere, without the layout file's notation.
pub(crate) fn misplacement(fault: &LayoutFault) -> String {
    let clash = |ship: &str, verb: &str, other: &str| {
        format!("the {ship} would {verb} {} {other}", if ship == other { "another" } else { "the" })
    };
    match fault {
        LayoutFault::Overlap { ship, other, .. } => clash(ship, "overlap", other),
        LayoutFault::Touch { ship, other, .. } => clash(ship, "touch", other),
        LayoutFault::OnIsland { ship, .. } => format!("the {ship} would lie on an island"),
        LayoutFault::OffBoard { ship, .. } => format!("the {ship} would stick out of the board"),
        other => other.to_string(),
    }
}

/// `Ada's turn`, without a stop, while shots are being fired.
pub fn turn(picture: &Picture) -> Option<String> {
    Some(turn_of(&format!("{}'s", picture.name(picture.turn()?)), picture))
}

/// The present turn, as that of `whose`.
pub(crate) fn turn_of(whose: &str, picture: &Picture) -> String {
    match picture.rules().salvo() {
        Salvo::Off => format!("{whose} turn"),
        _ if picture.rules().firing() == Firing::Volley => {
            format!("{whose} turn, a volley of {}", picture.tiles_due())
        }
        _ => format!("{whose} turn, {} left", counted(picture.shots_left().into(), "shot")),
    }
}

/// What the game waits for, in any phase: `Waiting for Bo to place ships`, or the [`turn`], both
/// without a stop; or else the [`result`].
pub fn status(picture: &Picture) -> String {
    if let Some(playing) = turn(picture).or_else(|| result(picture)) {
        return playing;
    }
    if picture.vacancy().is_some() {
        return "Waiting for a friend to join".into();
    }
    let names = Vec::from_iter(picture.to_place().iter().map(|&player| picture.name(player)));
    format!("Waiting for {} to place ships", names.join(" and "))
}

/// `Ada has 40, Bo has 0`, without a stop, in a game with points.
pub fn points(picture: &Picture) -> Option<String> {
    let points = picture.points()?;
    Some(Player::BOTH.map(|it| format!("{} has {}", picture.name(it), points[it])).join(", "))
}

/// How the game ended, if it has.
pub fn result(picture: &Picture) -> Option<String> {
    if picture.is_called_off() {
        return Some(sentence(CALLED_OFF));
    }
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

/// `Ada: 40 shots, 17 hits, 43% accuracy.`
pub fn accuracy(picture: &Picture, player: Player) -> String {
    let own = picture.shots().iter().filter(|shot| shot.player() == player);
    let (shots, hits) = (own.clone().count(), own.filter(|shot| shot.outcome().is_hit()).count());
    let name = picture.name(player);
    match (200 * hits + shots).checked_div(2 * shots) {
        Some(percent) => {
            format!(
                "{name}: {}, {}, {percent}% accuracy.",
                counted(shots, "shot"),
                counted(hits, "hit")
            )
        }
        None => format!("{name}: no shots."),
    }
}

/// The running score over rematches: `Games won: Ada 2, Bo 1.`, or alone `Games won: 2 of 3.`
pub fn series(picture: &Picture) -> String {
    let series = picture.series();
    if let [alone] = picture.rules().mode().players() {
        return format!("Games won: {} of {}.", series.wins(*alone), series.games());
    }
    let wins =
        Player::BOTH.map(|it| format!("{} {}", picture.name(it), series.wins(it))).join(", ");
    match series.ties() {
        0 => format!("Games won: {wins}."),
        ties => format!("Games won: {wins}, and {}.", counted(ties as usize, "tie")),
    }
}
