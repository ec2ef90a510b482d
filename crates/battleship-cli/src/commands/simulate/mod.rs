//! `simulate`: sets a contest up, and shares its series out among the threads.

mod entrant;
mod layouts;
mod program;
mod report;
mod results;
mod worker;

use crate::{
    args::{Contender, SimulateArgs},
    failure::Failure,
};
use battleship_app::{SetupError, words};
use battleship_bots::{Contest, ContestError};
use battleship_core::{Letters, Rules};
use battleship_store::console;
use program::Supervisor;
use results::Results;
use std::io::{self, Write};
use worker::{Queue, Stop, Worker};

const DEFAULT_GAMES: u64 = 1000;

pub fn run(args: &SimulateArgs, seed: u64, letters: Letters) -> Result<(), Failure> {
    let rules = args.settings.setup(letters).rules()?;
    let (contest, games) = contest(args, &rules, seed, letters)?;
    let results = play(args, &contest, games).map_err(|stop| match stop {
        Stop::Contest(error) => failure(error, &rules),
        Stop::Program(message) => Failure::Refused(message),
    })?;
    let mut out = io::stdout();
    if args.json {
        return Ok(writeln!(out, "{}", report::json(&results, args, seed))?);
    }
    let (games, variants) = (words::counted(games as usize, "game"), words::variants(&rules));
    let series = match args.series.get() {
        1 => String::new(),
        length => format!(" in series of {length}"),
    };
    let text = report::text(&results, args);
    writeln!(out, "{games} of {variants}{series}, seed {seed}\n{}", text.trim_end())?;
    let times = format!("\n{}", report::times(&results, args));
    if [Some(&args.bot), args.other()].iter().any(|it| matches!(it, Some(Contender::Program(_)))) {
        write!(out, "{times}")?;
    } else {
        // Between levels, a seed promises the same text every time, and times are never the same.
        console::complain(&times);
    }
    Ok(())
}

/// With its number of games.
fn contest(
    args: &SimulateArgs,
    rules: &Rules,
    seed: u64,
    letters: Letters,
) -> Result<(Contest, u64), Failure> {
    let mut games = args.games.unwrap_or(DEFAULT_GAMES);
    let contest = if let Some(folder) = &args.layouts {
        let layouts = layouts::read(folder, rules, letters)?;
        games = args.games.unwrap_or(u64::MAX).min(layouts.len() as u64);
        Contest::on_layouts(rules, layouts, seed).map_err(|error| failure(error, rules))?
    } else if args.against.is_some() {
        Contest::between(rules, seed).map_err(|error| failure(error, rules))?
    } else {
        Contest::alone(rules, seed)
    };
    let contest = if args.alternate { contest.alternating() } else { contest };
    Ok((contest.in_series_of(args.series), games))
}

fn play(args: &SimulateArgs, contest: &Contest, games: u64) -> Result<Results, Stop> {
    let (supervisor, queue) = (Supervisor::default(), Queue::new(contest.series(games)));
    let progress = super::progress::bar(games, "games");
    // One job for each thread, so that a bot keeps its cache, or its process, for the whole run.
    let parts =
        rayon::broadcast(|_| Worker::new(args, contest, &supervisor, &progress).work(&queue));
    progress.finish_and_clear();
    parts.into_iter().try_fold(Results::default(), |sum, part| Ok(sum.merge(part?)))
}

fn failure(error: ContestError, rules: &Rules) -> Failure {
    match error {
        ContestError::NoSecondPlayer => {
            Failure::Usage("the solo game has no second player for --against")
        }
        ContestError::NoRoom(why) => SetupError::NoRoom(rules.size(), why).into(),
        error => Failure::Refused(error.to_string()),
    }
}
