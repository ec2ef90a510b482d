use crate::*;
use Player::{First, Second};

/// A classic game in which both hide the same fleet, with its ships along the top rows.
fn known_fleets(choices: &str) -> MemoryTable {
    let mut table =
        Table::new(&setup(&format!("rules=classic {choices}")), Ports::in_memory(1)).unwrap();
    let fleet = "10\nCarrier A1 H\nBattleship C1 H\nCruiser E1 H\nSubmarine G1 H\nDestroyer I1 H";
    for player in Player::BOTH {
        table.act(player, Action::Place(Some(layout(&table, fleet)))).unwrap();
    }
    table
}

fn fire_all(table: &mut MemoryTable, tiles: &str) {
    for tile in tiles.split(' ') {
        table.act(table.person_due().unwrap(), fire(tile)).unwrap();
    }
}

fn top_row(picture: &Picture) -> String {
    let legend = Legend::new(picture.rules().fleet());
    (0..7).map(|column| legend.mark(picture.target(First).face(Tile::new(0, column)))).collect()
}

#[test]
fn a_sunk_ship_shows_whole_with_the_water_around_it() {
    let mut table = known_fleets("again-on-hit=on spacing=no-touch");
    fire_all(&mut table, "A1 A2 A3 A4");
    assert_eq!(top_row(&table.picture(First)), "XXXX...");
    fire_all(&mut table, "A5");
    assert_eq!(top_row(&table.picture(First)), "CCCCC-.");
    fire_all(&mut table, "A6");
    assert_eq!(top_row(&table.picture(First)), "CCCCC~.", "known water is still a legal shot");
}

#[test]
fn both_whole_last_turns_are_told() {
    let mut table = known_fleets("salvo=4");
    fire_all(&mut table, "J9 I1 A1 I2 B1 B2");
    let picture = table.picture(First);
    let turns = Player::BOTH.map(|player| words::last_turn(&picture, player).unwrap());
    assert_eq!(turns, ["sank Destroyer I2; hit I1 A1; missed J9", "missed B1 B2"]);
    assert_eq!(words::accuracy(&picture, First), "Player 1: 4 shots, 3 hits, 75% accuracy.");
}

#[test]
fn a_ship_has_one_colour_in_all_games() {
    let hue =
        |rules: Rules, name| Legend::new(rules.fleet()).hue(rules.fleet().find(name).unwrap().id());
    for name in ["Carrier", "Battleship", "Submarine", "Destroyer"] {
        assert_eq!(hue(Rules::shared(), name), hue(Rules::classic(), name));
    }
}

#[test]
fn two_players_with_one_name_keep_their_numbers_and_wins_over_rematches() {
    let mut setup = Setup::default();
    setup.set_name(First, "Kim".parse().ok());
    setup.set_name(Second, "kim".parse().ok());
    let mut table = started(&setup, 1);
    let lines = [First, Second].map(|loser| {
        table.act(loser, Action::Resign).unwrap();
        let picture = table.picture(First);
        table.rematch().unwrap();
        format!("{} {}", words::result(&picture).unwrap(), words::series(&picture))
    });
    assert_eq!(
        lines,
        [
            "Kim (1) resigned. kim (2) wins! Games won: Kim (1) 0, kim (2) 1.",
            "Kim (1) resigned. kim (2) wins! Games won: kim (2) 2, Kim (1) 0.",
        ]
    );
}

#[test]
fn a_replay_shows_the_ships_throughout_only_if_the_game_is_finished() {
    let mut table = known_fleets("");
    fire_all(&mut table, "A1 A1");
    let rows = [(); 2].map(|()| {
        let mut replay = table.replay().unwrap();
        replay.toggle_ships();
        let _ = table.act(First, Action::Resign);
        top_row(&replay.picture())
    });
    assert_eq!(rows, [".......", "ccccc.."]);
}

#[test]
fn the_picture_of_a_view_is_that_of_its_seat_and_shows_the_target_only_at_the_end() {
    for rules in ["shared", "classic", "salvo", "russian"] {
        let mut table = started(&setup(&format!("rules={rules}")), 1);
        for moves in [0, 1, 6, 20, 500] {
            play_on(&mut table, moves);
            let game = table.reveal_match().unwrap().game();
            for player in Player::BOTH {
                let picture =
                    Picture::of_view(&game.view(player), Some(game.reveal_target(player)));
                assert_eq!(picture, table.picture(player), "{rules}");
            }
        }
        assert_eq!(table.phase(), Phase::Over);
    }
}
