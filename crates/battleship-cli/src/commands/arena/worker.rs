//! One thread's part of a bout: it takes whole series until none is left.

use super::{Arena, Bout, entrant::Entrant, failure, recorder::Recorder};
use crate::{args::Contender, failure::Failure, files};
use battleship_app::{Pairing, Results};
use battleship_bots::Level;
use battleship_core::{Forfeit, Game, GameId, Match, PerPlayer, Player};
use battleship_store::{SystemRandom, console};
use std::{
    ops::Range,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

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
    arena: &'a Arena,
    bout: &'a Bout<'a>,
    /// Without a second side, the second is never asked.
    entrants: [Entrant<'a>; 2],
}

impl<'a> Worker<'a> {
    pub fn new(arena: &'a Arena, bout: &'a Bout<'a>) -> Self {
        let side =
            |at: usize| bout.sides.get(at).copied().unwrap_or(("", &Contender::Level(Level::Easy)));
        Self {
            arena,
            bout,
            entrants: [0, 1].map(side).map(|(flag, who)| Entrant::new(flag, who, arena)),
        }
    }

    pub fn work(
        mut self,
        queue: &Queue<impl Iterator<Item = Range<u64>>>,
    ) -> Result<Results, Failure> {
        let (mut results, mut last) = (Results::new(self.bout.pairing), None);
        while let Some(numbers) = queue.take() {
            for number in numbers.take_while(|_| queue.goes_on()) {
                self.play(number, &mut results).inspect_err(|_| queue.stop())?;
                self.arena.progress.inc(1);
                last = Some(number);
            }
        }
        // What a program writes on its way out goes with its last game.
        self.entrants.iter_mut().for_each(Entrant::end);
        if let Some((recorder, number)) = self.arena.recorder.as_ref().zip(last) {
            self.record_logs(recorder, number)?;
        }
        Ok(results.with_times(self.entrants.each_ref().map(Entrant::times)))
    }

    fn play(&mut self, number: u64, results: &mut Results) -> Result<(), Failure> {
        let (Bout { contest, pairing, .. }, [bot, other]) = (self.bout, &mut self.entrants);
        bot.get_ready().and_then(|()| other.get_ready())?;
        let forfeits = |results: &Results| {
            [results.tallies()[0].forfeits(), results.tallies()[0].opponent_forfeits()]
        };
        let before = forfeits(results);
        let played = results.play(contest, number, [bot, other]);
        let files = self
            .arena
            .recorder
            .as_ref()
            .map(|recorder| self.record(recorder, number))
            .transpose()?;
        let game = format!("game {}", self.label(number));
        for (side, entrant) in self.entrants.iter_mut().enumerate() {
            let Some(fault) = entrant.take_fault() else { continue };
            let file = files.as_ref().and_then(|files| files.get(side).or(files.first()));
            let game = file.map_or(game.clone(), |file| format!("{game} ({})", files::path(file)));
            // Alone, a fault stops the run: a mean without the games that went wrong would flatter.
            if *pairing != Pairing::Against {
                return Err(Failure::Refused(format!("{game}: {} {fault}", entrant.name())));
            }
            // The game may have ended before the fault could cost it.
            let cost = if forfeits(results)[side] > before[side] { " is forfeited" } else { "" };
            let warning = format!("warning: {game}{cost}: {} {fault}", entrant.name());
            self.arena.progress.suspend(|| console::complain(&warning));
        }
        played.map_err(|error| failure(error, contest.rules()))
    }

    /// As people count the games of the command.
    fn label(&self, number: u64) -> u64 {
        self.bout.earlier_games + number + 1
    }

    /// What follows the number in the names of each side's files.
    fn side_names(&self) -> [&'static str; 2] {
        ["", if self.bout.pairing == Pairing::Compared { ".compare" } else { ".against" }]
    }

    /// Returns the files of the game: one, or one for each of two compared sides.
    fn record(&mut self, recorder: &Recorder, number: u64) -> Result<Vec<PathBuf>, Failure> {
        self.record_logs(recorder, number)?;
        let (mut files, is_duel) = (Vec::new(), self.bout.pairing == Pairing::Against);
        for side in 0..if is_duel { 1 } else { self.bout.sides.len() } {
            let Some((view, target)) = self.entrants[side].take_last_seen() else { continue };
            // A solo game that a fault has ended shows its fleet to nobody.
            let target = target.or_else(|| {
                Some(self.bout.contest.start(number).ok()?.reveal_target(view.player()).clone())
            });
            let Some(mut game) = target.and_then(|target| Game::from_view(&view, target).ok())
            else {
                continue;
            };
            let _ = game.forfeit(view.player(), Forfeit::Resigned);
            let seat = |player: Player| {
                self.entrants[if player == view.player() { side } else { 1 - side }].seat(player)
            };
            let played =
                Match::new(GameId::random(&mut SystemRandom), game, PerPlayer::from_fn(seat));
            files.push(recorder.game(self.label(number), self.side_names()[side], &played)?);
        }
        Ok(files)
    }

    fn record_logs(&self, recorder: &Recorder, number: u64) -> Result<(), Failure> {
        let logs = self
            .entrants
            .iter()
            .zip(self.side_names())
            .filter_map(|(entrant, side)| Some((side, entrant.take_log()?)));
        logs.into_iter().try_for_each(|(side, log)| recorder.log(self.label(number), side, &log))
    }
}
