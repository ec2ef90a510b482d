//! The flags that are made from the application's settings.

use crate::plan;
use battleship_app::{Choice, Entry, Setting, Setup};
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
        matches!(setting, Setting::Game | Setting::Size | Setting::Spacing)
    }
}

impl Scope for OfRules {
    fn has(setting: Setting) -> bool {
        setting != Setting::Opponent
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
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        self.0.iter().for_each(|choice| setup.choose(choice.clone()));
        setup
    }

    /// The ids of the flags.
    pub fn ids() -> Vec<clap::Id> {
        Self::flags().map(|flag| flag.get_id().clone()).collect()
    }

    fn flags() -> impl Iterator<Item = Arg> {
        Setting::ALL.iter().copied().filter(|&setting| S::has(setting)).map(flag::<S>)
    }
}

fn flag<S: Scope>(setting: Setting) -> Arg {
    let flag = Arg::new(setting.key()).long(setting.key()).help(setting.help());
    let parse = move |text: &str| setting.parse(text);
    match (setting, setting.entry()) {
        (Setting::Salvo, _) => {
            flag.value_name("N").num_args(0..=1).default_missing_value("ships").value_parser(parse)
        }
        (_, Entry::Switch) => {
            flag.action(ArgAction::Set).num_args(0).default_missing_value("on").value_parser(parse)
        }
        (_, Entry::Text) => flag.value_name(setting.key().to_uppercase()).value_parser(parse),
        (_, Entry::List) => {
            let is_named = |choice: &Choice| S::allows(choice) && *choice != Choice::Opponent(None);
            let names = setting.choices().into_iter().filter(is_named).map(|it| it.to_string());
            let name = if setting == Setting::Opponent { "level" } else { setting.key() };
            (flag.value_name(name.to_uppercase()).ignore_case(true))
                .value_parser(PossibleValuesParser::new(names).try_map(move |text| parse(&text)))
        }
    }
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
