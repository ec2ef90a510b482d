//! `simulate`: prints the results.

use super::{
    results::{Games, Results, Times},
    spread::Spread,
};
use crate::args::{Contender, SimulateArgs};
use battleship_bots::{Mean, Tally};
use serde_json::{Value, json};

const BAR_WIDTH: f64 = 40.0;
const MOST_BARS: usize = 20;
const LEAST_LABEL_WIDTH: usize = 14;

pub fn json(results: &Results, args: &SimulateArgs, seed: u64) -> Value {
    let (games, tally) = (&results.bot, &results.bot.tally);
    let mut object = json!({ "games": tally.games(), "seed": seed, "series": args.series });
    let mut add = |prefix: &str, fields: Value| {
        for (name, value) in fields.as_object().into_iter().flatten() {
            object[format!("{prefix}{name}")] = value.clone();
        }
    };
    let times =
        |it: Times| json!({ "mean_move_ms": it.mean_ms(), "slowest_move_ms": it.slowest_ms() });
    let shooting = |games: &Games| {
        let (mean, error) = figure(games.tally.shots(), games.shots, args);
        let histogram = Vec::from_iter(games.tally.histogram());
        json!({ "mean_shots": mean, "std_error": error, "histogram": histogram })
    };
    add("", times(results.bot_times));
    if args.against.is_some() {
        let first = figure(tally.first_players_share(), games.first_players_share, args);
        let (share, error) = figure(tally.share(), games.share, args);
        add("", json!({ "first_player_share": first.0, "std_error": first.1 }));
        add("", json!({ "ties": tally.ties(), "forfeits": tally.forfeits() }));
        add("bot_", json!({ "share": share, "std_error": error }));
        add("against_", json!({ "share": rivals_share(tally), "std_error": error }));
        add("against_", json!({ "forfeits": tally.rival_forfeits() }));
        add("against_", times(results.other_times));
    } else {
        add("", shooting(games));
    }
    if args.compare.is_some() {
        let (mean, error) = (results.difference.mean(), results.difference.std_error());
        add("", json!({ "difference": mean, "difference_std_error": error }));
        add("compare_", shooting(&results.compared));
        add("compare_", times(results.other_times));
    }
    object
}

pub fn text(results: &Results, args: &SimulateArgs) -> String {
    let needs = |who: &Contender, games: &Games| {
        let (mean, error) = figure(games.tally.shots(), games.shots, args);
        format!("{who} needs {mean:.2} ± {error:.2} shots (mean and standard error)\n")
    };
    let bot = needs(&args.bot, &results.bot);
    match (&args.against, &args.compare) {
        (Some(against), _) => duel(&results.bot, against, args),
        (_, Some(compared)) => {
            let (mean, error) = (results.difference.mean(), results.difference.std_error());
            let (gap, way) = (mean.abs(), if mean > 0.0 { "more" } else { "fewer" });
            format!(
                "{bot}{}on the same layouts, {} needs {gap:.2} ± {error:.2} shots {way}",
                needs(compared, &results.compared),
                args.bot
            )
        }
        (None, None) => format!("{bot}\n{}", histogram(&results.bot.tally)),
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

/// A mean and its standard error. Without series that is the tally's own, to the last digit.
fn figure(mean: Mean, spread: Spread, args: &SimulateArgs) -> (f64, f64) {
    (mean.value(), if args.series.get() == 1 { mean.std_error() } else { spread.std_error() })
}

fn rivals_share(tally: &Tally) -> f64 {
    (tally.losses() as f64 + tally.ties() as f64 / 2.0) / tally.games() as f64
}

fn duel(games: &Games, against: &Contender, args: &SimulateArgs) -> String {
    let (tally, bot) = (&games.tally, &args.bot);
    let share = |whose: &str, (share, error): (f64, f64)| {
        let (share, error) = (100.0 * share, 100.0 * error);
        format!("{whose}'s share: {share:.2}% ± {error:.2} (a tie counts half)\n")
    };
    let bots = figure(tally.share(), games.share, args);
    let shares = [
        share("first player", figure(tally.first_players_share(), games.first_players_share, args)),
        share(&bot.to_string(), bots),
        share(&against.to_string(), (rivals_share(tally), bots.1)),
    ];
    let forfeits =
        format!("{} by {bot}, {} by {against}", tally.forfeits(), tally.rival_forfeits());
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
