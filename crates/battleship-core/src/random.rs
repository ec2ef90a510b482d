//! The [`RandomSource`] port, and unbiased choices made from it.
//!
//! The choices are made here, and not by rand, whose ranges and shuffles have changed between
//! releases: a seed has to give the same game on every platform and in every version.

use alloc::boxed::Box;
use core::{fmt, mem, num::NonZeroU64};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// The port for randomness: a stream of uniform 64-bit values.
///
/// [`SeededRandom`] is one, and [`from_fn`] makes one of any closure, and so of a generator from
/// any version of rand.
///
/// ```
/// use battleship_core::{Game, Rules, random};
/// use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
///
/// let mut rng = ChaCha20Rng::seed_from_u64(1);
/// let game = Game::random(&Rules::classic(), &mut random::from_fn(|| rng.next_u64()))?;
/// # Ok::<(), battleship_core::FitError>(())
/// ```
pub trait RandomSource {
    /// The next value. A poor source gives poor games, but never a hang or an illegal one.
    fn next_u64(&mut self) -> u64;
}

impl<R: RandomSource + ?Sized> RandomSource for &mut R {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        (**self).next_u64()
    }
}

impl<R: RandomSource + ?Sized> RandomSource for Box<R> {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        (**self).next_u64()
    }
}

/// The [`RandomSource`] that takes each value from `next`.
pub fn from_fn<F: FnMut() -> u64>(next: F) -> FromFn<F> {
    FromFn(next)
}

/// What [`from_fn`] returns.
#[derive(Clone)]
pub struct FromFn<F>(F);

impl<F: FnMut() -> u64> RandomSource for FromFn<F> {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.0()
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}

/// A repeatable [`RandomSource`]: ChaCha8, keyed with the seed.
#[derive(Debug, PartialEq, Eq)]
pub struct SeededRandom(ChaCha8Rng);

impl SeededRandom {
    /// The source for `seed`. To use one seed for several things, see [`Purpose`].
    pub fn new(seed: u64) -> Self {
        Self::with_stream(seed, 0)
    }

    /// One of many independent sources for `seed`, such as one for each game of an experiment.
    /// Stream 0 is [`SeededRandom::new`].
    pub fn with_stream(seed: u64, stream: u64) -> Self {
        Purpose::Layouts.stream(seed, stream)
    }

    /// How many values it has given so far. Store this with the seed to go on from the same place
    /// later.
    pub fn drawn(&self) -> u64 {
        (self.0.get_word_pos() / 2) as u64
    }

    /// Goes on as if it had given so many values.
    pub fn set_drawn(&mut self, drawn: u64) {
        self.0.set_word_pos(2 * u128::from(drawn));
    }
}

impl Clone for SeededRandom {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl RandomSource for SeededRandom {
    #[inline]
    fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// What a seed is used for. Each purpose gets independent values from the same seed.
///
/// If a bot drew the same values that placed the fleet, its "random" shots would find the ships.
///
/// ```
/// use battleship_core::{Game, Rules, random::Purpose};
///
/// let seed = 7;
/// let mut game = Game::random(&Rules::solo(), &mut Purpose::Layouts.random(seed))?;
/// let tile = game.random_shot(&mut Purpose::Shots.random(seed)).unwrap();
/// game.fire(tile)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// Placing the hidden fleets. This is what [`SeededRandom::new`] gives.
    Layouts = 0,
    /// A bot's choice of shots.
    Shots = 1,
    /// A bot's choice of where to hide its own fleet.
    Hiding = 2,
    /// Guessing at layouts that the opponent might have.
    Samples = 3,
    /// Making the ids of games, and further seeds.
    Ids = 4,
}

impl Purpose {
    /// The source for this purpose and `seed`.
    pub fn random(self, seed: u64) -> SeededRandom {
        self.stream(seed, 0)
    }

    /// One of many independent sources for this purpose and `seed`, such as one for each game.
    pub fn stream(self, seed: u64, stream: u64) -> SeededRandom {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = self as u8;
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        SeededRandom(generator)
    }
}

/// A uniform number in `0..bound`, or `None` if `bound` is 0.
#[inline]
pub fn below(random: &mut (impl RandomSource + ?Sized), bound: usize) -> Option<usize> {
    Some(Fraction::fair_for(random, NonZeroU64::new(bound as u64)?).take(bound))
}

/// As [`below`], for bounds that a 32-bit `usize` cannot hold. It makes the same choices.
#[inline]
pub fn below_u64(random: &mut (impl RandomSource + ?Sized), bound: u64) -> Option<u64> {
    let Fraction(fraction) = Fraction::fair_for(random, NonZeroU64::new(bound)?);
    Some(((u128::from(fraction) * u128::from(bound)) >> 64) as u64)
}

/// A uniform choice among `items`, or `None` if there are none.
pub fn choose<'a, T>(random: &mut (impl RandomSource + ?Sized), items: &'a [T]) -> Option<&'a T> {
    items.get(below(random, items.len())?)
}

/// Puts `items` in a uniformly random order.
#[inline]
pub fn shuffle<T>(random: &mut (impl RandomSource + ?Sized), mut items: &mut [T]) {
    // One value serves six picks while their combinations stay far below 2^64, so that hardly
    // any value is redrawn.
    loop {
        items = match items.len() {
            ..2 => return,
            6..=512 => pick_last::<6, T>(random, items),
            _ => pick_last::<1, T>(random, items),
        };
    }
}

/// Picks the last `N` of `items` from among all of them, and returns the others.
#[inline]
fn pick_last<'a, const N: usize, T>(
    random: &mut (impl RandomSource + ?Sized),
    items: &'a mut [T],
) -> &'a mut [T] {
    let count = items.len();
    let combinations = (0..N).map(|picked| (count - picked) as u64).product();
    let mut fraction =
        Fraction::fair_for(random, NonZeroU64::new(combinations).unwrap_or(NonZeroU64::MIN));
    for picked in 0..N {
        items.swap(count - picked - 1, fraction.take(count - picked));
    }
    &mut items[..count - N]
}

/// A number from 0 up to 1, in units of 2^-64, from which choices are taken by multiplying.
pub(crate) struct Fraction(u64);

impl Fraction {
    /// One that gives unbiased choices, if their bounds multiply to `combinations`.
    #[inline]
    pub(crate) fn fair_for(
        random: &mut (impl RandomSource + ?Sized),
        combinations: NonZeroU64,
    ) -> Self {
        // A sound source is redrawn with a chance below combinations / 2^64. The cap, and stopping
        // at a value that repeats, are for poor ones.
        const REDRAWS: usize = 64;
        let remainder = |value: u64| value.wrapping_mul(combinations.get());
        let mut value = random.next_u64();
        if remainder(value) < combinations.get() {
            crate::cold_path();
            let surplus = combinations.get().wrapping_neg() % combinations;
            for _ in 0..REDRAWS {
                if remainder(value) >= surplus
                    || mem::replace(&mut value, random.next_u64()) == value
                {
                    break;
                }
            }
        }
        Self(value)
    }

    /// A choice in `0..bound`: the whole part of the product. The rest stays for the next.
    #[inline]
    pub(crate) fn take(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.0) * bound as u128;
        self.0 = scaled as u64;
        (scaled >> 64) as usize
    }
}
