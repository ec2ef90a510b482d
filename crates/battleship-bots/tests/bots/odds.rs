use crate::{any_game, builder, seeded};
use battleship_bots::Odds;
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
    let mut views = ["10", "10x13"].map(|size| View::opening(&rules(size), Player::First));
    for tile in rules("10x13").size().tiles().filter(|tile| tile.column() >= 10) {
        views[1].observe(tile, Outcome::Miss).unwrap();
    }
    let [exact, estimate] = views.map(|mut view| {
        for tile in [Tile::new(4, 4), Tile::new(4, 5), Tile::new(8, 1)] {
            view.observe(tile, Outcome::Hit(None)).unwrap();
        }
        Odds::of(&view)
    });
    assert!(exact.is_exact() && !estimate.is_exact());
    let ratio = estimate.layouts().approximate().unwrap() / exact.layouts().approximate().unwrap();
    assert!((ratio - 1.0).abs() < 0.02, "{ratio}");
    assert!(
        exact.size().tiles().all(|tile| (exact.chance(tile) - estimate.chance(tile)).abs() < 0.02)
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
    assert!(!crammed.is_exact() && total_chance(&crammed) > 8000.0);
}

/// Every layout that answers the shots as they were answered, found by trying them all.
fn enumerate(view: &View<'_>, placed: &mut Vec<Placement>, found: &mut Vec<Vec<Placement>>) {
    let rules = view.rules();
    if let Some(ship) = rules.fleet().ships().get(placed.len()) {
        for place in rules.size().placements(ship.length()) {
            if !placed.iter().any(|other| other.clashes(place, rules.spacing())) {
                placed.push(place);
                enumerate(view, placed, found);
                placed.pop();
            }
        }
        return;
    }
    let mut tiles_left: Vec<_> = placed.iter().map(|place| place.length()).collect();
    let agrees = view.target().shots().all(|shot| {
        let answer = placed.iter().position(|place| place.contains(shot.tile())).map(|ship| {
            tiles_left[ship] -= 1;
            rules.disclosure().outcome(rules.fleet().ships()[ship].id(), tiles_left[ship])
        });
        answer.unwrap_or(Outcome::Miss) == shot.outcome()
    });
    found.extend(agrees.then(|| placed.clone()));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_odds_agree_with_a_plain_enumerator(
        mut game in prop_oneof![any_game(1..=6, 1..=3), any_game(1..=4, 4..=4), any_game(2..=3, 5..=5)],
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..24),
    ) {
        for pick in picks {
            let legal: Vec<_> = game.legal_shots().collect();
            if !legal.is_empty() {
                game.fire(*pick.get(&legal)).unwrap();
            }
        }
        let (view, mut layouts) = (game.view(Player::First), Vec::new());
        enumerate(&view, &mut Vec::new(), &mut layouts);
        let odds = Odds::of(&view);
        prop_assert_eq!(odds.layouts().exact(), Some(layouts.len() as u128));
        for tile in odds.size().tiles() {
            let holding = layouts.iter().filter(|places| places.iter().any(|it| it.contains(tile))).count();
            prop_assert!((odds.chance(tile) - holding as f64 / layouts.len() as f64).abs() < 1e-12);
        }
    }
}
