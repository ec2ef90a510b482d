//! Nothing that a viewer gets depends on what that viewer may not know.

use crate::*;
use battleship_bots::Sampler;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const VIEWERS: [Viewer; 3] =
    [Viewer::Player(Player::First), Viewer::Player(Player::Second), Viewer::Spectator];

/// Any choice of every setting, with a fleet that is quickly placed.
fn any_setup() -> impl Strategy<Value = Setup> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), Setting::ALL.len());
    picks.prop_filter_map("no fit", |picks| {
        let mut setup = Setup::default();
        for (&setting, pick) in Setting::ALL.iter().zip(picks) {
            let offers = setup.offers(setting);
            if !offers.is_empty() {
                setup.choose(pick.get(&offers).clone());
            }
        }
        setup.choose(Setting::Fleet.parse("4,3,3,2,1").unwrap());
        setup.random_layout(0).is_ok().then_some(setup)
    })
}

fn any_action() -> impl Strategy<Value = Action> {
    let tile = || (0..11_u8, 0..11_u8).prop_map(|(row, column)| Tile::new(row, column));
    let ship = select(Vec::from_iter(Rules::classic().fleet().ships().iter().map(Ship::id)));
    prop_oneof![
        prop::collection::vec(tile(), 0..4).prop_map(Action::Fire),
        (ship, tile()).prop_map(|(ship, tile)| put_down(Rules::classic().fleet(), ship, tile)),
        select(vec![
            Action::Hint,
            Action::Ready,
            Action::Clear,
            Action::Load(Layout::random(&Rules::classic(), &mut SeededRandom::new(1)).unwrap())
        ]),
    ]
}

/// All that `viewer` can get out of `table`.
fn told(table: &MemoryTable, viewer: Viewer) -> String {
    let picture = table.picture(viewer);
    let json = serde_json::to_string(&picture).unwrap();
    let replay = table.replay().map(|mut replay| {
        replay.go_to(usize::MAX);
        replay.toggle_ships();
        (replay.picture(), replay)
    });
    format!("{json} {picture:?} {table:?} {replay:?}")
}

/// The same public record, with other ships and another seed wherever `viewer` cannot see them.
/// `None` if the answers leave those ships no other places.
fn twin(played: &Match, viewer: Viewer, random: &mut SeededRandom) -> Option<Match> {
    let game = played.game();
    let redrawn = |(layout, owner): (&Layout, Player)| {
        if game.rules().mode() == Mode::Classic && viewer == Viewer::Player(owner) {
            return layout.clone();
        }
        let shooter = if game.rules().mode() == Mode::Classic { owner.other() } else { owner };
        Sampler::new(&game.view(shooter)).draw(random).unwrap()
    };
    let layouts = game.reveal_layouts().iter().zip(Player::BOTH).map(redrawn);
    let twin =
        Game::replay(game.rules(), layouts, game.history().iter().map(|shot| shot.tile())).unwrap();
    assert_eq!(twin.history(), game.history());
    if twin == *game {
        return None;
    }
    let seats = PerPlayer::from_fn(|player| played.seat(player).clone());
    Some(Match::new(played.id(), twin, seats).with_bot_seed(random.next_u64()))
}

