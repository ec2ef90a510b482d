//! What a line to the assistant says.

use crate::words;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Letters, Outcome, Size, Tile, printable};
use core::{fmt, num::NonZeroU16};
use serde::Serialize;

/// What people put before the answer: `H3, you sank my submarine`, `B7 is a miss`.
const FILLER: [&str; 7] = ["you", "is", "was", "a", "it", "it's", "that's"];

/// What is said to a shot, apart from a ship's name. It prints as `miss`, `hit` or `sunk`.
/// [`Assistant::answer`](crate::Assistant::answer) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// It fell in the water.
    Miss,
    /// It struck a ship.
    Hit,
    /// It sank one.
    Sunk,
}

impl Answer {
    pub(super) const ALL: [Self; 3] = [Self::Miss, Self::Hit, Self::Sunk];

    pub(super) fn of(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|answer| answer.words().contains(&word))
    }

    /// The first is ours.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Miss => &["miss", "missed", "water", "мимо", "промах"],
            Self::Hit => &["hit", "ранил", "ранила", "ранен", "попал", "попала"],
            Self::Sunk => &["sunk", "sank", "sink", "sunken", "destroyed", "убил", "убила", "убит"],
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

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Miss => Self::Miss,
            Outcome::Hit(_) => Self::Hit,
            Outcome::Sunk(_) => Self::Sunk,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words()[0])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Told {
    Nothing,
    Answer { tile: Option<Tile>, answer: Answer, name: Option<String> },
    Correct { tile: Tile, answer: Answer, name: Option<String> },
    Forget(Tile),
    They(Tile),
    ForgetTheirs(Tile),
    History,
    Undo,
    Redo,
    Shots(NonZeroU16),
}

impl Told {
    pub fn read(line: &str, size: Size, letters: Letters) -> Result<Self, String> {
        let lower = line.to_lowercase();
        let all = lower
            .split(|c: char| c.is_whitespace() || ",;:!".contains(c))
            .filter(|word| !word.is_empty());
        let all = Vec::from_iter(
            all.map(|word| if word == "." { word } else { word.trim_end_matches('.') }),
        );
        let tile = |words: &[&str]| match words {
            [] => Err("say which tile".into()),
            _ => letters
                .tile(&words.join(" ").to_uppercase(), size)
                .map_err(|error| error.to_string()),
        };
        let no_answer = || {
            let (line, example) =
                (words::fit(&printable(line), 40), letters.notation().tile(example(letters)));
            format!(
                "`{line}` is not an answer; type {example} miss, {example} hit, {example} sunk or undo"
            )
        };
        Ok(match &all[..] {
            [] => Self::Nothing,
            ["undo" | "отмена"] => Self::Undo,
            ["redo" | "вернуть"] => Self::Redo,
            ["history" | "история"] => Self::History,
            ["shots", count] => {
                Self::Shots(count.parse().map_err(|_| "a volley has from 1 to 65,535 shots")?)
            }
            ["they" | "они", rest @ ..] => Self::They(tile(rest)?),
            ["forget" | "забыть", "they" | "они", rest @ ..] => {
                Self::ForgetTheirs(tile(rest)?)
            }
            ["forget" | "забыть", rest @ ..] => Self::Forget(tile(rest)?),
            ["correct" | "исправить", rest @ ..] => {
                let (place, answer, name) =
                    split(rest).ok_or("say what the answer really was: miss, hit or sunk")?;
                Self::Correct { tile: tile(place)?, answer, name }
            }
            all => {
                let (place, answer, name) = split(all).ok_or_else(no_answer)?;
                Self::Answer {
                    tile: (!place.is_empty()).then(|| tile(place)).transpose()?,
                    answer,
                    name,
                }
            }
        })
    }
}

/// The tile that is `B7` or `Б7`.
fn example(letters: Letters) -> Tile {
    if letters == Letters::Rows { Tile::new(1, 6) } else { Tile::new(6, 1) }
}

/// The words of the tile, the answer, and the name after it.
fn split<'a>(all: &'a [&'a str]) -> Option<(&'a [&'a str], Answer, Option<String>)> {
    let spelt = all.iter().enumerate().find_map(|(at, word)| Some((at, Answer::of(word)?)));
    let (at, answer) =
        spelt.or_else(|| Some((all.len().checked_sub(1)?, Answer::of_mark(all.last()?)?)))?;
    let filler = all[..at].iter().rev().take_while(|word| FILLER.contains(word)).count();
    let (answer, name) = match &all[at + 1..] {
        ["and", last, name @ ..] | [last, name @ ..] if Answer::of(last) == Some(Answer::Sunk) => {
            (Answer::Sunk, name)
        }
        name => (answer, name),
    };
    let (["the" | "my" | "a", name @ ..] | name) = name;
    let name = Some(name.join(" ")).filter(|name| !name.is_empty() && name != ".");
    Some((&all[..at - filler], answer, name))
}
