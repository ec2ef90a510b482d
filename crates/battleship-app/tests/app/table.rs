use crate::*;
use Player::{First, Second};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

#[test]
fn a_table_and_its_jobs_can_go_to_other_threads() {
    let mut table = started(&setup("bot=hard"), 1);
    table.act(First, fire("1*1")).unwrap();
    let job = table.computer_job().unwrap();
    let chosen = std::thread::spawn(|| job.run()).join().unwrap();
    assert_eq!(std::thread::spawn(move || table.play_computer(chosen)).join().unwrap().len(), 1);
}

#[test]
fn a_repeated_message_never_fires_the_opponents_shot() {
    let mut table = started(&setup("rules=classic"), 1);
    table.act(First, fire("B7")).unwrap();
    let before = table.picture(Second);
    assert_eq!(table.act(First, fire("B7")).unwrap_err().to_string(), "it is not Player 1's turn");
    assert_eq!(table.picture(Second), before);
}

#[test]
fn refusals_are_in_the_games_own_notation() {
    let mut table = started(&setup("rules=classic bot=easy"), 1);
    table.act(First, fire("B7")).unwrap();
    assert_eq!(table.act(Second, fire("A1")).unwrap_err().cause(), &TableCause::NotAPerson);
    table.let_computers_move();
    let refusals = [fire("B7"), fire("K1"), Action::Fill]
        .map(|it| table.act(First, it).unwrap_err().to_string());
    assert_eq!(
        refusals,
        [
            "B7 has already been shot",
            "K1 is outside the 10x10 board",
            "the ships are already placed"
        ]
    );
    assert_eq!(table.rematch().unwrap_err().cause(), &TableCause::NotOver);
}

#[test]
fn a_computers_move_for_an_earlier_position_is_dropped() {
    let mut table = started(&setup("bot=easy salvo=2"), 1);
    play_on(&mut table, 2);
    let [one, again] = [(); 2].map(|()| table.computer_job().unwrap().run());
    assert_eq!((table.play_computer(one).len(), table.play_computer(again).len()), (1, 0));
    assert_eq!(table.picture(First).turn(), Some(Second));
}

#[test]
fn a_forfeit_is_saved_and_shown_and_earns_no_high_score() {
    let mut table = started(&setup(""), 1);
    play_on(&mut table, 29);
    assert_eq!(table.time_out(First).unwrap_err().to_string(), "it is not Player 1's turn");
    table.time_out(Second).unwrap();
    let saved = table.saves().get(table.id().unwrap()).unwrap();
    assert_eq!(saved.game().ending(), Some(Ending::Forfeited(Second, Forfeit::TimedOut)));
    assert_eq!(
        words::result(&table.picture(First)).unwrap(),
        "Player 2 ran out of time. Player 1 wins!"
    );
    assert_eq!(
        (table.standing(), table.ranking().unwrap().all()),
        (Some(Standing::Forfeited), &[][..])
    );
    assert!(table.act(First, Action::Resign).is_err() && table.time_out(First).is_err());

    let mut replay = table.replay().unwrap();
    replay.go_to(usize::MAX);
    assert_eq!(replay.picture(), table.picture(Viewer::Spectator));
    replay.step(-1);
    assert_eq!((replay.position(), replay.picture().phase()), (28, Phase::Playing));
}

#[test]
fn a_win_is_entered_unless_a_hint_was_shown() {
    let standings = [false, true].map(|asks| {
        let mut table = started(&setup("size=5"), 1);
        assert!(table.act(Second, Action::Hint).is_err(), "only on one's own turn");
        assert!(!asks || table.act(First, Action::Hint).is_ok());
        play_on(&mut table, 25);
        table.standing()
    });
    assert_eq!(standings, [Some(Standing::Ranked(1)), Some(Standing::Hinted)]);
}

