use crate::support::*;
use battleship_core::{Player::*, *};
use proptest::prelude::*;

/// Fires at `tiles` and spells who fired each shot: `1` or `2`.
fn shooters(builder: RulesBuilder, tiles: &[(u8, u8)]) -> String {
    let rules = builder.build().unwrap();
    let layout = Layout::parse("5\nDestroyer;1*1;1*2\nPatrol Boat;5*5", rules.fleet()).unwrap();
    let mut game = Game::from_source(&rules, &mut { layout }).unwrap();
    let shooter = |&(row, column): &(u8, u8)| {
        PerPlayer::new('1', '2')[game.fire(at(row, column)).unwrap().player()]
    };
    tiles.iter().map(shooter).collect()
}

#[test]
fn variants_decide_who_fires_next() {
    let shared = || builder(Mode::Shared, "5", &[2, 1]);
    let again = AfterHit::FireAgain;
    let hit_then_misses = [(1, 1), (3, 1), (3, 2), (3, 3), (3, 4), (3, 5)];
    assert_eq!(shooters(shared(), &hit_then_misses), "121212");
    assert_eq!(shooters(shared().after_hit(again), &hit_then_misses), "112121");
    assert_eq!(shooters(shared().salvo(Salvo::Fixed(2)), &hit_then_misses), "112211");
    assert_eq!(
        shooters(shared().salvo(Salvo::Fixed(2)).after_hit(again), &hit_then_misses),
        "111221"
    );
    assert_eq!(shooters(builder(Mode::Solo, "5", &[2, 1]), &hit_then_misses), "111111");

    let per_ship = builder(Mode::Classic, "5", &[2, 1]).salvo(Salvo::PerShipAfloat);
    let sinking_first = [(5, 5), (3, 1), (3, 1), (3, 2), (3, 3), (3, 2), (3, 4)];
    assert_eq!(shooters(per_ship, &sinking_first), "1121121");
}

#[test]
fn hits_score_their_ships_points_and_sinkings_double() {
    let points = |builder: RulesBuilder| {
        let mut game = Game::new(&builder.build().unwrap(), [canonical()]).unwrap();
        let tiles = [at(3, 2), at(5, 6), at(5, 2), at(1, 1), at(1, 7), at(1, 8)];
        tiles.map(|tile| game.fire(tile).unwrap().points().get())
    };
    let shared = || Rules::builder(Mode::Shared);
    assert_eq!(points(shared()), [20, 30, 40, 0, 60, 120]);
    assert_eq!(points(shared().scoring(Scoring::Compensated)), [20, 31, 40, 0, 60, 122]);
    assert_eq!(points(shared().points(&[1, 2, 3, 4], &[5, 6, 7, 8])), [1, 6, 3, 0, 4, 16]);
}

#[test]
fn more_points_wins_the_shared_game_and_equal_points_tie() {
    let ending = |scoring| {
        let rules = builder(Mode::Shared, "1x2", &[1, 1]).scoring(scoring).build().unwrap();
        let layout = all_layouts(&rules).remove(0);
        Game::replay(&rules, [layout], rules.size().tiles()).unwrap().ending()
    };
    assert_eq!(ending(Scoring::Equal), Some(Ending::Tie));
    assert_eq!(ending(Scoring::Compensated), Some(Ending::Won(Second)));
}

#[test]
fn disclosure_decides_what_a_shot_tells() {
    let destroyer = Rules::shared().fleet().find("destroyer").unwrap().id();
    let outcomes = |disclosure| {
        let rules = Rules::builder(Mode::Solo).size(canonical().size()).disclosure(disclosure);
        let rules = rules.fleet(canonical().fleet().clone()).build().unwrap();
        let mut game = Game::new(&rules, [canonical()]).unwrap();
        [at(1, 7), at(1, 8)].map(|tile| game.fire(tile).unwrap().outcome())
    };
    assert_eq!(outcomes(Disclosure::HitsOnly), [Outcome::Hit(None); 2]);
    assert_eq!(outcomes(Disclosure::Sinkings), [Outcome::Hit(None), Outcome::Sunk(destroyer)]);
    assert_eq!(
        outcomes(Disclosure::Ships),
        [Outcome::Hit(Some(destroyer)), Outcome::Sunk(destroyer)]
    );
}

