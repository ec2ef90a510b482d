//! Which games to play, and sharing them out among the threads.

use crate::{Host, RecordError, Recorder, worker::Worker};
use battleship_app::{Pairing, Results};
use battleship_bots::{Contest, ContestError};
use battleship_core::{Layout, Rules};
use rayon::ThreadPoolBuilder;
use std::{
    io,
    num::NonZero,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

/// The choices of a [`Simulation`]. They are the flags of `battleship simulate`.
#[derive(Clone, Debug)]
pub struct Settings {
    /// What the second bot does.
    pub pairing: Pairing,
    /// The seed of the fleets and of the levels' moves.
    pub seed: u64,
    /// How many games to play: by default 1000, and never more than there are `layouts`.
    pub games: Option<u64>,
    /// For how many games in a row the bots remember their opponent.
    pub series: NonZero<u64>,
    /// Whether opponents swap seats after every game.
    pub alternate: bool,
    /// The fleets to sink, a game each, in place of random ones. Opponents hide their own instead.
    pub layouts: Option<Vec<Layout>>,
    /// How many games came before these, as in a tournament. Messages and records count on from it.
    pub earlier_games: u64,
}

impl Settings {
    /// The defaults.
    pub fn new(pairing: Pairing, seed: u64) -> Self {
        let series = NonZero::<u64>::MIN;
        Self {
            pairing,
            seed,
            games: None,
            series,
            alternate: false,
            layouts: None,
            earlier_games: 0,
        }
    }
}

/// A number of games for one or two bots, ready to be played.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) contest: Contest,
    pub(crate) pairing: Pairing,
    pub(crate) earlier_games: u64,
    games: u64,
}

impl Simulation {
    /// Prepares the games, which on a crowded board can take a few seconds.
    ///
    /// # Errors
    /// If opponents are to play the solo game, or the layouts are none or do not suit the rules.
    pub fn new(rules: &Rules, settings: Settings) -> Result<Self, ContestError> {
        let Settings { pairing, seed, games, series, alternate, layouts, earlier_games } = settings;
        let mut most_games = None;
        let contest = match (pairing, layouts) {
            (Pairing::Against, _) => Contest::between(rules, seed)?,
            (_, None) => Contest::alone(rules, seed),
            (_, Some(layouts)) => {
                most_games = Some(layouts.len() as u64);
                Contest::on_layouts(rules, layouts, seed)?
            }
        };
        let contest = if alternate { contest.alternating() } else { contest }.in_series_of(series);
        let games = games.into_iter().chain(most_games).min().unwrap_or(Results::USUAL_GAMES);
        Ok(Self { contest, pairing, earlier_games, games })
    }

    /// How many games it has.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Plays the games, and gives each to the `recorder` if there is one. A series stays with one
    /// thread. The threads are this call's own, so a process that forks later can call it again.
    ///
    /// # Errors
    /// With the first failure, which stops all the threads.
    pub fn run(
        &self,
        host: &dyn Host,
        recorder: Option<&Recorder>,
    ) -> Result<Results, SimulationError> {
        let pool = ThreadPoolBuilder::new().num_threads(host.threads().map_or(0, NonZero::get));
        let (series, has_failed) =
            (Mutex::new(self.contest.series(self.games)), AtomicBool::new(false));
        let parts = pool.build().map_err(io::Error::other)?.broadcast(|_| {
            let numbers = std::iter::from_fn(|| series.lock().ok()?.next()).flatten();
            let numbers = numbers.take_while(|_| !has_failed.load(Ordering::Relaxed));
            let part = Worker::new(self, host, recorder).play_all(numbers);
            part.inspect_err(|_| has_failed.store(true, Ordering::Relaxed))
        });
        parts.into_iter().try_fold(Results::new(self.pairing), |sum, part| Ok(sum.merge(part?)))
    }
}

/// Why a [`Simulation`] ended early.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The game with this number, counted from 1, could not be played to its end.
    #[error("game {0}: {1}")]
    Game(u64, ContestError),
    /// A bot without an opponent made this fault. A mean that left the game out would flatter it.
    #[error("{0}")]
    Fault(String),
    /// A bot or a thread could not be started.
    #[error(transparent)]
    Start(#[from] io::Error),
    /// A game could not be recorded.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The host [cancelled](Host::is_cancelled) it.
    #[error("the simulation was cancelled")]
    Cancelled,
}
