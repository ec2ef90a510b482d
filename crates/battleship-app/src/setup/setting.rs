//! The options, described once. Flags, menus and forms are made from this.

use super::{choice::Choice, error::SetupError};
use crate::words;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Level;
use battleship_core::{
    AfterHit, Disclosure, Firing, Fleet, Letters, RuleSet, Salvo, Scoring, Spacing, printable,
};
use core::fmt;

/// The longest salvo that is offered. A longer one can be typed.
const LONGEST_SALVO: u16 = 9;

/// One thing that can be chosen before a game. Each is named as its [key](Setting::key).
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
    Rules,
    /// The rows and columns.
    Size,
    /// The ships.
    Fleet,
    /// The points of a shared game.
    Scoring,
    /// The opponent's [`Level`], if that is a computer.
    Bot,
    /// How close ships may lie.
    Spacing,
    /// What a shot tells, which is the rules' [`Disclosure`].
    Tells,
    /// How many shots a turn has.
    Salvo,
    /// Whether all the shots of a salvo are named first: the rules' [`Firing`].
    Volley,
    /// Whether a hit earns another shot: the rules' [`AfterHit`].
    AgainOnHit,
    /// What a letter in a tile means. It is no rule, and outlasts a choice of rules.
    Letters,
}

/// How the value of a [`Setting`] is best given.
///
/// ```
/// use battleship_app::{Input, Setting};
///
/// assert_eq!(Setting::AgainOnHit.input(), Input::Switch);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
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
    input: Input,
}

impl Setting {
    /// Every setting, in the order in which to offer and to apply them.
    pub const ALL: &'static [Self] = &[
        Self::Rules,
        Self::Size,
        Self::Fleet,
        Self::Scoring,
        Self::Bot,
        Self::Spacing,
        Self::Tells,
        Self::Salvo,
        Self::Volley,
        Self::AgainOnHit,
        Self::Letters,
    ];

    fn description(self) -> Description {
        use Input::{List, Switch, Text};
        let (key, label, input, help) = match self {
            Self::Rules => {
                ("rules", "Game", List, "The named rules, which the other options change")
            }
            Self::Size => ("size", "Size", Text, "N, or ROWSxCOLUMNS, each up to 99"),
            Self::Fleet => (
                "fleet",
                "Fleet",
                Text,
                "The lengths of the ships, like 4,3,3,2; or with names, like Galleon 4, Sloop 2",
            ),
            Self::Scoring => (
                "scoring",
                "Scoring",
                List,
                "The points of a shared game; compensated gives the second player one more a hit",
            ),
            Self::Bot => ("bot", "Opponent", List, "Make the second player a computer"),
            Self::Spacing => (
                "spacing",
                "Spacing",
                List,
                "Whether ships may touch, meet only at a corner, or neither",
            ),
            Self::Tells => (
                "tells",
                "A shot tells",
                List,
                "Only that it hit; also which ship sank; or the ship of every hit",
            ),
            Self::Salvo => (
                "salvo",
                "Salvo",
                Text,
                "N shots a turn or, without N in the classic game, one for each of your ships afloat",
            ),
            Self::Volley => (
                "volley",
                "Volley",
                Switch,
                "With a salvo: name all its shots before any is answered",
            ),
            Self::AgainOnHit => {
                ("again-on-hit", "Again on hit", Switch, "A hit earns another shot")
            }
            Self::Letters => (
                "letters",
                "Letters",
                List,
                "What a letter in a tile means: row 7, column 2 is G2, B7 or Б7",
            ),
        };
        Description { key, label, help, input }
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
    pub fn input(self) -> Input {
        self.description().input
    }

    /// What to ask a person who is to type its value.
    pub fn question(self) -> String {
        match self {
            Self::Size => "Size, like 8 or 8x10".into(),
            Self::Fleet => "Ship lengths, like 4,3,3,2".into(),
            Self::Bot => format!("{}, or nothing for a person", words::one_of(Level::ALL)),
            Self::Salvo => {
                "Shots a turn, ships for one a ship afloat, or nothing for no salvo".into()
            }
            _ => words::one_of(&self.choices()),
        }
    }

    /// Its values in any game. [`Setup::offers`](crate::Setup::offers) has those of one.
    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Rules => RuleSet::ALL.iter().copied().map(Choice::Rules).collect(),
            Self::Size | Self::Fleet => Vec::new(),
            Self::Scoring => [Scoring::Equal, Scoring::Compensated].map(Choice::Scoring).into(),
            Self::Bot => {
                let levels = Level::ALL.iter().copied().map(Some);
                [None].into_iter().chain(levels).map(Choice::Bot).collect()
            }
            Self::Spacing => {
                [Spacing::MayTouch, Spacing::Corners, Spacing::NoTouch].map(Choice::Spacing).into()
            }
            Self::Tells => [Disclosure::HitsOnly, Disclosure::Sinkings, Disclosure::Ships]
                .map(Choice::Tells)
                .into(),
            Self::Volley => [Firing::OneByOne, Firing::Volley].map(Choice::Volley).into(),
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
            Self::Letters => Letters::ALL.iter().copied().map(Choice::Letters).collect(),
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
            Self::Fleet => fleet(text).map(Choice::Fleet).map_err(|why| wrong(&why)),
            Self::Bot if text.is_empty() => Ok(Choice::Bot(None)),
            Self::Salvo if text.eq_ignore_ascii_case("on") => {
                Ok(Choice::Salvo(Salvo::PerShipAfloat))
            }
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

impl Choice {
    /// The setting of which it is a value.
    pub fn setting(&self) -> Setting {
        match self {
            Self::Rules(_) => Setting::Rules,
            Self::Size(_) => Setting::Size,
            Self::Fleet(_) => Setting::Fleet,
            Self::Scoring(_) => Setting::Scoring,
            Self::Bot(_) => Setting::Bot,
            Self::Spacing(_) => Setting::Spacing,
            Self::Tells(_) => Setting::Tells,
            Self::Salvo(_) => Setting::Salvo,
            Self::Volley(_) => Setting::Volley,
            Self::AgainOnHit(_) => Setting::AgainOnHit,
            Self::Letters(_) => Setting::Letters,
        }
    }
}

/// Lengths, or a name and a length for each ship.
fn fleet(text: &str) -> Result<Fleet, String> {
    const FORM: &str = "a fleet is a list of lengths from 1 to 99, like 5,4,3";
    if !text.contains(char::is_alphabetic) {
        // Commas or spaces part the lengths, but not both: `3 2, 1 3` may mean counts of ships.
        let separator = if text.trim_matches(',').contains(',') { ',' } else { ' ' };
        let words = text.trim_matches(',').split(separator).map(str::trim);
        let lengths = words.filter(|word| !word.is_empty()).map(str::parse::<u8>);
        let lengths: Vec<u8> = lengths.collect::<Result<_, _>>().map_err(|_| FORM)?;
        return Fleet::from_lengths(lengths).map_err(|error| error.to_string());
    }
    let ships = text.split(',').map(|ship| {
        let (name, length) = ship.trim().rsplit_once(' ')?;
        Some((name, length.parse().ok()?))
    });
    Fleet::new(ships.collect::<Option<Vec<_>>>().ok_or(FORM)?).map_err(|error| error.to_string())
}
