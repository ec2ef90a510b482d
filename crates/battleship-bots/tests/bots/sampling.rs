use crate::{any_game, builder, played_on, seeded};
use battleship_bots::{Odds, Sampler};
use battleship_core::*;
use proptest::prelude::*;

#[test]
fn draws_follow_the_exact_odds_in_every_named_set() {
    const DRAWS: usize = 4000;
    for (set, moves) in RuleSet::ALL.iter().flat_map(|set| [(set, 8), (set, 35)]) {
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

/// Each tile's share of the draws, against its exact chance.
#[test]
fn a_stream_of_german_fleets_has_the_exact_odds() {
    const DRAWS: usize = 100_000;
    let rules = RuleSet::German.rules();
    let (sampler, odds) =
        (Sampler::for_rules(&rules), Odds::of(&View::opening(&rules, Player::First)));
    let (mut random, mut counts) = (SeededRandom::new(1), [0.0; 100]);
    for _ in 0..DRAWS {
        let layout = sampler.draw(&mut random).unwrap();
        let tiles = layout.placements().iter().flat_map(|placement| placement.tiles());
        tiles.for_each(|tile| counts[rules.size().index(tile).unwrap()] += 1.0);
    }
    for (tile, count) in rules.size().tiles().zip(counts) {
        let (chance, draws) = (odds.chance(tile), DRAWS as f64);
        let errors = (count - draws * chance).abs() / (draws * chance * (1.0 - chance)).sqrt();
        assert!(sampler.is_uniform() && errors < 4.0, "{tile}: {errors}");
    }
}
