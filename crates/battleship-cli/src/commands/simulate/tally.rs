//! `simulate`: sums up the games. Whole numbers keep the sums the same in any order.

use crate::args::SimulateArgs;
use battleship_core::{Ending, Player};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const BAR_WIDTH: f64 = 40.0;
const MOST_BARS: u64 = 20;

/// How often each value came up.
#[derive(Default)]
struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    fn add(&mut self, value: u64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    fn times(&self, value: u64) -> u64 {
        self.0.get(&value).copied().unwrap_or(0)
    }

    /// The mean, and its standard error, both divided by `unit`.
    fn mean(&self, unit: u64) -> (f64, f64) {
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            self.0
                .iter()
                .map(|(&value, &times)| of(value as f64 / unit as f64) * times as f64)
                .sum()
        };
        let count = sum(&|_| 1.0);
        let mean = sum(&|value| value) / count;
        let variance = sum(&|value| (value - mean).powi(2)) / (count - 1.0).max(1.0);
        (mean, (variance / count).sqrt())
    }

    fn bars(&self) -> String {
        let (least, most) =
            self.0.keys().fold((u64::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
        let step = (most + 1 - least).div_ceil(MOST_BARS);
        let bin = |from: u64| (from, self.0.range(from..from + step).map(|(_, times)| times).sum());
        let bins: Vec<(u64, u64)> = (least..=most).step_by(step as usize).map(bin).collect();
        let tallest = bins.iter().map(|&(_, times)| times).max().unwrap_or(1);
        let line = |&(from, times): &(u64, u64)| {
            let label =
                if step == 1 { from.to_string() } else { format!("{from}-{}", from + step - 1) };
            format!("{label:>9} {} {times}\n", bar(times as f64 / tallest as f64))
        };
        bins.iter().map(line).collect()
    }
}

fn bar(share: f64) -> String {
    "#".repeat((share * BAR_WIDTH).round() as usize)
}

/// A game's worth to one side, in halves.
const WIN: u64 = 2;
const TIE: u64 = 1;
const LOSS: u64 = 0;

#[derive(Default)]
pub struct Tally {
    shots: Histogram,
    first_player: Histogram,
    /// The results of `--bot`, in whichever seat.
    bot: Histogram,
}

impl Tally {
    pub fn add(&mut self, ending: Ending, bots_seat: Player, shots: usize) {
        let worth = |player| {
            ending.winner().map_or(TIE, |winner| if winner == player { WIN } else { LOSS })
        };
        self.shots.add(shots as u64, 1);
        self.first_player.add(worth(Player::First), 1);
        self.bot.add(worth(bots_seat), 1);
    }

    pub fn merge(mut self, other: Self) -> Self {
        let sums = [&mut self.shots, &mut self.first_player, &mut self.bot];
        for (sum, part) in sums.into_iter().zip([other.shots, other.first_player, other.bot]) {
            part.0.into_iter().for_each(|(value, times)| sum.add(value, times));
        }
        self
    }

    pub fn json(&self, args: &SimulateArgs, seed: u64) -> Value {
        if args.against.is_none() {
            let (mean, error) = self.shots.mean(1);
            let histogram: Vec<_> = self.shots.0.iter().collect();
            return json!({
                "games": args.games, "seed": seed,
                "mean_shots": mean, "std_error": error, "histogram": histogram,
            });
        }
        let ((share, error), (bot_share, bot_error)) =
            (self.first_player.mean(WIN), self.bot.mean(WIN));
        json!({
            "games": args.games, "seed": seed, "ties": self.bot.times(TIE),
            "first_player_share": share, "std_error": error,
            "bot_share": bot_share, "bot_std_error": bot_error,
        })
    }

    pub fn text(&self, args: &SimulateArgs) -> String {
        let Some(against) = args.against else {
            let (mean, error) = self.shots.mean(1);
            let (bot, bars) = (args.bot, self.shots.bars());
            return format!(
                "{bot} needs {mean:.2} ± {error:.2} shots (mean and standard error)\n\n{bars}"
            );
        };
        let seats = if args.alternate { ["", ""] } else { [", first", ", second"] };
        let rows = [
            (format!("{}{}", args.bot, seats[0]), WIN),
            (format!("{against}{}", seats[1]), LOSS),
            ("ties".into(), TIE),
        ];
        let row = |(label, worth): (String, u64)| {
            let times = self.bot.times(worth);
            format!("{label:>14} {} {times}\n", bar(times as f64 / args.games as f64))
        };
        let share = |whose: &str, results: &Histogram| {
            let (share, error) = results.mean(WIN);
            format!(
                "{whose} share: {:.2}% ± {:.2} (a tie counts half)\n",
                100.0 * share,
                100.0 * error
            )
        };
        let bots = if args.alternate {
            share(&format!("{}'s", args.bot), &self.bot)
        } else {
            String::new()
        };
        format!("{}{bots}\n{}", share("first player's", &self.first_player), rows.map(row).concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_error_is_that_of_a_sample_mean() {
        // 2, 4, 4, 6 has mean 4 and sample variance 8/3.
        let (mean, error) = Histogram([(2, 1), (4, 2), (6, 1)].into()).mean(1);
        assert_eq!((mean, error), (4.0, (8.0_f64 / 3.0 / 4.0).sqrt()));
    }
}
