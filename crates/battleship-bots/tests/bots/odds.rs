use crate::{all_layouts, any_game, builder, played_on, seeded};
use battleship_bots::{Odds, Position, Possibility};
use battleship_core::*;
use proptest::prelude::*;

fn opening(size: &str, fleet: &[u8], spacing: Spacing) -> Odds {
    let rules = builder(Mode::Solo, size, fleet).spacing(spacing).build().unwrap();
    Odds::of(&View::opening(&rules, Player::First))
}

fn total_chance(odds: &Odds) -> f64 {
    odds.size().tiles().map(|tile| odds.chance(tile)).sum()
}

#[test]
fn empty_boards_have_the_known_counts() {
    for row in include_str!("../data/layout-counts.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let fleet: Vec<u8> = fields[1].split(',').map(|length| length.parse().unwrap()).collect();
        for (count, spacing) in fields[2..].iter().zip([Spacing::MayTouch, Spacing::NoTouch]) {
            if let Ok(count) = count.parse() {
                assert_eq!(
                    opening(fields[0], &fleet, spacing).layouts().exact(),
                    Some(count),
                    "{row}"
                );
            }
        }
    }
}

#[test]
fn large_fleets_and_corners_have_the_known_counts_and_chances() {
    for row in include_str!("../data/swept-counts.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let fleet: Vec<u8> = fields[1].split(',').map(|length| length.parse().unwrap()).collect();
        let odds = opening(
            fields[0],
            &fleet,
            if fields[2] == "corners" { Spacing::Corners } else { Spacing::NoTouch },
        );
        let edge = odds.size().tiles().filter(|&tile| odds.size().neighbours(tile).count() < 4);
        let (corner, edge) =
            (odds.chance(Tile::new(0, 0)), edge.map(|tile| odds.chance(tile)).sum::<f64>());
        assert_eq!(
            format!("{}\t{corner:.4}\t{edge:.3}", odds.layouts().exact().unwrap()),
            fields[3..].join("\t")
        );
    }
}

#[test]
fn every_named_set_but_the_brazilian_is_exact_through_a_whole_game() {
    for set in RuleSet::ALL.iter().filter(|&&set| set != RuleSet::Brazilian) {
        let rules = set.rules().to_solo();
        let mut game = Game::random(&rules, &mut SeededRandom::new(1)).unwrap();
        while game.ending().is_none() {
            game = played_on(game, 7, 1);
            let odds = Odds::of(&game.view(Player::First));
            assert!(
                odds.is_exact()
                    && (total_chance(&odds) - rules.fleet().tile_count() as f64).abs() < 1e-9,
                "{set}"
            );
        }
    }
}

#[test]
fn a_count_is_exact_up_to_128_bits_and_never_wraps() {
    for side in [9_u128, 21, 67, 75] {
        let odds = opening(&side.to_string(), &[1; 10], Spacing::MayTouch);
        assert_eq!(
            odds.layouts().exact(),
            Some((0..10).map(|placed| side * side - placed).product())
        );
    }
    let singles = |ships: u8| opening("10", &vec![1; ships.into()], Spacing::MayTouch);
    assert_eq!(singles(19).layouts().exact(), Some((82..=100).product()));
    let beyond = singles(20);
    assert_eq!((beyond.layouts().to_string().as_str(), beyond.margin()), ("about 1.3e39", 0.0));
    assert!(!beyond.is_exact() && (beyond.chance(Tile::new(3, 3)) - 0.2).abs() < 1e-12);
}

#[test]
fn answers_that_no_layout_explains_are_found_out_on_any_board() {
    let lies: [&[(&str, bool)]; 2] = [
        &[("A2", false), ("B1", false), ("A1", true)],
        // Each hit could be covered, but not by three ships.
        &[("A1", true), ("E5", true), ("J1", true), ("J9", true)],
    ];
    for (size, lie) in ["10", "30", "99"].into_iter().flat_map(|size| lies.map(|lie| (size, lie))) {
        let mut view =
            View::opening(&builder(Mode::Solo, size, &[3, 3, 3]).build().unwrap(), Player::First);
        for &(tile, is_hit) in lie {
            assert_eq!(Possibility::of(&view), Possibility::Possible);
            view.observe(
                tile.parse().unwrap(),
                if is_hit { Outcome::Hit(None) } else { Outcome::Miss },
            )
            .unwrap();
        }
        let odds = Odds::of(&view);
        assert_eq!(
            (Possibility::of(&view), odds.layouts().exact(), total_chance(&odds)),
            (Possibility::Impossible, Some(0), 0.0)
        );
    }
    let undecided = builder(Mode::Solo, "30", &[4; 225]).build().unwrap();
    assert_eq!(Possibility::of(&View::opening(&undecided, Player::First)), Possibility::Unknown);
}

