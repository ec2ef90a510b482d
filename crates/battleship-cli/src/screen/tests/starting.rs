//! The start panel, and the saved games.

use super::*;
use crate::saved::Purpose;
use battleship_core::{Salvo, Scoring};
use ratatui::crossterm::event::{KeyEvent, KeyModifiers};

#[test]
fn the_mouse_alone_sets_up_a_game_from_a_browsed_file() {
    let mut user = User::at_panel();
    for label in [
        "( ) compensated",
        "( ) on",
        "( ) file",
        "Browse",
        "tests/",
        "data/",
        "faulty.txt",
        "Start",
    ] {
        user.click(label);
    }
    assert!(
        user.shows("cannot start") && user.shows("Carrier;3*2;3*3;3*4") && user.started().is_none()
    );
    for label in ["Close", "Browse", "shared.txt", "Start"] {
        user.click(label);
    }
    assert_eq!(
        battleship_app::words::variants(user.game().rules()),
        "shared 8x8, compensated scoring, another shot after a hit"
    );
    assert_eq!(
        user.game().reveal_layouts()[0].to_string(),
        include_str!("../../../tests/data/shared.txt")
    );
}

#[test]
fn the_keyboard_alone_sets_up_a_game() {
    use KeyCode::*;
    let mut user = User::at_panel();
    user.press([Up, Up, Up, Up, Right, Up, Up, Right, Up, Right, Up]);
    user.type_in("3,2,2");
    user.press([Up]);
    user.type_in("B2");
    user.press([Up]);
    user.type_in("12k4kkkSquire Hal\n");
    user.press([Down]);
    user.type_in("g");
    let (rules, played) = (user.game().rules(), user.started().unwrap());
    assert_eq!((rules.size().to_string().as_str(), rules.salvo()), ("4x12", Salvo::Fixed(2)));
    assert_eq!((rules.scoring(), rules.fleet().tile_count()), (Some(Scoring::Compensated), 7));
    assert!(rules.fleet().is_bent() && rules.islands() == [Tile::new(1, 1)]);
    assert_eq!(played.seat(Player::Second).name().as_str(), "kSquire Hal");
}

#[test]
fn a_board_too_small_for_the_fleet_cannot_start() {
    let mut user = User::at_panel();
    for side in ["Rows", "Columns"] {
        user.click(side);
        user.type_in("4");
    }
    user.type_in("g");
    assert!(user.shows("cannot fit") && user.started().is_none());
}

#[test]
fn continue_offers_the_unfinished_games() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.fire(&["3*2"]);
    let first = user.game().clone();
    user.type_in("qpc\n");
    assert_eq!(user.game(), &first);
    user.type_in("qp");
    user.click("Bo ");
    user.type_in("b");
    user.click("Start");
    user.type_in("\nqpc");
    assert!(user.shows("Ada v Bob,"), "the panel keeps what the flags set");
    user.click("Ada v Bo,");
    assert_eq!(user.game(), &first);
}

#[test]
fn continue_deletes_a_game_after_asking() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.type_in("\nqpcd\n");
    assert!(user.shows("Ada v Bo"));
    user.type_in("dy");
    assert!(
        !user.shows("Continue")
            && World::in_folder(user.folder.path()).data.saves().list().is_empty()
    );
}

#[test]
fn replay_offers_the_recent_games() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.type_in("\nqry");
    user.restart(Opening::SavedGames(Purpose::Replay));
    user.click("1 shot, over");
    assert!(user.shows("Replay. Shot 0 of 1."));
}

#[test]
fn the_panel_remembers_what_was_started_and_survives_a_damaged_file() {
    let mut user = User::at_panel();
    user.click("Player 1 ");
    user.type_in("Adax");
    user.send(Event::Key(KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL)));
    for label in ["( ) hard", "( ) quick", "( ) compensated", "Start"] {
        user.click(label);
    }
    user.restart(Opening::Panel(None));
    assert!(
        ["[Ada ", "(•) hard", "(•) quick", "(•) compensated"].iter().all(|it| user.shows(it)),
        "{}",
        user.text()
    );

    let file = user.folder.path().join("settings.json");
    std::fs::write(&file, "[oops").unwrap();
    user.restart(Opening::Panel(None));
    assert!(user.shows("settings.json"));
    user.type_in("\ng");
    assert!(user.shows("Player 1's turn") && std::fs::read(file).unwrap() == b"[oops");
}

#[test]
fn every_set_for_two_is_on_the_smallest_panel_with_all_its_options() {
    let mut user = User::at_panel();
    user.resize(60, 20);
    user.click("Player 1 ");
    user.press([
        KeyCode::Down,
        KeyCode::Down,
        KeyCode::Right,
        KeyCode::Up,
        KeyCode::Up,
        KeyCode::Up,
    ]);
    for set in &battleship_core::RuleSet::ALL[3..] {
        user.press([KeyCode::Right].repeat(if set.key() == "hasbro" { 2 } else { 1 }));
        let rows = [
            set.title(),
            "Its pace",
            "Fleet",
            "Spacing",
            "A shot tells",
            "Again on hit",
            "Ships 2",
            "g Start",
        ];
        assert!(rows.iter().all(|row| user.shows(row)), "{}", user.text());
    }
}
