//! Sums up games. Whole numbers keep the sums the same in any order.

use alloc::collections::BTreeMap;
use battleship_core::{Ending, Player};

/// A game's worth to one side, in halves.
const WIN: usize = 2;
const TIE: usize = 1;
const LOSS: usize = 0;

/// The results of the games of a [`Contest`](crate::Contest), from the side of one bot.
///
/// ```
/// use battleship_bots::{Contest, Level, Tally};
///
/// let (contest, mut tally) = (Contest::alone(&battleship_core::Rules::classic(), 7), Tally::default());
/// for number in 0..50 {
///     contest.play(number, &mut [&mut Level::Hard.bot()], &mut tally)?;
/// }
/// assert_eq!(tally.histogram().map(|(_, games)| games).sum::<u64>(), tally.games());
/// assert!(tally.shots().value() < 50.0);
/// # Ok::<(), battleship_bots::ContestError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    shots: Histogram,
    first_player: Histogram,
    bot: Histogram,
    forfeits: u64,
    rival_forfeits: u64,
}

impl Tally {
    pub(crate) fn add(&mut self, ending: Ending, bots_seat: Player, shots: usize) {
        let worth = |player| {
            ending.winner().map_or(TIE, |winner| if winner == player { WIN } else { LOSS })
        };
        self.shots.add(shots, 1);
        self.first_player.add(worth(Player::First), 1);
        self.bot.add(worth(bots_seat), 1);
        match ending.forfeit() {
            Some((player, _)) if player == bots_seat => self.forfeits += 1,
            Some(_) => self.rival_forfeits += 1,
            None => {}
        }
    }

    /// The games of both.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        let sums = [&mut self.shots, &mut self.first_player, &mut self.bot];
        for (sum, part) in sums.into_iter().zip([other.shots, other.first_player, other.bot]) {
            part.0.into_iter().for_each(|(value, times)| sum.add(value, times));
        }
        self.forfeits += other.forfeits;
        self.rival_forfeits += other.rival_forfeits;
        self
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.shots.0.values().sum()
    }

    /// The games that the bot won.
    pub fn wins(&self) -> u64 {
        self.bot.times(WIN)
    }

    /// The games that it lost.
    pub fn losses(&self) -> u64 {
        self.bot.times(LOSS)
    }

    /// The games that nobody won.
    pub fn ties(&self) -> u64 {
        self.bot.times(TIE)
    }

    /// Those of its losses that came of a fault of its own.
    pub fn forfeits(&self) -> u64 {
        self.forfeits
    }

    /// Those of its wins that came of a fault of the other bot.
    pub fn rival_forfeits(&self) -> u64 {
        self.rival_forfeits
    }

    /// The shots of a game, both players' together.
    pub fn shots(&self) -> Mean {
        self.shots.mean(1)
    }

    /// Each number of shots that a game had, fewest first, and how many games had it.
    pub fn histogram(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> + Clone {
        self.shots.0.iter().map(|(&shots, &games)| (shots, games))
    }

    /// The bot's share of the wins, from 0 to 1, in whichever seat. A tie counts half.
    pub fn share(&self) -> Mean {
        self.bot.mean(WIN)
    }

    /// The same for whoever fired first.
    pub fn first_players_share(&self) -> Mean {
        self.first_player.mean(WIN)
    }
}

/// The mean of a figure over games, and how well that is known.
///
/// ```
/// let none = battleship_bots::Tally::default().shots();
/// assert_eq!((none.value(), none.std_error()), (0.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    value: f64,
    std_error: f64,
}

impl Mean {
    /// The mean.
    pub fn value(self) -> f64 {
        self.value
    }

    /// Its standard error.
    pub fn std_error(self) -> f64 {
        self.std_error
    }
}

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Histogram(BTreeMap<usize, u64>);

impl Histogram {
    fn add(&mut self, value: usize, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    fn times(&self, value: usize) -> u64 {
        self.0.get(&value).copied().unwrap_or(0)
    }

    /// Of the values divided by `unit`.
    fn mean(&self, unit: usize) -> Mean {
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            self.0
                .iter()
                .map(|(&value, &times)| of(value as f64 / unit as f64) * times as f64)
                .sum()
        };
        let count = sum(&|_| 1.0).max(1.0);
        let mean = sum(&|value| value) / count;
        let variance = sum(&|value| (value - mean) * (value - mean)) / (count - 1.0).max(1.0);
        Mean { value: mean, std_error: libm::sqrt(variance / count) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_error_is_that_of_a_sample_mean() {
        // 2, 4, 4, 6 has mean 4 and sample variance 8/3.
        let mean = Histogram([(2, 1), (4, 2), (6, 1)].into()).mean(1);
        assert_eq!((mean.value, mean.std_error), (4.0, libm::sqrt(8.0 / 3.0 / 4.0)));
    }
}
