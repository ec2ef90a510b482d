//! Ships that are not straight: their odds, the bots' time for a move, and the shots for Planes.

use battleship_bots::{Bot, Level, Odds, Tracker};
use battleship_core::*;
use std::{
    env, fs,
    hint::black_box,
    time::{Duration, Instant},
};

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let parts = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    if is_wanted("odds") {
        let russian = RuleSet::Russian.rules();
        let bent = russian.to_builder().fleet(russian.fleet().bent(true).unwrap());
        empty_board("planes", &RuleSet::Planes.rules());
        empty_board("portuguese", &RuleSet::Portuguese.rules());
        empty_board("russian, bent", &bent.build().unwrap());
        planes_positions();
    }
    if is_wanted("moves") {
        Level::ALL.iter().for_each(|&level| brazilian_moves(level));
    }
    for level in [Level::Expert, Level::Master] {
        if is_wanted(&level.to_string()) {
            every_layout_of_planes(level);
        }
    }
}

fn timed<T>(slowest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    *slowest = start.elapsed().max(*slowest);
    result
}

fn empty_board(name: &str, rules: &Rules) {
    let mut time = Duration::ZERO;
    let odds = timed(&mut time, || Odds::of(&View::opening(rules, Player::First)));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|it| it.strip_prefix("VmHWM:")).map_or("unknown", str::trim);
    println!("empty {name}: {} layouts in {time:.1?}, peak memory so far {peak}", odds.layouts());
}

fn planes_positions() {
    let (mut slowest, mut random) = (Duration::ZERO, SeededRandom::new(1));
    for _ in 0..30 {
        let mut game = Game::random(&RuleSet::Planes.rules().to_solo(), &mut random).unwrap();
        while let Some(tile) = game.random_shot(&mut random) {
            timed(&mut slowest, || Tracker::new().position(&game.view(Player::First)));
            game.fire(tile).unwrap();
        }
    }
    println!("the slowest position in 30 random games of planes: {slowest:.1?}");
}

fn brazilian_moves(level: Level) {
    let (mut slowest, mut random) = (Duration::ZERO, SeededRandom::new(1));
    for _ in 0..2 {
        let mut game = Game::random(&RuleSet::Brazilian.rules(), &mut random).unwrap();
        let mut bots = PerPlayer::from_fn(|_| level.bot());
        while let Some(player) = game.turn().map(Turn::player) {
            let tiles =
                timed(&mut slowest, || bots[player].choose_move(&game.view(player), &mut random));
            game.fire_as(player, &tiles.unwrap()).unwrap();
        }
    }
    println!("the slowest move of {level} in two games of brazilian: {slowest:.1?}");
}

/// The bot is asked once in each position that it reaches, and all layouts that agree so far go on together.
fn every_layout_of_planes(level: Level) {
    let rules = RuleSet::Planes.rules().to_solo();
    let places = Vec::from_iter(rules.size().placements(rules.fleet().ships()[0].shapes()));
    let mut layouts: Vec<Vec<Placement>> = vec![Vec::new()];
    for _ in rules.fleet().ships() {
        let with_one_more = |placed: &Vec<Placement>| {
            let is_next = |it: &&Placement| {
                placed.iter().all(|by| by < it && !by.clashes(**it, rules.spacing()))
            };
            Vec::from_iter(places.iter().filter(is_next).map(|&it| [&placed[..], &[it]].concat()))
        };
        layouts = layouts.iter().flat_map(with_one_more).collect();
    }
    let (mut bot, mut random, mut slowest) = (level.bot(), SeededRandom::new(1), Duration::ZERO);
    let (count, mut shots) = (layouts.len(), 0);
    let mut open = vec![(View::opening(&rules, Player::First), layouts)];
    while let Some((view, layouts)) = open.pop() {
        let Some(afloat) = view.target().afloat().next().map(Ship::id) else { continue };
        let tile = timed(&mut slowest, || bot.choose(&view, &mut random)).unwrap();
        let answer = |layout: &[Placement]| match layout.iter().find(|it| it.contains(tile)) {
            None => Outcome::Miss,
            Some(plane) if plane.head() == Some(tile) => Outcome::Sunk(afloat),
            Some(_) => Outcome::Hit(None),
        };
        shots += layouts.len();
        for outcome in [Outcome::Miss, Outcome::Hit(None), Outcome::Sunk(afloat)] {
            let alike = Vec::from_iter(layouts.iter().filter(|it| answer(it) == outcome).cloned());
            if !alike.is_empty() {
                let mut next = view.clone();
                next.observe(tile, outcome).unwrap();
                open.push((next, alike));
            }
        }
    }
    let mean = shots as f64 / count as f64;
    println!(
        "{level} needs {mean:.3} shots over all {count} layouts of planes; slowest move {slowest:.1?}"
    );
}
