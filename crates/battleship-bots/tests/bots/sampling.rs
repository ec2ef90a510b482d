use crate::{any_game, builder, played_on, seeded};
use battleship_bots::{Odds, Sampler, UniformLayouts};
use battleship_core::*;
use proptest::prelude::*;

#[test]
fn draws_follow_the_exact_odds_in_every_named_set() {
    const DRAWS: usize = 4000;
    let exact = RuleSet::ALL.iter().filter(|&&set| set != RuleSet::Brazilian);
    for (set, moves) in exact.flat_map(|set| [(set, 8), (set, 35)]) {
        let mut random = SeededRandom::new(1);
        let game = played_on(Game::random(&set.rules().to_solo(), &mut random).unwrap(), moves, 1);
        let view = game.view(Player::First);
        let (sampler, odds) = (Sampler::new(&view), Odds::of(&view));
        let layouts = Vec::from_iter((0..DRAWS).map(|_| sampler.draw(&mut random).unwrap()));
        assert!(
            sampler.is_uniform()
                && layouts.iter().all(|it| Game::from_view(&view, it.clone()).is_ok())
        );
        for tile in odds.size().tiles() {
            let (chance, seen) =
                (odds.chance(tile), layouts.iter().filter(|it| it.ship_at(tile).is_some()).count());
            let error = (chance * (1.0 - chance) / DRAWS as f64).sqrt();
            assert!(
                (seen as f64 / DRAWS as f64 - chance).abs() <= 4.5 * error,
                "{set}, {moves}: {tile}"
            );
        }
    }
}

#[test]
fn beyond_exact_odds_a_draw_still_fits_the_view() {
    for (size, fleet, is_uniform) in [("40", &[5, 4, 3, 3, 2][..], true), ("16", &[4; 30], false)] {
        let mut random = SeededRandom::new(1);
        let game =
            Game::random(&builder(Mode::Solo, size, fleet).build().unwrap(), &mut random).unwrap();
        let game = played_on(game, if is_uniform { 300 } else { 6 }, 1);
        let (view, sampler) = (game.view(Player::First), Sampler::new(&game.view(Player::First)));
        assert_eq!(sampler.is_uniform(), is_uniform);
        assert!(Game::from_view(&view, sampler.draw(&mut random).unwrap()).is_ok());
    }
}

#[test]
fn a_seed_gives_the_same_draw_for_good() {
    let drawn = [RuleSet::Classic, RuleSet::SeaBattle8].map(|set| {
        let mut view = View::opening(&set.rules().to_solo(), Player::First);
        view.observe(Tile::new(3, 3), Outcome::Hit(None)).unwrap();
        let layout = Sampler::new(&view).draw(&mut SeededRandom::new(1)).unwrap();
        let ends = layout.placements().iter().map(|it| format!("{}-{}", it.start(), it.end()));
        Vec::from_iter(ends).join(" ")
    });
    assert_eq!(
        drawn,
        [
            "9*2-9*6 10*2-10*5 2*4-4*4 6*6-8*6 5*5-5*6",
            "1*3-1*6 6*2-8*2 4*6-4*8 3*4-5*4 7*5-8*5 7*8-8*8 3*1-3*2"
        ]
    );
}

#[test]
fn nothing_is_drawn_where_no_layout_fits() {
    for spacing in [Spacing::MayTouch, Spacing::NoTouch] {
        let rules = builder(Mode::Solo, "6", &[4; 9]).spacing(spacing).build().unwrap();
        assert_eq!(
            Sampler::new(&View::opening(&rules, Player::First)).draw(&mut SeededRandom::new(1)),
            None
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_draw_makes_a_game_with_the_same_view(game in any_game(1..=7, 1..=5), moves in 0..30_usize, seed: u64) {
        let game = played_on(game, moves, seed);
        for view in Player::BOTH.map(|player| game.view(player)) {
            let drawn = Sampler::new(&view).draw(&mut SeededRandom::new(seed)).unwrap();
            let imagined = Game::from_view(&view, drawn).unwrap();
            prop_assert_eq!(imagined.view(view.player()), view);
        }
    }
}

#[test]
fn a_stream_of_german_fleets_has_the_exact_odds() {
    let (rules, mut random) = (RuleSet::German.rules(), SeededRandom::new(1));
    let (layouts, odds) =
        (UniformLayouts::prepared(&rules), Odds::of(&View::opening(&rules, Player::First)));
    assert!(layouts.is_quick());
    assert!(worst_error(&odds, 50_000, || layouts.draw(&mut random).unwrap()) < 4.0);
}

/// The widest gap between a tile's share of `draws` layouts and its exact chance, in standard errors.
fn worst_error(odds: &Odds, draws: usize, draw: impl FnMut() -> Layout) -> f64 {
    let layouts = Vec::from_iter(std::iter::repeat_with(draw).take(draws));
    let error = |tile: Tile| {
        let (chance, draws) = (odds.chance(tile), draws as f64);
        let count = layouts.iter().filter(|it| it.ship_at(tile).is_some()).count() as f64;
        (count - draws * chance).abs() / (draws * chance * (1.0 - chance)).sqrt()
    };
    odds.size().tiles().map(error).fold(0.0, f64::max)
}

/// Redrawing the fleet fails on these boards. The core then runs its Markov chain, and the bots count.
#[test]
fn crowded_boards_get_uniform_layouts_by_counting_and_by_the_chain() {
    for (size, fleet, spacing) in [
        ("12", &[[4; 8], [3; 8]].concat()[..], Spacing::NoTouch),
        ("9", &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2], Spacing::NoTouch),
        ("6", &[4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2], Spacing::MayTouch),
    ] {
        let rules = builder(Mode::Solo, size, fleet).spacing(spacing).build().unwrap();
        let (odds, mut random) =
            (Odds::of(&View::opening(&rules, Player::First)), SeededRandom::new(1));
        assert_eq!(Draft::new(&rules).fill_uniformly(&mut random), Err(FitError::GaveUp));
        let counted = UniformLayouts::prepared(&rules);
        let by_count = worst_error(&odds, 5000, || counted.draw(&mut random).unwrap());
        let by_chain = worst_error(&odds, 300, || Layout::random(&rules, &mut random).unwrap());
        assert!(by_count < 4.0 && by_chain < 4.0, "{size}: {by_count}, {by_chain}");
    }
}

#[test]
fn a_crowded_draft_is_completed_around_its_placed_ships() {
    let rules = RuleSet::German.rules().to_builder().size("9".parse().unwrap()).build().unwrap();
    let (mut draft, ship) = (Draft::new(&rules), rules.fleet().ships()[8].id());
    draft.place(ship, Tile::new(4, 4), Orientation::Vertical).unwrap();
    let (layouts, mut random) = (UniformLayouts::new(&rules), SeededRandom::new(1));
    let layout = layouts.complete(&draft, &mut random).unwrap();
    assert_eq!(layout.placement(ship), draft.placement(ship));

    let too_small = rules.to_builder().size("8".parse().unwrap()).build().unwrap();
    assert_eq!(UniformLayouts::new(&too_small).draw(&mut random), Err(FitError::CannotFit));
}
