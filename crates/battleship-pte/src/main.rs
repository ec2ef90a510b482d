//! The solo console game: arguments and wiring.

mod command;
mod play;

use battleship_console as console;
use battleship_core::{
    Game, GameError, LayoutSource, RandomLayouts, RandomSource, Rules, SeededRandom,
};
use battleship_store::{FileError, LayoutFile, SystemRandom};
use clap::Parser;
use std::{io, path::PathBuf, process::ExitCode};

/// Find three hidden ships of three tiles on a 10x10 board.
///
/// Type XY to fire at column X and row Y, both from 0. Type c to see the ships, and x to exit.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  battleship-pte --seed 7")]
struct Args {
    /// Hide the ships as this number decides, the same every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Hide the ships where this layout file says
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
}

fn main() -> ExitCode {
    console::outlive_file_size_limit();
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => {
            console::complain(&error.to_string());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let seed = args.seed.unwrap_or_else(|| SystemRandom.next_u64());
    let mut source: Box<dyn LayoutSource> = match args.layout {
        Some(path) => Box::new(LayoutFile::new(path)),
        None => Box::new(RandomLayouts::new(SeededRandom::new(seed))),
    };
    let game = match Game::from_source(&Rules::solo(), &mut *source) {
        Ok(game) => game,
        Err(error) => return refuse(&error),
    };
    match play::play(game, &mut io::stdin().lock(), &mut io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            console::complain(&format!("error: cannot use the console: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn refuse(error: &GameError) -> ExitCode {
    let file_error = match error {
        GameError::Source(error) => error.downcast_ref::<FileError>(),
        _ => None,
    };
    match file_error {
        Some(error) => console::complain_of_file(error),
        None => console::complain(&format!("error: {error}")),
    }
    ExitCode::FAILURE
}
