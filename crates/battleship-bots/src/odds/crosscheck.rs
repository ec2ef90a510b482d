//! Each method against the others, on positions too large to enumerate.

use super::{
    estimate,
    exact::{self, PATIENT_SWEEP},
};
use crate::evidence::Evidence;
use alloc::vec::Vec;
use battleship_core::*;

/// Positions from the start of random games to their end, under every spacing and disclosure.
fn positions(side: u8, lengths: &[u8], spacings: &[Spacing]) -> Vec<Evidence> {
    let (mut random, mut positions) = (SeededRandom::new(1), Vec::new());
    for &spacing in spacings {
        for disclosure in [Disclosure::HitsOnly, Disclosure::Sinkings, Disclosure::Ships] {
            let rules = Rules::builder(Mode::Solo).size(Size::new(side, side + 1).unwrap());
            let rules = rules.fleet(Fleet::from_lengths(lengths.iter().copied()).unwrap());
            let rules = rules.spacing(spacing).disclosure(disclosure).build().unwrap();
            let mut game = Game::random(&rules, &mut random).unwrap();
            while let Some(tile) = game.random_shot(&mut random) {
                game.fire(tile).unwrap();
                if game.history().len() % 4 == 1 {
                    positions.push(Evidence::gather(&game.view(Player::First)));
                }
            }
        }
    }
    positions
}

#[test]
fn the_sweep_and_the_search_agree() {
    for evidence in
        positions(7, &[4, 3, 2, 2, 1], &[Spacing::MayTouch, Spacing::NoTouch, Spacing::Corners])
    {
        let swept = exact::by_sweep(&evidence, PATIENT_SWEEP).unwrap();
        let searched = exact::by_search(&evidence, u64::MAX).unwrap();
        assert!(swept.layouts == searched.layouts && swept.has_layouts());
        let beliefs = swept.beliefs.iter().flatten().zip(searched.beliefs.iter().flatten());
        assert!(beliefs.map(|(one, other)| (one - other).abs()).all(|gap| gap < 1e-12));
    }
}

/// A tight fleet and little work make the weights as uneven as real estimates have them.
#[test]
fn the_margin_of_an_estimate_holds_19_times_in_20() {
    let (mut chances, mut outside, mut telling) = (0, 0, 0);
    for (evidence, seed) in
        positions(8, &[4, 4, 3, 3, 2, 2, 2, 1], &[Spacing::NoTouch]).iter().zip(0..)
    {
        let exact = evidence.per_tile(&exact::patiently(evidence).unwrap().beliefs, |_| 1.0);
        for work in [200_000, 2_000_000] {
            let Some((odds, margin)) =
                estimate::sample(evidence, work, seed).filter(|it| it.1 < 1.0)
            else {
                continue;
            };
            let estimated = evidence.per_tile(&odds.beliefs, |_| 1.0);
            let in_doubt =
                exact.iter().zip(estimated).filter(|(exact, _)| (0.01..0.99).contains(*exact));
            chances += in_doubt.clone().count();
            outside +=
                in_doubt.filter(|(exact, estimate)| (*exact - estimate).abs() > margin).count();
            telling += usize::from(margin < 0.1);
        }
    }
    assert!(
        20 * outside < chances && chances > 1000 && telling > 20,
        "{outside} of {chances}, {telling}"
    );
}