#[test]
fn the_classic_board_has_the_published_chances() {
    let odds = opening("10", &[5, 4, 3, 3, 2], Spacing::MayTouch);
    let percent = |row, column| format!("{:.2}", 100.0 * odds.chance(Tile::new(row, column)));
    assert_eq!([percent(0, 9), percent(5, 4)], ["8.00", "21.36"]);
    assert_eq!(odds.layouts().to_string(), "30,093,975,536");
}

#[test]
fn five_ships_on_128_tiles_are_exact_and_the_same_either_way_round() {
    for (wide, tall, fleet) in
        [("8x16", "16x8", [2, 2, 2, 2, 2]), ("2x64", "64x2", [9, 4, 3, 3, 1])]
    {
        for spacing in [Spacing::MayTouch, Spacing::NoTouch] {
            let (wide, tall) = (opening(wide, &fleet, spacing), opening(tall, &fleet, spacing));
            assert!(wide.is_exact() && wide.layouts() == tall.layouts());
            assert!((total_chance(&wide) - f64::from(fleet.iter().sum::<u8>())).abs() < 1e-9);
        }
    }
}

#[test]
fn a_hit_after_a_sinking_is_not_part_of_the_sunk_ship() {
    let rules =
        builder(Mode::Solo, "1x7", &[3, 2]).disclosure(Disclosure::Sinkings).build().unwrap();
    let mut view = View::opening(&rules, Player::First);
    let sunk = Outcome::Sunk(rules.fleet().ships()[1].id());
    for (column, outcome) in [(4, Outcome::Hit(None)), (3, sunk), (2, Outcome::Hit(None))] {
        view.observe(Tile::new(0, column), outcome).unwrap();
    }
    let odds = Odds::of(&view);
    assert_eq!((odds.layouts().exact(), odds.chance(Tile::new(0, 0))), (Some(1), 1.0));
}

/// Shots that wall off all but 10x10 of a larger board make the sampler face a known answer.
#[test]
fn an_estimate_is_marked_and_close() {
    let rules = |size| builder(Mode::Solo, size, &[5, 4, 3, 3, 2]).build().unwrap();
    let mut views = ["10", "40"].map(|size| View::opening(&rules(size), Player::First));
    for tile in rules("40").size().tiles().filter(|tile| tile.column().max(tile.row()) >= 10) {
        views[1].observe(tile, Outcome::Miss).unwrap();
    }
    let [exact, estimate] = views.map(|mut view| {
        for tile in [Tile::new(4, 4), Tile::new(4, 5), Tile::new(8, 1)] {
            view.observe(tile, Outcome::Hit(None)).unwrap();
        }
        Odds::of(&view)
    });
    assert!(exact.is_exact() && !estimate.is_exact() && estimate.margin() < 0.02, "{estimate:?}");
    let ratio = estimate.layouts().approximate().unwrap() / exact.layouts().approximate().unwrap();
    assert!((ratio - 1.0).abs() < 0.02, "{ratio}");
    assert!(
        exact.size().tiles().all(
            |tile| (exact.chance(tile) - estimate.chance(tile)).abs() < 1.5 * estimate.margin()
        )
    );
}

#[test]
fn absurd_fleets_neither_hang_nor_overflow() {
    // 128! is 3.86e215, and 400! is 6.40e868.
    assert_eq!(
        opening("8x16", &[1; 128], Spacing::MayTouch).layouts().to_string(),
        "about 3.9e215"
    );
    let beyond_floats = opening("20", &[1; 400], Spacing::MayTouch).layouts();
    assert_eq!(
        (beyond_floats.to_string().as_str(), beyond_floats.approximate()),
        ("about 6.4e868", None)
    );
    let crammed = opening("99", &[3; 3000], Spacing::MayTouch);
    assert!(!crammed.is_exact() && crammed.margin() == 1.0);
}

