//! The questions that typed play asks on a terminal before a game.

use super::{Console, console::numbered};
use crate::{failure::Failure, lineup::Lineup, setup::Setup, wording};
use battleship_core::{AfterHit, Mode, Player, Rules, Salvo, Scoring, Spacing};
use std::str::FromStr;

const HELP: &str = "Type a number to change that line; or rules, scores or quit. Enter starts.";

/// The game that the user sets up, or `None` for quit.
pub fn menu(console: &mut Console<'_>) -> Result<Option<Lineup>, Failure> {
    let mut setup = Setup::default();
    loop {
        let (rules, _) = setup.check();
        console.say(format_args!("\nBattleship\n{}\n{HELP}", summary(&setup, &rules)))?;
        let Some(line) = console.ask("", &rules, HELP)? else { return Ok(None) };
        let changed = match numbered(&Item::ALL, &line) {
            Some(item) => {
                let mut answers = Vec::new();
                for question in item.questions() {
                    let Some(answer) = console.ask(question, &rules, question)? else {
                        return Ok(None);
                    };
                    answers.push(answer);
                }
                item.change(setup.clone(), &answers)
            }
            None if line.is_empty() || line.eq_ignore_ascii_case("start") => {
                match setup.line_up(console.ports) {
                    Ok(lineup) => return Ok(Some(lineup)),
                    Err(failure) => Err(failure.report()),
                }
            }
            None => Err("There is no such line.".into()),
        };
        match changed {
            Ok(changed) => setup = changed,
            Err(why) => console.say(why)?,
        }
    }
}

fn summary(setup: &Setup, rules: &Rules) -> String {
    let line = |(number, item): (usize, Item)| {
        let (label, value) = item.show(setup, rules);
        format!("  {number}  {label:13} {value}\n")
    };
    (1..).zip(Item::ALL).map(line).collect()
}

/// One line of the menu.
#[derive(Clone, Copy)]
enum Item {
    Game,
    Size,
    Scoring,
    Placement,
    Names,
    Opponent,
    NoTouch,
    Salvo,
    AgainOnHit,
}

impl Item {
    const ALL: [Self; 9] = [
        Self::Game,
        Self::Size,
        Self::Scoring,
        Self::Placement,
        Self::Names,
        Self::Opponent,
        Self::NoTouch,
        Self::Salvo,
        Self::AgainOnHit,
    ];

    /// Its label and its value.
    fn show(self, setup: &Setup, rules: &Rules) -> (&'static str, String) {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.into();
        match self {
            Self::Game => ("Game", rules.mode().to_string()),
            Self::Size => ("Size", rules.size().to_string()),
            Self::Scoring => {
                let with_points = |scoring| format!("{scoring}: {}", wording::points_line(rules));
                ("Scoring", rules.scoring().map_or("none".into(), with_points))
            }
            Self::Placement => match (&setup.files[Player::First], rules.mode()) {
                (Some(file), _) => ("Placement", wording::path(file)),
                (None, Mode::Classic) => ("Placement", "chosen by each player".into()),
                (None, _) => ("Placement", "at random".into()),
            },
            Self::Names => {
                let names = Player::BOTH.map(|player| setup.seat(player).name().to_string());
                ("Names", names.join(" and "))
            }
            Self::Opponent => {
                let computer = |level| format!("the computer, {level}");
                ("Opponent", setup.bot.map_or("a person".into(), computer))
            }
            Self::NoTouch => ("No-touch", switch(rules.spacing() == Spacing::NoTouch)),
            Self::Salvo => ("Salvo", wording::salvo(rules.salvo())),
            Self::AgainOnHit => ("Again on hit", switch(rules.after_hit() == AfterHit::FireAgain)),
        }
    }

    /// What to ask before it is changed. One that asks nothing takes its other value.
    fn questions(self) -> &'static [&'static str] {
        match self {
            Self::Size => &["Size, like 8 or 8x10"],
            Self::Placement => &["Layout file, or nothing for none"],
            Self::Names => &["First player's name", "Second player's name"],
            Self::Opponent => &["easy, normal, hard or expert, or nothing for a person"],
            Self::Salvo => &["Shots a turn, ships for one a ship afloat, or nothing for no salvo"],
            Self::Game | Self::Scoring | Self::NoTouch | Self::AgainOnHit => &[],
        }
    }

    /// `setup` as `answers` change it, or why no game could start from that.
    fn change(self, mut setup: Setup, answers: &[String]) -> Result<Setup, String> {
        let (answer, choices) = (answers.first().map_or("", String::as_str), &mut setup.choices);
        match self {
            Self::Game => setup.set_mode(other(setup.choices.mode, [Mode::Shared, Mode::Classic])),
            Self::Size => choices.size = parsed(answer)?.or(choices.size),
            Self::Scoring => {
                let systems = [Scoring::Equal, Scoring::Compensated];
                choices.scoring = Some(other(choices.scoring.unwrap_or_default(), systems));
            }
            Self::Placement => setup.set_file(Player::First, answer.as_ref()),
            Self::Names => {
                for (player, answer) in Player::BOTH.into_iter().zip(answers) {
                    setup.names[player] = parsed(answer)?.or(setup.names[player].take());
                }
            }
            Self::Opponent => setup.bot = parsed(answer)?,
            Self::NoTouch => {
                choices.spacing = other(choices.spacing, [Spacing::MayTouch, Spacing::NoTouch]);
            }
            Self::Salvo => choices.salvo = salvo(answer)?,
            Self::AgainOnHit => {
                let both = [AfterHit::NoExtraShot, AfterHit::FireAgain];
                choices.after_hit = other(choices.after_hit, both);
            }
        }
        setup.check().1.map_or(Ok(setup), |failure| Err(failure.report()))
    }
}

fn other<T: PartialEq>(now: T, [one, another]: [T; 2]) -> T {
    if now == one { another } else { one }
}

/// `None` for an empty answer.
fn parsed<T: FromStr<Err: ToString>>(answer: &str) -> Result<Option<T>, String> {
    (!answer.is_empty()).then(|| answer.parse()).transpose().map_err(wording::sentence)
}

fn salvo(answer: &str) -> Result<Salvo, &'static str> {
    match answer.to_lowercase().as_str() {
        "" | "off" => Ok(Salvo::Off),
        "ships" => Ok(Salvo::PerShipAfloat),
        shots => shots.parse().map(Salvo::Fixed).or(Err("A salvo is a number of shots, or ships.")),
    }
}
