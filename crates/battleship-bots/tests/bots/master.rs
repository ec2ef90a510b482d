//! The margins here are three standard errors or more. The benchmark has the precise figures.

use crate::{any_game, builder, habits::Habit, seeded};
use battleship_bots::{Bot, Computer, Contest, Level, RecallError, Tally, play_out};
use battleship_core::*;
use proptest::prelude::*;

/// A master that has seen `fleets`, and nothing else.
fn after_seeing(fleets: impl IntoIterator<Item = Layout>) -> Computer {
    let (mut master, view) = (Level::Master.bot(), View::opening(&Rules::classic(), Player::First));
    fleets.into_iter().for_each(|fleet| master.learn(&view, &fleet));
    master
}

fn fleets(habit: Habit, count: usize, seed: u64) -> Vec<Layout> {
    let mut random = SeededRandom::new(seed);
    (0..count).map(|_| habit.fleet(&mut random)).collect()
}

/// `bot` learns nothing from these games.
fn mean_shots(bot: &mut Computer, fleets: &[Layout]) -> f64 {
    let shots = fleets.iter().map(|fleet| {
        let mut game = Game::new(&Rules::classic().to_solo(), [fleet.clone()]).unwrap();
        play_out(&mut game, &mut [bot], &mut SeededRandom::new(1)).unwrap();
        game.history().len() as f64
    });
    shots.sum::<f64>() / fleets.len() as f64
}

/// Its first shots, if they all miss.
fn opening(bot: &mut Computer) -> Vec<Tile> {
    let mut view = View::opening(&Rules::classic().to_solo(), Player::First);
    let shoot = |_| {
        let tile = bot.choose(&view, &mut SeededRandom::new(1)).unwrap();
        view.observe(tile, Outcome::Miss).unwrap().tile()
    };
    (0..4).map(shoot).collect()
}

#[test]
fn it_learns_habits_of_place_spacing_and_direction() {
    for (habit, seen, games, most) in
        [(Habit::Edge, 1, 10, 28.0), (Habit::Apart, 3, 60, 42.0), (Habit::Vertical, 4, 10, 48.0)]
    {
        let mut master = after_seeing(fleets(habit, seen, 1));
        let shots = mean_shots(&mut master, &fleets(habit, games, 2));
        assert!(shots < most, "{shots}");
        assert!(
            matches!(habit, Habit::Apart)
                || opening(&mut master) != opening(&mut Level::Expert.bot())
        );
    }
    let favourite = fleets(Habit::None, 1, 3);
    assert!(mean_shots(&mut after_seeing(vec![favourite[0].clone(); 3]), &favourite) < 21.0);
}

#[test]
fn it_goes_by_the_plain_odds_without_a_habit_when_misled_and_when_it_forgets() {
    let plain = opening(&mut Level::Expert.bot());
    assert_eq!(opening(&mut after_seeing(fleets(Habit::None, 20, 1))), plain);
    let two_faced = fleets(Habit::Edge, 4, 1).into_iter().zip(fleets(Habit::Middle, 4, 2));
    assert_eq!(opening(&mut after_seeing(two_faced.flat_map(<[_; 2]>::from))), plain);
    let mut master = after_seeing(fleets(Habit::Edge, 3, 1));
    master.forget();
    assert_eq!(opening(&mut master), plain);
}

#[test]
fn it_notices_a_fleet_on_the_edge_in_its_first_game() {
    let [expert, master] = [Level::Expert, Level::Master]
        .map(|level| mean_shots(&mut level.bot(), &fleets(Habit::Edge, 20, 1)));
    assert!(expert > 45.0 && master < 39.0, "{expert} {master}");
}

#[test]
fn it_takes_up_a_new_habit_after_an_old_one() {
    let mut master =
        after_seeing([fleets(Habit::Middle, 10, 1), fleets(Habit::Edge, 3, 2)].concat());
    assert!(mean_shots(&mut master, &fleets(Habit::Edge, 10, 3)) < 28.0);
}

#[test]
fn its_fleet_takes_longer_to_find_and_only_it_hides() {
    let (rules, mut master, mut random) =
        (Rules::classic(), Level::Master.bot(), SeededRandom::new(1));
    let hidden = Vec::from_iter((0..600).map(|_| master.hide(&rules, &mut random).unwrap()));
    assert!(mean_shots(&mut Level::Hard.bot(), &hidden) > 45.8);
    assert_eq!(Level::Expert.bot().hide(&rules, &mut random), None);
}

#[test]
fn a_seed_gives_the_same_hidden_fleet_for_good() {
    let fleet = Level::Master.bot().hide(&Rules::classic(), &mut SeededRandom::new(1)).unwrap();
    let starts = fleet.placements().iter().map(|it| format!("{}-{}", it.start(), it.end()));
    assert_eq!(Vec::from_iter(starts), ["2*10-6*10", "4*3-7*3", "1*2-1*4", "1*6-1*8", "3*1-3*2"]);
}

