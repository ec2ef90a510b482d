use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json, to_value};
use std::fmt::Debug;

fn record() -> Value {
    to_value(Game::replay(&Rules::shared(), [canonical()], [at(1, 7), at(1, 1)]).unwrap()).unwrap()
}

#[test]
fn an_impossible_record_is_refused_with_its_cause() {
    let why = |pointer: &str, value: Value| {
        let mut record = record();
        *record.pointer_mut(pointer).unwrap() = value;
        from_value::<Game>(record).unwrap_err().to_string()
    };
    let every_tile: Vec<_> = canonical().size().tiles().collect();
    assert_eq!(why("/layouts/0/3/start", json!([2, 1])), "Destroyer and Carrier share 3*2");
    assert_eq!(why("/shots/1", json!([0, 6])), "shot 2: 1*7 has already been shot");
    assert_eq!(why("/shots/1", json!([8, 0])), "shot 2: 9*1 is outside the 8x8 board");
    assert_eq!(why("/shots", json!(every_tile)), "shot 63: the game is over");
    assert!(why("/rules/size/rows", json!(4_000_000_000_u64)).contains("limit of 99"));
    assert!(why("/rules/salvo", json!({"fixed": 0})).contains("at least one shot"));
    assert!(why("/rules/fleet/0/length", json!(0)).contains("from 1 to 99"));
    assert!(why("/layouts", json!([])).contains("exactly one layout"));
}

#[test]
fn a_view_that_contradicts_its_own_ships_is_refused() {
    let mut game = Game::random(&Rules::classic(), &mut SeededRandom::new(1)).unwrap();
    let own_tile = game.reveal_target(Player::First).ships().next().unwrap().1.start();
    game.fire(own_tile).unwrap();
    let mut view = to_value(game.view(Player::Second)).unwrap();
    view["shots"][0][1] = json!("miss");
    assert!(from_value::<View<'_>>(view).unwrap_err().to_string().contains("shot 1: the answer"));
}

/// `stored-v1.json` is what users may have kept. Add samples; never change this one.
#[test]
fn the_first_stored_shapes_still_load() {
    let sample: Value = serde_json::from_slice(&data("stored-v1.json")).unwrap();
    let custom =
        Rules::builder(Mode::Shared).salvo(Salvo::Fixed(2)).points(&[1, 2, 3, 4], &[5, 6, 7, 8]);
    assert_eq!(from_value::<Rules>(sample["rules"].clone()).unwrap(), custom.build().unwrap());
    assert_eq!(from_value::<Layout>(sample["layout"].clone()).unwrap(), canonical());
    let game =
        Game::replay(&Rules::shared(), [canonical()], [at(1, 7), at(1, 1), at(1, 8)]).unwrap();
    assert_eq!(from_value::<Game>(sample["game"].clone()).unwrap(), game);
    assert_eq!(from_value::<View<'_>>(sample["view"].clone()).unwrap(), game.view(Player::Second));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn everything_round_trips(
        mut game in any_game(),
        forfeit in prop::option::of(prop::sample::select(&[Forfeit::Resigned, Forfeit::TimedOut])),
        player in prop::sample::select(&Player::BOTH),
    ) {
        let _ = forfeit.map(|forfeit| game.forfeit(player, forfeit));
        assert_round_trip(&game);
        assert_round_trip(game.rules());
        assert_round_trip(game.reveal_target(Player::First));
        assert_round_trip(&game.view(player).into_owned());
        assert_round_trip(&(game.history().to_vec(), game.turn(), game.ending()));
    }
}

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&from_value::<T>(json!(value)).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

#[test]
fn a_forfeit_and_a_memory_have_fields_of_their_own() {
    let mut game: Game = from_value(record()).unwrap();
    game.forfeit(Player::Second, Forfeit::TimedOut).unwrap();
    let forfeit = json!({"player": "second", "how": "timed-out"});
    assert_eq!(
        (&json!(game)["shots"], &json!(game)["forfeit"]),
        (&json!([[0, 6], [0, 0]]), &forfeit)
    );
    assert_eq!(json!(game.view(Player::First))["forfeit"], forfeit);

    let past = PastGame::new(canonical().placements()[3..].into(), vec![at(2, 1)]);
    let seat = Seat::computer("Hal".parse().unwrap(), "master").with_memory(vec![past]);
    let ships = json!([{"start": [0, 6], "orientation": "horizontal", "length": 2}]);
    assert_eq!(
        json!(seat),
        json!({"name": "Hal", "bot": "master", "memory": [{"ships": ships, "shots": [[1, 0]]}]})
    );
    assert_round_trip(&seat);
}

/// A seat is an empty name as its mark, the number of its fields, and those fields.
#[test]
fn bytes_with_fewer_fields_open_and_those_with_more_are_refused() {
    let seat = Seat::person("Al".parse().unwrap());
    assert_eq!(postcard::to_allocvec(&seat).unwrap(), [0, 3, 2, b'A', b'l', 0, 0]);
    assert_eq!(postcard::from_bytes(&[0, 2, 2, b'A', b'l', 0]), Ok(seat));
    assert!(postcard::from_bytes::<Seat>(&[0, 4, 2, b'A', b'l', 0, 0, 0]).is_err());
}

#[test]
fn an_impossible_shot_is_refused() {
    let shot = json!(from_value::<Game>(record()).unwrap().history()[0]);
    let form = json!({"player": "first", "tile": [0, 6], "outcome": {"hit": 3}, "points": 60, "shots_left": 1});
    assert_eq!(shot, form);
    let slips = [
        ("tile", json!([99, 0])),
        ("points", json!(65_536)),
        ("shots_left", json!(0)),
        ("outcome", json!("miss")),
    ];
    for (field, value) in slips {
        let mut shot = shot.clone();
        shot[field] = value;
        assert!(from_value::<Shot>(shot).is_err(), "{field}");
    }
}
