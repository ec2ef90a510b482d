//! The options, described once. Flags, menus and forms are made from this.

use super::{choice::Choice, error::SetupError, fleet_text};
use crate::words;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::Level;
use battleship_core::{
    AfterHit, Disclosure, Firing, Letters, RuleSet, Salvo, Scoring, Spacing, printable,
};
use core::fmt;

/// The longest salvo that is offered. A longer one can be typed.
const LONGEST_SALVO: u16 = 9;
/// Enough for every tile of the largest board.
const MOST_ISLAND_BYTES: usize = 1 << 16;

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
    /// Whether ships may bend.
    Bent,
    /// The tiles on which no ship lies and nobody fires.
    Islands,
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
        Self::Bent,
        Self::Islands,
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
                "The lengths of the ships, like 4,3,3,2; with names, like Galleon 4, Sloop 2; or drawn, like xxx/.x. or 2x3",
            ),
            Self::Bent => (
                "bent",
                "Bent ships",
                Switch,
                "A ship may lie in any shape whose tiles join at their edges",
            ),
            Self::Islands => (
                "islands",
                "Islands",
                Text,
                "Tiles where no ship lies and nobody fires, like C3 C4 G7",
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
                "Whether ships may touch, may touch only at a corner, or may not touch at all",
            ),
            Self::Tells => (
                "tells",
                "A shot tells",
                List,
                "What you learn from a shot: only whether it hit, also which ship sank, or also which ship was hit",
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
                "How tiles are named. Row 7, column 2 is G2 if letters are rows, and B7 or Б7 if they are columns",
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
            Self::Islands => "Tiles, like C3 C4 G7, or nothing for no islands".into(),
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
            Self::Size | Self::Fleet | Self::Islands => Vec::new(),
            Self::Bent => [false, true].map(Choice::Bent).into(),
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
            Self::Fleet => fleet_text::parse(text).map(Choice::Fleet).map_err(|why| wrong(&why)),
            Self::Islands if text.len() > MOST_ISLAND_BYTES => {
                Err(wrong(&"that is too long for a list of islands"))
            }
            Self::Islands if text.eq_ignore_ascii_case("none") => {
                Ok(Choice::Islands(String::new()))
            }
            Self::Islands => {
                let words = Vec::from_iter(text.split_whitespace());
                let text = words.join(" ");
                match printable(&text) == text {
                    true => Ok(Choice::Islands(text)),
                    false => Err(wrong(&"expected tiles like C3 C4 G7")),
                }
            }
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
            Self::Bent(_) => Setting::Bent,
            Self::Islands(_) => Setting::Islands,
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
