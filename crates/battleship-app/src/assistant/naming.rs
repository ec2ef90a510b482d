//! Works out which ship each answer was about.

use super::command::{Answer, Report};
use alloc::{collections::BTreeMap, vec::Vec};
use battleship_bots::{Clues, Possibility};
use battleship_core::{Outcome, Player, Rules, Ship, ShipId, Tile, View};

/// The answer at `tile` can be about several ships, and the odds depend on which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ambiguity {
    pub tile: Tile,
    pub answer: Answer,
    /// What the user can choose from. The ships of one choice have the same name and length.
    pub choices: Vec<Vec<ShipId>>,
}

pub(super) fn clues(rules: &Rules, reports: &[Report]) -> Clues {
    Clues::new(
        rules,
        &Vec::from_iter(reports.iter().map(|report| (report.tile, report.clue(rules)))),
    )
}

/// Whether a layout fits `reports`. A search that gives up has proved nothing against them.
pub(super) fn may_fit(rules: &Rules, reports: &[Report]) -> bool {
    clues(rules, reports).possibility() != Possibility::Impossible
}

/// What the rules would tell of `report`, if it were about `ship`.
fn outcome(rules: &Rules, report: &Report, ship: ShipId) -> Outcome {
    match report.answer {
        Answer::Miss => Outcome::Miss,
        answer => rules.disclosure().outcome(ship, (answer == Answer::Hit).into()),
    }
}

/// The `stated` answers, with exactly one ship in each that the rules give a name. Of ships that
/// nothing tells apart, the first is taken, which changes no tile's chance.
pub(super) fn name_ships(rules: &Rules, stated: &[Report]) -> Result<Vec<Report>, Ambiguity> {
    let (mut named, any_ship) = (stated.to_vec(), rules.fleet().ships()[0].id());
    for (at, report) in stated.iter().enumerate() {
        if report.ships.len() == 1 || outcome(rules, report, any_ship).ship().is_none() {
            continue;
        }
        let able = clues(rules, &named).ships_at(report.tile);
        let able = Vec::from_iter(able.into_iter().filter_map(|ship| rules.fleet().ship(ship)));
        // Two ships are alike if no earlier answer was about either, and this one sounds the same.
        let alike = gather(&able, |ship| {
            let is_known = named[..at].iter().any(|earlier| earlier.ships == [ship.id()]);
            let name = (report.answer == Answer::Hit).then(|| ship.name());
            (is_known.then_some(ship.id()), ship.shapes(), name)
        });
        let readings = Vec::from_iter(alike.iter().filter_map(|ships| {
            Some((first_that_fits(rules, &named, at, ships, alike.len() == 1)?, ships))
        }));
        match readings[..] {
            [] => {}
            [(ship, _)] => named[at].ships = [ship].into(),
            _ => {
                let mut choices = by_name(rules, stated, at);
                if choices.len() < 2 {
                    choices = readings.into_iter().map(|(_, ships)| ships.clone()).collect();
                }
                return Err(Ambiguity { tile: report.tile, answer: report.answer, choices });
            }
        }
    }
    Ok(named)
}

/// The first of `ships` that the answer with the index `at` can be about. If it `must_be` one of them,
/// the last needs no check, which spares most searches.
fn first_that_fits(
    rules: &Rules,
    reports: &[Report],
    at: usize,
    ships: &[ShipId],
    must_be: bool,
) -> Option<ShipId> {
    let ships = Vec::from_iter(ships.iter().filter_map(|&ship| rules.fleet().ship(ship)));
    let mentions = |ship: &Ship| {
        Vec::from_iter(reports.iter().map(|report| report.ships.contains(&ship.id())))
    };
    let different = gather(&ships, mentions);
    let mut firsts = different.iter().map(|ships| ships[0]).peekable();
    while let Some(ship) = firsts.next() {
        if (must_be && firsts.peek().is_none()) || fits_with(rules, reports, at, &[ship]) {
            return Some(ship);
        }
    }
    None
}

/// The ships that the answer with the index `at` can be about, gathered as an opponent would name them.
fn by_name(rules: &Rules, stated: &[Report], at: usize) -> Vec<Vec<ShipId>> {
    let allowed = &stated[at].ships;
    let ships = rules.fleet().ships().iter();
    let ships = ships.filter(|ship| allowed.is_empty() || allowed.contains(&ship.id()));
    let mut choices = gather(&Vec::from_iter(ships), |ship| (ship.name(), ship.shapes()));
    choices.retain(|ships| fits_with(rules, stated, at, ships));
    choices
}

fn fits_with(rules: &Rules, reports: &[Report], at: usize, ships: &[ShipId]) -> bool {
    let mut reports = reports.to_vec();
    reports[at].ships = ships.into();
    may_fit(rules, &reports)
}

/// `ships` in groups with the same `key`, in the order of each group's first ship.
fn gather<'a, K: Ord>(ships: &[&'a Ship], key: impl Fn(&'a Ship) -> K) -> Vec<Vec<ShipId>> {
    let mut groups: BTreeMap<K, Vec<ShipId>> = BTreeMap::new();
    ships.iter().for_each(|ship| groups.entry(key(ship)).or_default().push(ship.id()));
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_unstable();
    groups
}

/// The `named` answers as the view of a solo game, or `None` if the core refuses one.
pub(super) fn view_of(rules: &Rules, named: &[Report]) -> Option<View<'static>> {
    let (mut view, mut named) = (View::opening(&rules.to_solo(), Player::First), named.to_vec());
    // A correction may have sunk the last ship before some misses. When those fell does not matter.
    let is_hit = |report: &Report| report.answer != Answer::Miss;
    let is_sinking = |report: &Report| report.answer == Answer::Sunk;
    let (is_needed, needed): (&dyn Fn(&Report) -> bool, _) = match rules.fleet().has_heads() {
        true => (&is_sinking, rules.fleet().ships().len()),
        false => (&is_hit, rules.fleet().tile_count()),
    };
    if let Some(last_hit) = named.iter().rposition(is_needed)
        && named.iter().filter(|report| is_needed(report)).count() == needed
    {
        named[last_hit..].rotate_left(1);
    }
    for report in &named {
        let told =
            outcome(rules, report, *report.ships.first().unwrap_or(&rules.fleet().ships()[0].id()));
        if told.ship().is_some() && report.ships.len() != 1 {
            return None;
        }
        view.observe(report.tile, told).ok()?;
    }
    Some(view)
}
