//! `simulate`: shares the games out among the threads.

mod report;

use crate::{args::SimulateArgs, failure::Failure};
use battleship_app::{SetupError, words};
use battleship_bots::{Contest, ContestError, Tally};
use indicatif::ProgressBar;
use std::sync::atomic::{AtomicU64, Ordering};

pub fn run(args: &SimulateArgs, seed: u64) -> Result<String, Failure> {
    let rules = args.settings.setup().rules()?;
    let failure = |error| match error {
        ContestError::NoSecondPlayer => {
            Failure::Usage("the solo game has no second player for --against")
        }
        ContestError::NoRoom(why) => SetupError::NoRoom(rules.size(), why).into(),
        error => Failure::Refused(error.to_string()),
    };
    let contest = match args.against {
        Some(_) => Contest::between(&rules, seed).map_err(failure)?,
        None => Contest::alone(&rules, seed),
    };
    let contest = if args.alternate { contest.alternating() } else { contest };
    let progress = super::progress::bar(args.games, "games");
    let next = AtomicU64::new(0);
    // One job for each thread, so that a bot keeps its cache for the whole run.
    let tallies = rayon::broadcast(|_| play_games(args, &contest, &next, &progress));
    progress.finish_and_clear();
    let tally = (tallies.into_iter())
        .try_fold(Tally::default(), |sum, tally| tally.map(|it| sum.merge(it)))
        .map_err(failure)?;
    Ok(if args.json {
        report::json(&tally, args, seed).to_string()
    } else {
        let (games, variants) =
            (words::counted(args.games as usize, "game"), words::variants(&rules));
        format!("{games} of {variants}, seed {seed}\n{}", report::text(&tally, args))
    })
}

/// Takes games by number until none is left.
fn play_games(
    args: &SimulateArgs,
    contest: &Contest,
    next: &AtomicU64,
    progress: &ProgressBar,
) -> Result<Tally, ContestError> {
    let (mut bot, mut rival) = (args.bot.bot(), args.against.unwrap_or(args.bot).bot());
    let mut tally = Tally::default();
    loop {
        let number = next.fetch_add(1, Ordering::Relaxed);
        if number >= args.games {
            return Ok(tally);
        }
        contest.play(number, &mut [&mut bot, &mut rival], &mut tally)?;
        progress.inc(1);
    }
}
