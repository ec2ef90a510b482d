//! The `battleship` command: parses the arguments and wires the adapters.

mod advisor;
mod args;
mod boards;
mod colours;
mod commands;
mod failure;
mod files;
mod pace;
mod plan;
mod remembered;
mod review_text;
mod rules_text;
mod saved;
mod screen;
mod table;
mod typed;
mod world;

use args::Args;
use clap::Parser;
use failure::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    battleship_console::outlive_file_size_limit();
    let result = match Args::try_parse() {
        Ok(args) => {
            commands::run(args.command.unwrap_or_default(), world::World::real(args.letters))
        }
        Err(error) if error.use_stderr() => Err(Failure::Arguments(error)),
        Err(help) => help.print().map_err(Failure::from),
    };
    result.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}
