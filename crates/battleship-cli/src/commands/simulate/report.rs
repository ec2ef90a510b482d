//! `simulate`: prints the results.

use super::results::{Results, Times};
use crate::args::{Contender, SimulateArgs};
use battleship_bots::{Mean, Tally};
use serde_json::{Value, json};

const BAR_WIDTH: f64 = 40.0;
const MOST_BARS: usize = 20;
const LEAST_LABEL_WIDTH: usize = 14;

pub fn json(results: &Results, args: &SimulateArgs, seed: u64) -> Value {
    let [first, compared] = results.comparison.tallies();
    let tally = if args.compare.is_some() { first } else { &results.tally };
    let mut object = json!({ "games": tally.games(), "seed": seed, "series": args.series });
    let mut add = |prefix: &str, fields: Value| {
        for (name, value) in fields.as_object().into_iter().flatten() {
            object[format!("{prefix}{name}")] = value.clone();
        }
    };
    let times =
        |it: Times| json!({ "mean_move_ms": it.mean_ms(), "slowest_move_ms": it.slowest_ms() });
    let shooting = |tally: &Tally| {
        let ((mean, error), histogram) = (figure(tally.shots()), Vec::from_iter(tally.histogram()));
        json!({ "mean_shots": mean, "std_error": error, "histogram": histogram })
    };
    add("", times(results.bot_times));
    if args.against.is_some() {
        let first = figure(tally.first_players_share());
        let (share, error) = figure(tally.share());
        add("", json!({ "first_player_share": first.0, "std_error": first.1 }));
        add("", json!({ "ties": tally.ties(), "forfeits": tally.forfeits() }));
        add("bot_", json!({ "share": share, "std_error": error }));
        add("against_", json!({ "share": opponents_share(tally), "std_error": error }));
        add("against_", json!({ "forfeits": tally.opponent_forfeits() }));
        add("against_", times(results.other_times));
    } else {
        add("", shooting(tally));
    }
    if args.compare.is_some() {
        let (mean, error) = figure(results.comparison.difference());
        add("", json!({ "difference": mean, "difference_std_error": error }));
        add("compare_", shooting(compared));
        add("compare_", times(results.other_times));
    }
    object
}

pub fn text(results: &Results, args: &SimulateArgs) -> String {
    let needs = |who: &Contender, tally: &Tally| {
        let (mean, error) = figure(tally.shots());
        format!("{who} needs {mean:.2} ± {error:.2} shots (mean and standard error)\n")
    };
    match (&args.against, &args.compare) {
        (Some(against), _) => duel(&results.tally, against, args),
        (_, Some(compared)) => {
            let [first, second] = results.comparison.tallies();
            let (mean, error) = figure(results.comparison.difference());
            let (gap, way) = (mean.abs(), if mean > 0.0 { "more" } else { "fewer" });
            format!(
                "{}{}on the same layouts, {} needs {gap:.2} ± {error:.2} shots {way}",
                needs(&args.bot, first),
                needs(compared, second),
                args.bot
            )
        }
        (None, None) => {
            format!("{}\n{}", needs(&args.bot, &results.tally), histogram(&results.tally))
        }
    }
}

/// A line for each side.
pub fn times(results: &Results, args: &SimulateArgs) -> String {
    let line = |(who, times): (&Contender, Times)| {
        let (mean, slowest) = (times.mean_ms(), times.slowest_ms());
        format!("{who} takes {mean:.3} ms a move, and {slowest:.3} ms at the slowest\n")
    };
    let sides = [&args.bot].into_iter().chain(args.other());
    sides.zip([results.bot_times, results.other_times]).map(line).collect()
}

fn figure(mean: Mean) -> (f64, f64) {
    (mean.value(), mean.std_error())
}

fn opponents_share(tally: &Tally) -> f64 {
    (tally.losses() as f64 + tally.ties() as f64 / 2.0) / tally.games() as f64
}

fn duel(tally: &Tally, against: &Contender, args: &SimulateArgs) -> String {
    let bot = &args.bot;
    let share = |whose: &str, (share, error): (f64, f64)| {
        let (share, error) = (100.0 * share, 100.0 * error);
        format!("{whose}'s share: {share:.2}% ± {error:.2} (a tie counts half)\n")
    };
    let bots = figure(tally.share());
    let shares = [
        share("first player", figure(tally.first_players_share())),
        share(&bot.to_string(), bots),
        share(&against.to_string(), (opponents_share(tally), bots.1)),
    ];
    let forfeits =
        format!("{} by {bot}, {} by {against}", tally.forfeits(), tally.opponent_forfeits());
    let seats = if args.alternate { ["", ""] } else { [", first", ", second"] };
    let rows = [
        (format!("{bot}{}", seats[0]), tally.wins()),
        (format!("{against}{}", seats[1]), tally.losses()),
        ("ties".into(), tally.ties()),
    ];
    let width = rows.iter().map(|row| row.0.chars().count()).fold(LEAST_LABEL_WIDTH, usize::max);
    let row = |(label, times): (String, u64)| {
        format!("{label:>width$} {} {times}\n", bar(times, tally.games()))
    };
    format!("{}forfeits: {forfeits}\n\n{}", shares.concat(), rows.map(row).concat())
}

fn histogram(tally: &Tally) -> String {
    let ends = tally.histogram().next().zip(tally.histogram().next_back());
    let Some(((least, _), (most, _))) = ends else { return String::new() };
    let step = (most + 1 - least).div_ceil(MOST_BARS);
    let mut bins = vec![0; (most - least) / step + 1];
    tally.histogram().for_each(|(shots, games)| bins[(shots - least) / step] += games);
    let tallest = bins.iter().copied().max().unwrap_or(1);
    let line = |(from, times): (usize, u64)| {
        let label =
            if step == 1 { from.to_string() } else { format!("{from}-{}", from + step - 1) };
        format!("{label:>9} {} {times}\n", bar(times, tallest))
    };
    (least..).step_by(step).zip(bins).map(line).collect()
}

fn bar(part: u64, whole: u64) -> String {
    "#".repeat((part as f64 / whole as f64 * BAR_WIDTH).round() as usize)
}
