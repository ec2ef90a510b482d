//! What each command does.

mod odds;
mod play;
mod scores;
mod simulate;

use crate::{
    args::{Args, Command},
    failure::Failure,
    ports::Ports,
    wording,
};
use battleship_core::{Layout, SeededRandom};
use battleship_store::LayoutFile;
use clap::CommandFactory;
use std::io::{self, Write};

pub fn run(command: Command, mut ports: Ports) -> Result<(), Failure> {
    let output = match command {
        Command::Play(args) => return play::play(args, ports),
        Command::Resume { file, plain } => {
            return play::resume(file, play::FrontEnd::choose(plain), ports);
        }
        Command::Replay { file, plain } => {
            return play::replay(&file, play::FrontEnd::choose(plain), ports);
        }
        Command::Check { file, board } => {
            LayoutFile::new(file).read(&board.choices().parser()?)?.to_string()
        }
        Command::Layout { board, seed } => {
            let rules = board.choices().rules()?;
            let layout = Layout::random(&rules, &mut SeededRandom::new(ports.seed(seed)));
            layout.map_err(|why| Failure::NoRoom(rules.size(), why))?.to_string()
        }
        Command::Scores { all, json } => scores::show(all, json, &ports)?,
        Command::Rules { board, turns } => {
            textwrap::fill(&wording::rules(&board.choices_with(&turns).rules()?), 78)
        }
        Command::Odds(args) => odds::show(args)?,
        Command::Simulate(args) => simulate::run(&args, ports.seed(args.seed))?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "battleship", &mut script);
            String::from_utf8_lossy(&script).into_owned()
        }
    };
    Ok(writeln!(io::stdout(), "{}", output.trim_end())?)
}
