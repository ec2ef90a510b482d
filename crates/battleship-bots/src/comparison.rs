//! Two shooters on the same layouts.

use crate::{
    figure::{Figure, Mean},
    tally::{Played, Tally},
};

/// The results of two bots that sank the same fleets, each alone. Most of the luck of a layout
/// cancels, so this tells them apart in fewer games than their tallies do.
///
/// ```
/// use battleship_bots::{Comparison, Contest, Level};
///
/// let contest = Contest::alone(&battleship_core::Rules::classic(), 7);
/// let (mut hard, mut normal, mut both) = (Level::Hard.bot(), Level::Normal.bot(), Comparison::default());
/// for number in 0..50 {
///     contest.compare(number, [&mut hard, &mut normal], &mut both)?;
/// }
/// assert!(both.difference().value() < -3.0 * both.difference().std_error());
/// assert_eq!(both.tallies()[1].games(), 50);
/// # Ok::<(), battleship_bots::ContestError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    first: Tally,
    second: Tally,
    difference: Figure,
}

impl Comparison {
    pub(crate) fn add(&mut self, first: Played, second: Played) {
        self.first.add(first);
        self.second.add(second);
        self.difference.add(first.series, first.shots - second.shots);
    }

    /// The games of both.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        Self {
            first: self.first.merge(other.first),
            second: self.second.merge(other.second),
            difference: self.difference.merge(other.difference),
        }
    }

    /// The games of the first bot, and those of the second.
    pub fn tallies(&self) -> [&Tally; 2] {
        [&self.first, &self.second]
    }

    /// How many more shots the first bot needs than the second, on the same fleet. If it is below
    /// 0, the first bot is better.
    pub fn difference(&self) -> Mean {
        self.difference.mean(1)
    }
}
