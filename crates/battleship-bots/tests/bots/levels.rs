use crate::{any_game, builder, seeded};
use battleship_bots::{Bot, Contest, Level, Odds, PlayError, Tally, play_out};
use battleship_core::*;
use proptest::prelude::*;

fn finish(mut game: Game, bots: [Level; 2], seed: u64) -> Game {
    let [mut first, mut second] = bots.map(Level::bot);
    play_out(&mut game, &mut [&mut first, &mut second], &mut SeededRandom::new(seed)).unwrap();
    game
}

fn classic_hunt() -> Rules {
    builder(Mode::Solo, "10", &[5, 4, 3, 3, 2]).disclosure(Disclosure::Sinkings).build().unwrap()
}

fn mean_shots(level: Level, games: u32) -> f64 {
    let (rules, mut bot, mut random) = (classic_hunt(), level.bot(), SeededRandom::new(1));
    let shots = (0..games).map(|_| {
        let mut game = Game::random(&rules, &mut random).unwrap();
        play_out(&mut game, &mut [&mut bot], &mut random).unwrap();
        game.history().len() as f64
    });
    shots.sum::<f64>() / f64::from(games)
}

/// Each margin is about three standard errors. `battleship simulate` gives the precise figures.
#[test]
fn each_level_has_its_strength() {
    assert!((mean_shots(Level::Easy, 2000) - 17.0 * 101.0 / 18.0).abs() < 0.35);
    assert!(mean_shots(Level::Normal, 500) < 56.5);
    assert!(mean_shots(Level::Hard, 3000) < 45.3);
}

fn mean_under(rules: &Rules, bot: &mut dyn Bot, games: u64) -> f64 {
    let (contest, mut tally) = (Contest::alone(rules, 1), Tally::default());
    (0..games).for_each(|number| contest.play(number, &mut [bot], &mut tally).unwrap());
    tally.shots().value()
}

/// Without its weights, its cover and its endgame, the expert is the bot that it is held against
/// here, shot for shot. The standard error of the difference is 0.15.
#[test]
fn the_expert_beats_the_likeliest_tile_by_exact_odds() {
    struct Likeliest;
    impl Bot for Likeliest {
        fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
            let odds = Odds::of(view);
            let best = view.legal_shots().map(|tile| odds.chance(tile)).fold(0.0, f64::max);
            let tied = view.legal_shots().filter(|&tile| odds.chance(tile) >= best * (1.0 - 1e-9));
            random::choose(random, &Vec::from_iter(tied)).copied()
        }
    }
    let rules = builder(Mode::Classic, "7", &[4, 2]).build().unwrap();
    let (expert, plain) = (
        mean_under(&rules, &mut Level::Expert.bot(), 3000),
        mean_under(&rules, &mut Likeliest, 3000),
    );
    assert!(expert < plain - 0.25, "{expert} against {plain}");
}

#[test]
fn the_expert_gains_most_where_ships_keep_apart() {
    let rules = RuleSet::SeaBattle8.rules();
    let [expert, hard] =
        [Level::Expert, Level::Hard].map(|it| mean_under(&rules, &mut it.bot(), 100));
    assert!(expert < hard - 1.2, "{expert} against {hard}");
}

#[test]
fn the_expert_outplays_hard_on_the_shared_board() {
    let (mut expert, mut hard, mut random) =
        (Level::Expert.bot(), Level::Hard.bot(), SeededRandom::new(1));
    let wins = Player::BOTH.into_iter().cycle().take(600).filter(|&seat| {
        let mut game = Game::random(&Rules::shared(), &mut random).unwrap();
        let mut bots: [&mut dyn Bot; 2] = [&mut expert, &mut hard];
        bots.rotate_left(usize::from(seat == Player::Second));
        play_out(&mut game, &mut bots, &mut random).unwrap() == Ending::Won(seat)
    });
    assert!(wins.count() > 330);
}

/// Every tile that `level` may choose after `shots`, in the layout file's notation.
fn choices(level: Level, rules: &Rules, shots: &[(u8, u8, Outcome)]) -> Vec<String> {
    let mut view = View::opening(rules, Player::First);
    for &(row, column, outcome) in shots {
        let shooter = view.turn().unwrap().player();
        view.observe_as(shooter, &[(Tile::new(row - 1, column - 1), outcome)]).unwrap();
    }
    let choose = |seed| level.bot().choose(&view, &mut SeededRandom::new(seed)).unwrap();
    let tiles: std::collections::BTreeSet<_> = (0..40).map(choose).collect();
    tiles.iter().map(Tile::to_string).collect()
}

#[test]
fn normal_follows_a_ships_direction_and_skips_tiles_that_must_be_empty() {
    let (hit, rules) = (Outcome::Hit(None), classic_hunt());
    assert_eq!(choices(Level::Normal, &rules, &[(5, 5, hit)]), ["4*5", "5*4", "5*6", "6*5"]);
    assert_eq!(choices(Level::Normal, &rules, &[(5, 5, hit), (5, 6, hit)]), ["5*4", "5*7"]);
    let row = builder(Mode::Solo, "1x6", &[3]).build().unwrap();
    assert_eq!(choices(Level::Normal, &row, &[(1, 3, Outcome::Miss)]), ["1*4", "1*5", "1*6"]);
}

