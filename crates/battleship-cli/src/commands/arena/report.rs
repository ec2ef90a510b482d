//! `simulate`: prints the results.

use crate::args::{Contender, SimulateArgs};
use battleship_app::{MoveTimes, Results};
use battleship_bots::Tally;

const BAR_WIDTH: f64 = 40.0;
const MOST_BARS: usize = 20;
const LEAST_LABEL_WIDTH: usize = 14;

pub fn text(results: &Results, args: &SimulateArgs) -> String {
    let [first, second] = results.tallies();
    let needs = |who: &Contender, tally: &Tally| {
        let shots = with_error(tally.shots().value(), "", tally.shots().std_error(), tally.games());
        format!(
            "{who} needs {shots} shots{}\n",
            if tally.games() > 1 { " (mean and standard error)" } else { "" }
        )
    };
    match (&args.against, &args.compare) {
        (Some(against), _) => duel(results, against, args),
        (_, Some(compared)) => {
            let difference = results.difference();
            let gap =
                with_error(difference.value().abs(), "", difference.std_error(), first.games());
            let (bot, way) = (&args.bot, if difference.value() > 0.0 { "more" } else { "fewer" });
            format!(
                "{}{}on the same layouts, {bot} needs {gap} shots {way}",
                needs(bot, first),
                needs(compared, second)
            )
        }
        (None, None) => format!("{}\n{}", needs(&args.bot, first), histogram(first)),
    }
}

/// A line for each side.
pub fn times(results: &Results, sides: &[&Contender]) -> String {
    let line = |(who, times): (&&Contender, MoveTimes)| {
        let (mean, slowest) = (times.mean_ms(), times.slowest_ms());
        format!("{who} takes {mean:.3} ms a move, and {slowest:.3} ms at the slowest\n")
    };
    sides.iter().zip(results.times()).map(line).collect()
}

/// A single game says nothing of the error.
pub fn with_error(mean: f64, unit: &str, error: f64, games: u64) -> String {
    if games > 1 { format!("{mean:.2}{unit} ± {error:.2}") } else { format!("{mean:.2}{unit}") }
}

fn duel(results: &Results, against: &Contender, args: &SimulateArgs) -> String {
    let (bot, [tally, _]) = (&args.bot, results.tallies());
    let share = |whose: &str, share: f64, error: f64| {
        let share = with_error(100.0 * share, "%", 100.0 * error, tally.games());
        format!("{whose}'s share: {share} (a tie counts half)\n")
    };
    let (first, bots) = (tally.first_players_share(), tally.share());
    let shares = [
        share("first player", first.value(), first.std_error()),
        share(&bot.to_string(), bots.value(), bots.std_error()),
        share(&against.to_string(), results.opponents_share(), bots.std_error()),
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
