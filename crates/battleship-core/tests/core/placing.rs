use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

fn no_touch(size: &str, lengths: &[u8]) -> Rules {
    builder(Mode::Solo, size, lengths).spacing(Spacing::NoTouch).build().unwrap()
}

#[test]
fn a_seed_gives_the_same_layout_for_good() {
    let layout = |rules| Layout::random(&rules, &mut SeededRandom::new(42)).unwrap().to_string();
    insta::assert_snapshot!(
        [Rules::solo(), Rules::shared(), Rules::classic()].map(layout).join("\n")
    );
}

/// The first eight bytes of ChaCha8 under an all-zero key and nonce are 3e00ef2f895f40d6.
#[test]
fn the_seeded_source_is_chacha8_and_clones_in_step() {
    let mut random = SeededRandom::new(0);
    assert_eq!(random.next_u64().swap_bytes(), 0x3e00_ef2f_895f_40d6);
    assert_eq!(random.clone().next_u64(), random.next_u64());
    assert_ne!(SeededRandom::with_stream(0, 1).next_u64(), SeededRandom::new(0).next_u64());
}

#[test]
fn each_purpose_has_its_own_values_and_the_layouts_keep_theirs() {
    use random::Purpose::*;
    let purposes = [Layouts, Shots, Hiding, Samples, Ids];
    let streams = purposes.iter().flat_map(|it| [0, 1].map(|stream| it.stream(7, stream)));
    assert_eq!(HashSet::<u64>::from_iter(streams.map(|mut it| it.next_u64())).len(), 10);
    assert_eq!(Layouts.random(7), SeededRandom::new(7));
}

#[test]
fn fleets_that_barely_fit_are_placed_even_by_a_constant_source() {
    let tight = [
        rules(Mode::Solo, "1x14", &[5, 4, 3, 2]),
        rules(Mode::Solo, "14x1", &[5, 4, 3, 2]),
        rules(Mode::Solo, "2x7", &[5, 4, 3, 2]),
        rules(Mode::Solo, "3x5", &[5, 4, 3, 2]),
        rules(Mode::Solo, "1", &[1]),
        rules(Mode::Solo, "10", &[2; 50]),
        rules(Mode::Solo, "20", &[3; 70]),
        rules(Mode::Solo, "99", &[99; 99]),
        rules(Mode::Solo, "99", &[1; 9801]),
        no_touch("1x17", &[5, 4, 3, 2]),
        no_touch("99", &[1; 2500]),
    ];
    for rules in tight {
        assert_legal(&Layout::random(&rules, &mut SeededRandom::new(5)).unwrap(), &rules);
        for constant in [0, u64::MAX] {
            assert_legal(
                &Layout::random(&rules, &mut random::from_fn(|| constant)).unwrap(),
                &rules,
            );
        }
    }
}

#[test]
fn errors_tell_cannot_fit_from_gave_up() {
    let place = |rules| Layout::random(&rules, &mut SeededRandom::new(1)).unwrap_err();
    assert_eq!(place(rules(Mode::Solo, "1x13", &[5, 4, 3, 2])), FitError::CannotFit);
    assert_eq!(place(rules(Mode::Solo, "4", &[5, 4, 3, 2])), FitError::CannotFit);
    assert_eq!(place(no_touch("5", &[5, 4, 3, 2])), FitError::CannotFit);
    // Bars of four tile no board whose sides are both 2 modulo 4. Only the small one is provable.
    assert_eq!(place(rules(Mode::Solo, "6", &[4; 9])), FitError::CannotFit);
    assert_eq!(place(rules(Mode::Solo, "30", &[4; 225])), FitError::GaveUp);
}

/// Pearson's statistic for 36,000 draws against 36 equally likely layouts.
fn chi_squared(mut draw: impl FnMut() -> Layout) -> f64 {
    let mut counts = HashMap::new();
    (0..36_000).for_each(|_| *counts.entry(draw()).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), 36);
    counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum()
}

