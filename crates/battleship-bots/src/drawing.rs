//! Random choices among weights that are floats.

use battleship_core::{RandomSource, random};

/// A float holds every whole number below this.
pub(crate) const WHOLE_IN_A_FLOAT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// A uniform number below `bound`: a whole one, where a float holds all of those.
pub(crate) fn below(random: &mut dyn RandomSource, bound: f64) -> Option<f64> {
    if bound < WHOLE_IN_A_FLOAT {
        return random::below_u64(random, bound as u64).map(|rank| rank as f64);
    }
    Some(fraction(random) * bound)
}

/// The index of one of `weights`, each as likely as it is heavy. `None` if none is positive.
pub(crate) fn by_weight(random: &mut dyn RandomSource, weights: &[f64]) -> Option<usize> {
    let mut rank = fraction(random) * weights.iter().sum::<f64>();
    let drawn = weights.iter().position(|weight| {
        rank -= weight;
        rank < 0.0
    });
    // Rounding can leave a little of the rank over.
    drawn.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
}

/// From 0 up to 1.
fn fraction(random: &mut dyn RandomSource) -> f64 {
    (random.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS)) as f64 / WHOLE_IN_A_FLOAT
}
