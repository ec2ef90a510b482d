//! One thread's part of a simulation.

use crate::{Entrant, Host, RecordError, Recorder, Side, Simulation, SimulationError};
use battleship_app::{MoveTimes, Pairing, Results};
use battleship_bots::{Bot, Level};
use battleship_core::{
    Forfeit, Game, GameId, Layout, Match, PerPlayer, Player, RandomSource, Rules, Tile, View,
    printable,
};
use battleship_store::SystemRandom;
use std::{path::PathBuf, time::Instant};

pub struct Worker<'a> {
    simulation: &'a Simulation,
    host: &'a dyn Host,
    recorder: Option<&'a Recorder>,
    /// The bot and the other one, which is never asked if the bot plays alone.
    sides: [Watched<'a>; 2],
    results: Results,
}

impl<'a> Worker<'a> {
    pub fn new(
        simulation: &'a Simulation,
        host: &'a dyn Host,
        recorder: Option<&'a Recorder>,
    ) -> Self {
        let other = match simulation.pairing {
            Pairing::Alone => Box::new(Level::Easy.bot()),
            _ => host.entrant(Side::Other),
        };
        let sides = [host.entrant(Side::Bot), other].map(|entrant| Watched {
            entrant,
            host,
            times: MoveTimes::default(),
            is_recorded: recorder.is_some(),
            last_seen: None,
        });
        Self { simulation, host, recorder, sides, results: Results::new(simulation.pairing) }
    }

    pub fn play_all(
        mut self,
        numbers: impl Iterator<Item = u64>,
    ) -> Result<Results, SimulationError> {
        let mut last = None;
        for number in numbers {
            self.play(number)?;
            self.host.game_played();
            last = Some(number);
        }
        // What a program writes on its way out goes with its last game.
        self.sides.iter_mut().for_each(|side| side.entrant.end());
        if let Some((recorder, number)) = self.recorder.zip(last) {
            self.record_logs(recorder, number)?;
        }
        Ok(self.results.with_times(self.sides.map(|side| side.times)))
    }

    fn play(&mut self, number: u64) -> Result<(), SimulationError> {
        self.sides.iter_mut().try_for_each(|side| side.entrant.start())?;
        let (forfeits_before, [bot, other]) = (self.forfeits(), &mut self.sides);
        let played = self.results.play(&self.simulation.contest, number, [bot, other]);
        if self.host.is_cancelled() {
            return Err(SimulationError::Cancelled);
        }
        let files =
            self.recorder.map_or(Ok(Vec::new()), |recorder| self.record(recorder, number))?;
        for (side, forfeits_before) in forfeits_before.into_iter().enumerate() {
            let Some(fault) = self.sides[side].entrant.take_fault() else { continue };
            let mut game = format!("game {}", self.label(number));
            if let Some(file) = files.get(side).or(files.first()) {
                game += &format!(" ({})", printable(&file.to_string_lossy()));
            }
            if self.simulation.pairing != Pairing::Against {
                return Err(SimulationError::Fault(format!("{game}: {fault}")));
            }
            // The game may have ended before the fault could cost it.
            let is_forfeited = self.forfeits()[side] > forfeits_before;
            let cost = if is_forfeited { " is forfeited" } else { "" };
            self.host.warn(&format!("{game}{cost}: {fault}"));
        }
        played.map_err(|error| SimulationError::Game(self.label(number), error))
    }

    fn forfeits(&self) -> [u64; 2] {
        let [tally, _] = self.results.tallies();
        [tally.forfeits(), tally.opponent_forfeits()]
    }

    /// The number of a game as people see it.
    fn label(&self, number: u64) -> u64 {
        self.simulation.earlier_games + number + 1
    }

    /// What follows the number in the names of each side's files.
    fn suffixes(&self) -> [&'static str; 2] {
        ["", if self.simulation.pairing == Pairing::Compared { ".compare" } else { ".against" }]
    }

    /// Returns the files of the game: one, or one for each of two compared sides.
    fn record(&mut self, recorder: &Recorder, number: u64) -> Result<Vec<PathBuf>, RecordError> {
        self.record_logs(recorder, number)?;
        let mut files = Vec::new();
        for side in 0..if self.simulation.pairing == Pairing::Compared { 2 } else { 1 } {
            let Some((view, target)) = self.sides[side].last_seen.take() else { continue };
            // A solo game that a fault has ended shows its fleet to nobody.
            let target = target.or_else(|| {
                let start = self.simulation.contest.start(number).ok()?;
                Some(start.reveal_target(view.player()).clone())
            });
            let Some(Ok(mut game)) = target.map(|target| Game::from_view(&view, target)) else {
                continue;
            };
            let _ = game.forfeit(view.player(), Forfeit::Resigned);
            let seats = PerPlayer::from_fn(|player: Player| {
                let seated = if player == view.player() { side } else { 1 - side };
                self.sides[seated].entrant.seat(player)
            });
            let played = Match::new(GameId::random(&mut SystemRandom), game, seats);
            files.push(recorder.game(self.label(number), self.suffixes()[side], &played)?);
        }
        Ok(files)
    }

    fn record_logs(&mut self, recorder: &Recorder, number: u64) -> Result<(), RecordError> {
        for side in 0..2 {
            if let Some(log) = self.sides[side].entrant.take_log() {
                recorder.log(self.label(number), self.suffixes()[side], &log)?;
            }
        }
        Ok(())
    }
}

/// An entrant whose moves are timed, and whose view of the game is kept for the record.
struct Watched<'a> {
    entrant: Box<dyn Entrant + 'a>,
    host: &'a dyn Host,
    times: MoveTimes,
    is_recorded: bool,
    /// Its last view, and at the end of a game the fleet that it fired at.
    last_seen: Option<(View<'static>, Option<Layout>)>,
}

impl Watched<'_> {
    fn see(&mut self, view: &View<'_>, target: Option<&Layout>) {
        self.last_seen = self.is_recorded.then(|| (view.clone().into_owned(), target.cloned()));
    }
}

impl Bot for Watched<'_> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.entrant.choose(view, random)
    }

    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        if self.host.is_cancelled() {
            return None;
        }
        self.see(view, None);
        let (is_starting, asked) = (self.entrant.is_starting(), Instant::now());
        let tiles = self.entrant.choose_move(view, random)?;
        if !is_starting {
            self.times.add(asked.elapsed());
        }
        Some(tiles)
    }

    fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
        self.entrant.hide(rules, random)
    }

    fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        self.see(view, Some(fleet));
        self.entrant.learn(view, fleet);
    }

    fn forget(&mut self) {
        self.entrant.forget();
    }
}
