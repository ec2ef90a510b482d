//! Plays the best single shot by placement density.

use crate::{
    density,
    evidence::{Beliefs, Evidence, Group},
    heads,
};
use alloc::vec::Vec;
use battleship_core::{Outcome, View};

/// For each tile, its density or, in a game with points, the points to expect from it.
pub(super) fn scores(view: &View<'_>, evidence: &Evidence) -> Vec<f64> {
    rate(view, evidence, &density::weights(evidence))
}

/// The same, for any weights of the places.
pub(super) fn rate(view: &View<'_>, evidence: &Evidence, weights: &Beliefs) -> Vec<f64> {
    let rules = view.rules();
    let mean_points = |group: &Group| {
        let points = group.ships.iter().map(|&ship| {
            let tiles_left = group.length - view.target().damage(ship);
            let outcome: Outcome = rules.disclosure().outcome(ship, tiles_left.saturating_sub(1));
            f64::from(rules.points(view.player(), outcome).get())
        });
        points.sum::<f64>() / group.ships.len() as f64
    };
    match rules.scoring() {
        Some(_) => evidence.per_tile(weights, mean_points),
        None if evidence.has_heads() => heads::scores(evidence, &as_chances(evidence, weights)),
        None => evidence.per_tile(weights, |_| 1.0),
    }
}

/// Scales the weights of each group, so that they add up to its number of ships.
fn as_chances(evidence: &Evidence, weights: &Beliefs) -> Beliefs {
    let scaled = |(group, weights): (&Group, &Vec<f64>)| {
        let scale = group.ships.len() as f64 / weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        weights.iter().map(|weight| weight * scale).collect()
    };
    evidence.groups.iter().zip(weights).map(scaled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bot, Contest, Level, Tally, volley::best};
    use battleship_core::{RandomSource, RuleSet, Tile, random};

    struct Likeliest;

    impl Bot for Likeliest {
        fn choose(&mut self, _: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
            None
        }

        fn choose_move(
            &mut self,
            view: &View<'_>,
            random: &mut dyn RandomSource,
        ) -> Option<Vec<Tile>> {
            let (scores, mut tiles) = (scores(view, &Evidence::gather(view)), Vec::new());
            while tiles.len() < view.tiles_due() {
                tiles.push(*random::choose(random, &best(view, &scores, &tiles))?);
            }
            Some(tiles)
        }
    }

    /// The standard error of each is 0.055.
    #[test]
    fn a_whole_volley_needs_fewer_turns_than_the_likeliest_tiles() {
        let turns = |bot: &mut dyn Bot| {
            let (contest, mut tally) =
                (Contest::alone(&RuleSet::Salvo.rules(), 1), Tally::default());
            (0..1000).for_each(|number| contest.play(number, &mut [bot], &mut tally).unwrap());
            tally
                .histogram()
                .map(|(shots, games)| shots.div_ceil(5) as f64 * games as f64)
                .sum::<f64>()
                / 1000.0
        };
        let (whole, likeliest) = (turns(&mut Level::Hard.bot()), turns(&mut Likeliest));
        assert!(whole < likeliest - 0.3, "{whole} against {likeliest}");
    }
}
