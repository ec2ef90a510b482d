//! `simulate` and `tournament`: the terminal as the host of a simulation.

mod layouts;
mod program;
mod report;
mod simulate;
mod tournament;

pub use simulate::simulate;
pub use tournament::tournament;

use crate::{
    args::{Contender, RunArgs},
    failure::Failure,
};
use battleship_app::{Results, SetupError, words};
use battleship_arena::{Entrant, Host, Recorder, Side, Simulation, SimulationError};
use battleship_bots::{ContestError, SharedCache, Tracker};
use battleship_console as console;
use battleship_core::{Letters, Rules};
use indicatif::ProgressBar;
use program::{Program, Supervisor};

/// What all the simulations of a command share.
struct Arena<'a> {
    args: &'a RunArgs,
    rules: &'a Rules,
    letters: Letters,
    supervisor: Supervisor,
    progress: ProgressBar,
    recorder: Option<Recorder>,
}

/// A bot with its flag, which tells it from the other even if both run one command.
type Flagged<'a> = (&'static str, &'a Contender);

impl<'a> Arena<'a> {
    fn open(
        args: &'a RunArgs,
        rules: &'a Rules,
        letters: Letters,
        games: u64,
    ) -> Result<Self, Failure> {
        let recorder = args.record.as_ref().map(|folder| Recorder::open(folder, games));
        let recorder = recorder.transpose().map_err(|error| Failure::Refused(error.to_string()))?;
        let (supervisor, progress) = (Supervisor::default(), super::progress::bar(games, "games"));
        Ok(Self { args, rules, letters, supervisor, progress, recorder })
    }

    fn play(&self, simulation: &Simulation, bots: &[Flagged<'_>]) -> Result<Results, Failure> {
        let host = Terminal { arena: self, bots };
        simulation.run(&host, self.recorder.as_ref()).map_err(|error| match error {
            SimulationError::Game(_, error) => failure(error, self.rules),
            error => Failure::Refused(error.to_string()),
        })
    }
}

impl Drop for Arena<'_> {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}

struct Terminal<'a> {
    arena: &'a Arena<'a>,
    /// One for each side of the simulation.
    bots: &'a [Flagged<'a>],
}

impl Host for Terminal<'_> {
    fn entrant(&self, side: Side) -> Box<dyn Entrant + '_> {
        match self.bots[side as usize] {
            (flag, Contender::Program(command)) => {
                Box::new(Program::new(flag, command, self.arena))
            }
            (_, Contender::Level(level)) => {
                let mut computer = level.bot();
                *computer.tracker() = Tracker::new().sharing(SharedCache::get());
                Box::new(computer)
            }
        }
    }

    fn game_played(&self) {
        self.arena.progress.inc(1);
    }

    fn warn(&self, warning: &str) {
        self.arena.progress.suspend(|| console::complain(&format!("warning: {warning}")));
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