#[test]
fn layouts_that_do_not_suit_the_rules_start_no_game() {
    let why = |rules: Rules, count| {
        Game::new(&rules, std::iter::repeat_n(canonical(), count)).unwrap_err().to_string()
    };
    let shared = || Rules::builder(Mode::Shared);
    assert_eq!(why(Rules::shared(), usize::MAX), "a shared game needs exactly one layout");
    assert_eq!(why(Rules::classic(), 1), "a classic game needs exactly two layouts");
    assert_eq!(why(Rules::solo(), 1), "the layout is 8x8, but this game needs 10x10");
    assert!(
        why(rules(Mode::Shared, "8", &[5]), 1)
            .ends_with("Destroyer 2, but this game needs Carrier 5")
    );
    let no_touch = shared().spacing(Spacing::NoTouch).build().unwrap();
    let touching = canonical().to_string().replace("1*7;1*8", "2*7;2*8");
    let layout = Layout::parse(&touching, no_touch.fleet()).unwrap();
    assert!(Game::new(&no_touch, [layout]).unwrap_err().to_string().contains("touches"));
}

#[test]
fn every_layout_source_works_as_a_trait_object() {
    let sources: [Box<dyn LayoutSource>; 3] = [
        Box::new(canonical()),
        Box::new(TextLayout::new(canonical().to_string())),
        Box::new(RandomLayouts::new(SeededRandom::new(1))),
    ];
    let layouts = sources.map(|mut source| {
        Game::from_source(&Rules::shared(), &mut source).unwrap().reveal_target(First).clone()
    });
    let mut random: Box<dyn RandomSource> = Box::new(SeededRandom::new(1));
    let drawn = Layout::random(&Rules::shared(), &mut random);
    assert_eq!(layouts, [canonical(), canonical(), drawn.unwrap()]);
}

#[test]
fn a_shot_holds_the_largest_of_everything() {
    let rules = builder(Mode::Shared, "99", &[1; 9801]).salvo(Salvo::Fixed(u16::MAX));
    let rules = rules.points(&[u16::MAX; 9801], &[0; 9801]).build().unwrap();
    let places = rules.size().placements(rules.fleet().ships()[0].shapes());
    let start = Game::new(&rules, [Layout::new(&rules, places).unwrap()]).unwrap();
    let mut game = start.clone();
    let shot = game.fire(at(99, 99)).unwrap();
    assert_eq!((shot.player(), shot.tile(), shot.points().get()), (First, at(99, 99), 131_070));
    assert_eq!(shot.outcome(), Outcome::Sunk(rules.fleet().ships()[9800].id()));
    assert_eq!(game.turn().unwrap().shots_left(), u16::MAX - 1);
    assert!(game.undo() == Some(shot) && game == start);
}

#[test]
fn every_shot_is_kept_and_none_moves_the_history_even_in_a_clone() {
    let mut random = SeededRandom::new(1);
    let original = Game::random(&Rules::classic(), &mut random).unwrap();
    for mut game in [original.clone(), original] {
        let start = game.history().as_ptr();
        let mut fired = Vec::new();
        while let Some(shot) = fire_at_random(&mut game, &mut random) {
            fired.push(shot);
            assert_eq!((game.history(), game.history().as_ptr()), (&fired[..], start));
        }
        assert!(game.ending().is_some());
    }
}

