//! The odds, the sampler, the expert and random layouts in the named sets whose odds are exact.

use battleship_bots::{Bot, Level, Odds, Position, Sampler, Tracker, UniformLayouts};
use battleship_core::{Game, Layout, Outcome, Player, RuleSet, SeededRandom, View};
use std::{
    env, fs,
    hint::black_box,
    time::{Duration, Instant},
};

const DRAWS: u32 = 300;

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }

    for set in [RuleSet::Classic, RuleSet::Russian, RuleSet::German] {
        empty_board(set);
    }
    [RuleSet::Classic, RuleSet::Russian].into_iter().for_each(questions);
    let (rules, mut random) = (RuleSet::German.rules(), SeededRandom::new(1));
    let stream = timed(|| {
        let sampler = UniformLayouts::prepared(&rules);
        Vec::from_iter((0..1000).map(|_| sampler.draw(&mut random).unwrap()))
    });
    println!("a German layout of a thousand, set-up included: {:.1?}", stream / 1000);
    println!("\nover whole games, half of them fired by hard and half at random (mean, slowest):");
    RuleSet::ALL.iter().copied().filter(|&set| set != RuleSet::Brazilian).for_each(whole_games);
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn median(runs: usize, mut work: impl FnMut()) -> Duration {
    let mut times = Vec::from_iter((0..runs).map(|_| timed(&mut work)));
    times.sort();
    times[runs / 2]
}

fn empty_board(set: RuleSet) {
    let view = View::opening(&set.rules(), Player::First);
    let ours = median(7, || drop(black_box(Odds::of(&view))));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown", str::trim);
    println!("empty {set:8} {ours:8.1?}, peak memory so far {peak}");
}

/// The questions to a position after ten shots of hard, beside the count that makes it.
fn questions(set: RuleSet) {
    let (rules, mut random) = (set.rules().to_solo(), SeededRandom::new(1));
    let mut game = Game::random(&rules, &mut random).unwrap();
    for _ in 0..10 {
        let tile = Level::Hard.bot().choose(&game.view(Player::First), &mut random);
        game.fire(tile.unwrap()).unwrap();
    }
    let view = game.view(Player::First);
    let odds = median(7, || drop(black_box(Odds::of(&view))));
    let maps = median(7, || {
        let position = Position::of(&view);
        black_box(position.information());
        rules
            .fleet()
            .ships()
            .iter()
            .for_each(|ship| drop(black_box(position.ship_odds(ship.id()))));
    });
    let position = Position::of(&view);
    let misses = position.legal().map(|tile| timed(|| position.after(tile, Outcome::Miss)));
    let miss = misses.sum::<Duration>() / position.legal().count() as u32;
    println!(
        "{set:8} odds {odds:.1?}, with information and each ship's {maps:.1?}, a what-if miss {miss:.1?}"
    );
}

fn whole_games(set: RuleSet) {
    let (rules, mut random) = (set.rules().to_solo(), SeededRandom::new(1));
    let [mut odds, mut tracked, mut set_up, mut draws, mut moves] = [const { Vec::new() }; 5];
    let games = if matches!(set, RuleSet::Russian | RuleSet::German) { 4 } else { 20 };
    for level in [Level::Hard, Level::Easy].into_iter().cycle().take(games) {
        // A new tracker for each game, so that no game gains from another.
        let (mut game, mut tracker) = (Game::random(&rules, &mut random).unwrap(), Tracker::new());
        while let Some(tile) = level.bot().choose(&game.view(Player::First), &mut random) {
            let (view, mut sampler) = (game.view(Player::First), None);
            odds.push(timed(|| assert!(Odds::of(&view).is_exact())));
            tracked.push(timed(|| tracker.odds(&view)));
            set_up.push(timed(|| sampler = Some(Sampler::new(&view))));
            let sampler = sampler.filter(Sampler::is_uniform).unwrap();
            draws.push(
                timed(|| {
                    (0..DRAWS).for_each(|_| drop(black_box(sampler.draw(&mut random).unwrap())))
                }) / DRAWS,
            );
            moves.push(timed(|| Level::Expert.bot().choose(&view, &mut random)));
            game.fire(tile).unwrap();
        }
    }
    let layouts =
        Vec::from_iter((0..100).map(|_| timed(|| Layout::random(&rules, &mut random).unwrap())));
    let figures = [
        ("odds", odds),
        ("tracked", tracked),
        ("set-up", set_up),
        ("draw", draws),
        ("expert", moves),
        ("layout", layouts),
    ];
    let figures = figures.map(|(name, times)| {
        format!(
            "{name} {:.1?}, {:.1?}",
            times.iter().sum::<Duration>() / times.len() as u32,
            times.iter().max().unwrap()
        )
    });
    println!("{set:12} {}", figures.join(" | "));
}
