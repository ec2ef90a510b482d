//! Each level beside the best possible play, on boards small enough to be solved.
//!
//! Every hit has to be fired sooner or later, so the best play is that with the fewest misses, summed
//! over all layouts. A position is the layouts that are left, with the tiles of each still to hit.

use battleship_bots::{Contest, Level, Tally};
use battleship_core::{Fleet, Layout, Mode, Rules, Size};
use std::collections::HashMap;

const ROUNDS: usize = 100;

/// The unhit tiles of each ship.
type World = [u32; 2];

#[derive(Default)]
struct Solver {
    /// The least that a position is known to need, and whether it needs just that.
    known: HashMap<Vec<World>, (u32, bool)>,
}

/// The worlds that miss, are hit, and have each ship sunk by a shot at `tile`.
fn answers(worlds: &[World], tile: u32) -> [Vec<World>; 4] {
    let mut parts: [Vec<World>; 4] = Default::default();
    for world in worlds {
        let after = world.map(|ship| ship & !tile);
        let part = world
            .iter()
            .position(|ship| ship & tile != 0)
            .map_or(0, |ship| if after[ship] == 0 { 2 + ship } else { 1 });
        parts[part].push(after);
    }
    parts
}

/// Each tile that some world has, with their number, likeliest first.
fn tiles(worlds: &[World]) -> Vec<(u32, u32)> {
    let count =
        |tile: u32| worlds.iter().filter(|world| (world[0] | world[1]) & tile != 0).count() as u32;
    let mut tiles =
        Vec::from_iter((0..u32::BITS).map(|at| (count(1 << at), 1 << at)).filter(|it| it.0 > 0));
    tiles.sort_unstable_by(|one, other| other.cmp(one));
    tiles
}

impl Solver {
    /// No run of shots finds a ship in more worlds than the likeliest tiles have between them.
    fn least(&self, worlds: &[World]) -> u32 {
        let (mut left, mut misses) = (worlds.len() as u32, 0);
        for (count, _) in tiles(worlds) {
            left = left.saturating_sub(count);
            misses += left;
        }
        self.known.get(worlds).map_or(misses, |&(known, _)| known.max(misses))
    }

    /// The fewest misses if they are below `limit`, or else some number that is not.
    fn misses(&mut self, worlds: Vec<World>, mut limit: u32) -> u32 {
        let (least, tiles) = (self.least(&worlds), tiles(&worlds));
        if worlds.len() < 2
            || least >= limit
            || self.known.get(&worlds).is_some_and(|known| known.1)
        {
            return least;
        }
        // Being told where one ship lies could only help.
        for ship in 0..2 {
            let mut told = worlds.clone();
            told.sort_by_key(|world| world[ship]);
            let parts = Vec::from_iter(told.chunk_by(|one, other| one[ship] == other[ship]));
            if parts.len() > 1 {
                let least = parts.into_iter().map(|part| self.misses(part.into(), u32::MAX)).sum();
                if least >= limit {
                    self.known.insert(worlds, (least, false));
                    return least;
                }
            }
        }
        // A certain hit costs nothing, and can only tell more.
        let is_certain = tiles.first().is_some_and(|&(count, _)| count as usize == worlds.len());
        let mut best = if tiles.is_empty() { 0 } else { u32::MAX };
        let first_limit = limit;
        for &(_, tile) in tiles.iter().take(if is_certain { 1 } else { usize::MAX }) {
            let parts = answers(&worlds, tile);
            let bounds = parts.each_ref().map(|part| self.least(part));
            let mut sum = parts[0].len() as u32 + bounds.iter().sum::<u32>();
            for (part, bound) in parts.into_iter().zip(bounds).rev() {
                if sum < limit {
                    sum = sum - bound + self.misses(part, limit - (sum - bound));
                }
            }
            (best, limit) = (best.min(sum), limit.min(sum));
        }
        self.known.insert(worlds, (best, best < first_limit));
        best
    }
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    for (side, lengths) in [(4, [3, 2]), (5, [5, 4])] {
        let size = Size::new(side, side).unwrap();
        let rules = Rules::builder(Mode::Classic)
            .size(size)
            .fleet(Fleet::from_lengths(lengths).unwrap())
            .build()
            .unwrap();
        let places = |ship: usize| size.placements(rules.fleet().ships()[ship].shapes());
        let pairs = places(0).flat_map(|one| places(1).map(move |other| [one, other]));
        let layouts = Vec::from_iter(pairs.filter_map(|pair| Layout::new(&rules, pair).ok()));
        let world = |layout: &Layout| {
            [0, 1].map(|ship| {
                layout.placements()[ship].tiles().map(|tile| 1 << size.index(tile).unwrap()).sum()
            })
        };
        let misses = Solver::default().misses(layouts.iter().map(world).collect(), u32::MAX);
        let best = f64::from(misses) / layouts.len() as f64 + rules.fleet().tile_count() as f64;
        print!("{size} with {lengths:?}, {} layouts: best {best:.3} shots", layouts.len());
        let (games, contest) =
            (ROUNDS * layouts.len(), Contest::on_layouts(&rules, layouts, 1).unwrap());
        for level in Level::ALL {
            let (mut bot, mut tally) = (level.bot(), Tally::default());
            (0..games as u64)
                .for_each(|number| contest.play(number, &mut [&mut bot], &mut tally).unwrap());
            print!(
                ", {level} {:+.2} ± {:.2}",
                tally.shots().value() - best,
                tally.shots().std_error()
            );
        }
        println!();
    }
}
