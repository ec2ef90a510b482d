//! What the assistant says.

use super::{Answer, Assistant, Change, Event, PaperShot, Shooter};
use crate::{
    picture::{self, Legend},
    words,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Letters, Notation, Tile};

/// The sentences of an [`Assistant`], with tiles written in one way. Get it from [`Assistant::words`].
#[derive(Clone, Copy, Debug)]
pub struct AssistantWords<'a> {
    assistant: &'a Assistant,
    notation: Notation,
}

impl Assistant {
    /// Its sentences, for a user who writes tiles with these `letters`.
    pub fn words(&self, letters: Letters) -> AssistantWords<'_> {
        AssistantWords { assistant: self, notation: picture::notation(self.rules(), letters) }
    }
}

impl AssistantWords<'_> {
    /// How it writes tiles.
    pub fn notation(self) -> Notation {
        self.notation
    }

    /// What the last command did: `B7: miss.`, `They fired at B7. Answer: hit.` or `Took back B7:
    /// miss.` After [`Event::History`] it has a line for each answer.
    pub fn last(self) -> Option<String> {
        let (verb, changes) = match self.assistant.event() {
            Event::History if self.history().is_empty() => return Some("No answers yet.".into()),
            Event::History => return Some(self.history().join("\n")),
            Event::Done(changes) => (None, changes),
            Event::Undone(changes) => (Some("Took back"), changes),
            Event::Redone(changes) => (Some("Put back"), changes),
        };
        let sentence = |&change: &Change| match verb {
            Some(verb) => format!("{verb} {}", self.as_a_thing(change)),
            None => self.as_done(change),
        };
        (!changes.is_empty()).then(|| Vec::from_iter(changes.iter().map(sentence)).join(" "))
    }

    fn as_done(self, change: Change) -> String {
        match change {
            Change::Added(shot) => self.shot(shot),
            Change::Corrected(shot) => format!("Corrected {}", self.shot(shot)),
            Change::Forgot(shot) => format!("Forgot {}.", self.place(shot)),
            Change::VolleySize(shots) => {
                format!("Your volleys now have {}.", self::shots(shots.into()))
            }
        }
    }

    fn as_a_thing(self, change: Change) -> String {
        match change {
            Change::Added(shot) if shot.shooter == Shooter::You => self.shot(shot),
            Change::Added(shot) => format!("{}.", self.place(shot)),
            Change::Corrected(shot) => format!("the correction of {}.", self.place(shot)),
            Change::Forgot(shot) => format!("forgetting {}.", self.place(shot)),
            Change::VolleySize(shots) => format!("the change to {}.", self::shots(shots.into())),
        }
    }

    fn place(self, shot: PaperShot) -> String {
        let whose = if shot.shooter == Shooter::They { "their shot at " } else { "" };
        format!("{whose}{}", self.notation.tile(shot.tile))
    }

    /// `B7: miss.` or `They fired at B7. Answer: hit.`
    pub fn shot(self, shot: PaperShot) -> String {
        let (tile, answer) = (self.notation.tile(shot.tile), self.answer(shot));
        match shot.shooter {
            Shooter::You => format!("{tile}: {answer}"),
            Shooter::They => format!("They fired at {tile}. Answer: {answer}"),
        }
    }

    /// `miss.` or `sank the Cruiser. It had 3 tiles.` A sinking has the length, because the names of
    /// ships differ from place to place.
    pub fn answer(self, shot: PaperShot) -> String {
        let fleet = self.assistant.rules().fleet();
        let Some(ship) = shot.ship.and_then(|ship| fleet.ship(ship)) else {
            return format!("{}.", shot.answer);
        };
        let name = Legend::new(fleet).label(ship.id()).to_string();
        match shot.answer {
            Answer::Sunk => {
                format!("sank the {name}. It had {}.", words::counted(ship.length().into(), "tile"))
            }
            _ => format!("hit the {name}."),
        }
    }

    /// A numbered line for each of your shots, oldest first.
    pub fn history(self) -> Vec<String> {
        let yours = self.assistant.shots().into_iter().filter(|it| it.shooter == Shooter::You);
        (1_usize..)
            .zip(yours)
            .map(|(number, it)| format!("{number:3}  {}", self.shot(it)))
            .collect()
    }

    /// A sentence if the last command was a shot out of turn.
    pub fn warning(self) -> Option<String> {
        let shot = self.assistant.added_shot().filter(|_| self.assistant.turns.was_out_of_turn)?;
        let whose = if shot.shooter == Shooter::They { "your" } else { "their" };
        Some(format!("It was {whose} turn, but the shot counts."))
    }

    /// The advice: `Fire at E5 (21%).` With an own fleet, it tells whose turn it is and who has won.
    pub fn advice(self) -> String {
        let (assistant, odds) = (self.assistant, self.assistant.hint().odds());
        let with_chance = |&tile: &Tile| {
            let written = self.notation.tile(tile);
            let about = if odds.margin() > 0.0 { "about " } else { "" };
            match odds.margin() < 1.0 {
                true => format!("{written} ({about}{}%)", words::percent(odds.chance(tile))),
                false => format!("{written} (a guess)"),
            }
        };
        let tiles = Vec::from_iter(assistant.hint().advised().iter().map(with_chance)).join(", ");
        let fired = |by| shots(assistant.shots().iter().filter(|it| it.shooter == by).count());
        match (assistant.winner(), assistant.turn()) {
            (Some(Shooter::You), _) => {
                let cheer = if assistant.own_fleet().is_some() { " You win!" } else { "" };
                format!("The fleet is sunk, in {}.{cheer}", fired(Shooter::You))
            }
            (Some(Shooter::They), _) => {
                format!("Your fleet is sunk, in {}. They win.", fired(Shooter::They))
            }
            (_, Some(Shooter::You)) => format!("Your turn. Fire at {tiles}."),
            (_, Some(Shooter::They)) => format!("Their turn. Then fire at {tiles}."),
            (_, None) => format!("Fire at {tiles}."),
        }
    }
}

fn shots(count: usize) -> String {
    words::counted(count, "shot")
}
