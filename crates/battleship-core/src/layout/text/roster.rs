//! Which ship of the fleet each line is about.

use super::{
    ParseCause,
    words::{Line, span},
};
use crate::{
    Fleet, Ship, Tile,
    geometry::number,
    spelling::{Kind, MAX_NAME_CHARS, kind, name_key},
};
use alloc::{
    collections::{BTreeMap, VecDeque},
    string::String,
    vec::Vec,
};

/// The ships that share a name.
#[derive(Clone)]
struct Namesakes<'a> {
    name: &'a str,
    /// In fleet order, which numbers them from 1.
    all: Vec<&'a Ship>,
    unlisted: VecDeque<&'a Ship>,
}

#[derive(Clone)]
pub(super) struct Roster<'a> {
    fleet: &'a Fleet,
    by_key: BTreeMap<String, Namesakes<'a>>,
    most_name_words: usize,
}

impl<'a> Roster<'a> {
    pub fn new(fleet: &'a Fleet) -> Self {
        let mut by_key = BTreeMap::new();
        for ship in fleet.ships() {
            let none = Namesakes { name: ship.name(), all: Vec::new(), unlisted: VecDeque::new() };
            let namesakes = by_key.entry(name_key(ship.name())).or_insert(none);
            namesakes.all.push(ship);
            namesakes.unlisted.push_back(ship);
        }
        let name_words =
            fleet.ships().iter().map(|ship| ship.name().split(|c| kind(c) == Kind::Space).count());
        Self { fleet, by_key, most_name_words: name_words.max().unwrap_or(0) }
    }

    /// The key of the ships called `name`, and the one that it names by number, as in `Cruiser 2`.
    fn find(&self, name: &str) -> Option<(String, Option<&'a Ship>)> {
        const MOST_DIGITS: usize = 4;
        let key = name_key(name);
        if self.by_key.contains_key(&key) {
            return Some((key, None));
        }
        (1..=MOST_DIGITS).find_map(|digits| {
            let (key, digits) = key.split_at_checked(key.len().checked_sub(digits)?)?;
            let ship = self.by_key.get(key)?.all.get((number(digits)? as usize).checked_sub(1)?)?;
            Some((key.into(), Some(*ship)))
        })
    }

    /// The number of words of `line`, from the one `at`, that are a name of the fleet.
    pub fn name_at(&self, line: &Line<'_>, at: usize) -> Option<usize> {
        let words = Some(&line.words[at..]).filter(|words| line.starts_with_letter(&words[0]))?;
        let is_name =
            |count: &usize| self.by_key.contains_key(&name_key(&line.text[span(&words[..*count])]));
        (1..=words.len().min(self.most_name_words)).rev().find(is_name)
    }

    /// The number of words at the start of `line` that are a name. A name may hold spaces and
    /// digits, and spaces may also be all that parts it from a mistyped tile.
    pub fn name_words(&self, line: &Line<'_>) -> usize {
        let words = &line.words;
        let in_name = |at: &usize| {
            !line.is_numbered(&words[*at]) && (*at == 0 || !words[*at].follows_separator)
        };
        let most = (0..words.len().min(MAX_NAME_CHARS)).take_while(in_name).count();
        let least = words[..most].iter().take_while(|word| line.starts_with_letter(word)).count();
        let is_known = |count: &usize| {
            let found = self.find(&line.text[span(&words[..*count])]);
            // With a ship called `A`, `A1` is still a tile.
            found.is_some_and(|(_, numbered)| {
                numbered.is_none() || !line.has_tile(&words[*count - 1])
            })
        };
        // A tile such as `C2` starts with a letter too.
        let before_tile = |count: &usize| line.has_tile(&words[*count]);
        ((least..=most).rev().find(is_known))
            .or_else(|| (1..least).rev().filter(before_tile).find(is_known))
            .or_else(|| (1..least).find(before_tile))
            .unwrap_or(least)
    }

    /// Whether `line` starts with the name of a ship of the fleet.
    pub fn knows(&self, line: &Line<'_>) -> bool {
        self.find(&line.text[span(&line.words[..self.name_words(line)])]).is_some()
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

    /// Ticks off a ship called `name`, one that fits `tiles` or has `length` if there is a choice.
    /// `None` means that the fleet has no such name.
    pub fn claim(
        &mut self,
        name: &str,
        length: Option<u8>,
        tiles: &[Tile],
    ) -> Option<Result<&'a Ship, ParseCause>> {
        let (key, numbered) = self.find(name)?;
        let Namesakes { name, all, unlisted } = self.by_key.get_mut(&key)?;
        let length = numbered.map(Ship::length).or(length);
        let fits = |ship: &&Ship| Some(ship.length()) == length;
        let best = (unlisted.iter().position(|&ship| Some(ship) == numbered))
            .or_else(|| unlisted.iter().position(|ship| ship.placement_on(tiles).is_some()))
            .or_else(|| unlisted.iter().position(fits));
        let extra = || ParseCause::ExtraShip { ship: (*name).into(), count: all.len() };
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
        self.claim(ship.name(), Some(ship.length()), &[]);
        Some(ship)
    }

    /// The ships that no line has claimed, in fleet order.
    pub fn unlisted(&self) -> Vec<&'a Ship> {
        let mut ships: Vec<_> =
            self.by_key.values().flat_map(|same| &same.unlisted).copied().collect();
        ships.sort_by_cached_key(|ship| ship.id());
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
