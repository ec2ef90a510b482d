//! The options, described once. Flags, menus and forms are made from this.

use super::error::SetupError;
use crate::words;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Level;
use battleship_core::{AfterHit, Mode, Salvo, Scoring, Size, Spacing, printable};
use core::fmt;

/// The longest salvo that is offered. A longer one can be typed.
const LONGEST_SALVO: u16 = 9;

/// One thing that can be chosen before a game.
///
/// ```
/// use battleship_app::{Setting, Setup};
///
/// let mut setup = Setup::default();
/// setup.choose(Setting::Size.parse("6x9")?);
/// for &setting in Setting::ALL {
///     println!("{}: {}", setting.label(), setup.chosen(setting).label());
/// }
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The rules that the other settings change.
    Game,
    /// The rows and columns.
    Size,
    /// The points of a shared game.
    Scoring,
    /// Who the second player is.
    Opponent,
    /// How close ships may lie.
    Spacing,
    /// How many shots a turn has.
    Salvo,
    /// Whether a hit earns another shot.
    AgainOnHit,
}

/// How the value of a [`Setting`] is best given.
///
/// ```
/// use battleship_app::{Entry, Setting};
///
/// assert_eq!(Setting::AgainOnHit.entry(), Entry::Switch);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// Off or on, which are its two choices in that order.
    Switch,
    /// One of its choices.
    List,
    /// Typed. Its choices, if it has any, are only the usual ones.
    Text,
}

struct Description {
    key: &'static str,
    label: &'static str,
    help: &'static str,
    entry: Entry,
}

impl Setting {
    /// Every setting, in the order in which to offer and to apply them.
    pub const ALL: &'static [Self] = &[
        Self::Game,
        Self::Size,
        Self::Scoring,
        Self::Opponent,
        Self::Spacing,
        Self::Salvo,
        Self::AgainOnHit,
    ];

    fn description(self) -> Description {
        let (key, label, entry, help) = match self {
            Self::Game => ("mode", "Game", Entry::List, "The game [default: shared]"),
            Self::Size => (
                "size",
                "Size",
                Entry::Text,
                "N, or ROWSxCOLUMNS, each up to 99 [default: 8 for shared, otherwise 10]",
            ),
            Self::Scoring => (
                "scoring",
                "Scoring",
                Entry::List,
                "The points of a shared game; compensated gives the second player one more a hit",
            ),
            Self::Opponent => ("bot", "Opponent", Entry::List, "Make the second player a computer"),
            Self::Spacing => {
                ("no-touch", "No-touch", Entry::Switch, "Ships may not touch, even at a corner")
            }
            Self::Salvo => (
                "salvo",
                "Salvo",
                Entry::Text,
                "N shots a turn or, without N in the classic game, one for each of your ships afloat",
            ),
            Self::AgainOnHit => {
                ("again-on-hit", "Again on hit", Entry::Switch, "A hit earns another shot")
            }
        };
        Description { key, label, help, entry }
    }

    /// Its name as a flag or a field.
    pub fn key(self) -> &'static str {
        self.description().key
    }

    /// Its name on a screen.
    pub fn label(self) -> &'static str {
        self.description().label
    }

    /// What it does, in a line.
    pub fn help(self) -> &'static str {
        self.description().help
    }

    /// How its value is best given.
    pub fn entry(self) -> Entry {
        self.description().entry
    }

    /// What to ask a person who is to type its value.
    pub fn question(self) -> String {
        match self {
            Self::Size => "Size, like 8 or 8x10".into(),
            Self::Opponent => format!("{}, or nothing for a person", words::one_of(Level::ALL)),
            Self::Salvo => {
                "Shots a turn, ships for one a ship afloat, or nothing for no salvo".into()
            }
            _ => words::one_of(&self.choices()),
        }
    }

    /// Its values in any game. [`Setup::offers`](crate::Setup::offers) has those of one.
    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Game => [Mode::Shared, Mode::Classic, Mode::Solo].map(Choice::Game).into(),
            Self::Size => Vec::new(),
            Self::Scoring => [Scoring::Equal, Scoring::Compensated].map(Choice::Scoring).into(),
            Self::Opponent => {
                let levels = Level::ALL.iter().copied().map(Some);
                [None].into_iter().chain(levels).map(Choice::Opponent).collect()
            }
            Self::Spacing => [Spacing::MayTouch, Spacing::NoTouch].map(Choice::Spacing).into(),
            Self::Salvo => {
                let fixed = (2..=LONGEST_SALVO).map(Salvo::Fixed);
                [Salvo::Off, Salvo::PerShipAfloat]
                    .into_iter()
                    .chain(fixed)
                    .map(Choice::Salvo)
                    .collect()
            }
            Self::AgainOnHit => {
                [AfterHit::NoExtraShot, AfterHit::FireAgain].map(Choice::AgainOnHit).into()
            }
        }
    }

    /// Reads a value as [`Choice`] prints it, whatever the letter case.
    ///
    /// # Errors
    /// With what is expected instead.
    pub fn parse(self, text: &str) -> Result<Choice, SetupError> {
        let (text, choices) = (text.trim(), self.choices());
        let wrong = |why: &dyn fmt::Display| SetupError::Value(why.to_string());
        if let Some(choice) = choices.iter().find(|it| it.to_string().eq_ignore_ascii_case(text)) {
            return Ok(choice.clone());
        }
        match self {
            Self::Size => text.parse().map(Choice::Size).map_err(|error| wrong(&error)),
            Self::Opponent if text.is_empty() => Ok(Choice::Opponent(None)),
            Self::Salvo if text.is_empty() => Ok(Choice::Salvo(Salvo::Off)),
            Self::Salvo => (text.parse().map(|shots| Choice::Salvo(Salvo::Fixed(shots))))
                .map_err(|_| wrong(&"a salvo is a number of shots, or ships")),
            _ => {
                let (text, all) = (words::fit(&printable(text), 40), words::one_of(&choices));
                Err(wrong(&format!("`{text}` is not {all}")))
            }
        }
    }
}