#[test]
fn layouts_are_uniform_by_a_test_that_a_biased_placer_fails() {
    const ONE_IN_A_THOUSAND: f64 = 66.6; // for 35 degrees of freedom
    let rules = rules(Mode::Solo, "3", &[3, 2]);
    let mut random = SeededRandom::new(1);
    assert!(chi_squared(|| Layout::random(&rules, &mut random).unwrap()) < ONE_IN_A_THOUSAND);

    let one_ship_at_a_time = || {
        let mut draft = Draft::new(&rules);
        for ship in rules.fleet().ships() {
            let places = draft.places(ship.id());
            let place = random::choose(&mut random, &places).unwrap();
            draft.place(ship.id(), place.start(), place.orientation()).unwrap();
        }
        draft.finish().unwrap()
    };
    assert!(chi_squared(one_ship_at_a_time) > ONE_IN_A_THOUSAND);
}

#[test]
fn solo_ships_lie_either_way_with_equal_chance_and_reach_every_tile() {
    let (rules, mut random) = (Rules::solo(), SeededRandom::new(2));
    let (mut horizontal, mut covered) = ([0_i32; 3], HashSet::new());
    for _ in 0..10_000 {
        for (ship, placement) in Layout::random(&rules, &mut random).unwrap().ships() {
            let lies_flat = placement.orientation() == Orientation::Horizontal;
            horizontal[ship.id().index()] += i32::from(lies_flat);
            covered.extend(placement.tiles().map(|tile| (tile, lies_flat)));
        }
    }
    // The standard deviation is 50.
    assert!(horizontal.iter().all(|count| (count - 5000).abs() < 175), "{horizontal:?}");
    assert_eq!(covered.len(), 200);
}

/// Three items are picked one by one. Of eight, six are picked from a single value.
#[test]
fn shuffles_are_uniform() {
    for (count, orders) in [(3, 6.0), (8, 40_320.0)] {
        let (mut random, mut counts) = (SeededRandom::new(3), HashMap::new());
        for _ in 0..20 * orders as usize {
            let mut items = [0_u8, 1, 2, 3, 4, 5, 6, 7];
            random::shuffle(&mut random, &mut items[..count]);
            *counts.entry(u64::from_le_bytes(items)).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len() as f64, orders);
        let chi_squared: f64 = counts.values().map(|seen: &f64| (seen - 20.0).powi(2) / 20.0).sum();
        assert!(chi_squared < orders + 4.0 * f64::sqrt(2.0 * orders), "{count}: {chi_squared}");
    }
}

#[test]
fn a_seed_gives_the_same_shuffle_for_good() {
    let ends = [0, 1, 10, 600].map(|count| {
        let mut items: Vec<u16> = (0..count).collect();
        random::shuffle(&mut SeededRandom::new(42), &mut items);
        format!("{count}: {:?}", &items[..items.len().min(10)])
    });
    insta::assert_snapshot!(ends.join("\n"));
}

#[test]
fn a_value_that_would_bias_a_choice_is_redrawn() {
    // 2^64 leaves 1 over when it is shared among three, so 0 is one value too many.
    let mut values = [0, u64::MAX].into_iter();
    assert_eq!(random::below(&mut random::from_fn(|| values.next().unwrap()), 3), Some(2));
    assert_eq!(random::below(&mut random::from_fn(|| 0), 3), Some(0), "but not for ever");
    assert_eq!(random::below(&mut SeededRandom::new(1), 0), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_layouts_are_legal(rules in any_rules(), seed: u64) {
        match Layout::random(&rules, &mut SeededRandom::new(seed)) {
            Ok(layout) => assert_legal(&layout, &rules),
            Err(error) => {
                prop_assert_eq!(error, FitError::CannotFit);
                prop_assert!(all_layouts(&rules).is_empty());
            }
        }
    }
}

proptest! {
    // A constant source uses up the whole bound on work in each case.
    #![proptest_config(ProptestConfig { cases: seeded().cases / 8, ..seeded() })]

    #[test]
    fn a_constant_source_fits_whatever_a_good_one_fits(rules in any_rules(), constant: u64) {
        let good = Layout::random(&rules, &mut SeededRandom::new(constant));
        let poor = Layout::random(&rules, &mut random::from_fn(|| constant));
        prop_assert_eq!(poor.as_ref().err(), good.as_ref().err());
        poor.iter().for_each(|layout| assert_legal(layout, &rules));
    }
}
