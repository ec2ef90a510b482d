//! Why the assistant did not take a command, and the ways on from there.

use super::{
    command::{Answer, Command, Report},
    event::Shooter,
    lines::{line, with_length},
    naming::Ambiguity,
    slips::Suspect,
};
use crate::{
    picture::{self, Legend},
    words,
};
use alloc::{boxed::Box, collections::BTreeSet, format, string::String, vec::Vec};
use battleship_core::{Letters, Rules, Ship, Tile};
use core::fmt;

/// The assistant did not take a command, and nothing has changed.
///
/// It is a question if the answer needs a ship's name, or contradicts the other answers. Its
/// [remedies](AssistantError::remedies) are then the replies to offer.
///
/// ```
/// use battleship_app::Assistant;
/// use battleship_core::{Letters, Rules};
///
/// let mut assistant = Assistant::new(&Rules::shared())?;
/// let refused = assistant.tell("4*4 hit", Letters::Rows).unwrap_err();
/// let carrier = &refused.remedies(Letters::Rows)[0];
/// assert_eq!(carrier.label(), "Carrier (5 tiles)");
/// assistant.apply(carrier.commands())?;
/// assert_eq!(assistant.words(Letters::Rows).last().unwrap(), "4*4: hit the Carrier.");
/// # Ok::<(), battleship_app::AssistantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssistantError {
    rules: Rules,
    cause: Box<Cause>,
    /// The commands that were not taken.
    pub(super) commands: Vec<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Misread(String),
    NoSuchLength(String),
    NoSuchShip,
    NameAfterMiss,
    OffBoard(Tile),
    Island(Tile),
    Over(Shooter),
    AlreadyAnswered(Tile, Answer),
    AlreadyReceived(Tile),
    NotAnswered(Tile),
    NotReceived(Tile),
    HitIsNeeded(Tile),
    NoVolleys,
    NoOwnFleet,
    NoFleetsInMode,
    OwnFleet(String),
    NothingToUndo,
    NothingToRedo,
    NotAlone,
    Damaged,
    NoLayout { has_answers: bool },
    WhichShip(Ambiguity),
    Contradiction { report: Report, instead: Vec<Suspect>, suspects: Vec<Suspect> },
}

/// A reply to the assistant's question, to offer as a choice. [`AssistantError`] has an example.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Remedy {
    label: String,
    tile: Tile,
    commands: Vec<Command>,
}

impl Remedy {
    /// A ship with its length, or a correction such as `B7 was a hit, not a miss`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The tile whose answer it changes.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// What to [apply](crate::Assistant::apply) for it. They include the commands that were not taken.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }
}

impl AssistantError {
    pub(super) fn new(rules: &Rules, cause: Cause) -> Self {
        Self { rules: rules.clone(), cause: cause.into(), commands: Vec::new() }
    }

    /// If the answer contradicts the others, each correction of one other answer that would make
    /// them all fit, the likeliest first. A tile can come twice.
    pub fn suspects(&self) -> Option<&[Suspect]> {
        if let Cause::Contradiction { suspects, .. } = &*self.cause { Some(suspects) } else { None }
    }

    /// The tiles of the [suspects](AssistantError::suspects), each once.
    pub fn suspect_tiles(&self) -> Option<Vec<Tile>> {
        let (mut seen, tiles) = (BTreeSet::new(), self.suspects()?.iter().map(|it| it.tile()));
        Some(tiles.filter(|&tile| seen.insert(tile)).collect())
    }

    /// If an answer needs a ship's name, the names that it could have, as they can be typed.
    pub fn readings(&self) -> Vec<String> {
        let (ships, legend) = (self.ships_on_offer(), Legend::new(self.rules.fleet()));
        let name = |ship: &&Ship| {
            let namesakes = ships.iter().filter(|other| other.name() == ship.name());
            match (
                namesakes.clone().count(),
                namesakes.filter(|it| it.length() == ship.length()).count(),
            ) {
                (1, _) => ship.name().into(),
                (_, 1) => with_length(ship.name(), ship),
                _ => legend.label(ship.id()).into(),
            }
        };
        ships.iter().map(name).collect()
    }

