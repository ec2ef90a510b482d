//! Estimates the odds by sequential importance sampling.
//!
//! A layout is built hits first, by one random choice at each step. Its weight is the product of
//! the numbers of choices, which makes the mean weight an unbiased estimate of the number of
//! layouts.

use super::{
    Odds, exact,
    layout_count::{Large, LayoutCount},
    places::PlaceOdds,
    room::Room,
    sweep::Bounds,
    witness::Trial,
};
use crate::evidence::{Beliefs, Evidence};
use battleship_core::{RandomSource, SeededRandom, View, random};

/// The tiles that sampling may look at: a few tenths of a second.
pub(super) const WORK: usize = 150_000_000;
/// While the margin is above this, it goes on for up to so many times the work.
const WIDEST_MARGIN: f64 = 0.05;
const MOST_ROUNDS: usize = 6;
/// With fewer samples of equal weight than this, their spread says too little about the error.
const FEWEST_TELLING: f64 = 30.0;

/// About how many layouts a quick estimate draws.
const QUICK_SAMPLES: usize = 1000;
/// A sweep within these bounds takes no longer than those samples.
const TINY_SWEEP: Bounds = Bounds { layer: 100, states: 3000, parts: 50_000 };

impl Odds {
    /// Rougher odds than those of [`Odds::of`], from about a thousand sampled layouts. They are for
    /// training on large boards, where that call can take a second after every shot.
    ///
    /// The same view always gives the same result. [`Odds::margin`] tells how far it may be off,
    /// and is 0 where so few layouts were left that they were counted.
    ///
    /// ```
    /// use battleship_bots::Odds;
    /// use battleship_core::{Player, Rules, Tile, View};
    ///
    /// let (view, tile) = (View::opening(&Rules::classic(), Player::First), Tile::new(4, 4));
    /// let (estimate, exact) = (Odds::estimate(&view), Odds::of(&view));
    /// assert!((estimate.chance(tile) - exact.chance(tile)).abs() < estimate.margin());
    /// assert!(estimate.margin() < 0.05);
    /// ```
    pub fn estimate(view: &View<'_>) -> Self {
        let evidence = Evidence::gather(view);
        let work_of_a_sample = 100 + 12 * evidence.ships() * usize::from(evidence.size.rows());
        let work = WORK.min(QUICK_SAMPLES * work_of_a_sample);
        let counted = exact::by_sweep(&evidence, TINY_SWEEP).map(|odds| (odds, 0.0));
        match counted.or_else(|| sample(&evidence, work, 0)) {
            Some((odds, margin)) if margin < 1.0 && odds.has_layouts() => {
                Self::new(&evidence, &odds, margin)
            }
            // The board is so tight that few samples succeed, and those tell nothing.
            _ => Self::of(view),
        }
    }
}

/// The estimate and its margin, or `None` if no layout was found.
pub(crate) fn sample(evidence: &Evidence, work: usize, seed: u64) -> Option<(PlaceOdds, f64)> {
    let (mut trial, mut random) = (Trial::new(evidence), SeededRandom::new(seed));
    // The sums of the weights and of their squares, in all and for each place. They are kept
    // relative to `unit`, because they can be beyond an `f64`.
    let (mut totals, mut sums) = ([0.0; 2], [evidence.blank_beliefs(), evidence.blank_beliefs()]);
    let (mut unit, mut samples, mut room, mut rounds) = (None, 0.0, Room::new(evidence), 1);
    loop {
        if trial.work >= rounds * work {
            if rounds == MOST_ROUNDS
                || (unit.is_some() && margin(evidence, totals, &sums) <= WIDEST_MARGIN)
            {
                break;
            }
            rounds += 1;
        }
        samples += 1.0;
        let Some(weight) = draw(evidence, &mut trial, &mut room, &mut random) else { continue };
        let mut relative = weight.over(*unit.get_or_insert(weight));
        if relative > 1e50 {
            for ((total, sums), divisor) in
                totals.iter_mut().zip(&mut sums).zip([relative, relative * relative])
            {
                sums.iter_mut().flatten().chain([total]).for_each(|sum| *sum /= divisor);
            }
            (unit, relative) = (Some(weight), 1.0);
        }
        for ((total, sums), term) in
            totals.iter_mut().zip(&mut sums).zip([relative, relative * relative])
        {
            *total += term;
            trial.taken.iter().for_each(|pick| sums[pick.group][pick.place] += term);
        }
    }
    let (layouts, margin) =
        (LayoutCount::about(unit?.times(totals[0] / samples)), margin(evidence, totals, &sums));
    let [weights, _] = sums;
    Some((PlaceOdds { layouts, beliefs: evidence.normalise(weights) }, margin))
}

/// Twice the largest standard error of any tile, and room for what so few samples can miss: weights
/// have long tails, so their spread understates the error.
fn margin(evidence: &Evidence, [total, squares]: [f64; 2], sums: &[Beliefs; 2]) -> f64 {
    let telling = total * total / squares;
    if telling < FEWEST_TELLING {
        return 1.0;
    }
    let [weights, tiles_squares] = sums.each_ref().map(|sums| evidence.per_tile(sums, |_| 1.0));
    let variance = |(weight, with_ship): (&f64, &f64)| {
        let chance = weight / total;
        (with_ship * (1.0 - 2.0 * chance) + squares * chance * chance) / (total * total)
    };
    let largest = weights.iter().zip(&tiles_squares).map(variance).fold(0.0, f64::max);
    (2.0 * libm::sqrt(largest) + 3.0 / telling).min(1.0)
}

/// Builds one layout in `trial` and returns its weight, or `None` at a dead end.
fn draw(
    evidence: &Evidence,
    trial: &mut Trial<'_>,
    room: &mut Room<'_>,
    random: &mut dyn RandomSource,
) -> Option<Large> {
    while trial.take_back().is_some() {}
    trial.work += 100 + evidence.groups.len();
    let mut weight = Large::ONE;
    while let Some(ways) = trial.ways_to_cover() {
        let pick = *random::choose(random, &ways)?;
        weight = weight.times((ways.len() * trial.left[pick.group]) as f64);
        trial.take(pick);
    }
    room.clear();
    trial.taken.iter().for_each(|&pick| room.take(evidence.place(pick)));
    for (group, length) in evidence.groups.iter().map(|group| group.length).enumerate() {
        while trial.left[group] > 0 {
            trial.work += usize::from(evidence.size.rows())
                * (usize::from(length) * room.shapes(group).div_ceil(2) + 8);
            let (pick, choices) = room.choose(group, random)?;
            weight = weight.times(choices as f64);
            room.take(evidence.place(pick));
            trial.take(pick);
        }
    }
    Some(weight)
}
