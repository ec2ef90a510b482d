//! `simulate`: plays the games.

mod tally;

use crate::{args::SimulateArgs, failure::Failure, wording};
use battleship_bots::{Bot, play_out};
use battleship_core::{Game, Mode, Player, Rules, SeededRandom};
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::atomic::{AtomicU64, Ordering};
use tally::Tally;

pub fn run(args: &SimulateArgs, seed: u64) -> Result<String, Failure> {
    let chosen = args.board.choices_with(&args.turns).rules()?;
    let rules = match args.against {
        Some(_) if chosen.mode() == Mode::Solo => {
            return Err(Failure::Usage("the solo game has no second player for --against"));
        }
        Some(_) => chosen.clone(),
        None => Rules::builder(Mode::Solo)
            .size(chosen.size())
            .fleet(chosen.fleet().clone())
            .spacing(chosen.spacing())
            .disclosure(chosen.disclosure())
            .build()?,
    };
    // indicatif hides the bar unless standard error is a terminal.
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    let progress =
        ProgressBar::new(args.games).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    let next = AtomicU64::new(0);
    // One job for each thread, so that a bot keeps its cache for the whole run.
    let tallies = rayon::broadcast(|_| play_games(args, &rules, seed, &next, &progress));
    progress.finish_and_clear();
    let tally = tallies
        .into_iter()
        .try_fold(Tally::default(), |sum, tally| tally.map(|it| sum.merge(it)))?;
    Ok(if args.json {
        tally.json(args, seed).to_string()
    } else {
        let games = wording::counted(args.games as usize, "game");
        format!("{games} of {}, seed {seed}\n{}", wording::variants(&chosen), tally.text(args))
    })
}

/// Takes games by number until none is left. A game depends on its number alone.
fn play_games(
    args: &SimulateArgs,
    rules: &Rules,
    seed: u64,
    next: &AtomicU64,
    progress: &ProgressBar,
) -> Result<Tally, Failure> {
    let (mut bot, mut rival) = (args.bot.bot(), args.against.unwrap_or(args.bot).bot());
    let mut tally = Tally::default();
    loop {
        let number = next.fetch_add(1, Ordering::Relaxed);
        if number >= args.games {
            return Ok(tally);
        }
        let mut random = SeededRandom::with_stream(seed, number);
        let mut game =
            Game::random(rules, &mut random).map_err(|why| Failure::NoRoom(rules.size(), why))?;
        let (seat, mut bots): (_, [&mut dyn Bot; 2]) = if args.alternate && number % 2 == 1 {
            (Player::Second, [&mut rival, &mut bot])
        } else {
            (Player::First, [&mut bot, &mut rival])
        };
        let ending = play_out(&mut game, &mut bots, &mut random);
        tally.add(
            ending.map_err(|error| Failure::Refused(error.to_string()))?,
            seat,
            game.history().len(),
        );
        progress.inc(1);
    }
}
