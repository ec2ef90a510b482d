//! One thread's part of a run: it takes whole series until none is left.

use super::{
    entrant::Entrant,
    program::{Limits, Supervisor},
    results::Results,
};
use crate::args::SimulateArgs;
use battleship_bots::{Contest, ContestError, Tally};
use battleship_store::console;
use indicatif::ProgressBar;
use std::{
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

/// Why a run ended early.
pub enum Stop {
    Contest(ContestError),
    Program(String),
}

/// The series that no thread has taken yet.
pub struct Queue<I> {
    series: Mutex<I>,
    is_stopped: AtomicBool,
}

impl<I: Iterator<Item = Range<u64>>> Queue<I> {
    pub fn new(series: I) -> Self {
        Self { series: Mutex::new(series), is_stopped: AtomicBool::new(false) }
    }

    fn take(&self) -> Option<Range<u64>> {
        self.series.lock().ok()?.next().filter(|_| self.goes_on())
    }

    fn goes_on(&self) -> bool {
        !self.is_stopped.load(Ordering::Relaxed)
    }

    fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }
}

pub struct Worker<'a> {
    contest: &'a Contest,
    progress: &'a ProgressBar,
    bot: Entrant<'a>,
    against: Option<Entrant<'a>>,
    compare: Option<Entrant<'a>>,
}

impl<'a> Worker<'a> {
    pub fn new(
        args: &'a SimulateArgs,
        contest: &'a Contest,
        supervisor: &'a Supervisor,
        progress: &'a ProgressBar,
    ) -> Self {
        let limits = Limits { answer: args.move_time, start: args.start_time };
        let entrant = |flag, who| Entrant::new(flag, who, limits, supervisor);
        Self {
            contest,
            progress,
            bot: entrant("--bot", &args.bot),
            against: args.against.as_ref().map(|who| entrant("--against", who)),
            compare: args.compare.as_ref().map(|who| entrant("--compare", who)),
        }
    }

    pub fn work(
        mut self,
        queue: &Queue<impl Iterator<Item = Range<u64>>>,
    ) -> Result<Results, Stop> {
        let mut all = Results::default();
        while let Some(numbers) = queue.take() {
            for number in numbers.take_while(|_| queue.goes_on()) {
                self.play(number, &mut all).inspect_err(|_| queue.stop())?;
                self.progress.inc(1);
            }
        }
        let other_times = self.against.or(self.compare).map(|it| it.times()).unwrap_or_default();
        Ok(Results { bot_times: self.bot.times(), other_times, ..all })
    }

    fn play(&mut self, number: u64, all: &mut Results) -> Result<(), Stop> {
        let (contest, bot) = (self.contest, &mut self.bot);
        get_ready(bot)?;
        let played = match (&mut self.against, &mut self.compare) {
            (Some(opponent), _) => {
                get_ready(opponent)?;
                return duel(contest, number, [bot, opponent], &mut all.tally, self.progress);
            }
            (_, Some(other)) => {
                get_ready(other)?;
                contest.compare(number, [bot, other], &mut all.comparison)
            }
            (None, None) => contest.play(number, &mut [bot], &mut all.tally),
        };
        // Alone, a fault stops the run: a mean without the games that went wrong would flatter.
        for entrant in [bot].into_iter().chain(&mut self.compare) {
            if let Some(fault) = entrant.take_fault() {
                return Err(Stop::Program(format!(
                    "game {}: {} {fault}",
                    number + 1,
                    entrant.name()
                )));
            }
        }
        played.map_err(Stop::Contest)
    }
}

fn duel(
    contest: &Contest,
    number: u64,
    [bot, opponent]: [&mut Entrant<'_>; 2],
    tally: &mut Tally,
    progress: &ProgressBar,
) -> Result<(), Stop> {
    let forfeits = |tally: &Tally| [tally.forfeits(), tally.opponent_forfeits()];
    let before = forfeits(tally);
    contest.play(number, &mut [bot, opponent], tally).map_err(Stop::Contest)?;
    for (side, entrant) in [bot, opponent].into_iter().enumerate() {
        if let Some(fault) = entrant.take_fault() {
            // The game may have ended before the fault could cost it.
            let cost = if forfeits(tally)[side] > before[side] { " is forfeited" } else { "" };
            let warning = format!("warning: game {}{cost}: {} {fault}", number + 1, entrant.name());
            progress.suspend(|| console::complain(&warning));
        }
    }
    Ok(())
}

fn get_ready(entrant: &mut Entrant<'_>) -> Result<(), Stop> {
    let started = entrant.get_ready();
    started.map_err(|error| Stop::Program(format!("cannot start {}: {error}", entrant.name())))
}
