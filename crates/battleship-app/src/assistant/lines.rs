//! Reads a typed line as commands, and writes commands as a line.

use super::{
    command::{Answer, Command, Report},
    error::{AssistantError, Cause},
};
use crate::{
    picture::{self, Legend, name_key},
    words,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Fleet, Letters, Rules, Ship, ShipId, Tile, printable};

/// What people put before the answer: `H3, you sank my submarine`, `B7 is a miss`.
const FILLER: [&str; 7] = ["you", "is", "was", "a", "it", "it's", "that's"];
const CORRECT: [&str; 2] = ["correct", "исправить"];

impl Answer {
    /// The answer that a lower-case `word` stands for, such as `sank` or `мимо`.
    pub fn of_word(word: &str) -> Option<Self> {
        match word {
            "miss" | "missed" | "water" | "мимо" | "промах" => Some(Self::Miss),
            "hit" | "ранил" | "ранила" | "ранен" | "попал" | "попала" => {
                Some(Self::Hit)
            }
            "sunk" | "sank" | "sink" | "sunken" | "destroyed" => Some(Self::Sunk),
            "убил" | "убила" | "убит" => Some(Self::Sunk),
            _ => None,
        }
    }

    /// These count only at the end of a line, because a tile may hold one.
    fn of_mark(mark: &str) -> Option<Self> {
        match mark {
            "s" => Some(Self::Sunk),
            "h" | "x" | "х" => Some(Self::Hit),
            "m" | "o" | "." | "о" => Some(Self::Miss),
            _ => None,
        }
    }
}

impl Report {
    /// The same answer, about the ship that `name` stands for: a ship's name or the start of one, or
    /// a length. A word that fits no ship is taken to be another country's name for one, and adds nothing.
    ///
    /// # Errors
    /// If `name` is a length that no ship has.
    pub fn naming(self, name: &str, rules: &Rules) -> Result<Self, AssistantError> {
        let ships = called(rules.fleet(), name);
        let key = name_key(name);
        let length = key.trim_end_matches("tiles").trim_end_matches("tile");
        if ships.is_empty() && !length.is_empty() && length.bytes().all(|it| it.is_ascii_digit()) {
            return Err(AssistantError::new(rules, Cause::NoSuchLength(words::fit(length, 20))));
        }
        Ok(self.about(ships))
    }
}

/// The ships that `name` fits: by their name, label or length, or else by how their name starts.
pub(crate) fn called(fleet: &Fleet, name: &str) -> Vec<ShipId> {
    let (legend, ships, name) = (Legend::new(fleet), || fleet.ships().iter(), name_key(name));
    let is_it = |ship: &&Ship| {
        let tiles = words::counted(ship.length().into(), "tile");
        let names = [ship.name(), legend.label(ship.id()), &with_length(ship.name(), ship), &tiles];
        names.map(name_key).contains(&name) || name.parse() == Ok(ship.length())
    };
    let is_word = name.chars().any(|it| !it.is_ascii_digit());
    let starts_so = |ship: &&Ship| is_word && name_key(ship.name()).starts_with(&name);
    match ships().any(|ship| is_it(&ship)) {
        true => ships().filter(is_it).map(Ship::id).collect(),
        false => ships().filter(starts_so).map(Ship::id).collect(),
    }
}

pub(super) fn with_length(name: &str, ship: &Ship) -> String {
    format!("{name} ({})", words::counted(ship.length().into(), "tile"))
}

/// Reads lines under these rules and letters.
pub(super) struct Parser<'a> {
    pub rules: &'a Rules,
    pub letters: Letters,
    /// The tile of an answer that names none.
    pub advised: Option<Tile>,
}