#[test]
fn where_ships_keep_apart_it_does_not_draw_them_in_from_the_edge() {
    let (rules, mut master, mut random) =
        (RuleSet::SeaBattle8.rules(), Level::Master.bot(), SeededRandom::new(1));
    let hidden = Vec::from_iter((0..200).map(|_| master.hide(&rules, &mut random).unwrap()));
    let tiles = hidden.iter().flat_map(|it| it.placements()).flat_map(|it| it.tiles());
    let on_edge = tiles.filter(|it| it.row() % 7 == 0 || it.column() % 7 == 0).count();
    assert!((on_edge as f64 / 200.0 - 10.728).abs() < 0.5, "{on_edge}");
}

#[test]
fn it_hides_where_its_opponent_looks_last_until_that_one_looks_there_first() {
    #[derive(Clone, Copy)]
    enum RowByRow {
        Down,
        Up,
    }
    impl Bot for RowByRow {
        fn choose(&mut self, view: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
            match self {
                Self::Down => view.legal_shots().next(),
                Self::Up => view.legal_shots().last(),
            }
        }
    }
    let share_at_the_top = |searches: &[RowByRow]| {
        let (rules, mut master) = (Rules::classic(), Level::Master.bot());
        let contest = Contest::between(&rules, 1).unwrap().in_series_of(20.try_into().unwrap());
        for (number, mut search) in (0..).zip(searches.to_vec()) {
            contest.play(number, &mut [&mut master, &mut search], &mut Tally::default()).unwrap();
        }
        let hidden = (0..40).map(|seed| master.hide(&rules, &mut SeededRandom::new(seed)).unwrap());
        let ships = Vec::from_iter(hidden.flat_map(|it| it.placements().to_vec()));
        ships.iter().filter(|ship| ship.start().row() < 3).count() as f64 / ships.len() as f64
    };
    let mut searches = [RowByRow::Down; 6];
    assert!(share_at_the_top(&searches) < 0.02);
    searches[2] = RowByRow::Up;
    assert!(share_at_the_top(&searches) > 0.1);
}

#[test]
fn a_stored_memory_of_version_1_is_read_and_a_damaged_one_refused() {
    let rules = builder(Mode::Classic, "4", &[3, 2]).build().unwrap();
    let recall = |text: &str| Computer::of(&Seat::computer(Player::First.into(), text), &rules);
    let read = |text: &str| recall(text).map(|it| it.seat(Player::First.into(), &rules));
    let sample = "master; memory 1; 1*1h 3*4v / 2*2 4*1; 2*1v 1*2h /";
    let ship = |row, column, way: &str, length| {
        Placement::new(Tile::new(row, column), way.parse().unwrap(), length)
    };
    let games = vec![
        PastGame::new(
            vec![ship(0, 0, "h", 3), ship(2, 3, "v", 2)],
            vec![Tile::new(1, 1), Tile::new(3, 0)],
        ),
        PastGame::new(vec![ship(1, 0, "v", 3), ship(0, 1, "h", 2)], vec![]),
    ];
    assert_eq!(read(sample), Ok(Level::Master.seat(Player::First.into()).with_memory(games)));
    for (from, to, error) in [
        ("memory 1", "memory 2", RecallError::Version),
        ("3*4v", "1*2v", RecallError::Damaged(1)),
        ("4*1", "5*1", RecallError::Damaged(1)),
        (" 1*2h", "", RecallError::Damaged(2)),
        ("1*2h", "1*2h 4*3h", RecallError::Damaged(2)),
        ("1*2h", "1*2é", RecallError::Damaged(2)),
    ] {
        assert_eq!(read(&sample.replace(from, to)), Err(error));
    }
    let other_board = builder(Mode::Classic, "5", &[3, 2]).build().unwrap();
    assert_eq!(recall(sample).unwrap().seat(Player::First.into(), &other_board).memory(), []);
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The same fleet is hidden each time, so that there is a habit to go by.
    #[test]
    fn under_any_rules_it_hides_legally_and_plays_on_from_its_seat(game in any_game(1..=7, 1..=4), seed: u64) {
        let (rules, mut master) = (game.rules(), Level::Master.bot());
        for _ in 0..4 {
            let copy = Computer::of(&master.seat(Player::First.into(), rules), rules).unwrap();
            let [kept, read] = [master.clone(), copy].map(|mut bot| {
                let (mut game, mut random) = (game.clone(), SeededRandom::new(seed));
                let hidden = bot.hide(rules, &mut random).unwrap();
                play_out(&mut game, &mut [&mut bot, &mut Level::Normal.bot()], &mut random).unwrap();
                (Layout::new(rules, hidden.placements().iter().copied()).unwrap(), game)
            });
            prop_assert_eq!(&kept, &read);
            master.learn(&kept.1.view(Player::First), kept.1.reveal_target(Player::First));
        }
    }
}
