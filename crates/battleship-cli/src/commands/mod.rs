//! What each command does.

mod arena;
mod assist;
mod front_end;
mod odds;
mod picking;
mod play;
mod progress;
mod review;
mod scores;

use crate::rules_text::rules_text;
use crate::{
    args::{Args, Command},
    failure::Failure,
    world::World,
};
use battleship_bots::Bot;
use battleship_core::SeededRandom;
use battleship_store::LayoutFile;
use clap::CommandFactory;
use front_end::FrontEnd;
use std::io::{self, Write};

pub fn run(command: Command, world: World) -> Result<(), Failure> {
    let letters = world.letters();
    let output = match command {
        Command::Play(args) => return play::play(args, &world),
        Command::Resume { file, plain, pace } => {
            return play::resume(file, pace, FrontEnd::choose(plain), &world);
        }
        Command::Replay { file, plain, ships } => {
            return play::replay(file, ships, FrontEnd::choose(plain), &world);
        }
        Command::Assist(args) => return assist::run(args, &world),
        Command::Review { saved_game, json } => match review::show(saved_game, json, &world)? {
            Some(text) => text,
            None => return Ok(()),
        },
        Command::Check { file, settings } => {
            let layout = LayoutFile::new(file).read(&settings.setup(letters).parser()?)?;
            letters.check(layout.size())?;
            layout.to_string()
        }
        Command::Layout { settings, bot, seed } => {
            let (setup, seed) = (settings.setup(letters), world.seed(seed));
            let rules = setup.rules()?;
            let hidden = bot.and_then(|it| it.bot().hide(&rules, &mut SeededRandom::new(seed)));
            hidden.map_or_else(|| setup.random_layout(seed), Ok)?.to_string()
        }
        Command::Scores { all, size, json } => scores::show(all, size, json, &world)?,
        Command::Rules { settings } => {
            textwrap::fill(&rules_text(&settings.setup(letters).rules()?), 78)
        }
        Command::Odds(args) => odds::show(args, &world)?,
        Command::Simulate(args) => return arena::simulate(&args, &world),
        Command::Tournament(args) => return arena::tournament(&args, &world),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "battleship", &mut script);
            String::from_utf8_lossy(&script).into_owned()
        }
    };
    Ok(writeln!(io::stdout(), "{}", output.trim_end())?)
}
