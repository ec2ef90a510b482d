//! Holds the master's hiding against a shooter that knows the method: the master itself, told the
//! very weights by which the fleet was drawn.

extern crate std;

use super::{Master, scores, search_pattern::SearchPattern};
use crate::{Bot, Level, evidence::Evidence, play_out, volley::best};
use alloc::vec::Vec;
use battleship_core::{
    Game, Placement, Player, RandomSource, Rules, SeededRandom, Tile, View, random,
};
use hashbrown::HashMap;

struct Informed(HashMap<Placement, f64>);

impl Bot for Informed {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        let evidence = Evidence::gather(view);
        let groups = evidence.groups.iter();
        let weights = groups.map(|it| it.places.iter().map(|it| self.0[&it.placement]).collect());
        random::choose(
            random,
            &best(
                view,
                &scores(&evidence, Some(&weights.collect()), &mut crate::Tracker::new())?,
                &[],
            ),
        )
        .copied()
    }
}

/// Its mean shots, and their standard error, in series of which the master remembers `remembered`.
fn shots_needed(games: u64, remembered: u64) -> (f64, f64) {
    let (rules, mut master) = (Rules::classic(), Master::default());
    let play = |number: u64| {
        let mut random = SeededRandom::with_stream(20_261_226, number);
        if number.is_multiple_of(remembered) {
            master.forget();
        }
        let fleet = master.hide(&rules, &mut random).unwrap();
        let pattern = SearchPattern::of(&rules, master.memory.lessons(&rules));
        let mut informed = Informed(master.hiding.as_ref().unwrap().weights(&pattern));
        let mut alone = Game::new(&rules.to_solo(), [fleet.clone()]).unwrap();
        play_out(&mut alone, &mut [&mut informed], &mut random).unwrap();

        // The master sees those shots only for as long as a real game would last.
        let mut game = Game::new(&rules, [fleet.clone(), fleet]).unwrap();
        let mut stand_in = Level::Hard.bot();
        for shot in alone.history() {
            let Some(own) = stand_in.choose(&game.view(Player::First), &mut random) else { break };
            let _ = game.fire(own).and_then(|_| game.fire(shot.tile()));
        }
        master.learn(&game.view(Player::First), game.reveal_target(Player::First));
        alone.history().len() as f64
    };
    let shots = Vec::from_iter((0..games).map(play));
    let mean = shots.iter().sum::<f64>() / games as f64;
    (mean, libm::sqrt(shots.iter().map(|it| (it - mean) * (it - mean)).sum()) / games as f64)
}

fn check(remembered: u64) {
    /// What the master needs for a uniform fleet.
    const UNIFORM: f64 = 43.9;
    /// What a shooter may gain by knowing the method. A noisy run fails, rather than passes.
    const MOST_GAIN: f64 = 0.5;
    let (mean, error) = shots_needed(5000, remembered);
    std::println!("In series of {remembered}: {mean:.2} ± {error:.2} shots");
    assert!(mean - 2.0 * error > UNIFORM - MOST_GAIN);
}

#[test]
#[ignore = "takes minutes"]
fn knowing_the_method_gains_under_half_a_shot_on_a_first_fleet() {
    check(1);
}

#[test]
#[ignore = "takes minutes"]
fn knowing_the_method_gains_under_half_a_shot_in_a_series() {
    check(20);
}