#[test]
fn hard_plays_for_points_and_the_expert_does_not_set_up_the_double() {
    let rules = Rules::shared();
    let [carrier, submarine, destroyer] =
        [0, 2, 3].map(|ship| Outcome::Hit(Some(rules.fleet().ships()[ship].id())));
    // A certain 20 on the Carrier is worth less than an even chance of 120 on the Destroyer.
    let shots = [(1, 1, carrier), (1, 2, carrier), (8, 8, destroyer), (4, 4, Outcome::Miss)];
    assert_eq!(choices(Level::Hard, &rules, &shots), ["7*8", "8*7"]);
    // The Submarine's 40 are certain, and would leave a certain 80.
    let shots = [(1, 1, submarine), (2, 1, Outcome::Miss)];
    assert_eq!(choices(Level::Hard, &rules, &shots), ["1*2", "1*3"]);
    assert!(
        choices(Level::Expert, &rules, &shots).iter().all(|tile| tile != "1*2" && tile != "1*3")
    );
}

#[test]
fn every_level_finishes_large_and_odd_games() {
    let games = [
        builder(Mode::Shared, "30", &[5, 4, 3, 2]),
        builder(Mode::Shared, "1x99", &[60, 9, 1]).salvo(Salvo::Fixed(500)),
        builder(Mode::Shared, "7", &[1; 40]),
        builder(Mode::Classic, "12x11", &[5, 4, 3, 3, 2]).spacing(Spacing::NoTouch),
        builder(Mode::Solo, "10", &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]).spacing(Spacing::NoTouch),
    ];
    for rules in games.map(|rules| rules.build().unwrap()) {
        let game = Game::random(&rules, &mut SeededRandom::new(1)).unwrap();
        for &level in Level::ALL {
            assert!(finish(game.clone(), [level, Level::Hard], 1).ending().is_some());
        }
    }
}

#[test]
fn a_bot_that_misbehaves_stops_the_game_with_an_error() {
    struct Stubborn;
    impl Bot for Stubborn {
        fn choose(&mut self, _: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
            Some(Tile::new(0, 0))
        }
    }
    let mut game = Game::random(&Rules::shared(), &mut SeededRandom::new(1)).unwrap();
    assert_eq!(
        play_out(&mut game, &mut [&mut Stubborn], &mut random::from_fn(|| 0)),
        Err(PlayError::NoShot(Player::Second))
    );
    let error =
        play_out(&mut game, &mut [&mut Stubborn, &mut Stubborn], &mut random::from_fn(|| 0))
            .unwrap_err();
    assert_eq!(error, PlayError::Refused(Player::Second, Refusal::AlreadyShot(Tile::new(0, 0))));
    assert_eq!(
        Level::Hard.bot().choose(&game.view(Player::First), &mut random::from_fn(|| 0)),
        None,
        "not its turn"
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_level_plays_legally_and_repeatably_whatever_it_remembers(game in any_game(1..=8, 1..=4), seed: u64) {
        for &level in Level::ALL {
            let (mut replayed, mut random) = (game.clone(), SeededRandom::new(seed));
            while let Some(player) = replayed.turn().map(Turn::player) {
                let fresh = level.bot().choose_move(&replayed.view(player), &mut random).unwrap();
                replayed.fire_as(player, &fresh).unwrap();
            }
            prop_assert_eq!(replayed, finish(game.clone(), [level; 2], seed));
        }
    }

    #[test]
    fn answers_that_no_layout_explains_still_get_a_legal_shot(
        game in any_game(2..=6, 1..=4),
        lies in prop::collection::vec((any::<prop::sample::Index>(), 0..3_u8), 0..30),
    ) {
        let (rules, mut bots) = (game.rules(), Level::ALL.iter().map(|level| level.bot()).collect::<Vec<_>>());
        let mut view = View::opening(rules, Player::First);
        for (pick, tiles_left) in lies {
            let Some(turn) = view.turn() else { break };
            let board = view.home().filter(|_| turn.player() == Player::Second).unwrap_or(view.target());
            let legal: Vec<_> = board.unshot().collect();
            for bot in bots.iter_mut().filter(|_| turn.player() == Player::First) {
                let tiles = bot.choose_move(&view, &mut SeededRandom::new(1)).unwrap();
                prop_assert!(tiles.len() == view.tiles_due() && view.check_tiles(&tiles).is_ok());
            }
            let hit = rules.disclosure().outcome(pick.get(rules.fleet().ships()).id(), tiles_left);
            let tile = *pick.get(&legal);
            let misses = legal.iter().filter(|&&it| it != tile).map(|&it| (it, Outcome::Miss));
            let volleys = [hit, Outcome::Miss].map(|it| Vec::from_iter([(tile, it)].into_iter().chain(misses.clone()).take(view.tiles_due())));
            let _ = volleys.iter().any(|volley| view.observe_as(turn.player(), volley).is_ok());
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_level_is_stored_as_its_name() {
    for level in Level::ALL {
        assert_eq!(serde_json::json!(level), level.name());
        assert_eq!(&serde_json::from_value::<Level>(level.name().into()).unwrap(), level);
    }
}

#[test]
fn where_ships_keep_apart_the_best_levels_finish_a_hit_ship_first() {
    let rules = RuleSet::Russian.rules().to_solo();
    for (level, seed) in [(Level::Expert, 1), (Level::Expert, 2), (Level::Master, 3)] {
        let game = Game::random(&rules, &mut SeededRandom::new(seed)).unwrap();
        let mut last_hit: Option<Tile> = None;
        for shot in finish(game, [level; 2], seed).history() {
            if let Some(hit) = last_hit {
                let (down, across) = (
                    hit.row().abs_diff(shot.tile().row()),
                    hit.column().abs_diff(shot.tile().column()),
                );
                assert!(down.min(across) == 0 && down.max(across) < 4, "{level} left {hit}");
            }
            match shot.outcome() {
                Outcome::Miss => {}
                Outcome::Hit(_) => last_hit = Some(shot.tile()),
                Outcome::Sunk(_) => last_hit = None,
            }
        }
    }
}