#[test]
fn a_rematch_swaps_the_seats_and_is_another_game() {
    let mut table = started(&setup("rules=classic bot=hard"), 1);
    let first = table.id();
    table.act(First, Action::Resign).unwrap();
    table.rematch().unwrap();
    assert_eq!((table.person_due(), table.shown_player()), (Some(Second), Some(Second)));
    table.act(Second, Action::Place(None)).unwrap();
    assert_eq!(table.let_computers_move().len(), 1);
    assert!(table.id() != first && table.picture(Second).name(First) == "Hard bot");
}

#[test]
fn a_fleet_is_placed_by_hand_and_filled_around_what_stands() {
    let mut table = Table::new(&setup("rules=classic bot=easy"), Ports::in_memory(1)).unwrap();
    let [carrier, battleship] = [0, 1].map(|ship| table.rules().fleet().ships()[ship].id());
    let put = |ship| put_down(Rules::classic().fleet(), ship, Tile::new(0, 0));
    table.act(First, put(carrier)).unwrap();
    let refusals = [put(battleship), Action::Ready, fire("A1")]
        .map(|it| table.act(First, it).unwrap_err().to_string());
    let expected = [
        "the Battleship would overlap the Carrier",
        "the Battleship is missing",
        "the game has not started yet",
    ];
    assert_eq!(refusals, expected);
    let fills = [(); 2].map(|()| {
        table.act(First, Action::Fill).unwrap();
        table.picture(First).home(First).unwrap().clone()
    });
    assert!(
        fills[0] != fills[1]
            && fills.iter().all(|it| it.face(Tile::new(4, 0)) == Face::Afloat(carrier))
    );
    table.act(First, Action::Ready).unwrap();
    assert_eq!(
        (table.phase(), table.picture(First).home(First)),
        (Phase::Playing, Some(&fills[1]))
    );
}

#[test]
fn a_store_that_fails_is_told_once_each_time_and_stops_nothing() {
    struct Flaky(Arc<AtomicBool>);
    impl MatchStore for Flaky {
        fn save(&mut self, _: &Match) -> Result<(), PortError> {
            if self.0.load(Ordering::Relaxed) { Err(PortError::new("full")) } else { Ok(()) }
        }
    }
    let fails = Arc::new(AtomicBool::new(false));
    let ports =
        Ports::new(Flaky(fails.clone()), MemoryScores::new(), SeededRandom::new(1), || None);
    let mut table = Table::new(&Setup::default(), ports).unwrap();
    let warnings = [true, true, false, true].map(|is_failing| {
        fails.store(is_failing, Ordering::Relaxed);
        play_on(&mut table, 1);
        table.take_warnings().len()
    });
    assert_eq!((warnings, table.picture(First).shots().len()), ([1, 0, 0, 1], 4));
}

#[test]
fn a_saved_game_with_an_unknown_computer_is_refused() {
    let game = Game::random(&Rules::shared(), &mut SeededRandom::new(1)).unwrap();
    let played =
        Match::new(GameId::new(1), game, PerPlayer::from_fn(|it| Seat::computer(it.into(), "hal")));
    assert!(matches!(Table::resume(played, Ports::in_memory(1)), Err(SetupError::Computer(_))));
}

#[test]
fn nothing_tells_one_answer_of_a_volley_before_all_are_named() {
    let mut table = started(&setup("rules=salvo bot=hard"), 1);
    let (before, tiles) =
        (table.picture(First), Vec::from_iter((0..5).map(|at| Tile::new(at, at))));
    assert!(
        table.aim(First, &mut Volley::default(), &tiles[..4]).is_ok()
            && table.act(First, Action::Fire(tiles[..4].into())).is_err()
    );
    assert_eq!(
        table.aim(First, &mut Volley::default(), &[tiles[1]; 2]).unwrap_err().to_string(),
        "B2 is named twice"
    );
    assert_eq!(table.picture(First), before);
    assert!(table.saves().get(table.id().unwrap()).unwrap().game().history().is_empty());

    table.act(First, Action::Fire(tiles)).unwrap();
    assert_eq!(table.let_computers_move().len(), 5);
    let mut replay = table.replay().unwrap();
    let positions = [1, 1, -1, -1].map(|step| {
        replay.step(step);
        replay.position()
    });
    assert_eq!(positions, [5, 10, 5, 0]);
}

