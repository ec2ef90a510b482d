//! Under Russian rules the expert often leaves a hit ship for later. This measures what that gains.

use battleship_bots::{Bot, Comparison, Computer, Contest, Level, Tally};
use battleship_core::*;
use std::env;

const GAMES: u64 = 500;

/// The expert, except that it always finishes a ship that it has hit.
struct Finisher(Computer);

impl Bot for Finisher {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        let (board, known) = (view.target(), view.target().deduce());
        let wrecks =
            view.rules().fleet().ships().iter().filter_map(|it| known.sunk_placement(it.id()));
        let is_afloat = |tile: &Tile| !wrecks.clone().any(|wreck| wreck.contains(*tile));
        let hits = board.shots().filter(|it| it.outcome().is_hit()).map(|it| it.tile());
        let beside = hits.filter(is_afloat).flat_map(|hit| board.size().neighbours(hit));
        let beside = Vec::from_iter(beside.filter(|&tile| board.outcome(tile).is_none()));
        if beside.is_empty() {
            return self.0.choose(view, random);
        }
        let odds = self.0.tracker().odds(view);
        beside.into_iter().max_by(|&one, &other| odds.chance(one).total_cmp(&odds.chance(other)))
    }
}

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let rules = RuleSet::Russian.rules();
    let (mut expert, mut finisher) = (Level::Expert.bot(), Finisher(Level::Expert.bot()));
    let (alone, mut shots) = (Contest::alone(&rules, 20261231), Comparison::default());
    let (duel, mut wins) =
        (Contest::between(&rules, 20261231).unwrap().alternating(), Tally::default());
    for number in 0..GAMES {
        alone.compare(number, [&mut finisher, &mut expert], &mut shots).unwrap();
        duel.play(number, &mut [&mut expert, &mut finisher], &mut wins).unwrap();
    }
    let (saved, share) = (shots.difference(), wins.share());
    println!("shots saved: {:.2} ± {:.2}", saved.value(), saved.std_error());
    println!("games won: {:.1}% ± {:.1}", 100.0 * share.value(), 100.0 * share.std_error());
}
