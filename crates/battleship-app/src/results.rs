//! All that a run of games between bots measures.

use alloc::{format, vec::Vec};
use battleship_bots::{Bot, Comparison, Contest, ContestError, Mean, Tally};
use core::{num::NonZeroU64, time::Duration};
use serde::Serialize;
use serde_json::{Value, json};

/// What the second bot of a run does. [`Results`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pairing {
    /// Nothing.
    Alone,
    /// It plays the first.
    Against,
    /// It sinks the same layouts.
    Compared,
}

/// The games and the times of a run, as `battleship simulate` reports them.
///
/// ```
/// use battleship_app::{Pairing, Results};
/// use battleship_bots::{Contest, Level};
///
/// let contest = Contest::between(&battleship_core::Rules::classic(), 7)?;
/// let mut results = Results::new(Pairing::Against);
/// results.play(&contest, 0, [&mut Level::Hard.bot(), &mut Level::Easy.bot()])?;
/// assert_eq!(results.tallies()[0].wins(), 1);
/// # Ok::<(), battleship_bots::ContestError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Results {
    pairing: Pairing,
    tally: Tally,
    comparison: Comparison,
    times: [MoveTimes; 2],
}

impl Results {
    /// The games of a run that is not told how many.
    pub const USUAL_GAMES: u64 = 1000;

    /// Those of no game.
    pub fn new(pairing: Pairing) -> Self {
        let (tally, comparison, times) = Default::default();
        Self { pairing, tally, comparison, times }
    }

    /// Plays the game with this `number`, and counts it.
    ///
    /// # Errors
    /// As for [`Contest::play`].
    pub fn play(
        &mut self,
        contest: &Contest,
        number: u64,
        [bot, other]: [&mut dyn Bot; 2],
    ) -> Result<(), ContestError> {
        match self.pairing {
            Pairing::Alone => contest.play(number, &mut [bot], &mut self.tally),
            Pairing::Against => contest.play(number, &mut [bot, other], &mut self.tally),
            Pairing::Compared => contest.compare(number, [bot, other], &mut self.comparison),
        }
    }

    /// Adds the times of the two bots, which only a front-end has a clock for.
    #[must_use]
    pub fn with_times(self, times: [MoveTimes; 2]) -> Self {
        Self { times: [0, 1].map(|side| self.times[side].merge(times[side])), ..self }
    }

    /// Joins the parts of two threads.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        let (tally, comparison) =
            (self.tally.merge(other.tally), self.comparison.merge(other.comparison));
        Self { tally, comparison, ..self }.with_times(other.times)
    }

    /// The games of the first bot, and those of a compared one.
    pub fn tallies(&self) -> [&Tally; 2] {
        let [first, second] = self.comparison.tallies();
        [if self.pairing == Pairing::Compared { first } else { &self.tally }, second]
    }

    /// The first bot's shots less those of a compared one.
    pub fn difference(&self) -> Mean {
        self.comparison.difference()
    }

    /// The share of the wins of an opponent, from 0 to 1.
    pub fn opponents_share(&self) -> f64 {
        (self.tally.losses() as f64 + self.tally.ties() as f64 / 2.0) / self.tally.games() as f64
    }

    /// Of the two bots.
    pub fn times(&self) -> [MoveTimes; 2] {
        self.times
    }

    /// The object of `battleship simulate --json`.
    pub fn json(&self, seed: u64, series: NonZeroU64) -> impl Serialize + Send + use<> {
        let [tally, compared] = self.tallies();
        let mut object = json!({ "games": tally.games(), "seed": seed, "series": series });
        let mut add = |prefix: &str, fields: Value| {
            for (name, value) in fields.as_object().into_iter().flatten() {
                object[format!("{prefix}{name}")] = value.clone();
            }
        };
        let [own_times, other_times] =
            self.times.map(|times| json!({ "mean_move_ms": times.mean_ms(), "slowest_move_ms": times.slowest_ms() }));
        let shooting = |tally: &Tally| {
            let (shots, histogram) = (tally.shots(), Vec::from_iter(tally.histogram()));
            json!({ "mean_shots": shots.value(), "std_error": shots.std_error(), "histogram": histogram })
        };
        add("", own_times);
        match self.pairing {
            Pairing::Alone => add("", shooting(tally)),
            Pairing::Against => {
                let (first, share) = (tally.first_players_share(), tally.share());
                add(
                    "",
                    json!({ "first_player_share": first.value(), "std_error": first.std_error() }),
                );
                add("", json!({ "ties": tally.ties(), "forfeits": tally.forfeits() }));
                add("bot_", json!({ "share": share.value(), "std_error": share.std_error() }));
                add(
                    "against_",
                    json!({ "share": self.opponents_share(), "std_error": share.std_error() }),
                );
                add("against_", json!({ "forfeits": tally.opponent_forfeits() }));
                add("against_", other_times);
            }
            Pairing::Compared => {
                let difference = self.difference();
                add("", shooting(tally));
                add(
                    "",
                    json!({ "difference": difference.value(), "difference_std_error": difference.std_error() }),
                );
                add("compare_", shooting(compared));
                add("compare_", other_times);
            }
        }
        object
    }
}

/// How long one bot's moves took. [`Results`] holds them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveTimes {
    moves: u64,
    total: Duration,
    slowest: Duration,
}

impl MoveTimes {
    /// Counts one more move.
    pub fn add(&mut self, time: Duration) {
        *self = self.merge(Self { moves: 1, total: time, slowest: time });
    }

    fn merge(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            total: self.total + other.total,
            slowest: self.slowest.max(other.slowest),
        }
    }

    /// In milliseconds.
    pub fn mean_ms(self) -> f64 {
        self.total.as_nanos() as f64 / 1e6 / self.moves.max(1) as f64
    }

    /// In milliseconds.
    pub fn slowest_ms(self) -> f64 {
        self.slowest.as_nanos() as f64 / 1e6
    }
}