fn apart(choices: &str) -> Setup {
    let mut setup = setup(choices);
    setup.set_seating(Seating::Apart);
    setup
}

#[test]
fn people_who_sit_apart_wait_for_the_guest_and_get_no_hints() {
    let mut table = Table::new(&apart("rules=classic"), Ports::in_memory(1)).unwrap();
    table.act(Player::First, Action::Place(None)).unwrap();
    assert_eq!(table.act(Player::First, fire("A1")).unwrap_err().cause(), &TableCause::Vacant);
    assert!(table.act(Player::Second, Action::Place(None)).is_err());
    assert_eq!(table.join(Some("Bo".parse().unwrap())), Ok(Player::Second));
    assert_eq!(table.join(None).unwrap_err().cause(), &TableCause::NoVacancy);
    table.act(Player::Second, Action::Place(None)).unwrap();
    assert_eq!(table.picture(Viewer::Spectator).name(Player::Second), "Bo");
    assert_eq!(table.act(Player::First, Action::Hint).unwrap_err().cause(), &TableCause::NoHints);
    assert!(!table.picture(Player::First).is_hinted());

    for alone in ["rules=solo", "bot=easy"] {
        let table = Table::new(&apart(alone), Ports::in_memory(1)).unwrap();
        assert_eq!((table.vacancy(), table.gives_hints()), (None, true), "{alone}");
    }
}

#[test]
fn a_host_in_the_second_seat_lets_the_computer_open() {
    let mut setup = setup("bot=easy");
    setup.set_host(Player::Second);
    let mut table = started(&setup, 1);
    assert_eq!(table.let_computers_move()[0].player(), Player::First);
    assert_eq!(table.person_due(), Some(Player::Second));
}

#[test]
fn a_game_can_be_given_up_while_ships_are_placed() {
    let mut table = Table::new(&setup("rules=classic"), Ports::in_memory(1)).unwrap();
    let (cruiser, place) = (table.rules().fleet().ships()[2].id(), Tile::new(4, 4));
    assert_eq!(
        table.act(Second, put_down(Rules::classic().fleet(), cruiser, place)),
        Ok(Reply::Placed)
    );
    table.act(Second, Action::Resign).unwrap();
    let picture = table.picture(Viewer::Spectator);
    assert_eq!(picture.winner(), Some(First));
    assert_eq!(
        table.reveal_match().unwrap().game().reveal_target(First).placement(cruiser),
        Some(Placement::new(place, Orientation::Vertical, 3))
    );
    assert!(table.saves().get(table.id().unwrap()).is_some());
}

#[test]
fn a_game_that_nobody_joined_is_called_off_and_nobody_wins() {
    for (rules, resigns) in [("rules=classic", true), ("", true), ("", false)] {
        let mut table = Table::new(&apart(rules), Ports::in_memory(1)).unwrap();
        assert_eq!(table.picture(First).vacancy(), Some(Second));
        assert_eq!(table.act(Second, Action::Resign).unwrap_err().cause(), &TableCause::NotAPerson);
        match resigns {
            true => assert_eq!(table.act(First, Action::Resign), Ok(Reply::CalledOff)),
            false => table.time_out(Second).unwrap(),
        }
        let mut table = Table::restore(table.snapshot(), Ports::in_memory(2)).unwrap();
        let picture = table.picture(First);
        assert_eq!(
            (table.phase(), picture.phase(), picture.winner()),
            (Phase::Over, Phase::Over, None)
        );
        assert_eq!(
            (table.person_due(), table.id(), picture.series()),
            (None, None, Series::default())
        );
        let refusals =
            [table.join(None).err(), table.rematch().err(), table.act(First, Action::Fill).err()];
        assert_eq!(
            refusals.map(|it| it.map(words::sentence)),
            [(); 3].map(|()| words::result(&picture))
        );
        assert_eq!(words::result(&picture).unwrap(), "The game was called off.");
    }
}

