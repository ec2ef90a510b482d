//! Which ship of the fleet each line is about.

use super::{
    ParseCause,
    words::{Line, span},
};
use crate::{
    Fleet, Ship,
    spelling::{MAX_NAME_CHARS, name_key},
};
use alloc::{
    collections::{BTreeMap, VecDeque},
    string::String,
    vec::Vec,
};

/// The ships that share a name.
struct Namesakes<'a> {
    name: &'a str,
    count: usize,
    unlisted: VecDeque<&'a Ship>,
}

pub(super) struct Roster<'a> {
    fleet: &'a Fleet,
    by_key: BTreeMap<String, Namesakes<'a>>,
}

impl<'a> Roster<'a> {
    pub fn new(fleet: &'a Fleet) -> Self {
        let mut by_key = BTreeMap::new();
        for ship in fleet.ships() {
            let none = Namesakes { name: ship.name(), count: 0, unlisted: VecDeque::new() };
            let namesakes = by_key.entry(name_key(ship.name())).or_insert(none);
            namesakes.count += 1;
            namesakes.unlisted.push_back(ship);
        }
        Self { fleet, by_key }
    }

    /// The number of words at the start of `line` that are a name. A name may hold spaces and
    /// digits, and spaces may also be all that parts it from a mistyped tile.
    pub fn name_words(&self, line: &Line<'_>) -> usize {
        let words = &line.words;
        let in_name =
            |at: &usize| !line.has_star(&words[*at]) && (*at == 0 || !words[*at].follows_separator);
        let most = (0..words.len().min(MAX_NAME_CHARS)).take_while(in_name).count();
        let least = words[..most].iter().take_while(|word| line.starts_with_letter(word)).count();
        let is_known =
            |count: &usize| self.by_key.contains_key(&name_key(&line.text[span(&words[..*count])]));
        // A tile such as `C2` starts with a letter too.
        let before_tile = |count: &usize| line.has_tile(&words[*count]);
        ((least..=most).rev().find(is_known))
            .or_else(|| (1..least).rev().filter(before_tile).find(is_known))
            .or_else(|| (1..least).find(before_tile))
            .unwrap_or(least)
    }

    /// Whether `line` starts with the name of a ship of the fleet.
    pub fn knows(&self, line: &Line<'_>) -> bool {
        self.by_key.contains_key(&name_key(&line.text[span(&line.words[..self.name_words(line)])]))
    }

    /// The first few names of the fleet, each once.
    pub fn names(&self) -> String {
        const MOST_BYTES: usize = 120;
        let mut names: Vec<&str> = Vec::new();
        for ship in self.fleet.ships() {
            if names.contains(&ship.name()) {
                continue;
            }
            if !names.is_empty() && names.concat().len() + ship.name().len() > MOST_BYTES {
                names.push("…");
                break;
            }
            names.push(ship.name());
        }
        names.join(", ")
    }

    /// Ticks off a ship called `name`, one of `length` if there is a choice.
    /// `None` means that the fleet has no such name.
    pub fn claim(
        &mut self,
        name: &str,
        length: Option<u8>,
    ) -> Option<Result<&'a Ship, ParseCause>> {
        let Namesakes { name, count, unlisted } = self.by_key.get_mut(&name_key(name))?;
        let best =
            length.and_then(|length| unlisted.iter().position(|ship| ship.length() == length));
        let extra = || ParseCause::ExtraShip { ship: (*name).into(), count: *count };
        Some(unlisted.remove(best.unwrap_or(0)).ok_or_else(extra))
    }

    /// The ship that an unknown `name` with `length` tiles probably meant. It is ticked off, so
    /// that one slip is not told again as a missing ship.
    pub fn guess(&mut self, name: &str, length: Option<u8>) -> Option<&'a Ship> {
        let key = name_key(name);
        let near = |ship: &&Ship| {
            let other = name_key(ship.name());
            edit_distance(&key, &other) <= other.chars().count().div_ceil(4)
                || (key.len() >= 3 && (other.starts_with(&key) || key.starts_with(&other)))
        };
        let unlisted = self.unlisted();
        let ship = (unlisted.iter().copied().find(near))
            .or_else(|| unlisted.iter().copied().find(|ship| Some(ship.length()) == length))
            .or_else(|| self.fleet.ships().iter().find(near))?;
        self.claim(ship.name(), Some(ship.length()));
        Some(ship)
    }

    /// The ships that no line has claimed, in fleet order.
    pub fn unlisted(&self) -> Vec<&'a Ship> {
        let mut ships: Vec<_> =
            self.by_key.values().flat_map(|same| &same.unlisted).copied().collect();
        ships.sort_by_key(|ship| ship.id());
        ships
    }
}

/// The fewest insertions, deletions and replacements that turn `from` into `to`.
fn edit_distance(from: &str, to: &str) -> usize {
    let mut costs: Vec<usize> = (0..=to.chars().count()).collect();
    for letter in from.chars() {
        let mut diagonal = costs[0];
        costs[0] += 1;
        for (at, other) in to.chars().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = costs[at + 1];
            costs[at + 1] = replaced.min(diagonal + 1).min(costs[at] + 1);
        }
    }
    costs[costs.len() - 1]
}
