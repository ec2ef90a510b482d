//! What the assistant says.

use super::{Assistant, AssistantError, Last, Remedy, Suspect, home::Shooter};
use crate::words;
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Outcome, Tile};

impl Assistant {
    /// The last line as it was understood: `B7: miss.`, `They fired at B7. Answer: hit.` or `Took
    /// back B7: miss.` After `history`, it has a line for each answer.
    pub fn last_told(&self) -> Option<String> {
        match &self.last {
            Last::Other(change) => Some(change.clone()),
            Last::History => Some(
                Some(self.history().join("\n"))
                    .filter(|all| !all.is_empty())
                    .unwrap_or("No answers yet.".into()),
            ),
            Last::Shot => match self.last_received() {
                Some((tile, outcome)) => Some(format!(
                    "They fired at {}. Answer: {}",
                    self.notation().tile(tile),
                    self.outcome(outcome)
                )),
                None => self.last_shot(),
            },
        }
    }

    /// A numbered line for each answer, oldest first.
    pub fn history(&self) -> Vec<String> {
        let answers = self.notes.answers.iter().zip(1..);
        answers
            .map(|(entry, number): (_, usize)| {
                format!("{number:3}  {}", self.told(entry.tile, entry.outcome))
            })
            .collect()
    }

    /// The ways on from a `line` that was `refused`: each ship that it could be about, or each slip
    /// that could be behind it, the latest first.
    ///
    /// ```
    /// let mut assistant = battleship_app::Assistant::new(&battleship_core::Rules::shared())?;
    /// let refused = assistant.tell("4*4 hit").unwrap_err();
    /// for line in assistant.remedies(&refused, "4*4 hit")[0].lines() {
    ///     assistant.tell(line)?;
    /// }
    /// assert_eq!(assistant.last_told().unwrap(), "4*4: hit the Carrier.");
    /// # Ok::<(), battleship_app::AssistantError>(())
    /// ```
    pub fn remedies(&self, refused: &AssistantError, line: &str) -> Vec<Remedy> {
        let names = refused
            .readings()
            .iter()
            .map(|name| Remedy { label: name.clone(), lines: [refused.line_with(name)].into() });
        let slips = refused.suspects().unwrap_or_default().iter().rev().map(|&suspect| {
            let correction = format!("correct {} {}", suspect.tile, suspect.answer);
            Remedy { label: self.doubt(suspect), lines: [correction, line.into()].into() }
        });
        names.chain(slips).collect()
    }

    fn doubt(&self, suspect: Suspect) -> String {
        let mut answers = self.notes.answers.iter().zip(1_usize..);
        let given = answers.find(|(entry, _)| entry.tile == suspect.tile).map(|(entry, number)| {
            format!(" (answer {number}: {})", words::outcome(&self.notes.rules, entry.outcome))
        });
        let (tile, answer) = (self.notation().tile(suspect.tile), suspect.answer);
        format!("{tile} was really {answer}{}", given.unwrap_or_default())
    }

    /// A sentence if the last line was a shot out of turn.
    pub fn warning(&self) -> Option<String> {
        self.home.as_ref().filter(|home| home.was_out_of_turn && self.last == Last::Shot)?;
        let whose = if self.last_received().is_some() { "your" } else { "their" };
        Some(format!("It was {whose} turn, but the shot counts."))
    }

    /// The advice as a sentence: `Fire at E5 (21%).` With an own fleet, it tells whose turn it is and
    /// who has won.
    pub fn advice(&self) -> String {
        let with_chance = |&tile: &Tile| {
            let (odds, written) = (self.hint.odds(), self.notation().tile(tile));
            let about = if odds.margin() > 0.0 { "about " } else { "" };
            match odds.margin() < 1.0 {
                true => format!("{written} ({about}{}%)", words::percent(odds.chance(tile))),
                false => format!("{written} (a guess)"),
            }
        };
        let tiles = Vec::from_iter(self.notes.advised.iter().map(with_chance)).join(", ");
        let shots = |count| words::counted(count, "shot");
        match (self.winner(), self.turn()) {
            (Some(Shooter::You), _) => {
                let cheer = if self.home.is_some() { " You win!" } else { "" };
                format!("The fleet is sunk, in {}.{cheer}", shots(self.notes.answers.len()))
            }
            (Some(Shooter::They), _) => {
                format!("Your fleet is sunk, in {}. They win.", shots(self.notes.received.len()))
            }
            _ if tiles.is_empty() => {
                "No layout explains the answers. Correct the wrong one.".into()
            }
            (_, Some(Shooter::You)) => format!("Your turn. Fire at {tiles}."),
            (_, Some(Shooter::They)) => format!("Their turn. Then fire at {tiles}."),
            (_, None) => format!("Fire at {tiles}."),
        }
    }

    /// The last shot of either side, as a thing to take back.
    pub(super) fn last_shot(&self) -> Option<String> {
        match self.last_received() {
            Some((tile, _)) => Some(format!("their shot at {}.", self.notation().tile(tile))),
            None => self.notes.answers.last().map(|entry| self.told(entry.tile, entry.outcome)),
        }
    }

    pub(super) fn told(&self, tile: Tile, outcome: Outcome) -> String {
        format!("{}: {}", self.notation().tile(tile), self.outcome(outcome))
    }

    /// A sinking has the length, because names of ships differ from place to place.
    fn outcome(&self, outcome: Outcome) -> String {
        let rules = &self.notes.rules;
        let sunk = outcome
            .ship()
            .filter(|_| matches!(outcome, Outcome::Sunk(_)))
            .and_then(|ship| rules.fleet().ship(ship));
        let length =
            sunk.map(|ship| format!(" It had {}.", words::counted(ship.length().into(), "tile")));
        format!("{}.{}", words::outcome(rules, outcome), length.unwrap_or_default())
    }
}
