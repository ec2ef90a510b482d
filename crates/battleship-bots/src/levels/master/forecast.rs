//! Learns whether an opponent favours some kinds of place over others, and which.
//!
//! It weighs guesses against each other by how well each foretold every ship. One guess is that
//! there is no habit. The others are that a firm or a mild one began with a certain game, so a
//! habit that changes is dropped at once and the new one is learnt afresh.

use alloc::{vec, vec::Vec};

/// The chance that an opponent starts anew between two games.
const CHANGE: f64 = 0.03;
/// How many ships it takes to move a guess halfway from chance: for a firm habit, and a mild one.
const INERTIAS: [f64; 2] = [0.3, 10.0];
const RULED_OUT: f64 = 1e-4;

#[derive(Clone)]
struct Guess {
    chance: f64,
    inertia: f64,
    ships: f64,
    /// By kind: the ships that were seen since it began, and that chance would have given.
    counts: Vec<(f64, f64)>,
}

impl Guess {
    fn weight(&self, kind: usize) -> f64 {
        let (seen, expected) = self.counts[kind];
        let ratio = if expected > 0.0 { seen / expected } else { 1.0 };
        (self.ships * ratio + self.inertia) / (self.ships + self.inertia)
    }
}

#[derive(Clone)]
pub(super) struct Forecast {
    /// The chance of a habit, before any game.
    prior: f64,
    /// What their chances leave of 1 is the chance of no habit.
    guesses: Vec<Guess>,
    /// By kind, the ships that chance would have given in all games.
    expected: Vec<f64>,
}

impl Forecast {
    pub fn new(kinds: usize, prior: f64) -> Self {
        let mut forecast = Self { prior, guesses: Vec::new(), expected: vec![0.0; kinds] };
        forecast.start_anew(1.0);
        forecast
    }

    pub fn end_game(&mut self) {
        self.guesses.retain(|guess| guess.chance > RULED_OUT);
        self.start_anew(CHANGE);
    }

    fn start_anew(&mut self, chance: f64) {
        self.guesses.iter_mut().for_each(|guess| guess.chance *= 1.0 - chance);
        let chance = chance * self.prior / INERTIAS.len() as f64;
        let counts = vec![(0.0, 0.0); self.expected.len()];
        self.guesses.extend(INERTIAS.map(|inertia| Guess {
            chance,
            inertia,
            ships: 0.0,
            counts: counts.clone(),
        }));
    }

    /// Notes a ship of `kind`, where chance would have given each kind its share of `shares`.
    pub fn observe(&mut self, kind: usize, shares: &[f64]) {
        let mut total = self.chance_of_no_habit();
        for guess in &mut self.guesses {
            let mean: f64 =
                shares.iter().enumerate().map(|(it, share)| share * guess.weight(it)).sum();
            guess.chance *= guess.weight(kind) / mean;
            total += guess.chance;
            guess.ships += 1.0;
            guess.counts[kind].0 += 1.0;
            guess.counts.iter_mut().zip(shares).for_each(|(count, share)| count.1 += share);
        }
        self.guesses.iter_mut().for_each(|guess| guess.chance /= total);
        self.expected.iter_mut().zip(shares).for_each(|(expected, share)| *expected += share);
    }

    /// By kind: how much likelier than by chance the next ship is to be of it.
    pub fn weights(&self) -> Vec<f64> {
        let none = self.chance_of_no_habit();
        let weight =
            |kind| self.guesses.iter().fold(none, |sum, it| sum + it.chance * it.weight(kind));
        (0..self.expected.len()).map(weight).collect()
    }

    /// The share of ships that its weights put elsewhere than chance would, from 0 to 1.
    pub fn strength(&self) -> f64 {
        let moved = self
            .weights()
            .into_iter()
            .zip(&self.expected)
            .map(|(it, ships)| (it - 1.0).abs() * ships);
        moved.sum::<f64>() / self.expected.iter().sum::<f64>().max(1.0) / 2.0
    }

    fn chance_of_no_habit(&self) -> f64 {
        (1.0 - self.guesses.iter().map(|guess| guess.chance).sum::<f64>()).max(1e-9)
    }
}
