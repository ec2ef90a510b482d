//! `simulate`: prints the tally.

use crate::args::SimulateArgs;
use battleship_bots::{Mean, Tally};
use serde_json::{Value, json};

const BAR_WIDTH: f64 = 40.0;
const MOST_BARS: usize = 20;

pub fn json(tally: &Tally, args: &SimulateArgs, seed: u64) -> Value {
    let (shots, first, bot) = (tally.shots(), tally.first_players_share(), tally.share());
    match args.against {
        None => json!({
            "games": tally.games(), "seed": seed,
            "mean_shots": shots.value(), "std_error": shots.std_error(),
            "histogram": Vec::from_iter(tally.histogram()),
        }),
        Some(_) => json!({
            "games": tally.games(), "seed": seed, "ties": tally.ties(),
            "first_player_share": first.value(), "std_error": first.std_error(),
            "bot_share": bot.value(), "bot_std_error": bot.std_error(),
        }),
    }
}

pub fn text(tally: &Tally, args: &SimulateArgs) -> String {
    let Some(against) = args.against else {
        let (bot, mean, error) = (args.bot, tally.shots().value(), tally.shots().std_error());
        let bars = histogram(tally);
        return format!(
            "{bot} needs {mean:.2} ± {error:.2} shots (mean and standard error)\n\n{bars}"
        );
    };
    let seats = if args.alternate { ["", ""] } else { [", first", ", second"] };
    let rows = [
        (format!("{}{}", args.bot, seats[0]), tally.wins()),
        (format!("{against}{}", seats[1]), tally.losses()),
        ("ties".into(), tally.ties()),
    ];
    let row = |(label, times): (String, u64)| {
        format!("{label:>14} {} {times}\n", bar(times, tally.games()))
    };
    let share = |whose: &str, share: Mean| {
        let (share, error) = (100.0 * share.value(), 100.0 * share.std_error());
        format!("{whose}'s share: {share:.2}% ± {error:.2} (a tie counts half)\n")
    };
    let bots = if args.alternate { share(args.bot.name(), tally.share()) } else { String::new() };
    format!(
        "{}{bots}\n{}",
        share("first player", tally.first_players_share()),
        rows.map(row).concat()
    )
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
