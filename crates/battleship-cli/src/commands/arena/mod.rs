//! `simulate` and `tournament`: shares the series of a contest out among the threads.

mod entrant;
mod layouts;
mod program;
mod recorder;
mod report;
mod simulate;
mod tournament;
mod worker;

pub use simulate::simulate;
pub use tournament::tournament;

use crate::{
    args::{Contender, RunArgs},
    failure::Failure,
};
use battleship_app::{Pairing, Results, SetupError, words};
use battleship_bots::{Contest, ContestError};
use battleship_core::Rules;
use indicatif::ProgressBar;
use program::{Limits, Supervisor};
use recorder::Recorder;
use worker::{Queue, Worker};

/// What all the contests of a command share.
struct Arena {
    limits: Limits,
    supervisor: Supervisor,
    progress: ProgressBar,
    recorder: Option<Recorder>,
}

/// One contest, and who is in it.
struct Bout<'a> {
    contest: Contest,
    pairing: Pairing,
    /// Each with its flag, which tells it from the other even if both run one command.
    sides: Vec<(&'static str, &'a Contender)>,
    games: u64,
    /// Of the command's earlier contests, after which its own are numbered.
    earlier_games: u64,
}

impl Arena {
    fn open(args: &RunArgs, games: u64) -> Result<Self, Failure> {
        Ok(Self {
            recorder: args
                .record
                .as_ref()
                .map(|folder| Recorder::open(folder, games))
                .transpose()?,
            limits: Limits { answer: args.move_time, start: args.start_time },
            supervisor: Supervisor::default(),
            progress: super::progress::bar(games, "games"),
        })
    }

    fn play(&self, bout: &Bout<'_>) -> Result<Results, Failure> {
        let queue = Queue::new(bout.contest.series(bout.games));
        // One job for each thread, so that a bot keeps its cache, or its process, for the whole bout.
        let parts = rayon::broadcast(|_| Worker::new(self, bout).work(&queue));
        parts.into_iter().try_fold(Results::new(bout.pairing), |sum, part| Ok(sum.merge(part?)))
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}

/// The first line of a report.
fn heading(args: &RunArgs, games: u64, rules: &Rules, seed: u64) -> String {
    let series = match args.series.get() {
        1 => String::new(),
        length => format!(" in series of {length}"),
    };
    format!(
        "{} of {}{series}, seed {seed}",
        words::counted(games as usize, "game"),
        words::variants(rules)
    )
}

fn failure(error: ContestError, rules: &Rules) -> Failure {
    match error {
        ContestError::NoSecondPlayer => {
            Failure::Usage("the solo game has no second player for --against or a tournament")
        }
        ContestError::NoRoom(why) => SetupError::NoRoom(rules.size(), why).into(),
        error => Failure::Refused(error.to_string()),
    }
}
