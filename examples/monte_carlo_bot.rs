//! A bot that draws layouts which fit what it has seen, and fires where most of them have a ship.

use battleship_bots::{Bot, Contest, Level, Sampler, Tally};
use battleship_core::{RandomSource, RuleSet, Tile, View};
use std::collections::HashMap;

struct MonteCarlo {
    draws: usize,
}

impl Bot for MonteCarlo {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        let (sampler, mut ships) = (Sampler::new(view), HashMap::<Tile, usize>::new());
        for _ in 0..self.draws {
            // `Game::from_view(view, layout)` would let it play each one out instead.
            let layout = sampler.draw(random)?;
            for tile in layout.placements().iter().flat_map(|place| place.tiles()) {
                *ships.entry(tile).or_default() += 1;
            }
        }
        view.legal_shots().max_by_key(|tile| ships.get(tile))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let contest = Contest::alone(&RuleSet::SeaBattle8.rules(), 1);
    let bots: [(&str, &mut dyn Bot); 2] =
        [("Monte Carlo", &mut MonteCarlo { draws: 200 }), ("hard", &mut Level::Hard.bot())];
    for (name, bot) in bots {
        let mut tally = Tally::default();
        for number in 0..20 {
            contest.play(number, &mut [&mut *bot], &mut tally)?;
        }
        println!(
            "{name} needs {:.1} ± {:.1} shots",
            tally.shots().value(),
            tally.shots().std_error()
        );
    }
    Ok(())
}
