//! The cost of a shot, a clone, the parser, the odds and each bot's move.

use battleship_bots::{Bot, Level, Odds};
use battleship_core::{
    Game, Layout, Mode, Player, Rules, SeededRandom, Spacing, Tile, View, random,
};
use divan::{AllocProfiler, Bencher, black_box, counter::BytesCount};
use std::time::{Duration, Instant};

/// Shows the allocations of each benchmark beside its time.
#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
    // divan times only when cargo passes `--bench`; otherwise it just tries each benchmark once.
    if std::env::args().any(|argument| argument == "--bench") {
        bot_moves();
    }
}

fn new_game(mode: Mode, size: &str) -> Game {
    let rules = Rules::builder(mode).size(size.parse().unwrap()).build().unwrap();
    Game::random(&rules, &mut SeededRandom::new(1)).unwrap()
}

/// A whole classic game's shots, so that the rate of items is shots a second.
#[divan::bench(args = ["10", "99"], sample_count = 500)]
fn shots(bencher: Bencher<'_, '_>, size: &str) {
    let game = new_game(Mode::Classic, size);
    let mut tiles: Vec<Tile> = game.legal_shots().collect();
    random::shuffle(&mut SeededRandom::new(1), &mut tiles);
    let mut finished = game.clone();
    let shots: Vec<_> = tiles
        .iter()
        .flat_map(|&tile| [tile; 2])
        .take_while(|&tile| finished.fire(tile).is_ok())
        .collect();
    bencher.counter(shots.len()).with_inputs(|| game.clone()).bench_refs(|game| {
        shots.iter().for_each(|&tile| assert!(game.fire(tile).is_ok()));
    });
}

/// A solo game fired to its end from a shuffled list: what the next two are held against.
#[divan::bench(sample_count = 5000)]
fn rollout_by_shuffling_the_legal_shots(bencher: Bencher<'_, '_>) {
    rollouts(bencher, |game, random| {
        let mut tiles = Vec::from_iter(game.legal_shots());
        random::shuffle(random, &mut tiles);
        tiles.into_iter().take_while(|&tile| game.fire(tile).is_ok()).for_each(drop);
    });
}

/// The floor: it knows the board's size, and that no tile is shot yet.
#[divan::bench(sample_count = 5000)]
fn rollout_by_shuffling_a_fixed_array(bencher: Bencher<'_, '_>) {
    rollouts(bencher, |game, random| {
        let mut tiles: [Tile; 100] =
            std::array::from_fn(|at| Tile::new(at as u8 / 10, at as u8 % 10));
        random::shuffle(random, &mut tiles);
        tiles.into_iter().take_while(|&tile| game.fire(tile).is_ok()).for_each(drop);
    });
}

#[divan::bench(sample_count = 5000)]
fn rollout_by_random_shot(bencher: Bencher<'_, '_>) {
    rollouts(bencher, |game, random| {
        while let Some(tile) = game.random_shot(random) {
            game.fire(tile).unwrap();
        }
    });
}

#[divan::bench(sample_count = 5000)]
fn rollout_by_counting(bencher: Bencher<'_, '_>) {
    rollouts(bencher, |game, random| {
        while let Some(index) = random::below(random, game.legal_shots().count()) {
            game.fire(game.legal_shots().nth(index).unwrap()).unwrap();
        }
    });
}

fn rollouts(bencher: Bencher<'_, '_>, play: impl Fn(&mut Game, &mut SeededRandom)) {
    let game = Game::random(&Rules::classic().to_solo(), &mut SeededRandom::new(1)).unwrap();
    let mut random = SeededRandom::new(1);
    bencher.with_inputs(|| game.clone()).bench_local_refs(|game| play(game, &mut random));
}

#[divan::bench]
fn clone(bencher: Bencher<'_, '_>) {
    let game = new_game(Mode::Classic, "10");
    bencher.bench(|| black_box(&game).clone());
}

#[divan::bench]
fn parse(bencher: Bencher<'_, '_>) {
    let layout = new_game(Mode::Shared, "8").reveal_layouts()[0].clone();
    let text = layout.to_string();
    bencher.bench(|| Layout::parse(black_box(&text), layout.fleet()).unwrap());
}

/// A fault on every line. The rate must not fall as the text grows.
#[divan::bench(args = [1 << 14, 1 << 20], sample_count = 10)]
fn parse_faults(bencher: Bencher<'_, '_>, bytes: usize) {
    let (text, rules) = (format!("8\n{}", "Sub;1*1\n".repeat(bytes / 8)), Rules::shared());
    bencher
        .counter(BytesCount::of_str(&text))
        .bench(|| Layout::parse(&text, rules.fleet()).unwrap_err());
}

#[divan::bench(args = [Spacing::MayTouch, Spacing::NoTouch], sample_count = 30)]
fn odds_of_the_empty_classic_board(bencher: Bencher<'_, '_>, spacing: Spacing) {
    let view = View::opening(
        &Rules::builder(Mode::Classic).spacing(spacing).build().unwrap(),
        Player::First,
    );
    bencher.bench(|| Odds::of(black_box(&view)));
}

/// Each level against itself, from a cold start. Moves differ too much for a median to mean much.
fn bot_moves() {
    println!("moves in 1,000 games:");
    for mode in [Mode::Solo, Mode::Shared, Mode::Classic] {
        for level in Level::ALL {
            let (mut bot, mut random, mut times) = (level.bot(), SeededRandom::new(1), Vec::new());
            for _ in 0..1000 {
                let mut game = Game::random(&Rules::preset(mode), &mut random).unwrap();
                while let Some(turn) = game.turn() {
                    let start = Instant::now();
                    let tile = bot.choose(&game.view(turn.player()), &mut random).unwrap();
                    times.push(start.elapsed());
                    game.fire(tile).unwrap();
                }
            }
            let mean = times.iter().sum::<Duration>() / times.len() as u32;
            println!(
                "  {mode:8} {level:7} mean {mean:9.1?}  slowest {:9.1?}",
                times.iter().max().unwrap()
            );
        }
    }
}
