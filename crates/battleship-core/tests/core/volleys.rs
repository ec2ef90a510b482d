use crate::support::*;
use battleship_core::{Player::*, *};

/// Both fleets are a Destroyer at the top left, and a volley has three shots.
fn game(size: &str) -> Game {
    let rules = builder(Mode::Classic, size, &[2])
        .salvo(Salvo::Fixed(3))
        .firing(Firing::Volley)
        .build()
        .unwrap();
    let layout = Layout::parse(&format!("{size}\nDestroyer A1 across"), rules.fleet()).unwrap();
    Game::new(&rules, [layout.clone(), layout]).unwrap()
}

#[test]
fn a_volley_is_refused_whole_and_tells_nothing() {
    let mut game = game("3");
    let volleys: [&[Tile]; 5] = [
        &[at(1, 1)],
        &[at(1, 1), at(1, 2)],
        &[at(1, 1), at(1, 2), at(1, 1)],
        &[at(1, 1), at(1, 2), at(4, 1)],
        &[at(1, 1), at(1, 2), at(2, 1), at(2, 2)],
    ];
    let refusals = volleys.map(|tiles| game.fire_as(First, tiles).unwrap_err().to_string());
    let expected = [
        "name 3 tiles at once, not 1",
        "name 3 tiles at once, not 2",
        "1*1 is named twice",
        "4*1 is outside the 3x3 board",
        "name 3 tiles at once, not 4",
    ];
    assert_eq!(refusals, expected);
    assert!(game.fire(at(1, 1)).is_err() && game.history().is_empty());
}

#[test]
fn a_volley_stops_at_the_end_of_the_game_and_is_taken_back_whole() {
    let (mut game, start) = (game("3"), game("3"));
    let shots = game.fire_as(First, &[at(1, 2), at(1, 1), at(3, 3)]).unwrap().to_vec();
    assert_eq!((shots.len(), game.ending()), (2, Some(Ending::Won(First))));
    assert_eq!((game.undo(), game), (Some(shots[1]), start));
}

#[test]
fn a_winning_volley_on_paper_is_counted_and_cut_as_in_a_game() {
    let game = game("3");
    let (mut shooter, mut target) = (game.view(First), game.view(Second));
    let tiles = [at(1, 1), at(1, 2), at(3, 3), at(2, 2)];
    assert_eq!(target.receive(&tiles).unwrap_err().to_string(), "name 3 tiles at once, not 4");
    let shots = target.receive(&tiles[..3]).unwrap();
    let with_last = |last| {
        [0, 1].map(|it| (tiles[it], shots[it].outcome())).into_iter().chain([(tiles[2], last)])
    };
    assert!(shooter.observe_as(First, &Vec::from_iter(with_last(Outcome::Hit(None)))).is_err());
    assert_eq!(shooter.observe_as(First, &Vec::from_iter(with_last(Outcome::Miss))), Ok(shots));
    assert_eq!(shooter.ending(), Some(Ending::Won(First)));
}

#[test]
fn the_last_volley_has_all_the_tiles_that_are_left() {
    let mut game = game("2");
    for player in Player::BOTH {
        game.fire_as(player, &[at(1, 1), at(2, 1), at(2, 2)]).unwrap();
    }
    assert_eq!(game.tiles_due(), 1);
    assert_eq!(game.fire(at(1, 2)).map(|shot| shot.outcome().is_hit()), Ok(true));
}

#[test]
fn no_record_stops_within_a_volley() {
    let game = game("3");
    let error = Game::replay(game.rules(), game.reveal_layouts().to_vec(), [at(1, 1), at(2, 2)])
        .unwrap_err();
    assert_eq!(error.to_string(), "shot 2: name 3 tiles at once, not 2");
    #[cfg(feature = "serde")]
    {
        let mut view = serde_json::json!(game.view(First));
        assert_eq!(view["rules"]["salvo"], serde_json::json!({"fixed-volley": 3}));
        view["shots"] = serde_json::json!([[[2, 2], "miss"]]);
        assert!(
            serde_json::from_value::<View<'_>>(view)
                .unwrap_err()
                .to_string()
                .contains("name 3 tiles")
        );
    }
}

#[test]
fn a_volley_needs_a_salvo_and_earns_no_extra_shot() {
    let faults = |builder: RulesBuilder| {
        builder.firing(Firing::Volley).build().unwrap_err().faults().to_vec()
    };
    assert_eq!(faults(Rules::builder(Mode::Classic)), [RulesFault::VolleyWithoutSalvo]);
    assert_eq!(
        faults(RuleSet::Russian.rules().to_builder().salvo(Salvo::Fixed(2))),
        [RulesFault::VolleyFiresAgain]
    );
}
