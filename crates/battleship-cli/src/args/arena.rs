//! The flags of `simulate` and `tournament`.

use super::{
    contender::{Contender, ContenderParser},
    settings::{OfRules, Settings},
};
use clap::builder::TypedValueParser;
use std::{num::NonZeroU64, path::PathBuf, time::Duration};

#[derive(clap::Args)]
pub struct SimulateArgs {
    /// The first player, a level or run:COMMAND; alone, it sinks random layouts of the mode's fleet
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = ContenderParser)]
    pub bot: Contender,
    /// The second player, a level or run:COMMAND
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = ContenderParser)]
    pub against: Option<Contender>,
    /// Let this level or run:COMMAND sink the same layouts as --bot, and give the difference
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = ContenderParser)]
    #[arg(conflicts_with_all = ["against", "alternate"])]
    pub compare: Option<Contender>,
    /// Let the two bots swap seats after every game
    #[arg(long, requires = "against")]
    pub alternate: bool,
    /// Sink the layout files in this folder, in name order, a game each
    #[arg(long, value_name = "DIR", conflicts_with_all = ["against", "alternate"])]
    pub layouts: Option<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(clap::Args)]
pub struct TournamentArgs {
    /// A level or run:COMMAND; give it for each of 2 to 64 bots
    #[arg(long = "bot", value_name = "BOT", required = true, ignore_case = true, value_parser = ContenderParser)]
    pub bots: Vec<Contender>,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub settings: Settings<OfRules>,
    /// How many games to play, in a tournament for each pair [default: 1000, or one for each of --layouts]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    /// Let bots remember their opponent for N games, and then start afresh
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..).try_map(NonZeroU64::try_from))]
    pub series: NonZeroU64,
    /// The milliseconds that a program gets for each answer
    #[arg(long, value_name = "MS", default_value = "2000", value_parser = milliseconds(1))]
    pub move_time: Duration,
    /// The milliseconds that a program gets on top of that for its first answer
    #[arg(long, value_name = "MS", default_value = "2000", value_parser = milliseconds(0))]
    pub start_time: Duration,
    /// Give the same result every time, on any number of threads
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep each game in this folder, with up to 1 MiB of each program's standard error
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn milliseconds(least: u64) -> impl TypedValueParser<Value = Duration> {
    clap::value_parser!(u64).range(least..).map(Duration::from_millis)
}
