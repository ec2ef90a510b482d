//! Runs the counting loops with the wider vector instructions of the processor, if it has them.
//! That makes the classic odds a fifth quicker, and the Russian and German ones a fifteenth.

/// Runs `work`. Only the code that is inlined into it gains, so mark that `#[inline(always)]`.
///
/// Finding out what the processor has needs the feature `std`. Either way the results are the same,
/// because the compiler never reorders or fuses operations on floats.
#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2().filter(|_| !is_switched_off()) {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64", not(test)))]
fn is_switched_off() -> bool {
    false
}

#[cfg(all(feature = "std", target_arch = "x86_64", test))]
use tests::is_switched_off;

#[cfg(all(feature = "std", target_arch = "x86_64", test))]
mod tests {
    extern crate std;

    use crate::Odds;
    use battleship_core::{Game, Player, RuleSet, SeededRandom};
    use core::cell::Cell;

    std::thread_local!(static IS_OFF: Cell<bool> = const { Cell::new(false) });

    pub fn is_switched_off() -> bool {
        IS_OFF.get()
    }

    #[test]
    fn the_portable_code_gives_the_very_same_odds() {
        for set in [RuleSet::Classic, RuleSet::SeaBattle9, RuleSet::Russian] {
            let mut random = SeededRandom::new(1);
            let mut game = Game::random(&set.rules().to_solo(), &mut random).unwrap();
            for _ in 0..15 {
                game.fire(game.random_shot(&mut random).unwrap()).unwrap();
                let [wide, portable] = [false, true].map(|is_off| {
                    IS_OFF.set(is_off);
                    Odds::of(&game.view(Player::First))
                });
                assert_eq!(wide, portable);
            }
        }
    }
}
