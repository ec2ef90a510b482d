//! The questions that typed play asks on a terminal before a game.

use super::{Console, play};
use crate::{failure::Failure, lineup::Lineup, session::Session, setup::Setup, wording};
use battleship_core::{AfterHit, Mode, Player, Rules, Salvo, Scoring, Spacing};
use battleship_store::SavedGame;

const HELP: &str = "Type a number to change that line; or rules, scores or quit. Enter starts.";

/// The game that the user sets up, or `None` for quit.
pub fn menu(console: &mut Console<'_>) -> Result<Option<Lineup>, Failure> {
    let mut setup = Setup::default();
    loop {
        let (rules, _) = setup.check();
        console.say(format_args!("\nBattleship\n{}\n{HELP}", summary(&setup, &rules)))?;
        let Some(line) = console.ask("", &rules, HELP)? else { return Ok(None) };
        let mut changed = setup.clone();
        let outcome = match line.to_lowercase().as_str() {
            "" | "start" => match setup.line_up(console.ports) {
                Ok(lineup) => return Ok(Some(lineup)),
                Err(failure) => Err(failure.report()),
            },
            item => {
                let mut answers = Vec::new();
                for question in questions(item) {
                    let Some(answer) = console.ask(question, &rules, question)? else {
                        return Ok(None);
                    };
                    answers.push(Some(answer).filter(|it| !it.is_empty()));
                }
                apply(&mut changed, item, answers.into_iter())
            }
        };
        match outcome.err().or_else(|| changed.check().1.map(|failure| failure.report())) {
            None => setup = changed,
            Some(why) => console.say(why)?,
        }
    }
}

fn summary(setup: &Setup, rules: &Rules) -> String {
    let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_string();
    let unchosen =
        if rules.mode() == Mode::Classic { "chosen by each player" } else { "at random" };
    let scoring =
        rules.scoring().map(|scoring| format!("{scoring}: {}", wording::points_line(rules)));
    let names = Player::BOTH.map(|player| setup.seat(player).name().to_string());
    let lines = [
        ("Game", rules.mode().to_string()),
        ("Size", rules.size().to_string()),
        ("Scoring", scoring.unwrap_or("none".into())),
        ("Placement", setup.files[Player::First].as_deref().map_or(unchosen.into(), wording::path)),
        ("Names", names.join(" and ")),
        ("Opponent", setup.bot.map_or("a person".into(), |level| format!("the computer, {level}"))),
        ("No-touch", switch(rules.spacing() == Spacing::NoTouch)),
        ("Salvo", wording::salvo(rules.salvo())),
        ("Again on hit", switch(rules.after_hit() == AfterHit::FireAgain)),
    ];
    (1..)
        .zip(lines)
        .map(|(number, (label, value))| format!("  {number}  {label:13} {value}\n"))
        .collect()
}

/// What to ask before a line of the menu is changed.
fn questions(item: &str) -> &'static [&'static str] {
    match item {
        "2" => &["Size, like 8 or 8x10"],
        "4" => &["Layout file, or nothing for none"],
        "5" => &["First player's name", "Second player's name"],
        "6" => &["easy, normal, hard or expert, or nothing for a person"],
        "8" => &["Shots a turn, ships for one a ship afloat, or nothing for no salvo"],
        _ => &[],
    }
}

/// Changes one line of the menu, or tells what was wrong with the answers.
fn apply(
    setup: &mut Setup,
    item: &str,
    mut answers: impl Iterator<Item = Option<String>>,
) -> Result<(), String> {
    fn other<T: PartialEq>(now: T, one: T, another: T) -> T {
        if now == one { another } else { one }
    }
    fn parsed<T: std::str::FromStr<Err: ToString>>(
        answer: Option<String>,
    ) -> Result<Option<T>, String> {
        answer.map(|text| text.parse()).transpose().map_err(wording::sentence)
    }
    let (mut answer, choices) = (|| answers.next().flatten(), &mut setup.choices);
    match item {
        "1" => setup.set_mode(other(setup.choices.mode, Mode::Shared, Mode::Classic)),
        "2" => choices.size = parsed(answer())?.or(choices.size),
        "3" => {
            choices.scoring = Some(other(
                choices.scoring.unwrap_or_default(),
                Scoring::Equal,
                Scoring::Compensated,
            ))
        }
        "4" => {
            setup.files[Player::First] = answer().map(Into::into);
            choices.size = choices.size.filter(|_| setup.files[Player::First].is_none());
        }
        "5" => {
            for player in Player::BOTH {
                setup.names[player] = parsed(answer())?.or(setup.names[player].take());
            }
        }
        "6" => setup.bot = parsed(answer())?,
        "7" => choices.spacing = other(choices.spacing, Spacing::MayTouch, Spacing::NoTouch),
        "8" => {
            choices.salvo = match answer().as_deref() {
                None | Some("off") => Salvo::Off,
                Some("ships") => Salvo::PerShipAfloat,
                Some(shots) => Salvo::Fixed(
                    shots.parse().map_err(|_| "A salvo is a number of shots, or ships.")?,
                ),
            }
        }
        "9" => {
            choices.after_hit = other(choices.after_hit, AfterHit::NoExtraShot, AfterHit::FireAgain)
        }
        _ => return Err("There is no such line.".into()),
    }
    Ok(())
}

/// Asks which of several unfinished games to go on with, and plays it.
pub fn choose_game(console: &mut Console<'_>, games: &[SavedGame]) -> Result<(), Failure> {
    for (number, game) in (1..).zip(games) {
        console.say(format_args!("{number:3}  {}", wording::saved_game(game)))?;
    }
    while let Some(line) = console.read("Which game? A number, Enter for the latest, or quit")? {
        let number = match line.to_lowercase().as_str() {
            "quit" | "q" | "exit" => break,
            "" => Some(1),
            number => number.parse::<usize>().ok(),
        };
        let Some(game) = number.and_then(|number| games.get(number.checked_sub(1)?)) else {
            continue;
        };
        match Session::resume(game.path(), console.ports) {
            Ok(session) => return play(console, session),
            Err(failure) => console.say(failure.report())?,
        }
    }
    Ok(())
}
