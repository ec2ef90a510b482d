//! Which ship an answer can mean.

use super::told::Answer;
use crate::{
    picture::{Legend, name_key},
    words,
};
use alloc::{format, string::String, vec::Vec};
use battleship_bots::Explained;
use battleship_core::{Disclosure, Outcome, Ship, Tile, View};

/// Whether the rules name a ship in an answer of this kind.
fn calls_for_name(view: &View<'_>, kind: Answer) -> bool {
    let outcome = |tiles_left| {
        view.rules().disclosure().outcome(view.rules().fleet().ships()[0].id(), tiles_left)
    };
    kind != Answer::Miss && outcome(u8::from(kind == Answer::Hit)).ship().is_some()
}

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

fn with_length(ship: &Ship) -> String {
    format!("{ship} ({})", words::counted(ship.length().into(), "tile"))
}

/// What a person may have been told for one of `outcomes`, each in the fewest words that
/// [`called`] tells from the others.
pub(super) fn names(view: &View<'_>, outcomes: &[Outcome]) -> Vec<String> {
    let (board, fleet) = (view.target(), view.rules().fleet());
    let meant = Vec::from_iter(outcomes.iter().filter_map(|it| fleet.ship(it.ship()?)));
    let are_sunk = outcomes.iter().all(|it| matches!(it, Outcome::Sunk(_)));
    let mut ships = meant.clone();
    for ship in board.afloat().filter(|_| are_sunk) {
        let is_new =
            ships.iter().all(|it| (it.name(), it.length()) != (ship.name(), ship.length()));
        if is_new && meant.iter().any(|it| are_untouched_twins(view, it, ship)) {
            ships.push(ship);
        }
    }
    ships.sort_by_key(|ship| ship.id());
    let legend = Legend::new(fleet);
    let name = |ship: &&Ship| {
        let namesakes = ships.iter().filter(|it| it.name() == ship.name());
        match (
            namesakes.clone().count(),
            namesakes.filter(|it| it.length() == ship.length()).count(),
        ) {
            (1, _) => ship.name().into(),
            (_, 1) => with_length(ship),
            _ => legend.label(ship.id()).into(),
        }
    };
    ships.iter().map(name).collect()
}

fn are_untouched_twins(view: &View<'_>, one: &Ship, other: &Ship) -> bool {
    one.length() == other.length()
        && [one, other].iter().all(|it| view.target().damage(it.id()) == 0)
}

/// The outcomes that the answer can stand for, and that some layout explains. Ships that nothing
/// tells apart give one between them. `named` are the ships that the answer's name fits.
pub(super) fn readings(
    view: &View<'_>,
    tile: Tile,
    kind: Answer,
    named: Option<&[&Ship]>,
) -> Vec<Outcome> {
    let (board, disclosure) = (view.target(), view.rules().disclosure());
    let mut outcomes = match kind {
        Answer::Miss => [Outcome::Miss].into(),
        _ if !calls_for_name(view, kind) => [Outcome::Hit(None)].into(),
        _ => {
            let is_named = |ship: &&Ship| named.is_none_or(|named| named.contains(ship));
            let is_as_long = |ship: &&Ship| {
                named.is_some_and(|all| all.iter().any(|it| it.length() == ship.length()))
            };
            let mut ships: Vec<&Ship> = board.afloat().filter(is_named).collect();
            // An earlier sinking without a name may have been put down to the ship of this one.
            if ships.is_empty() && disclosure == Disclosure::Sinkings {
                ships.extend(board.afloat().filter(is_as_long));
            }
            let are_alike = |one: &Ship, other: &Ship| {
                are_untouched_twins(view, one, other)
                    && (kind == Answer::Sunk || one.name() == other.name())
            };
            let firsts = ships
                .iter()
                .enumerate()
                .filter(|&(at, ship)| !ships[..at].iter().any(|it| are_alike(it, ship)));
            Vec::from_iter(
                firsts
                    .map(|(_, ship)| disclosure.outcome(ship.id(), u8::from(kind == Answer::Hit))),
            )
        }
    };
    outcomes.retain(|&outcome| {
        let mut after = view.clone();
        after.observe(tile, outcome).is_ok() && Explained::of(&after) != Explained::No
    });
    outcomes
}
