//! Whole random classic games through the public API, beside the same in `lib_battleship`.
//!
//! Each side places two fleets at random, shuffles each player's tiles, and fires until one fleet
//! is sunk, with another shot after a hit. Both draw from a `SeededRandom` and share the shuffling
//! code. Rounds of the two alternate, and the median of the rounds' ratios is reported.

use battleship_core::{AfterHit, Game, Mode, Player, Rules, SeededRandom, Tile, random};
use lib_battleship::{PreGame, common as peer, results::ShootOk};
use std::{hint::black_box, time::Instant};

const ROUNDS: u64 = 41;
const GAMES_A_ROUND: u32 = 20_000;
const SHIPS: [(&str, usize); 5] =
    [("Carrier", 5), ("Battleship", 4), ("Cruiser", 3), ("Submarine", 3), ("Destroyer", 2)];

type Order = [Tile; 100];

/// Each player's tiles, in the order in which they will be shot.
fn shuffled(tiles: &Order, random: &mut SeededRandom) -> [Order; 2] {
    let mut orders = [*tiles; 2];
    orders.iter_mut().for_each(|order| random::shuffle(random, order));
    orders
}

fn ours(rules: &Rules, tiles: &Order, random: &mut SeededRandom) -> usize {
    play(&mut Game::random(rules, random).unwrap(), tiles, random)
}

/// The peer has nothing like this, so it is no part of the ratio.
fn ours_again(game: &mut Game, tiles: &Order, random: &mut SeededRandom) -> usize {
    game.restart(random).unwrap();
    play(game, tiles, random)
}

#[inline(always)]
fn play(game: &mut Game, tiles: &Order, random: &mut SeededRandom) -> usize {
    let orders = shuffled(tiles, random);
    let [mut first, mut second] = orders.each_ref().map(|order| order.iter());
    while let Some(turn) = game.turn() {
        let tile = match turn.player() {
            Player::First => first.next(),
            Player::Second => second.next(),
        };
        game.fire(*tile.unwrap()).unwrap();
    }
    black_box(&game);
    2 * tiles.len() - first.len() - second.len()
}

fn theirs(tiles: &Order, random: &mut SeededRandom) -> usize {
    let mut setup = PreGame::new(10, 10).unwrap();
    for (name, length) in SHIPS {
        let ship = setup.add_ship_type(name, length).unwrap();
        for player in [peer::Player::P1, peer::Player::P2] {
            // It has no random placing. Drawing only places on the board spares it refusals.
            loop {
                let place = random::below(random, 20 * (11 - length)).unwrap();
                let (along, across) = (place / 20, place % 10);
                let (x, y, way) = match place % 20 < 10 {
                    true => (along, across, peer::Orientation::Horizontal),
                    false => (across, along, peer::Orientation::Vertical),
                };
                if setup.place_ship(player, &ship, x, y, way).is_ok() {
                    break;
                }
            }
        }
    }
    let mut game = setup.start().unwrap();
    let orders = shuffled(tiles, random);
    let [mut first, mut second] = orders.each_ref().map(|order| order.iter());
    loop {
        let (target, tile) = match game.current_player() {
            peer::Player::P1 => (peer::Player::P2, first.next().unwrap()),
            peer::Player::P2 => (peer::Player::P1, second.next().unwrap()),
        };
        if game.shoot(target, tile.column().into(), tile.row().into()).unwrap()
            == ShootOk::WinningShot
        {
            break;
        }
    }
    black_box(&game);
    2 * tiles.len() - first.len() - second.len()
}

/// Games a second, and shots a game.
fn time(mut play: impl FnMut() -> usize) -> (f64, f64) {
    let start = Instant::now();
    let shots: usize = (0..GAMES_A_ROUND).map(|_| play()).sum();
    let games = f64::from(GAMES_A_ROUND);
    (games / start.elapsed().as_secs_f64(), shots as f64 / games)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let rules = Rules::builder(Mode::Classic).after_hit(AfterHit::FireAgain).build().unwrap();
    let tiles: Order = rules.size().tiles().collect::<Vec<_>>().try_into().unwrap();
    let round = |seed| {
        let [mut one, mut other, mut third] = [seed; 3].map(SeededRandom::new);
        let mut game = Game::random(&rules, &mut third).unwrap();
        [
            time(|| ours(black_box(&rules), &tiles, &mut one)),
            time(|| theirs(&tiles, &mut other)),
            time(|| ours_again(&mut game, &tiles, &mut third)),
        ]
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    for (side, name) in
        ["battleship-core", "lib_battleship", "with restart"].into_iter().enumerate()
    {
        let speed = median(rounds.iter().map(|round| round[side].0));
        let shots = median(rounds.iter().map(|round| round[side].1));
        println!("{name:16} {speed:9.0} games a second, {shots:.1} shots a game");
    }
    println!("ratio: {:.2}", median(rounds.iter().map(|[ours, theirs, _]| ours.0 / theirs.0)));
    let reused = median(rounds.iter().map(|[_, theirs, again]| again.0 / theirs.0));
    println!("times as many with restart: {reused:.2}");
}
