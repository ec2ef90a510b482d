//! All that an assistant is told, and its stored form.

use super::{Assistant, told::Answer};
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Disclosure, Layout, Outcome, Player, Rules, ShipId, Tile, View};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Clone, Debug)]
pub(crate) struct Notes {
    pub rules: Rules,
    pub(super) answers: Vec<Entry>,
    pub volley_size: u16,
    /// The advised shot, or the tiles of the advised volley that are still to be answered.
    pub advised: Vec<Tile>,
    pub own_fleet: Option<Layout>,
    /// The opponent's shots, each after so many answers.
    pub received: Vec<(usize, Tile)>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub tile: Tile,
    pub said: Said,
    /// How that is understood. It can change when another answer is corrected.
    pub outcome: Outcome,
    /// The advice that stood before it.
    pub advised: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Said {
    pub answer: Answer,
    /// The ships that its name fits. It had no name if there are none.
    pub ships: Vec<ShipId>,
}

impl Said {
    pub fn nameless(answer: Answer) -> Self {
        Self { answer, ships: Vec::new() }
    }

    pub fn allows(&self, ship: ShipId) -> bool {
        self.ships.is_empty() || self.ships.contains(&ship)
    }
}

/// The board that `answers` make, as a solo game's.
pub(super) fn view_of(rules: &Rules, answers: &[Entry]) -> Result<View<'static>, String> {
    let mut view = View::opening(&rules.to_solo(), Player::First);
    let mut numbered = Vec::from_iter(answers.iter().zip(1..));
    // A corrected slip may have sunk the last ship before some misses. When those fell does not matter.
    if let Some(last_hit) = answers.iter().rposition(|entry| entry.outcome.is_hit())
        && answers.iter().filter(|entry| entry.outcome.is_hit()).count()
            == rules.fleet().tile_count()
    {
        numbered[last_hit..].rotate_left(1);
    }
    for (entry, number) in numbered {
        view.observe(entry.tile, entry.outcome)
            .map_err(|_| format!("answer {number} is impossible"))?;
    }
    Ok(view)
}

/// A later form is a further variant, which an older reader refuses.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Versioned {
    V1(OneSide),
    V2 { notes: OneSide, own_fleet: Layout, received: Vec<(usize, Tile)> },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Notes")]
struct OneSide {
    rules: Rules,
    answers: Vec<(Tile, Outcome, Vec<Tile>)>,
    volley_size: u16,
    advised: Vec<Tile>,
}

impl Serialize for Assistant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Notes { rules, answers, volley_size, advised, own_fleet, received } =
            Notes::clone(&self.notes);
        let answers =
            answers.into_iter().map(|entry| (entry.tile, entry.outcome, entry.advised)).collect();
        let notes = OneSide { rules, answers, volley_size, advised };
        match own_fleet {
            None => Versioned::V1(notes),
            Some(own_fleet) => Versioned::V2 { notes, own_fleet, received },
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Assistant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_notes(Notes::deserialize(deserializer)?, Default::default())
            .map_err(D::Error::custom)
    }
}

/// They are not checked yet.
impl<'de> Deserialize<'de> for Notes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (OneSide { rules, answers, volley_size, advised }, own_fleet, received) =
            match Versioned::deserialize(deserializer)? {
                Versioned::V1(notes) => (notes, None, Vec::new()),
                Versioned::V2 { notes, own_fleet, received } => (notes, Some(own_fleet), received),
            };
        let entry = |(tile, outcome, advised): (Tile, Outcome, Vec<Tile>)| {
            // Which ships were named is not stored. Where only sinkings tell one, any may be a guess.
            let is_guess = |&ship: &ShipId| {
                rules.disclosure() != Disclosure::Ships
                    || rules.fleet().ship(ship).is_some_and(|ship| ship.length() == 1)
            };
            let ships = Vec::from_iter(outcome.ship().filter(|ship| !is_guess(ship)));
            Entry { tile, said: Said { answer: outcome.into(), ships }, outcome, advised }
        };
        let answers = answers.into_iter().map(entry).collect();
        Ok(Self { rules, answers, volley_size, advised, own_fleet, received })
    }
}
