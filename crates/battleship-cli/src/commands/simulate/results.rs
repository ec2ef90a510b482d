//! All that a run measures.

use super::spread::Spread;
use battleship_bots::Tally;
use std::time::Duration;

#[derive(Default)]
pub struct Results {
    /// The games of `--bot`.
    pub bot: Games,
    /// Those of `--compare`.
    pub compared: Games,
    /// The shots of `--bot`, less those of `--compare` at the same fleet.
    pub difference: Spread,
    pub bot_times: Times,
    /// Of `--against` or `--compare`.
    pub other_times: Times,
}

impl Results {
    pub fn of_game(bot: Tally) -> Self {
        Self { bot: Games::of(bot), ..Self::default() }
    }

    pub fn of_pair(bot: Tally, compared: Tally) -> Self {
        let difference = Spread::of_game(bot.shots().value() - compared.shots().value());
        Self { compared: Games::of(compared), difference, ..Self::of_game(bot) }
    }

    /// Takes all its games as one series.
    pub fn into_series(self) -> Self {
        Self {
            bot: self.bot.into_series(),
            compared: self.compared.into_series(),
            difference: self.difference.into_series(),
            ..self
        }
    }

    pub fn merge(self, other: Self) -> Self {
        Self {
            bot: self.bot.merge(other.bot),
            compared: self.compared.merge(other.compared),
            difference: self.difference.merge(other.difference),
            bot_times: self.bot_times.merge(other.bot_times),
            other_times: self.other_times.merge(other.other_times),
        }
    }
}

/// A tally, with the spread of each of its means.
#[derive(Default)]
pub struct Games {
    pub tally: Tally,
    pub shots: Spread,
    pub share: Spread,
    pub first_players_share: Spread,
}

impl Games {
    fn of(game: Tally) -> Self {
        Self {
            shots: Spread::of_game(game.shots().value()),
            share: Spread::of_game(game.share().value()),
            first_players_share: Spread::of_game(game.first_players_share().value()),
            tally: game,
        }
    }

    fn into_series(self) -> Self {
        Self {
            shots: self.shots.into_series(),
            share: self.share.into_series(),
            first_players_share: self.first_players_share.into_series(),
            ..self
        }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            tally: self.tally.merge(other.tally),
            shots: self.shots.merge(other.shots),
            share: self.share.merge(other.share),
            first_players_share: self.first_players_share.merge(other.first_players_share),
        }
    }
}

/// How long one side's moves took.
#[derive(Clone, Copy, Default)]
pub struct Times {
    moves: u64,
    total: Duration,
    slowest: Duration,
}

impl Times {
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

    pub fn mean_ms(self) -> f64 {
        self.total.as_nanos() as f64 / 1e6 / self.moves.max(1) as f64
    }

    pub fn slowest_ms(self) -> f64 {
        self.slowest.as_nanos() as f64 / 1e6
    }
}
