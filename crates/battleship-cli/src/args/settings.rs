//! The flags that are made from the application's settings.

use crate::plan;
use battleship_app::{Choice, Input, Setting, Setup};
use battleship_core::{Letters, RuleSet};
use clap::{
    Arg, ArgAction, ArgMatches, Command,
    builder::{PossibleValuesParser, TypedValueParser},
};
use std::marker::PhantomData;

/// The settings, and the choices, that a command takes.
pub trait Scope {
    fn has(setting: Setting) -> bool;

    fn allows(_: &Choice) -> bool {
        true
    }
}

/// What decides where ships can lie.
#[derive(Default, PartialEq)]
pub struct OfBoard;

/// All the rules.
#[derive(Default, PartialEq)]
pub struct OfRules;

/// The rules of a game for two, and who plays it.
#[derive(Default, PartialEq)]
pub struct OfPlay;

impl Scope for OfBoard {
    fn has(setting: Setting) -> bool {
        matches!(
            setting,
            Setting::Rules
                | Setting::Size
                | Setting::Fleet
                | Setting::Spacing
                | Setting::Bent
                | Setting::Islands
        )
    }
}

impl Scope for OfRules {
    fn has(setting: Setting) -> bool {
        setting != Setting::Bot
    }
}

impl Scope for OfPlay {
    fn has(_: Setting) -> bool {
        true
    }

    fn allows(choice: &Choice) -> bool {
        plan::is_for_two(choice)
    }
}

/// The choices that the flags made, in the order in which to apply them.
#[derive(Default, PartialEq)]
pub struct Settings<S>(Vec<Choice>, PhantomData<S>);

impl<S: Scope> Settings<S> {
    pub fn setup(&self, letters: Letters) -> Setup {
        self.setup_from(Setup::default(), letters)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn setup_from(&self, mut setup: Setup, letters: Letters) -> Setup {
        setup.choose(Choice::Letters(letters));
        self.0.iter().for_each(|choice| setup.choose(choice.clone()));
        setup
    }

    /// The ids of the flags.
    pub fn ids() -> Vec<clap::Id> {
        Self::flags().map(|flag| flag.get_id().clone()).collect()
    }

    fn flags() -> impl Iterator<Item = Arg> {
        // Every command has `--letters`.
        let is_flag = |&setting: &Setting| S::has(setting) && setting != Setting::Letters;
        let settings = Setting::ALL.iter().copied().filter(is_flag);
        settings.flat_map(|setting| [Some(flag::<S>(setting)), shorthand::<S>(setting)]).flatten()
    }
}

fn flag<S: Scope>(setting: Setting) -> Arg {
    let flag = Arg::new(setting.key()).long(setting.key()).help(setting.help());
    let name = match setting {
        Setting::Rules => "NAME".into(),
        Setting::Bot => "LEVEL".into(),
        Setting::Salvo => "N".into(),
        Setting::Islands => "TILES".into(),
        Setting::Fleet => "5,4,3,3,2".into(),
        _ => setting.key().to_uppercase(),
    };
    let parse = move |text: &str| setting.parse(text);
    match (setting, setting.input()) {
        (Setting::Salvo, _) => {
            flag.value_name(name).num_args(0..=1).default_missing_value("ships").value_parser(parse)
        }
        (_, Input::Switch) => standing_for(flag, setting, "on"),
        (_, Input::Text) => flag.value_name(name).value_parser(parse),
        (_, Input::List) => one_of::<S>(flag.value_name(name), setting, setting.choices()),
    }
}

/// A second flag for `setting`: an older name, or the way to turn it off.
fn shorthand<S: Scope>(setting: Setting) -> Option<Arg> {
    let flag = |name: String, help: String| {
        Arg::new(&name).long(name).help(help).conflicts_with(setting.key())
    };
    Some(match setting {
        Setting::Rules => {
            let modes =
                [RuleSet::Shared, RuleSet::Classic, RuleSet::Solo].map(Choice::Rules).into();
            one_of::<S>(
                flag("mode".into(), "As --rules, for these sets".into()).value_name("MODE"),
                setting,
                modes,
            )
        }
        Setting::Spacing => standing_for(
            flag("no-touch".into(), "As --spacing no-touch".into()),
            setting,
            "no-touch",
        ),
        Setting::Salvo | Setting::Volley | Setting::AgainOnHit | Setting::Bent => {
            let key = setting.key();
            standing_for(
                flag(format!("no-{key}"), format!("Undo --{key}, where the named rules have it")),
                setting,
                "off",
            )
        }
        _ => return None,
    })
}

/// A flag that takes no value.
fn standing_for(flag: Arg, setting: Setting, value: &'static str) -> Arg {
    let flag = flag.action(ArgAction::Set).num_args(0).default_missing_value(value);
    flag.value_parser(move |text: &str| setting.parse(text))
}

fn one_of<S: Scope>(flag: Arg, setting: Setting, mut choices: Vec<Choice>) -> Arg {
    choices.retain(|choice| S::allows(choice) && *choice != Choice::Bot(None));
    let names = PossibleValuesParser::new(choices.iter().map(Choice::to_string));
    flag.ignore_case(true).value_parser(names.try_map(move |text| setting.parse(&text)))
}

impl<S: Scope> clap::Args for Settings<S> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Scope> clap::FromArgMatches for Settings<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Self::ids().into_iter().filter_map(|id| matches.get_one(id.as_str()).cloned());
        Ok(Self(given.collect(), PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|settings| *self = settings)
    }
}