#[test]
fn a_solo_game_that_is_given_up_is_no_tie() {
    let mut table = started(&setup("rules=solo size=5"), 1);
    table.act(First, Action::Resign).unwrap();
    table.rematch().unwrap();
    play_on(&mut table, 25);
    let picture = table.picture(First);
    assert_eq!((table.round(), picture.series().ties()), (2, 0));
    assert_eq!(words::series(&picture), "Games won: 1 of 2.");
}

#[test]
fn ships_of_one_name_are_found_by_label_and_placed_without_a_size_line() {
    let mut table = Table::new(&setup("rules=classic fleet=2,2"), Ports::in_memory(1)).unwrap();
    let (legend, ships) = (Legend::new(table.rules().fleet()), table.rules().fleet().clone());
    assert_eq!(
        ["destroyer2", "Destroyer"].map(|it| legend.find(it)),
        [Some(ships.ships()[1].id()), None]
    );
    let text = "Destroyer A1 H\nDestroyer C1 H";
    assert_eq!(table.act(First, Action::Load(layout(&table, text))), Ok(Reply::Placed));
    let onto_the_first = put_down(&ships, ships.ships()[1].id(), Tile::new(0, 0));
    assert_eq!(
        table.act(First, onto_the_first).unwrap_err().to_string(),
        "the Destroyer would overlap another Destroyer"
    );
    assert_eq!(table.act(First, Action::Place(Some(layout(&table, text)))), Ok(Reply::Ready));
}

#[test]
fn a_hint_advises_a_whole_volley() {
    let mut table = started(&setup("rules=salvo size=7"), 1);
    let Ok(Reply::Hint(job)) = table.act(First, Action::Hint) else { panic!("no hint") };
    let hint = job.run();
    assert_eq!(hint.advised().first().copied(), hint.likeliest().next());
    assert!(
        matches!(table.act(First, Action::Fire(hint.advised().into())), Ok(Reply::Fired(it)) if it.len() == 5)
    );
}

#[test]
fn a_snapshot_brings_back_every_stage_in_any_serde_format() {
    let mut entropy = 9;
    let mut through = |table: &MemoryTable| {
        entropy += 1;
        let json = serde_json::to_string(&table.snapshot()).unwrap();
        let snapshot: Snapshot = serde_json::from_str(&json).unwrap();
        let bytes = postcard::to_allocvec(&snapshot).unwrap();
        let copy = Table::restore(postcard::from_bytes(&bytes).unwrap(), Ports::in_memory(entropy));
        let copy = copy.unwrap();
        assert_eq!(
            Player::BOTH.map(|it| copy.picture(it)),
            Player::BOTH.map(|it| table.picture(it))
        );
        assert_eq!((copy.vacancy(), copy.gives_hints()), (table.vacancy(), false));
        copy
    };
    let mut table = through(&Table::new(&apart("rules=salvo"), Ports::in_memory(1)).unwrap());
    let carrier = table.rules().fleet().ships()[0].id();
    table.act(Player::First, put_down(Rules::classic().fleet(), carrier, Tile::new(0, 0))).unwrap();
    table.act(Player::First, Action::Fill).unwrap();
    let mut table = through(&table);
    let ships = |table: &MemoryTable| table.picture(Player::First).home(Player::First).cloned();
    let filled = ships(&table).unwrap();
    table.act(Player::First, Action::Fill).unwrap();
    let refilled = ships(&table).unwrap();
    assert!(filled != refilled && filled.ships()[0] == refilled.ships()[0]);
    table.join(None).unwrap();
    table.act(Player::First, Action::Ready).unwrap();
    let mut table = through(&table);
    table.act(Player::Second, Action::Place(None)).unwrap();
    play_on(&mut table, 3);
    let mut table = through(&table);
    table.act(Player::First, Action::Resign).unwrap();
    table.rematch().unwrap();
    let table = through(&table);
    assert_eq!((table.host(), table.round()), (Player::Second, 2));
    assert_eq!(table.picture(Player::First).series().wins(Player::First), 1);
}

