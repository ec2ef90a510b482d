//! What a line to the assistant says.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Size, Tile, printable};

use core::num::NonZeroU16;

use crate::words;

/// What people put before the answer: `H3, you sank my submarine`, `B7 is a miss`.
const FILLER: [&str; 7] = ["you", "is", "was", "a", "it", "it's", "that's"];

/// What an opponent says to a shot, apart from a ship's name. [`Assistant::answer`](crate::Assistant::answer)
/// has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Self::ALL.into_iter().find(|kind| kind.words().contains(&word))
    }

    /// The words for it. The first is ours, and its first letter will do at the end of a line.
    pub(super) fn words(self) -> &'static [&'static str] {
        match self {
            Self::Miss => &["miss", "missed", "water"],
            Self::Hit => &["hit"],
            Self::Sunk => &["sunk", "sank", "sink", "sunken", "destroyed"],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Told {
    Answer { tile: Option<Tile>, kind: Answer, name: Option<String> },
    Undo,
    Shots(NonZeroU16),
}

impl Told {
    pub fn read(line: &str, size: Size) -> Result<Self, String> {
        let lower = line.to_lowercase();
        let all: Vec<&str> = lower
            .split(|c: char| c.is_whitespace() || ",;:!".contains(c))
            .filter(|it| !it.is_empty())
            .collect();
        let all: Vec<&str> = all.into_iter().map(|word| word.trim_end_matches('.')).collect();
        let spelt = |(at, word): (usize, &&str)| Some((at, Answer::of(word)?));
        let initial = || {
            let is_initial = |kind: &Answer| all.last() == Some(&&kind.words()[0][..1]);
            Some((all.len().checked_sub(1)?, Answer::ALL.into_iter().find(is_initial)?))
        };
        let (at, kind) = match (&all[..], all.iter().enumerate().find_map(spelt).or_else(initial)) {
            (["undo"], _) => return Ok(Self::Undo),
            (["shots", count], _) => {
                let count = count.parse().ok();
                return count.map(Self::Shots).ok_or("a volley has from 1 to 65,535 shots".into());
            }
            (_, Some(found)) => found,
            (_, None) => {
                let line = words::fit(&printable(line), 40);
                return Err(format!(
                    "`{line}` is not an answer; type B7 miss, B7 hit, B7 sunk or undo"
                ));
            }
        };
        let filler = all[..at].iter().rev().take_while(|word| FILLER.contains(word)).count();
        let tile = all[..at - filler].join(" ").to_uppercase();
        let tile = (!tile.is_empty()).then(|| Tile::parse(&tile, size));
        let (kind, name) = match &all[at + 1..] {
            ["and", last, name @ ..] | [last, name @ ..] if Answer::Sunk.words().contains(last) => {
                (Answer::Sunk, name)
            }
            name => (kind, name),
        };
        let name = match name {
            ["the" | "my" | "a", name @ ..] | name => name.join(" "),
        };
        let name = (!name.is_empty()).then(|| name.to_string());
        Ok(Self::Answer { tile: tile.transpose().map_err(|error| error.to_string())?, kind, name })
    }
}
