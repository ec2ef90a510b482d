use crate::support::*;
use battleship_core::*;
use proptest::prelude::*;
use serde_json::{Value, from_value, json, to_value};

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
    fn everything_round_trips(game in any_game()) {
        let layout = game.reveal_target(Player::First);
        prop_assert_eq!(&from_value::<Game>(json!(game)).unwrap(), &game);
        prop_assert_eq!(&from_value::<Rules>(json!(game.rules())).unwrap(), game.rules());
        prop_assert_eq!(&from_value::<Layout>(json!(layout)).unwrap(), layout);
        for view in Player::BOTH.map(|player| game.view(player)) {
            prop_assert_eq!(from_value::<View<'_>>(json!(view)).unwrap(), view);
        }
    }
}
