use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;

/// A game with the same shots and answers, but other ships where `player` cannot see them.
fn twin(game: &Game, player: Player) -> Option<Game> {
    let answers = |game: &Game| game.history().iter().map(|s| s.outcome()).collect::<Vec<_>>();
    let mut random = SeededRandom::new(9);
    (0..300).find_map(|_| {
        let mut layouts = game.reveal_layouts().to_vec();
        let hidden = if player == Player::First { layouts.len() - 1 } else { 0 };
        layouts[hidden] = Layout::random(game.rules(), &mut random).unwrap();
        let shots = game.history().iter().map(|shot| shot.tile());
        let twin = Game::replay(game.rules(), layouts, shots).ok()?;
        (twin != *game && answers(&twin) == answers(game)).then_some(twin)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn games_that_differ_only_in_secrets_give_equal_views(
        (game, twin, player) in (any_game(), prop::sample::select(&Player::BOTH))
            .prop_filter_map("no twin", |(game, player)| Some((twin(&game, player)?, game, player))),
    ) {
        let (view, other) = (game.view(player), twin.view(player));
        prop_assert_eq!(&view, &other);
        prop_assert_eq!(format!("{view:?}{:?}", view.target()), format!("{other:?}{:?}", other.target()));
        #[cfg(feature = "serde")]
        prop_assert_eq!(serde_json::to_string(&view).unwrap(), serde_json::to_string(&other).unwrap());
    }

    #[test]
    fn observing_the_answers_rebuilds_the_game(game in any_game()) {
        let mut view = View::opening(game.rules(), Player::First);
        while let rest @ [first, ..] = &game.history()[view.history().len()..] {
            let shots = &rest[..view.tiles_due().min(rest.len())];
            if view.tiles_due() == 1 {
                let is_own = first.player() == view.player();
                let expected = if is_own { Ok(*first) } else { Err(Refusal::OutOfTurn(view.player()).into()) };
                prop_assert_eq!(view.clone().observe(first.tile(), first.outcome()), expected);
            }
            let answers = Vec::from_iter(shots.iter().map(|shot| (shot.tile(), shot.outcome())));
            let other = first.player().other();
            prop_assert_eq!(view.observe_as(other, &answers), Err(Refusal::OutOfTurn(other).into()));
            prop_assert_eq!(view.observe_as(first.player(), &answers), Ok(shots));
        }
        for player in Player::BOTH {
            prop_assert_eq!(&Game::from_view(&game.view(player), game.reveal_target(player).clone()).unwrap(), &game);
        }
        prop_assert_eq!((view.turn(), view.ending()), (game.turn(), game.ending()));
    }

    #[test]
    fn a_view_answers_and_undoes_as_its_game_does(mut game in any_game()) {
        let mut view = game.view(Player::Second).into_owned();
        let mut later = Vec::from_iter(game.history().iter().map(|shot| (shot.tile(), shot.outcome())));
        while let Some(shot) = game.undo() {
            prop_assert_eq!(view.undo(), Some(shot));
            prop_assert_eq!(&view, &game.view(Player::Second));
            let answers = later.split_off(game.history().len());
            if game.rules().mode() == Mode::Classic && shot.player() == Player::First {
                prop_assert_eq!(view.answer(answers[0].0), Some(answers[0].1));
                // A volley that ended the game named more tiles than were answered.
                let mut tiles = Vec::from_iter(answers.iter().map(|answer| answer.0));
                let rest = Vec::from_iter(game.legal_shots().filter(|tile| !tiles.contains(tile)));
                tiles.extend(rest);
                let (mut after, mut fired, due) = (view.clone(), game.clone(), game.tiles_due());
                prop_assert!(after.receive(&[tiles[0], tiles[0]]).is_err() && after == view);
                prop_assert_eq!(after.receive(&tiles[..due]).unwrap(), fired.fire_as(Player::First, &tiles[..due]).unwrap());
                prop_assert_eq!(after, fired.view(Player::Second));
            } else {
                prop_assert!(view.clone().receive(&[answers[0].0]).is_err());
            }
        }
    }

    #[test]
    fn a_solo_view_has_the_same_target_and_fits_the_same_layout(game in any_game()) {
        for &player in game.rules().mode().players() {
            let (view, solo) = (game.view(player), game.view(player).to_solo());
            prop_assert_eq!(solo.target().to_string(), view.target().to_string());
            prop_assert!(Game::from_view(&solo, game.reveal_target(player).clone()).is_ok());
        }
    }

    #[test]
    fn made_up_answers_never_leave_a_turn_without_a_shot(
        rules in any_rules(),
        answers in prop::collection::vec((0..7_u8, 0..7_u8, 0..5_usize, 0..4_usize), 0..200),
    ) {
        prop_assume!(rules.fleet().tile_count() + rules.islands().len() <= rules.size().area());
        let (mut view, classic) = (View::opening(&rules, Player::First), Rules::classic());
        for (row, column, ship, kind) in answers {
            let ship = classic.fleet().ships()[ship].id();
            let outcomes = [Outcome::Miss, Outcome::Hit(None), Outcome::Hit(Some(ship)), Outcome::Sunk(ship)];
            let before = view.clone();
            let first = (Tile::new(row, column), outcomes[kind]);
            let target = view.home().filter(|_| view.turn().is_some_and(|it| it.player() != view.player()));
            let others = target.unwrap_or(view.target()).unshot().filter(|&it| it != first.0).map(|it| (it, Outcome::Miss));
            let volley = Vec::from_iter([first].into_iter().chain(others).take(view.tiles_due()));
            prop_assert!(view.observe_as(view.turn().map_or(Player::First, Turn::player), &volley).is_ok() || view == before);
            prop_assert!(view.turn().is_none_or(|turn| turn.shots_left() > 0 && view.legal_shots().count() > 0));
        }
    }
}

#[test]
fn a_classic_view_holds_the_players_own_ships_only() {
    let game = Game::random(&Rules::classic(), &mut SeededRandom::new(1)).unwrap();
    let [first, second] = game.reveal_layouts() else { panic!("two layouts") };
    assert_eq!(game.view(Player::First).own_layout(), Some(first));
    assert_eq!(game.view(Player::Second).own_layout(), Some(second));
    assert_eq!(game.reveal_target(Player::First), second);
    let mut game = game.clone();
    game.fire(at(1, 1)).unwrap();
    assert_eq!(Player::BOTH.map(|player| game.view(player).legal_shots().count()), [99, 100]);
    let shared = Game::new(&Rules::shared(), [canonical()]).unwrap();
    assert_eq!(shared.view(Player::First).own_layout(), None);
}

#[test]
fn impossible_answers_are_refused() {
    let rules = Rules::classic();
    let carrier = rules.fleet().ships()[0].id();
    let mut view = View::opening(&rules, Player::First);
    let why = |view: &mut View<'_>, tile, outcome| match view.observe(tile, outcome) {
        Err(ObserveError::Impossible { reason, .. }) => reason,
        other => panic!("{other:?}"),
    };
    assert_eq!(why(&mut view, at(1, 1), Outcome::Hit(Some(carrier))), Impossibility::Disclosure);
    assert_eq!(why(&mut view, at(1, 1), Outcome::Sunk(carrier)), Impossibility::HitCount);
    let stranger = RuleSet::Russian.rules().fleet().ships()[9].id();
    assert_eq!(why(&mut view, at(1, 1), Outcome::Sunk(stranger)), Impossibility::NotAfloat);
    let mut view = View::opening(&Rules::solo(), Player::First);
    let misses = rules.size().tiles().filter(|&tile| view.observe(tile, Outcome::Miss).is_ok());
    assert_eq!(misses.count(), 91, "the ships need the other nine tiles");
    assert_eq!(why(&mut view, at(10, 10), Outcome::Miss), Impossibility::NoWaterLeft);
}

#[test]
fn an_own_layout_must_suit_the_rules_and_the_answers_so_far() {
    let rules = rules(Mode::Classic, "1x3", &[1]);
    let why = |view: &View<'_>, layout: &Layout| {
        view.clone().with_own_layout(layout.clone()).err().map(|error| error.to_string())
    };
    let (layouts, mut view) = (all_layouts(&rules), View::opening(&rules, Player::Second));
    view.observe_as(Player::First, &[(at(1, 1), Outcome::Miss)]).unwrap();
    assert!(why(&view, &layouts[0]).unwrap().starts_with("shot 1 was not answered"));
    assert!(why(&view, &canonical()).unwrap().contains("needs 1x3"));
    assert!(
        why(&View::opening(&Rules::shared(), Player::First), &canonical())
            .unwrap()
            .contains("classic")
    );
    let view = view.with_own_layout(layouts[1].clone()).unwrap();
    let sunk = Outcome::Sunk(rules.fleet().ships()[0].id());
    assert_eq!(
        [1, 2, 3, 4].map(|it| view.answer(at(1, it))),
        [None, Some(sunk), Some(Outcome::Miss), None]
    );
}

#[test]
fn a_view_and_a_layout_make_a_game_only_if_they_agree() {
    let game = Game::replay(&Rules::shared(), [canonical()], [at(1, 1), at(1, 7)]).unwrap();
    let moved = canonical().to_string().replace("1*7;1*8", "8*7;8*8");
    let error = Game::from_view(
        &game.view(Player::First),
        Layout::parse(&moved, game.rules().fleet()).unwrap(),
    );
    assert!(matches!(error, Err(GameError::Contradicted { number: 2, .. })));
}
