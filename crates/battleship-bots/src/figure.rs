//! One figure of many games. Whole numbers keep its sums the same in any order.

use alloc::collections::BTreeMap;
use core::num::NonZeroU64;

/// The mean of a figure over games, and how well that is known.
///
/// ```
/// use battleship_bots::{Contest, Level, Tally};
///
/// let (contest, mut tally) = (Contest::alone(&battleship_core::Rules::solo(), 7), Tally::default());
/// for number in 0..50 {
///     contest.play(number, &mut [&mut Level::Easy.bot()], &mut tally)?;
/// }
/// let shots = tally.shots();
/// assert!((shots.value() - 90.9).abs() < 3.0 * shots.std_error());
/// # Ok::<(), battleship_bots::ContestError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    value: f64,
    std_error: f64,
}

impl Mean {
    /// The mean, or 0 of no games.
    pub fn value(self) -> f64 {
        self.value
    }

    /// Its standard error, or 0 of a single game.
    ///
    /// What a bot learns ties the games of a series together, so the error over games can be too
    /// small. So can that over a few series, by luck. This is the larger of the two.
    pub fn std_error(self) -> f64 {
        self.std_error
    }
}

/// One series of a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SeriesId {
    pub number: u64,
    pub length: NonZeroU64,
}

/// Some games, and the figure's sum over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Batch {
    games: u64,
    total: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figure {
    /// How often each value came up.
    games: BTreeMap<i64, u64>,
    /// The same for whole series, so that a long run takes no more room than a short one.
    whole: BTreeMap<Batch, u64>,
    begun: BTreeMap<SeriesId, Batch>,
}

impl Figure {
    pub fn add(&mut self, series: SeriesId, value: i64) {
        *self.games.entry(value).or_default() += 1;
        self.add_part(series, Batch { games: 1, total: value });
    }

    fn add_part(&mut self, series: SeriesId, part: Batch) {
        let before = self.begun.remove(&series).unwrap_or_default();
        let sum = Batch { games: before.games + part.games, total: before.total + part.total };
        if sum.games < series.length.get() {
            self.begun.insert(series, sum);
        } else {
            *self.whole.entry(sum).or_default() += 1;
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        for (value, times) in other.games {
            *self.games.entry(value).or_default() += times;
        }
        for (batch, times) in other.whole {
            *self.whole.entry(batch).or_default() += times;
        }
        other.begun.into_iter().for_each(|(series, part)| self.add_part(series, part));
        self
    }

    /// Each value, lowest first, and how many games had it.
    pub fn histogram(&self) -> impl DoubleEndedIterator<Item = (i64, u64)> + Clone {
        self.games.iter().map(|(&value, &times)| (value, times))
    }

    pub fn times(&self, value: i64) -> u64 {
        self.games.get(&value).copied().unwrap_or(0)
    }

    /// Of the values divided by `unit`.
    pub fn mean(&self, unit: i64) -> Mean {
        let games = self.histogram().map(|(total, times)| (Batch { games: 1, total }, times));
        let whole = self.whole.iter().map(|(&batch, &times)| (batch, times));
        let series = whole.chain(self.begun.values().map(|&batch| (batch, 1)));
        let (by_game, by_series) = (mean_over(games, unit), mean_over(series, unit));
        Mean { std_error: by_game.std_error.max(by_series.std_error), ..by_game }
    }
}

/// The mean of a game, with its error if `batches` are independent of each other.
fn mean_over(batches: impl Iterator<Item = (Batch, u64)> + Clone, unit: i64) -> Mean {
    let sum = |of: &dyn Fn(f64, f64) -> f64| -> f64 {
        let term = |(it, times): (Batch, u64)| {
            of(it.games as f64, it.total as f64 / unit as f64) * times as f64
        };
        batches.clone().map(term).sum()
    };
    let (count, games) = (sum(&|_, _| 1.0).max(1.0), sum(&|games, _| games).max(1.0));
    let mean = sum(&|_, total| total) / games;
    let squares = sum(&|games, total| (total - mean * games) * (total - mean * games));
    let variance = squares / (count - 1.0).max(1.0);
    Mean { value: mean, std_error: libm::sqrt(variance / count) / (games / count) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean(length: u64, values: &[i64]) -> (f64, f64) {
        let mut figure = Figure::default();
        for (game, &value) in (0..).zip(values) {
            figure
                .add(SeriesId { number: game / length, length: length.try_into().unwrap() }, value);
        }
        (figure.mean(1).value, figure.mean(1).std_error)
    }

    #[test]
    fn the_standard_error_is_that_of_a_sample_mean() {
        // 2, 4, 4, 6 has mean 4 and sample variance 8/3.
        assert_eq!(mean(1, &[2, 4, 4, 6]), (4.0, libm::sqrt(8.0 / 3.0 / 4.0)));
        assert_eq!(mean(1, &[]), (0.0, 0.0));
    }

    #[test]
    fn games_that_repeat_within_a_series_count_once() {
        assert_eq!([mean(1, &[2, 6]), mean(2, &[2, 2, 6, 6])], [(4.0, 2.0); 2]);
    }

    #[test]
    fn a_series_that_is_cut_short_still_counts() {
        // The totals 0 and 8 lie 6 from what 3 games and 1 game of mean 2 give.
        assert_eq!(mean(3, &[0, 0, 0, 8]), (2.0, 3.0));
    }

    #[test]
    fn one_series_has_the_error_of_its_games() {
        assert_eq!(mean(2, &[2, 6]), (4.0, 2.0));
    }
}
