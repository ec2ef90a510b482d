//! The questions that typed play asks on a terminal before a game.

use super::console::{Console, numbered};
use crate::{
    failure::Failure,
    files,
    plan::{Plan, is_for_two},
    table::Table,
};
use battleship_app::{Input, Setting, Setup, words};
use battleship_core::Player;

const HELP: &str = "Type a number to change that line; or rules, scores or quit. Enter starts.";

/// The game that the user sets up, or `None` for quit.
pub fn menu(console: &mut Console<'_>) -> Result<Option<Table>, Failure> {
    let (mut plan, items) = (Plan::with_letters(console.world.letters()), Item::all());
    loop {
        let (setup, _) = plan.check();
        let rules = setup.nearest_rules();
        let line = |(number, item): (usize, &Item)| {
            let (label, value) = item.show(&plan, &setup);
            format!(" {number:2}  {label:13} {value}\n")
        };
        let summary: String = (1..).zip(&items).map(line).collect();
        console.say(format_args!("\nBattleship\n{summary}\n{HELP}"))?;
        let Some(line) = console.ask("", &rules, HELP)? else { return Ok(None) };
        let changed = match numbered(&items, &line) {
            Some(item) => {
                let mut answers = Vec::new();
                for question in item.questions(&plan) {
                    let Some(answer) = console.ask(&question, &rules, &question)? else {
                        return Ok(None);
                    };
                    answers.push(answer);
                }
                item.change(plan.clone(), &answers)
            }
            None if line.is_empty() || line.eq_ignore_ascii_case("start") => {
                match plan.open(console.world) {
                    Ok(table) => return Ok(Some(table)),
                    Err(failure) => Err(failure.report()),
                }
            }
            None => Err("There is no such line.".into()),
        };
        match changed {
            Ok(changed) => plan = changed,
            Err(why) => console.say(why)?,
        }
    }
}

/// One line of the menu.
#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    Placement,
    Names,
}

impl Item {
    fn all() -> Vec<Self> {
        let lines = |&setting: &Setting| match setting {
            Setting::Bot => vec![Self::Placement, Self::Names, Self::Setting(setting)],
            _ => vec![Self::Setting(setting)],
        };
        Setting::ALL.iter().flat_map(lines).collect()
    }

    /// Its label and its value. `setup` is that of `plan`, with the files read.
    fn show(self, plan: &Plan, setup: &Setup) -> (&'static str, String) {
        match self {
            Self::Setting(setting) => (setting.label(), setup.describe(setting)),
            Self::Placement => match (&plan.files[Player::First], setup.owners()) {
                (Some(file), _) => ("Placement", files::path(file)),
                (None, [_, _]) => ("Placement", "chosen by each player".into()),
                (None, _) => ("Placement", "at random".into()),
            },
            Self::Names => {
                let names = Player::BOTH.map(|player| setup.seat(player).name().to_string());
                ("Names", names.join(" and "))
            }
        }
    }

    /// What to ask before it is changed. One that asks nothing takes its other value.
    fn questions(self, plan: &Plan) -> Vec<String> {
        match self {
            Self::Setting(it) if it.input() != Input::Text && it.choices().len() <= 2 => vec![],
            Self::Setting(Setting::Rules) => vec![words::one_of(&plan.offers(Setting::Rules))],
            Self::Setting(setting) => vec![setting.question()],
            Self::Placement => vec!["Layout file, or nothing for none".into()],
            Self::Names => vec!["First player's name".into(), "Second player's name".into()],
        }
    }

    /// `plan` as `answers` change it, or why no game could start from that.
    fn change(self, mut plan: Plan, answers: &[String]) -> Result<Plan, String> {
        match (self, answers.first()) {
            (Self::Setting(setting), None) => {
                let mut choices = setting.choices().into_iter();
                let other = choices.find(|choice| *choice != plan.setup.chosen(setting));
                other.into_iter().for_each(|choice| plan.choose(choice));
            }
            (Self::Setting(setting), Some(answer)) => match setting.parse(answer) {
                Ok(choice) if is_for_two(&choice) => plan.choose(choice),
                Ok(_) => {
                    return Err("The solo game has a program of its own: battleship-pte.".into());
                }
                Err(_) if answer.is_empty() => {}
                Err(error) => return Err(words::sentence(error)),
            },
            (Self::Placement, path) => {
                plan.set_file(Player::First, path.map_or("", String::as_str).as_ref())
            }
            (Self::Names, _) => {
                for (player, answer) in Player::BOTH.into_iter().zip(answers) {
                    if !answer.is_empty() {
                        plan.setup.set_name(player, Some(answer.parse().map_err(words::sentence)?));
                    }
                }
            }
        }
        plan.check().1.map_or(Ok(plan), |failure| Err(failure.report()))
    }
}