/// Gives both tables the same actions of `viewer`, until a shot tells them apart.
fn assert_alike(mut tables: [MemoryTable; 2], viewer: Viewer, actions: Vec<Action>) {
    for action in actions {
        assert_eq!(told(&tables[0], viewer), told(&tables[1], viewer));
        let Some(player) = viewer.player() else { return };
        let [one, other] = tables.each_mut().map(|table| table.act(player, action.clone()));
        if matches!((&one, &other), (Ok(Reply::Fired(_)), Ok(Reply::Fired(_)))) && one != other {
            return;
        }
        assert_eq!(format!("{one:?}"), format!("{other:?}"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn games_that_differ_only_in_secrets_give_equal_pictures_and_refusals(
        setup in any_setup(),
        seed: u64,
        viewer in select(&VIEWERS),
        actions in prop::collection::vec(any_action(), 1..8),
    ) {
        let mut table = started(&setup, seed);
        let (mut random, mut twins) = (SeededRandom::new(seed), 0);
        while table.phase() == Phase::Playing {
            let played = table.reveal_match().unwrap().clone();
            if let Some(twin) = twin(&played, viewer, &mut random) {
                let tables = [played, twin].map(|it| Table::resume(it, Ports::in_memory(1)).unwrap());
                assert_alike(tables, viewer, actions.clone());
                twins += 1;
            }
            play_on(&mut table, 1 + random::below(&mut random, 12).unwrap());
        }
        prop_assert!(twins > 0);
    }

    /// The model: a fleet shows from its owner's `look` until somebody else is due.
    #[test]
    fn one_screen_shows_a_fleet_only_to_an_owner_who_has_said_that_they_hold_it(
        again: bool,
        steps in prop::collection::vec((0..10_u8, select(&Player::BOTH), any::<u8>()), 60),
    ) {
        let rules = format!("rules=classic size=4 fleet=3,2 again-on-hit={}", if again { "on" } else { "off" });
        let mut party = Party::new(Table::new(&setup(&rules), Ports::in_memory(1)).unwrap());
        let (mut screen, mut holder) = (Screen::default(), None);
        for (step, player, at) in steps {
            let due = party.table().person_due();
            match step {
                0..3 => {
                    screen = Screen::held_by(player, party.table()).unwrap_or_default();
                    holder = Some(player).filter(|_| due == Some(player));
                }
                3 => drop(party.act(Side::Host, Action::Fill)),
                4 => drop(party.act(Side::Host, Action::Ready)),
                5 => drop(party.ask_rematch(Side::Host)),
                6 if at < 40 => drop(party.act(Side::Host, Action::Resign)),
                _ => drop(party.act(Side::Host, Action::Fire(vec![Tile::new(at % 4, at / 64)]))),
            }
            holder = holder.filter(|_| party.table().person_due() == due);
            let scene = json::Scene::of(&party, Some(Side::Host), screen, &Presence::default());
            let scene = serde_json::to_value(scene).unwrap();
            prop_assert_eq!(&scene["viewer"], &serde_json::json!(holder));
            for board in scene["boards"].as_array().unwrap().iter().filter(|_| scene["phase"] != "over") {
                let mut ships = board["ships"].as_array().unwrap().iter();
                let shows = ships.any(|ship| ship["sunk"] == false && !ship["placement"].is_null());
                let is_hidden = board["owner"] != serde_json::json!(holder);
                prop_assert!(!is_hidden || !(shows || board["tiles"].to_string().contains("afloat")));
            }
        }
    }

    #[test]
    fn the_others_placing_shows_nothing(
        viewer in select(&[Viewer::Player(Player::Second), Viewer::Spectator]),
        is_ready: bool,
        actions in prop::collection::vec(any_action(), 1..8),
    ) {
        let tables = [1, 2].map(|seed| {
            let mut table = Table::new(&setup("rules=classic"), Ports::in_memory(seed)).unwrap();
            table.act(Player::First, if is_ready { Action::Place(None) } else { Action::Fill }).unwrap();
            table
        });
        prop_assert_ne!(tables[0].picture(Player::First), tables[1].picture(Player::First));
        assert_alike(tables, viewer, actions);
    }
}

#[test]
fn a_seat_sees_its_own_ships_and_everybody_sees_all_at_the_end() {
    let mut table = started(&setup("rules=classic"), 1);
    let seen = |table: &MemoryTable| {
        VIEWERS.map(|viewer| {
            let picture = table.picture(viewer);
            Player::BOTH.map(|owner| picture.home(owner).unwrap().ships()[0].placement().is_some())
        })
    };
    assert_eq!(seen(&table), [[true, false], [false, true], [false, false]]);
    table.act(Player::First, fire("A1")).unwrap();
    table.act(Player::Second, Action::Resign).unwrap();
    assert_eq!(seen(&table), [[true; 2]; 3]);
}

#[test]
fn a_game_that_is_forfeited_before_its_first_shot_shows_no_fleet_and_has_no_review() {
    for rules in ["rules=classic", "rules=shared", "rules=solo"] {
        let mut table = Table::new(&setup(rules), Ports::in_memory(1)).unwrap();
        table.act(Player::First, Action::Resign).unwrap();
        let played = table.finished_match().unwrap();
        let view = Picture::of_view(
            &played.game().view(Player::First),
            Some(played.game().reveal_target(Player::First)),
        );
        let told = VIEWERS.map(|viewer| told(&table, viewer)).concat() + &format!("{view:?}");
        assert!(!told.contains("Afloat(") && !told.contains("Placement {"), "{rules}");
        let review = Review::of(played, |_| std::ops::ControlFlow::Continue(()));
        assert_eq!(review.unwrap_err(), ReviewError::NoShots);
    }
}

#[test]
fn the_id_of_a_game_does_not_predict_its_computer() {
    let table = started(&setup("rules=classic bot=easy"), 1);
    let played = table.reveal_match().unwrap();
    let seats = PerPlayer::from_fn(|player| played.seat(player).clone());
    let guess = Match::new(played.id(), played.game().clone(), seats);
    let [real, guessed] = [played.clone(), guess].map(|played| {
        let mut table = Table::resume(played, Ports::in_memory(1)).unwrap();
        play_on(&mut table, 41);
        let shots = table.picture(Viewer::Spectator).shots().to_vec();
        Vec::from_iter(shots.into_iter().filter(|shot| shot.player() == Player::Second))
    });
    assert!(
        real.len() == 40
            && real.iter().zip(guessed).filter(|(one, other)| *one == other).count() < 5
    );
}
