//! `tournament`: a contest for every pair.

use super::{Arena, failure, heading, report::with_error};
use crate::{args::TournamentArgs, failure::Failure, world::World};
use battleship_app::{Pairing, Results, words};
use battleship_arena::{Settings, Simulation};
use battleship_bots::ContestError;
use battleship_core::Mode;
use serde::Serialize;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

const MOST_BOTS: usize = 64;
const WIDEST_NAME: usize = 40;

struct Pair {
    /// Their places among the bots.
    bots: [usize; 2],
    seed: u64,
    results: Results,
}

/// How one bot did against one other, or against all.
#[derive(Clone, Copy, Default, Serialize)]
struct Score {
    share: f64,
    std_error: f64,
    forfeits: u64,
}

#[derive(Serialize)]
struct Standing {
    bot: String,
    #[serde(flatten)]
    score: Score,
    #[serde(skip)]
    index: usize,
}

#[derive(Serialize)]
struct PairJson<T> {
    bot: String,
    against: String,
    /// The number of its first game in the record.
    first_game: u64,
    #[serde(flatten)]
    results: T,
}

pub fn tournament(args: &TournamentArgs, world: &World) -> Result<(), Failure> {
    let (rules, seed) =
        (args.run.settings.setup(world.letters()).rules()?, world.seed(args.run.seed));
    let (count, games) = (args.bots.len(), args.run.games.unwrap_or(Results::USUAL_GAMES));
    if !(2..=MOST_BOTS).contains(&count) {
        return Err(Failure::Usage("a tournament takes --bot from 2 to 64 times"));
    }
    if rules.mode() == Mode::Solo {
        return Err(failure(ContestError::NoSecondPlayer, &rules));
    }
    let all =
        Vec::from_iter((0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other])));
    let all_games = games.saturating_mul(all.len() as u64);
    let (arena, mut pairs) =
        (Arena::open(&args.run, &rules, world.letters(), all_games)?, Vec::new());
    for (bots, number) in all.into_iter().zip(0..) {
        // A seed of its own keeps each pair's luck apart, as the errors of the standings assume.
        let seed = seed.wrapping_add(number);
        let settings = Settings {
            games: Some(games),
            series: args.run.series,
            alternate: true,
            earlier_games: number * games,
            ..Settings::new(Pairing::Against, seed)
        };
        let simulation =
            Simulation::new(&rules, settings).map_err(|error| failure(error, &rules))?;
        let results = arena.play(&simulation, &bots.map(|bot| ("--bot", &args.bots[bot])))?;
        pairs.push(Pair { bots, seed, results });
    }
    drop(arena);

    let standing = |index: usize| Standing {
        bot: args.bots[index].to_string(),
        score: overall(index, &pairs),
        index,
    };
    let mut standings = Vec::from_iter((0..count).map(standing));
    standings.sort_by(|one, other| other.score.share.total_cmp(&one.score.share));
    let text = if args.run.json {
        let pair = |(pair, number): (&Pair, u64)| {
            let [bot, against] = pair.bots.map(|bot| args.bots[bot].to_string());
            PairJson {
                bot,
                against,
                first_game: number * games + 1,
                results: pair.results.json(pair.seed, args.run.series),
            }
        };
        let pairs = Vec::from_iter(pairs.iter().zip(0..).map(pair));
        let all = serde_json::json!({
            "games": games,
            "seed": seed,
            "series": args.run.series,
            "standings": standings,
            "pairs": pairs,
        });
        all.to_string()
    } else {
        format!(
            "Each pair plays {}\n\n{}",
            heading(&args.run, games, &rules, seed),
            tables(&standings, &pairs, games)
        )
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

impl Pair {
    /// `None` unless `bot` is one of the two.
    fn score(&self, bot: usize) -> Option<Score> {
        let [tally, _] = self.results.tallies();
        let (share, forfeits) = match self.bots.iter().position(|&side| side == bot)? {
            0 => (tally.share().value(), tally.forfeits()),
            _ => (self.results.opponents_share(), tally.opponent_forfeits()),
        };
        Some(Score { share, std_error: tally.share().std_error(), forfeits })
    }
}

fn overall(bot: usize, pairs: &[Pair]) -> Score {
    let scores = Vec::from_iter(pairs.iter().filter_map(|pair| pair.score(bot)));
    let sum = |term: fn(&Score) -> f64| scores.iter().map(term).sum::<f64>();
    Score {
        share: sum(|score| score.share) / scores.len() as f64,
        std_error: sum(|score| score.std_error * score.std_error).sqrt() / scores.len() as f64,
        forfeits: scores.iter().map(|score| score.forfeits).sum(),
    }
}

fn tables(standings: &[Standing], pairs: &[Pair], games: u64) -> String {
    let width = standings
        .iter()
        .map(|standing| standing.bot.width())
        .fold("Bot".len(), usize::max)
        .min(WIDEST_NAME);
    let name =
        |rank: &dyn std::fmt::Display, bot: &str| format!("{rank:>2}  {}", words::pad(bot, width));
    let mut lines = vec![format!("{}  {:>15}  Forfeits", name(&"#", "Bot"), "Share of wins")];
    for (Standing { bot, score, .. }, rank) in standings.iter().zip(1..) {
        let share = with_error(100.0 * score.share, "%", 100.0 * score.std_error, games);
        lines.push(format!("{}  {share:>15}  {:>8}", name(&rank, bot), score.forfeits));
    }
    lines.push("\nEach row's share against each column, in percent (a tie counts half)".into());
    lines.push(
        name(&"", "") + &String::from_iter((1..=standings.len()).map(|rank| format!("{rank:>7}"))),
    );
    for (row, rank) in standings.iter().zip(1..) {
        let cell = |column: &Standing| {
            let both = pairs
                .iter()
                .filter(|pair| row.index != column.index && pair.bots.contains(&column.index));
            let score = both.filter_map(|pair| pair.score(row.index)).next();
            format!(
                "{:>7}",
                score.map_or("-".into(), |score| format!("{:.1}", 100.0 * score.share))
            )
        };
        lines.push(name(&rank, &row.bot) + &String::from_iter(standings.iter().map(cell)));
    }
    lines.join("\n")
}