#[test]
fn a_move_that_comes_twice_never_fires_for_the_opponent() {
    let mut game = Game::random(&Rules::classic(), &mut SeededRandom::new(1)).unwrap();
    assert_eq!(game.fire_as(First, &[at(1, 1)]).map(<[_]>::len), Ok(1));
    let before = game.clone();
    assert_eq!(game.fire_as(First, &[at(1, 1)]), Err(Refusal::OutOfTurn(First)));
    let two = game.fire_as(Second, &[at(1, 1), at(1, 2)]).unwrap_err();
    assert_eq!((two.to_string().as_str(), game), ("name 1 tile at once, not 2", before));
}

#[test]
fn shots_and_endings_print() {
    let mut game = Game::new(&Rules::shared(), [canonical()]).unwrap();
    let shots = [at(1, 7), at(1, 1)].map(|tile| game.fire(tile).unwrap().to_string());
    assert_eq!(shots, ["Player 1 fired at 1*7: hit, +60 points", "Player 2 fired at 1*1: miss"]);
    let endings = [Ending::Won(Second), Ending::Tie, Ending::Abandoned(Forfeit::TimedOut)];
    assert_eq!(
        endings.map(|it| it.to_string()),
        ["Player 2 won", "a tie", "Player 1 ran out of time"]
    );
}

#[test]
fn a_forfeit_earns_nobody_a_high_score() {
    let game = Game::replay(&Rules::shared(), [canonical()], [at(1, 7)]).unwrap();
    for player in Player::BOTH {
        let seats = PerPlayer::from_fn(|player| Seat::person(player.into()));
        let mut played = Match::new(GameId::new(1), game.clone(), seats);
        assert_eq!(
            played.forfeit(player, Forfeit::Resigned).unwrap().winner(),
            Some(player.other())
        );
        assert_eq!(played.high_score(Date::new(2026, 12, 25).unwrap()), None);
    }
}

