//! Where an opponent looks first.

use super::memory::Lesson;
use crate::evidence::Evidence;
use alloc::{vec, vec::Vec};
use battleship_core::{Placement, Player, Rules, Size, View};
use core::ops::Range;

/// What a game counts for beside the one after it.
const FADING: f64 = 0.9;
/// How well earlier games foretold the next, as a correlation: from where that earns any trust, to
/// where it earns all.
const TRUSTED: Range<f64> = 0.1..0.4;
/// What the latest game counts for in that.
const RECENCY: f64 = 0.3;
/// As if so many more games had shown nothing, because a few are mostly luck.
const DOUBT: f64 = 3.0;
/// What that is multiplied by each time that the opponent looks first where we thought it would look
/// last. One who knows how we dodge does so at once, and then gains no more from it.
const CAUGHT: f64 = 30.0;
/// A game that was given up sooner shows too little.
const FEWEST_LOOKS: usize = 5;

/// How late the opponent's search reaches each place, in standard deviations, as far as that can be
/// trusted. It is 0 throughout for one who searches at random, or who hunts where we have hidden.
pub(super) struct SearchPattern(Vec<f64>);

impl SearchPattern {
    pub fn of<'a>(rules: &Rules, lessons: impl Iterator<Item = &'a Lesson>) -> Self {
        let places = places(rules);
        let mut sums = vec![0.0; places.iter().map(Vec::len).sum()];
        let (mut games, mut agreement, mut doubt) = (0.0, 0.0, DOUBT);
        for lesson in lessons.filter(|lesson| lesson.looks.len() >= FEWEST_LOOKS) {
            let latest = lateness(rules.size(), &places, lesson);
            let foretold = correlation(&sums, &latest);
            if agreement > TRUSTED.start && foretold < 0.0 {
                doubt *= CAUGHT;
            }
            agreement += RECENCY * (foretold - agreement);
            sums.iter_mut().zip(latest).for_each(|(sum, latest)| *sum = FADING * *sum + latest);
            games = FADING * games + 1.0;
        }
        let trust = ((agreement - TRUSTED.start) / (TRUSTED.end - TRUSTED.start)).clamp(0.0, 1.0);
        Self(sums.into_iter().map(|sum| trust * sum / (games + doubt)).collect())
    }

    /// In the order of [`places`].
    pub fn lateness(&self) -> &[f64] {
        &self.0
    }
}

/// For each form of ship in the fleet, from the longest, every place on the empty board.
pub(super) fn places(rules: &Rules) -> Vec<Vec<Placement>> {
    let groups = Evidence::gather(&View::opening(rules, Player::First)).groups;
    groups.iter().map(|group| group.places.iter().map(|place| place.placement).collect()).collect()
}

fn lateness(size: Size, places: &[Vec<Placement>], lesson: &Lesson) -> Vec<f64> {
    // A tile that was never reached would have taken a while longer.
    let mut times = vec![1.25 * lesson.looks.len() as f64; size.area()];
    for (time, at) in lesson.looks.iter().filter_map(|&tile| size.index(tile)).enumerate() {
        times[at] = time as f64;
    }
    let found = |place: &Placement| {
        place
            .tiles()
            .filter_map(|tile| size.index(tile))
            .map(|at| times[at])
            .fold(f64::MAX, f64::min)
    };
    places.iter().flat_map(|places| standardised(places.iter().map(found).collect())).collect()
}

fn standardised(mut values: Vec<f64>) -> Vec<f64> {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    values.iter_mut().for_each(|value| *value -= mean);
    let deviation = libm::sqrt(dot(&values, &values) / count).max(1e-9);
    values.into_iter().map(|value| value / deviation).collect()
}

/// Of two lists that each have a mean of 0.
fn correlation(one: &[f64], other: &[f64]) -> f64 {
    dot(one, other) / libm::sqrt(dot(one, one) * dot(other, other)).max(1e-9)
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