impl Parser<'_> {
    /// A line holds one command, and then any number of corrections, each after `and`.
    pub fn commands(&self, line: &str) -> Result<Vec<Command>, AssistantError> {
        let lower = line.to_lowercase();
        let all = lower.split(|c: char| c.is_whitespace() || ",;:!".contains(c));
        let all = all.filter(|word| !word.is_empty());
        let all =
            Vec::from_iter(all.map(|it| if it == "." { it } else { it.trim_end_matches('.') }));
        let parts = all.chunk_by(|_, next| !CORRECT.contains(next));
        parts.map(|part| self.command(part.strip_suffix(&["and"]).unwrap_or(part), line)).collect()
    }

    fn command(&self, all: &[&str], line: &str) -> Result<Command, AssistantError> {
        Ok(match all {
            ["undo" | "отмена"] => Command::Undo,
            ["redo" | "вернуть"] => Command::Redo,
            ["history" | "история"] => Command::History,
            ["shots", count] => {
                let why = |_| self.misread("a volley has from 1 to 65,535 shots");
                Command::VolleySize(count.parse().map_err(why)?)
            }
            ["they" | "они", tile @ ..] => Command::Receive(self.tile(tile)?),
            ["forget" | "забыть", "they" | "они", tile @ ..] => {
                Command::ForgetReceived(self.tile(tile)?)
            }
            ["forget" | "забыть", tile @ ..] => Command::Forget(self.tile(tile)?),
            [first, rest @ ..] if CORRECT.contains(first) => {
                let why = || self.misread("say what the answer really was: miss, hit or sunk");
                let (tile, answer, name) = split(rest).ok_or_else(why)?;
                Command::Correct(self.report(self.tile(tile)?, answer, name)?)
            }
            _ => {
                let (tile, answer, name) = split(all).ok_or_else(|| self.not_an_answer(line))?;
                let tile = match (tile, self.advised) {
                    ([], Some(advised)) => advised,
                    ([], None) => return Err(self.refused(Cause::Over(super::Shooter::You))),
                    _ => self.tile(tile)?,
                };
                Command::Answer(self.report(tile, answer, name)?)
            }
        })
    }

    fn report(&self, tile: Tile, answer: Answer, name: &[&str]) -> Result<Report, AssistantError> {
        let report = Report::new(tile, answer).naming(&name.join(" "), self.rules)?;
        let has_two_answers =
            report.ships.is_empty() && name.iter().any(|word| Answer::of_word(word).is_some());
        if has_two_answers || (answer == Answer::Miss && !name.is_empty()) {
            return Err(self.misread("give one answer on a line, and no name after a miss"));
        }
        Ok(report)
    }

    fn tile(&self, words: &[&str]) -> Result<Tile, AssistantError> {
        if words.is_empty() {
            return Err(self.misread("say which tile"));
        }
        let text = words.join(" ").to_uppercase();
        self.letters.tile(&text, self.rules.size()).map_err(|why| self.misread(why))
    }

    fn not_an_answer(&self, line: &str) -> AssistantError {
        let b7 = if self.letters == Letters::Rows { Tile::new(1, 6) } else { Tile::new(6, 1) };
        let (line, b7) = (printable(line), self.letters.notation().tile(b7));
        let line = words::fit(&line, 40);
        self.misread(format!(
            "`{line}` is not an answer; type {b7} miss, {b7} hit, {b7} sunk or undo"
        ))
    }

    fn misread(&self, why: impl ToString) -> AssistantError {
        self.refused(Cause::Misread(why.to_string()))
    }

    fn refused(&self, cause: Cause) -> AssistantError {
        AssistantError::new(self.rules, cause)
    }
}

/// The words of the tile, the answer, and the words of the name after it.
fn split<'a>(all: &'a [&'a str]) -> Option<(&'a [&'a str], Answer, &'a [&'a str])> {
    let spelt = all.iter().enumerate().find_map(|(at, word)| Some((at, Answer::of_word(word)?)));
    let (at, answer) =
        spelt.or_else(|| Some((all.len().checked_sub(1)?, Answer::of_mark(all.last()?)?)))?;
    let filler = all[..at].iter().rev().take_while(|word| FILLER.contains(word)).count();
    let (answer, name) = match &all[at + 1..] {
        ["and", last, name @ ..] | [last, name @ ..]
            if Answer::of_word(last) == Some(Answer::Sunk) =>
        {
            (Answer::Sunk, name)
        }
        name => (answer, name),
    };
    let (["the" | "my" | "a" | ".", name @ ..] | name) = name;
    Some((&all[..at - filler], answer, name))
}

/// The line that [`Parser`] reads as `command`, if that is about one of your shots.
pub(super) fn line(command: &Command, rules: &Rules, letters: Letters) -> Option<String> {
    let notation = picture::notation(rules, letters);
    let (verb, Report { tile, answer, ships }) = match command {
        Command::Answer(report) => ("", report),
        Command::Correct(report) => ("correct ", report),
        &Command::Forget(tile) => return Some(format!("forget {}", notation.tile(tile))),
        _ => return None,
    };
    let name = ships.first().and_then(|&ship| rules.fleet().ship(ship)).map(|ship| {
        let label = Legend::new(rules.fleet()).label(ship.id()).to_string();
        let names = [ship.name().into(), ship.length().to_string(), with_length(ship.name(), ship)];
        names.into_iter().find(|name| called(rules.fleet(), name) == *ships).unwrap_or(label)
    });
    Some(
        format!("{verb}{} {answer} {}", notation.tile(*tile), name.unwrap_or_default())
            .trim()
            .into(),
    )
}