#[test]
fn a_damaged_snapshot_is_refused() {
    let table = Table::new(&setup("rules=classic bot=easy"), Ports::in_memory(1)).unwrap();
    let place = serde_json::json!({"start": [0, 0], "orientation": "vertical", "length": 5});
    for (pointer, value, cause) in [
        ("drafts/0", serde_json::json!([place, place]), "has 5 tiles, needs 4"),
        ("game/shots", serde_json::json!([[0, 0]]), "should not have started"),
        ("seats/1/bot", "oracle".into(), "unknown computer"),
    ] {
        let mut json = serde_json::to_value(table.snapshot()).unwrap();
        *json.pointer_mut(&format!("/v1/stage/placing/{pointer}")).unwrap() = value;
        let error = Table::restore(serde_json::from_value(json).unwrap(), Ports::in_memory(1));
        let error = error.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

const ON_THE_EDGE: &str =
    "10\nCarrier A1 H\nBattleship J1 H\nCruiser C1 V\nSubmarine C10 V\nDestroyer J8 H";

fn against_the_master(name: &str, earlier: &[Match], seed: Option<u64>) -> MemoryTable {
    let mut setup = setup("rules=classic bot=master");
    setup.set_name(Player::First, Some(name.parse().unwrap()));
    setup.set_earlier_games(earlier.into());
    setup.set_seed(seed);
    let mut table = Table::new(&setup, Ports::in_memory(3)).unwrap();
    table.act(Player::First, Action::Place(Some(layout(&table, ON_THE_EDGE)))).unwrap();
    table
}

fn games_remembered(table: &MemoryTable) -> usize {
    table.seat(table.host().other()).memory().len()
}

#[test]
fn the_master_remembers_finished_games_of_its_opponents_name_unless_seeded() {
    let mut first = against_the_master("Ada", &[], None);
    play_on(&mut first, 5);
    let unfinished = first.reveal_match().unwrap().clone();
    play_on(&mut first, 100);
    let earlier = [unfinished, first.finished_match().unwrap().clone()];
    for (name, seed, remembered) in [("ADA", None, 1), ("Bo", None, 0), ("Ada", Some(1), 0)] {
        assert_eq!(games_remembered(&against_the_master(name, &earlier, seed)), remembered);
    }
    first.rematch().unwrap();
    assert_eq!(games_remembered(&first), 1);
}

#[test]
fn a_resumed_master_goes_on_with_what_it_knew() {
    let mut first = against_the_master("Ada", &[], None);
    play_on(&mut first, 100);
    let lesson = first.finished_match().unwrap();
    let mut second = against_the_master("Ada", &[lesson.clone(), lesson.clone()], None);
    play_on(&mut second, 2);
    let saved = serde_json::to_string(second.reveal_match().unwrap()).unwrap();
    let mut resumed =
        Table::resume(serde_json::from_str(&saved).unwrap(), Ports::in_memory(4)).unwrap();
    play_on(&mut second, 100);
    play_on(&mut resumed, 100);
    assert_eq!(resumed.reveal_match(), second.reveal_match());
    let shots = |table: &MemoryTable| table.picture(Viewer::Spectator).shots().len();
    assert!(
        shots(&second) <= 2 * 22 && shots(&first) > 2 * 30,
        "{} {}",
        shots(&second),
        shots(&first)
    );

    let mut damaged = serde_json::from_str::<serde_json::Value>(&saved).unwrap();
    damaged["seats"][1]["memory"][0]["ships"][0]["start"] = serde_json::json!([0, 8]);
    let damaged = serde_json::from_value(damaged).unwrap();
    let error = Table::resume(damaged, Ports::in_memory(4)).unwrap_err();
    assert_eq!(error.to_string(), "game 1 in the computer's memory is damaged");
}
