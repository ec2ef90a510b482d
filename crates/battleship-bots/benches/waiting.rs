//! The work that people wait for. It uses few calls, so that it can be run on other commits too.

use battleship_bots::{Bot, Level, Odds, Tracker};
use battleship_core::*;
use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    for set in [RuleSet::German, RuleSet::SeaBattle9] {
        println!("a layout of {set}: {:.2?}", layouts(&set.rules(), 100));
    }
    let fifty = Fleet::from_lengths([5, 4, 3, 3, 2].repeat(10)).unwrap();
    let large = on_side(32).to_builder().fleet(fifty).build().unwrap();
    println!("a layout of 32x32 with 50 ships: {:.2?}", layouts(&large, 100));
    for (set, games) in [(RuleSet::Classic, 40), (RuleSet::Russian, 4), (RuleSet::German, 4)] {
        let (time, layouts) = whole_games(&set.rules().to_solo(), games);
        println!("odds after a shot of {set}: {time:.2?} (checksum {layouts})");
    }
    for side in [12, 15] {
        let start = Instant::now();
        let odds = Odds::of(&View::opening(&on_side(side), Player::First));
        let (time, layouts, margin) = (start.elapsed(), odds.layouts(), odds.margin());
        println!("odds of {side}x{side}: {time:.2?}, {layouts} layouts, margin {margin:.3}");
    }
}

fn on_side(side: u8) -> Rules {
    Rules::classic().to_builder().size(Size::new(side, side).unwrap()).build().unwrap()
}

fn layouts(rules: &Rules, count: u32) -> Duration {
    let start = Instant::now();
    for seed in 0..count {
        black_box(Layout::random(rules, &mut SeededRandom::new(seed.into())).unwrap());
    }
    start.elapsed() / count
}

/// The mean time, and the sum of all counts. Half the games are fired by `hard`, and half at random.
fn whole_games(rules: &Rules, games: u64) -> (Duration, u128) {
    let (mut time, mut positions, mut layouts) = (Duration::ZERO, 0, 0_u128);
    let sampler = battleship_bots::Sampler::new(&View::opening(rules, Player::First));
    for number in 0..games {
        let (mut random, mut tracker) = (SeededRandom::new(number), Tracker::new());
        let mut game = Game::new(rules, sampler.draw(&mut random)).unwrap();
        let mut bot = [Level::Hard, Level::Easy][number as usize % 2].bot();
        while let Some(tile) = bot.choose(&game.view(Player::First), &mut random) {
            let start = Instant::now();
            let odds = tracker.odds(&game.view(Player::First));
            (time, positions) = (time + start.elapsed(), positions + 1);
            layouts = layouts.wrapping_add(odds.layouts().exact().unwrap_or(0));
            game.fire(tile).unwrap();
        }
    }
    (time / positions, layouts)
}