/// A value of one [`Setting`]. It prints as [`Setting::parse`] reads it.
///
/// ```
/// use battleship_app::{Choice, Setting};
/// use battleship_core::Salvo;
///
/// let choice = Choice::Salvo(Salvo::Fixed(3));
/// assert_eq!((choice.to_string(), choice.label()), ("3".into(), "3 shots".into()));
/// assert_eq!(Setting::Salvo.parse("3")?, choice);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the setting of its name")]
pub enum Choice {
    Game(Mode),
    Size(Size),
    Scoring(Scoring),
    /// A computer of this level, or a person.
    Opponent(Option<Level>),
    Spacing(Spacing),
    Salvo(Salvo),
    AgainOnHit(AfterHit),
}

impl Choice {
    /// Its name on a screen.
    pub fn label(&self) -> String {
        match self {
            Self::Salvo(Salvo::Fixed(shots)) => words::counted((*shots).into(), "shot"),
            Self::Salvo(Salvo::PerShipAfloat) => "per ship".into(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |is_on: bool| if is_on { "on" } else { "off" };
        match self {
            Self::Game(mode) => mode.fmt(f),
            Self::Size(size) => size.fmt(f),
            Self::Scoring(scoring) => scoring.fmt(f),
            Self::Opponent(level) => f.pad(level.map_or("person", Level::name)),
            Self::Spacing(spacing) => f.pad(switch(*spacing == Spacing::NoTouch)),
            Self::Salvo(Salvo::Fixed(shots)) => shots.fmt(f),
            Self::Salvo(Salvo::PerShipAfloat) => f.pad("ships"),
            Self::Salvo(_) => f.pad("off"),
            Self::AgainOnHit(after_hit) => f.pad(switch(*after_hit == AfterHit::FireAgain)),
        }
    }
}
