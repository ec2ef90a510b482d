//! Which ship an answer can mean.

use super::{
    notes::{Entry, Said},
    told::Answer,
};
use crate::{
    picture::{Legend, name_key},
    words,
};
use alloc::{format, string::String, vec::Vec};
use battleship_bots::Possibility;
use battleship_core::{Disclosure, Outcome, Ship, ShipId, Tile, View};

/// The ships of the fleet that `name` fits: by its name, its label, its length or how it starts.
pub(super) fn called<'a>(view: &'a View<'_>, name: &str) -> Vec<&'a Ship> {
    let (fleet, legend) = (view.rules().fleet(), Legend::new(view.rules().fleet()));
    let (name, ships) = (name_key(name), || fleet.ships().iter());
    let is_it = |ship: &&Ship| {
        [ship.name(), legend.label(ship.id()), &with_length(ship)].map(name_key).contains(&name)
            || name.parse() == Ok(ship.length())
    };
    match ships().any(|ship| is_it(&ship)) {
        true => ships().filter(is_it).collect(),
        false => ships().filter(|ship| name_key(ship.name()).starts_with(&name)).collect(),
    }
}

pub(super) fn with_length(ship: &Ship) -> String {
    format!("{ship} ({})", words::counted(ship.length().into(), "tile"))
}

/// The outcomes that `said` can stand for by the rules, whether or not a layout explains them. Ships
/// that nothing tells apart give one between them.
pub(super) fn options(view: &View<'_>, said: &Said) -> Vec<Outcome> {
    let (board, fleet, sinks) = (view.target(), view.rules().fleet(), said.answer == Answer::Sunk);
    let outcome = |ship: &Ship| view.rules().disclosure().outcome(ship.id(), u8::from(!sinks));
    if said.answer == Answer::Miss {
        return [Outcome::Miss].into();
    } else if outcome(&fleet.ships()[0]).ship().is_none() {
        return [Outcome::Hit(None)].into();
    }
    // An earlier sinking may have been put down to the named ship, in place of its twin.
    let wrecks = said
        .ships
        .iter()
        .filter(|&&id| sinks && board.is_sunk(id))
        .filter_map(|&id| fleet.ship(id));
    let stands_in = |ship: &&Ship| wrecks.clone().any(|wreck| could_be_mistaken(view, wreck, ship));
    let named = board.afloat().filter(|ship| said.allows(ship.id()));
    let mut ships: Vec<&Ship> = Vec::new();
    for ship in named.chain(board.afloat().filter(stands_in)) {
        let is_alike = |other: &&Ship| {
            are_untouched_twins(view, ship, other) && (sinks || ship.name() == other.name())
        };
        if !ships.iter().any(is_alike) {
            ships.push(ship);
        }
    }
    ships.into_iter().map(outcome).collect()
}

/// Those of the [`options`] that some layout explains.
pub(super) fn readings(view: &View<'_>, tile: Tile, said: &Said) -> Vec<Outcome> {
    let mut outcomes = options(view, said);
    outcomes.retain(|&outcome| {
        let mut after = view.clone();
        after.observe(tile, outcome).is_ok() && Possibility::of(&after) != Possibility::Impossible
    });
    outcomes
}

fn are_untouched_twins(view: &View<'_>, one: &Ship, other: &Ship) -> bool {
    one.length() == other.length()
        && [one, other].iter().all(|ship| view.target().damage(ship.id()) == 0)
}

/// Whether nothing but its sinking named `wreck`, which could as well have been `afloat`.
fn could_be_mistaken(view: &View<'_>, wreck: &Ship, afloat: &Ship) -> bool {
    wreck.length() == afloat.length()
        && (wreck.length() == 1 || view.rules().disclosure() != Disclosure::Ships)
}

/// The earlier answers whose sunk ship was a guess, and could as well have been `afloat`: the index
/// of each, and that ship.
pub(super) fn guesses<'a>(
    view: &'a View<'_>,
    answers: &'a [Entry],
    afloat: &'a Ship,
) -> impl Iterator<Item = (usize, ShipId)> {
    answers.iter().enumerate().filter_map(move |(at, entry)| {
        let Outcome::Sunk(wreck) = entry.outcome else { return None };
        let is_guess = entry.said.allows(afloat.id())
            && could_be_mistaken(view, view.rules().fleet().ship(wreck)?, afloat);
        is_guess.then_some((at, wreck))
    })
}

/// What a person may have been told for one of `outcomes`, each in the fewest words that [`called`]
/// tells from the others.
pub(super) fn names(
    view: &View<'_>,
    answers: &[Entry],
    said: &Said,
    outcomes: &[Outcome],
) -> Vec<String> {
    let fleet = view.rules().fleet();
    let mut ships: Vec<&Ship> = Vec::new();
    for meant in outcomes.iter().filter_map(|outcome| fleet.ship(outcome.ship()?)) {
        let mut alike = Vec::from([meant]);
        if said.answer == Answer::Sunk {
            let twins =
                view.target().afloat().filter(|ship| are_untouched_twins(view, meant, ship));
            for twin in twins {
                alike.push(twin);
                alike.extend(
                    guesses(view, answers, twin).filter_map(|(_, wreck)| fleet.ship(wreck)),
                );
            }
        }
        if alike.iter().any(|ship| said.allows(ship.id())) {
            alike.retain(|ship| said.allows(ship.id()));
        }
        let first = ships.len();
        for ship in alike {
            if ships[first..].iter().all(|other| other.name() != ship.name()) {
                ships.push(ship);
            }
        }
    }
    ships.sort_by_cached_key(|ship| ship.id());
    let legend = Legend::new(fleet);
    let name = |ship: &&Ship| {
        let namesakes =
            |ships: &[&Ship]| ships.iter().filter(|other| other.name() == ship.name()).count();
        let as_long =
            Vec::from_iter(ships.iter().copied().filter(|other| other.length() == ship.length()));
        match (namesakes(&ships), namesakes(&as_long)) {
            (1, _) => ship.name().into(),
            (_, 1) => with_length(ship),
            _ => legend.label(ship.id()).into(),
        }
    };
    ships.iter().map(name).collect()
}