/// Every layout that answers the shots as they were answered.
fn enumerate(view: &View<'_>) -> Vec<Vec<Placement>> {
    let (rules, mut layouts) = (view.rules(), all_layouts(view.rules()));
    layouts.retain(|placed| {
        let mut tiles_left: Vec<_> = placed.iter().map(|place| place.length()).collect();
        view.target().shots().all(|shot| {
            let answer = placed.iter().position(|place| place.contains(shot.tile())).map(|ship| {
                tiles_left[ship] -= 1;
                let to_sink =
                    placed[ship].head().map_or(tiles_left[ship], |it| u8::from(it != shot.tile()));
                rules.disclosure().outcome(rules.fleet().ships()[ship].id(), to_sink)
            });
            answer.unwrap_or(Outcome::Miss) == shot.outcome()
        })
    });
    layouts
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_odds_agree_with_a_plain_enumerator(
        game in prop_oneof![any_game(1..=6, 1..=3), any_game(1..=4, 4..=4), any_game(2..=3, 5..=5)],
        (moves, seed) in (0..24_usize, any::<u64>()),
        lie in prop::option::weighted(0.3, (any::<prop::sample::Index>(), 0..3_u8)),
    ) {
        let game = played_on(game, moves, seed);
        let mut view = game.view(Player::First).to_solo();
        if let Some(((pick, tiles_left), tile)) = lie.zip(view.random_shot(&mut SeededRandom::new(seed))) {
            let hit = game.rules().disclosure().outcome(pick.get(game.rules().fleet().ships()).id(), tiles_left);
            let _ = view.observe(tile, if tiles_left == 2 { Outcome::Miss } else { hit });
        }
        let layouts = enumerate(&view);
        let odds = Odds::of(&view);
        prop_assert_eq!(odds.layouts().exact(), Some(layouts.len() as u128));
        prop_assert_eq!(Position::of(&view).odds().clone(), odds.clone());
        prop_assert_eq!(Possibility::of(&view), if layouts.is_empty() { Possibility::Impossible } else { Possibility::Possible });
        for tile in odds.size().tiles() {
            let holding = layouts.iter().filter(|places| places.iter().any(|it| it.contains(tile))).count();
            prop_assert!((odds.chance(tile) - holding as f64 / layouts.len().max(1) as f64).abs() < 1e-12);
        }
    }
}

/// Also where the next position is no continuation: another game's, or the other player's.
#[test]
fn a_tracker_gives_the_very_odds_of_a_fresh_count() {
    let (mut tracker, mut random) = (battleship_bots::Tracker::new(), SeededRandom::new(24));
    for spacing in [Spacing::MayTouch, Spacing::NoTouch, Spacing::Corners] {
        for disclosure in [Disclosure::HitsOnly, Disclosure::Sinkings, Disclosure::Ships] {
            let rules = Rules::builder(Mode::Classic).size("7".parse().unwrap()).spacing(spacing);
            let rules = rules
                .fleet(Fleet::from_lengths([3, 3, 2, 2, 1, 1]).unwrap())
                .disclosure(disclosure);
            let mut game = Game::random(&rules.build().unwrap(), &mut random).unwrap();
            while let Some(tile) = game.random_shot(&mut random) {
                game.fire(tile).unwrap();
                let view = game.view(Player::BOTH[game.history().len() / 30 % 2]);
                if random::below(&mut random, 3) != Some(0) {
                    assert_eq!(tracker.odds(&view), Odds::of(&view), "{}", view.target());
                }
            }
        }
    }
}

#[test]
fn a_large_board_with_many_ships_gets_a_close_estimate() {
    for (spacing, ships) in [(Spacing::NoTouch, 25), (Spacing::MayTouch, 40)] {
        let fleet = Fleet::from_lengths([5, 4, 3, 3, 2].into_iter().cycle().take(ships)).unwrap();
        let rules =
            Rules::builder(Mode::Solo).size("26".parse().unwrap()).fleet(fleet).spacing(spacing);
        let odds = Odds::of(&View::opening(&rules.build().unwrap(), Player::First));
        let mirrored = |tile: Tile| {
            (odds.chance(tile) - odds.chance(Tile::new(tile.column(), tile.row()))).abs()
        };
        assert!(
            odds.margin() < 0.1
                && odds.size().tiles().all(|tile| mirrored(tile) < 3.0 * odds.margin())
        );
    }
}