/// With three tiles left of 400, most draws come from counting, and the rest from trying.
#[test]
fn a_random_shot_is_uniform_however_few_tiles_are_left() {
    for (size, left) in [("3x4", 9), ("20", 3)] {
        let (rules, mut random) = (rules(Mode::Solo, size, &[1]), SeededRandom::new(1));
        let mut view = View::opening(&rules, First);
        for tile in rules.size().tiles().skip(left) {
            view.observe(tile, Outcome::Miss).unwrap();
        }
        let mut counts = vec![0.0_f64; left];
        for _ in 0..1000 * left {
            counts[rules.size().index(view.random_shot(&mut random).unwrap()).unwrap()] += 1.0;
        }
        assert!(counts.iter().all(|count| (count - 1000.0).abs() < 110.0), "{counts:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn counters_agree_with_the_board(game in any_game()) {
        for player in Player::BOTH {
            let (view, layout) = (game.view(player), game.reveal_target(player));
            let board = view.target();
            let marks: Vec<_> = board.size().tiles().filter_map(|t| Some((t, board.outcome(t)?))).collect();
            prop_assert_eq!(board.shots().count(), marks.len());
            prop_assert_eq!(board.hits(), marks.iter().filter(|(_, mark)| mark.is_hit()).count());
            for (tile, mark) in marks {
                prop_assert_eq!(mark.is_hit(), layout.ship_at(tile).is_some());
            }
            for (ship, place) in layout.ships() {
                let hits = place.tiles().filter(|&tile| board.outcome(tile).is_some()).count() as u8;
                let known = match game.rules().disclosure() {
                    Disclosure::Ships => hits,
                    _ if board.hits() == layout.fleet().tile_count() => hits,
                    _ if ship.has_head() => board.outcome(place.head().unwrap()).is_some().into(),
                    Disclosure::Sinkings if hits == ship.length() => hits,
                    _ => 0,
                };
                prop_assert_eq!(board.damage(ship.id()), known);
            }
        }
    }

    #[test]
    fn a_random_shot_is_legal_even_from_a_constant_source(game in any_game(), constant: u64) {
        match game.random_shot(&mut random::from_fn(|| constant)) {
            Some(tile) => prop_assert!(game.legal_shots().any(|legal| legal == tile)),
            None => prop_assert!(game.ending().is_some()),
        }
    }

    #[test]
    fn a_forfeit_ends_a_running_game_and_is_taken_back_with_the_last_shot(
        mut game in any_game(),
        player in prop::sample::select(&Player::BOTH),
    ) {
        let (mut before, is_solo) = (game.clone(), game.rules().mode() == Mode::Solo);
        match game.forfeit(player, Forfeit::TimedOut) {
            Ok(ending) => {
                prop_assert_eq!(ending.forfeit(), Some((player, Forfeit::TimedOut)));
                prop_assert_eq!(ending.winner(), (!is_solo).then_some(player.other()));
                prop_assert_eq!(game.view(player.other()).ending(), Some(ending));
                prop_assert_eq!((game.turn(), game.legal_shots().next()), (None, None));
                prop_assert_eq!(game.undo(), before.undo());
            }
            Err(_) => prop_assert!(before.ending().is_some() || (is_solo && player == Second)),
        }
        prop_assert_eq!(game, before);
    }

    #[test]
    fn points_per_shot_sum_to_the_totals(game in any_game()) {
        for player in Player::BOTH {
            let own = game.history().iter().filter(|shot| shot.player() == player);
            prop_assert_eq!(own.map(|shot| shot.points()).sum::<Points>(), game.score(player));
        }
    }

    #[test]
    fn legal_shots_are_taken_and_a_refused_one_changes_nothing(game in any_game()) {
        let legal: Vec<_> = game.legal_shots().collect();
        for tile in Size::new(8, 8).unwrap().tiles().chain([Tile::new(255, 255)]) {
            let mut tried = game.clone();
            prop_assert_eq!(game.check(tile), game.clone().fire(tile).map(drop));
            match tried.fire(tile) {
                Ok(_) => prop_assert!(legal.contains(&tile) && game.tiles_due() == 1),
                Err(refusal) => {
                    let size = game.rules().size();
                    let expected = match (game.turn(), size.contains(tile)) {
                        (None, _) => Refusal::GameOver,
                        (_, false) => Refusal::OffBoard(tile, size),
                        (_, true) if legal.contains(&tile) => {
                            prop_assert!(game.tiles_due() > 1 && refusal.to_string().contains("at once"));
                            refusal
                        }
                        (_, true) if game.rules().is_island(tile) => Refusal::Island(tile),
                        (_, true) => Refusal::AlreadyShot(tile),
                    };
                    prop_assert_eq!(refusal, expected);
                    prop_assert_eq!(&tried, &game);
                }
            }
        }
    }

    #[test]
    fn the_game_ends_exactly_when_every_vital_tile_of_a_fleet_is_hit(mut game in any_game()) {
        let mut random = SeededRandom::new(1);
        loop {
            let has_cleared = |player: &Player| {
                let mut tiles = game.reveal_target(*player).ships().flat_map(|(_, at)| at.vital_tiles());
                tiles.all(|tile| game.view(*player).target().outcome(tile).is_some())
            };
            let cleared_by = Player::BOTH.into_iter().find(has_cleared);
            prop_assert_eq!(game.ending().is_some(), cleared_by.is_some());
            if game.rules().mode() != Mode::Shared {
                prop_assert_eq!(game.ending(), cleared_by.map(Ending::Won));
            }
            if fire_at_random(&mut game, &mut random).is_none() {
                prop_assert!(game.ending().is_some());
                break;
            }
        }
    }

    #[test]
    fn undo_gives_the_game_of_the_shorter_record(mut game in any_game()) {
        while game.undo().is_some() {
            let shots = game.history().iter().map(|shot| shot.tile());
            let replayed = Game::replay(game.rules(), game.reveal_layouts().to_vec(), shots);
            prop_assert_eq!(&game, &replayed.unwrap());
        }
        prop_assert!(game.history().is_empty());
    }
}