    fn ships_on_offer(&self) -> Vec<&Ship> {
        let Cause::WhichShip(Ambiguity { choices, .. }) = &*self.cause else { return Vec::new() };
        choices.iter().filter_map(|ships| self.rules.fleet().ship(ships[0])).collect()
    }

    /// The replies to offer. For a contradiction, the other answers that the new shot could have had
    /// come first, because the newest answer is the easiest to check. The suspects follow.
    pub fn remedies(&self, letters: Letters) -> Vec<Remedy> {
        let remedy = |label: String, report: Report| Remedy {
            label,
            tile: report.tile,
            commands: self.with_correction(report),
        };
        match &*self.cause {
            Cause::WhichShip(Ambiguity { tile, answer, choices }) => {
                let offers = self.readings().into_iter().zip(self.ships_on_offer()).zip(choices);
                let offer = |((name, ship), ships): ((String, &Ship), &Vec<_>)| {
                    let has_length = name == with_length(ship.name(), ship);
                    let label = if has_length { name } else { with_length(&name, ship) };
                    remedy(label, Report::new(*tile, *answer).about(ships.clone()))
                };
                offers.map(offer).collect()
            }
            Cause::Contradiction { instead, suspects, .. } => {
                let all = instead.iter().chain(suspects);
                all.map(|&it| remedy(self.correction(it, letters), it.report())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The commands for the reply to "which ship?", if the user typed the ship's `name` or length.
    ///
    /// # Errors
    /// If that was not the question, or as for [`Report::naming`].
    pub fn with_name(&self, name: &str) -> Result<Vec<Command>, Self> {
        let Cause::WhichShip(Ambiguity { tile, answer, .. }) = *self.cause else {
            return Err(self.clone());
        };
        Ok(self.with_correction(Report::new(tile, answer).naming(name, &self.rules)?))
    }

    fn with_correction(&self, report: Report) -> Vec<Command> {
        let mut commands = self.commands.clone();
        let same_shot = commands.iter_mut().rev().find_map(|command| match command {
            Command::Answer(it) | Command::Correct(it) if it.tile == report.tile => Some(it),
            _ => None,
        });
        match same_shot {
            Some(old) => *old = report,
            None => commands.push(Command::Correct(report)),
        }
        commands
    }

    /// The message without the choices, for a screen that offers the remedies as buttons.
    pub fn headline(&self, letters: Letters) -> String {
        let notation = picture::notation(&self.rules, letters);
        let at = |&tile: &Tile| notation.tile(tile);
        match &*self.cause {
            Cause::Misread(why) | Cause::OwnFleet(why) => why.clone(),
            Cause::NoSuchLength(length) => {
                let lengths =
                    BTreeSet::from_iter(self.rules.fleet().ships().iter().map(Ship::length));
                let lengths = words::one_of(&Vec::from_iter(lengths));
                format!("no ship has {length} tiles; in this game a ship has {lengths}")
            }
            Cause::NoSuchShip => "the fleet has no such ship".into(),
            Cause::NameAfterMiss => "a miss cannot name a ship".into(),
            Cause::OffBoard(tile) => {
                format!("{} is outside the {} board", at(tile), self.rules.size())
            }
            Cause::Island(tile) => format!("{} is an island", at(tile)),
            Cause::Over(Shooter::You) => "the whole fleet is sunk".into(),
            Cause::Over(Shooter::They) => "your whole fleet is sunk".into(),
            Cause::AlreadyAnswered(tile, _) => format!("{} has already been answered", at(tile)),
            Cause::AlreadyReceived(tile) => format!("they have already fired at {}", at(tile)),
            Cause::NotAnswered(tile) => format!("{} has not been answered", at(tile)),
            Cause::NotReceived(tile) => format!("they have not fired at {}", at(tile)),
            Cause::HitIsNeeded(tile) => {
                format!(
                    "the ship at {} sank with a later shot, so forget that shot first",
                    at(tile)
                )
            }
            Cause::NoVolleys => "these rules have no volleys".into(),
            Cause::NoOwnFleet => {
                "to follow their shots, start the assistant with your own fleet".into()
            }
            Cause::NoFleetsInMode => {
                format!("in the {} game nobody has a fleet of their own", self.rules.mode())
            }

            Cause::NothingToUndo => "there is nothing to undo".into(),
            Cause::NothingToRedo => "there is nothing to redo".into(),
            Cause::NotAlone => "undo, redo and history cannot be joined with other commands".into(),
            Cause::Damaged => "the stored game is damaged".into(),
            Cause::NoLayout { has_answers: false } => "the fleet cannot fit on the board".into(),
            Cause::NoLayout { .. } => "the fleet cannot fit on the board with these answers".into(),
            Cause::WhichShip(Ambiguity { tile, answer, .. }) => {
                let verb = if *answer == Answer::Sunk { "sank" } else { "was hit" };
                format!("which ship {verb} at {}?", at(tile))
            }
            Cause::Contradiction { report, .. } => {
                let what = match (report.answer, report.ships.is_empty()) {
                    (Answer::Miss, _) => "be a miss",
                    (Answer::Hit, true) if self.could_sink() => {
                        "be a hit that leaves its ship afloat"
                    }
                    (Answer::Hit, true) => "be a hit",
                    (Answer::Hit, false) => "be a hit on that ship",
                    (Answer::Sunk, true) => "have sunk a ship",
                    (Answer::Sunk, false) => "have sunk that ship",
                };
                format!("{} cannot {what}, given the other answers", at(&report.tile))
            }
        }
    }

    fn could_sink(&self) -> bool {
        let Cause::Contradiction { instead, .. } = &*self.cause else { return false };
        instead.iter().any(|it| it.answer() == Answer::Sunk)
    }

    /// The whole message, with the choices and what to type.
    pub fn message(&self, letters: Letters) -> String {
        let (headline, notation) =
            (self.headline(letters), picture::notation(&self.rules, letters));
        match &*self.cause {
            &Cause::AlreadyAnswered(tile, answer) => {
                format!("{headline}; to change that, type correct {} {answer}", notation.tile(tile))
            }
            Cause::WhichShip(_) => {
                let commands =
                    self.remedies(letters).into_iter().take(1).flat_map(|it| it.commands);
                let lines =
                    Vec::from_iter(commands.filter_map(|it| line(&it, &self.rules, letters)));
                let (names, example) = (words::one_of(&self.readings()), lines.join(" and "));
                format!("{headline} It can be {names}. For example, type {example}")
            }
            Cause::Contradiction { report, instead, suspects } => {
                let list = |all: &[Suspect]| {
                    Vec::from_iter(all.iter().map(|&it| self.correction(it, letters)))
                };
                let mut message = format!("{headline}. Check {} first", notation.tile(report.tile));
                if !instead.is_empty() {
                    let answers = Vec::from_iter(instead.iter().map(|&it| real_answer(it)));
                    message += &format!(": it could be {}", words::one_of(&answers));
                }
                match suspects[..] {
                    [] => {
                        message + ". No change to one other answer was found that would explain it"
                    }
                    _ => format!(
                        "{message}. If it is right, one other answer is wrong. The likeliest comes first: {}",
                        list(suspects).join("; ")
                    ),
                }
            }
            _ => headline,
        }
    }

    /// `B7 was a hit, not a miss`.
    fn correction(&self, suspect: Suspect, letters: Letters) -> String {
        let tile = picture::notation(&self.rules, letters).tile(suspect.tile());
        let real = real_answer(suspect);
        match (suspect.answer(), suspect.given()) {
            (answer, given) if answer == given => format!("{tile} was {real}"),
            (_, given) => format!("{tile} was {real}, not {}", spoken(given)),
        }
    }
}

fn real_answer(suspect: Suspect) -> &'static str {
    if suspect.answer() == suspect.given() { "another ship" } else { spoken(suspect.answer()) }
}

fn spoken(answer: Answer) -> &'static str {
    match answer {
        Answer::Miss => "a miss",
        Answer::Hit => "a hit",
        Answer::Sunk => "sunk",
    }
}

/// It writes tiles with the default [`Letters`]. [`AssistantError::message`] takes others.
impl fmt::Display for AssistantError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Letters::default()))
    }
}

impl core::error::Error for AssistantError {}
