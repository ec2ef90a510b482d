//! Sums up games.

use crate::figure::{Figure, Mean, SeriesId};
use battleship_core::{Ending, Player};

/// A game's worth to one side, in halves.
const WIN: i64 = 2;
const TIE: i64 = 1;
const LOSS: i64 = 0;

/// How one game went for one bot.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub series: SeriesId,
    pub seat: Player,
    pub ending: Ending,
    pub shots: i64,
}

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
    shots: Figure,
    first_player: Figure,
    bot: Figure,
    forfeits: u64,
    opponent_forfeits: u64,
}

impl Tally {
    pub(crate) fn add(&mut self, Played { series, seat, ending, shots }: Played) {
        let worth = |player| {
            ending.winner().map_or(TIE, |winner| if winner == player { WIN } else { LOSS })
        };
        self.shots.add(series, shots);
        self.first_player.add(series, worth(Player::First));
        self.bot.add(series, worth(seat));
        match ending.forfeit() {
            Some((player, _)) if player == seat => self.forfeits += 1,
            Some(_) => self.opponent_forfeits += 1,
            None => {}
        }
    }

    /// The games of both.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        Self {
            shots: self.shots.merge(other.shots),
            first_player: self.first_player.merge(other.first_player),
            bot: self.bot.merge(other.bot),
            forfeits: self.forfeits + other.forfeits,
            opponent_forfeits: self.opponent_forfeits + other.opponent_forfeits,
        }
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.histogram().map(|(_, games)| games).sum()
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
    pub fn opponent_forfeits(&self) -> u64 {
        self.opponent_forfeits
    }

    /// The shots of a game, both players' together.
    pub fn shots(&self) -> Mean {
        self.shots.mean(1)
    }

    /// Each number of shots that a game had, fewest first, and how many games had it.
    pub fn histogram(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> + Clone {
        self.shots.histogram().map(|(shots, games)| (shots as usize, games))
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
