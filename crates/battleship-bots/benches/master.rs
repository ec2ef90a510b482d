//! The master's strength in the classic game: `cargo bench --bench master`. It takes some minutes.
//! Words after `--` pick the runs whose titles have them.

#[path = "../tests/bots/habits.rs"]
mod habits;

use battleship_bots::{Bot, Computer, Contest, Level, Tally};
use battleship_core::{Layout, RandomSource, Rules, SeededRandom, Tile, View};
use habits::Habit;
use std::{
    env,
    num::NonZeroU64,
    thread,
    time::{Duration, Instant},
};

/// No tuning has used it.
const SEED: u64 = 20_261_225;
const SERIES: u64 = 20;

struct Timed {
    bot: Computer,
    moves: Vec<Duration>,
}

impl Bot for Timed {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        let (start, tile) = (Instant::now(), self.bot.choose(view, random));
        self.moves.push(start.elapsed());
        tile
    }

    fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        self.bot.learn(view, fleet);
    }

    fn forget(&mut self) {
        self.bot.forget();
    }
}

/// The mean shots of each run of 20 games, and the time of each move.
fn sink(fleets: &[Layout], level: Level, remembered: u64) -> (Vec<f64>, Vec<Duration>) {
    let contest =
        Contest::on_layouts(&Rules::classic(), fleets.to_vec(), SEED).expect("they are classic");
    let contest = contest.in_series_of(NonZeroU64::new(remembered).expect("it is not 0"));
    let mut timed = Timed { bot: level.bot(), moves: Vec::new() };
    let means = (0..fleets.len() as u64 / SERIES).map(|series| {
        let mut tally = Tally::default();
        for number in series * SERIES..(series + 1) * SERIES {
            contest.play(number, &mut [&mut timed], &mut tally).expect("the bot plays legally");
        }
        tally.shots().value()
    });
    (means.collect(), timed.moves)
}

fn mean_and_error(values: impl Iterator<Item = f64> + Clone) -> String {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}

/// Each shooter is a level, and for how many games it remembers.
fn compare(title: &str, fleets: &[Layout], shooters: [(Level, u64); 2]) {
    if !env::args().skip(1).all(|word| word.starts_with('-') || title.contains(&word)) {
        return;
    }
    let [(one, mut moves), (other, _)] = thread::scope(|scope| {
        let runs = shooters
            .map(|(level, remembered)| scope.spawn(move || sink(fleets, level, remembered)));
        runs.map(|run| run.join().expect("no game fails"))
    });
    moves.sort();
    println!(
        "{title}, {} games: {} {}, {} {}, saved {}; a move of the first {:.2?}, at most {:.0?}",
        fleets.len(),
        shooters[0].0,
        mean_and_error(one.iter().copied()),
        shooters[1].0,
        mean_and_error(other.iter().copied()),
        mean_and_error(one.iter().zip(&other).map(|(one, other)| other - one)),
        moves.iter().sum::<Duration>() / moves.len() as u32,
        moves[moves.len() - 1],
    );
}

fn main() {
    let (rules, mut random) = (Rules::classic(), SeededRandom::new(SEED));
    let mut fleets = |cycle: &[Habit], games: usize| {
        let series = cycle.iter().cycle().take(SERIES as usize).cycle();
        Vec::from_iter(series.take(games).map(|habit| habit.fleet(&mut random)))
    };
    let learner_and_expert = [(Level::Master, SERIES), (Level::Expert, 1)];
    for (title, cycle, games) in [
        ("Never touching", &[Habit::Apart][..], 4000),
        ("Along the edge", &[Habit::Edge], 2000),
        ("All vertical", &[Habit::Vertical], 1000),
        ("Edge and middle in turn", &[Habit::Edge, Habit::Middle], 1000),
        ("Edge twice, then middle", &[Habit::Edge, Habit::Edge, Habit::Middle], 1000),
        ("Ten of edge, ten of middle", &[[Habit::Edge; 10], [Habit::Middle; 10]].concat(), 1000),
    ] {
        compare(title, &fleets(cycle, games), learner_and_expert);
    }
    compare(
        "Uniform, with a memory and without",
        &fleets(&[Habit::None], 4000),
        [(Level::Master, SERIES), (Level::Master, 1)],
    );
    let (mut master, mut random) = (Level::Master.bot(), SeededRandom::new(SEED + 1));
    let hidden = Vec::from_iter((0..20_000).filter_map(|_| master.hide(&rules, &mut random)));
    compare("The master's fleets", &hidden, [(Level::Expert, 1), (Level::Hard, 1)]);
}
