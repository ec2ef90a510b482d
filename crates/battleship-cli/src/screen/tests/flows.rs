//! What clicks and keys do.

use super::*;
use battleship_core::{Salvo, Scoring};
use ratatui::crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

#[test]
fn the_mouse_alone_sets_up_a_game_from_a_browsed_file() {
    let mut user = User::at_panel();
    for label in [
        "( ) compensated",
        "[ ] again",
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
        "shared 8x8, compensated, again on hit"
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
    user.press([Up, Up, Right, Up, Up, Up, Right, Up]);
    user.type_in("12k4kkkSquire Hal\n");
    user.press([Down]);
    user.type_in("g");
    let (rules, played) = (user.game().rules(), user.started().unwrap());
    assert_eq!((rules.size().to_string().as_str(), rules.salvo()), ("4x12", Salvo::Fixed(2)));
    assert_eq!(rules.scoring(), Some(Scoring::Compensated));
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
fn only_a_click_on_a_grey_tile_costs_a_turn() {
    let mut user = User::playing(&shared(), Theme::Full);
    user.fire(&["1*1", "1*1"]);
    assert!(user.shows("1*1 has already been shot"));
    user.click("Last shots");
    let grey = user.cell_of("4*4");
    user.mouse(MouseEventKind::Moved, grey);
    user.send(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Enter,
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    for window in ["Rules", "High scores", "Quit"] {
        user.click(window);
        user.click_at(grey);
        user.press([KeyCode::Esc]);
    }
    assert_eq!((user.game().history().len(), user.app.has_quit), (1, false));
    user.type_in(" ");
    assert_eq!(user.game().history()[1].tile().to_string(), "4*4", "the aim follows the pointer");
}

#[test]
fn quit_asks_first_and_ctrl_c_never_does() {
    let mut user = User::playing(&shared(), Theme::Full);
    user.type_in("qnq");
    assert!(!user.app.has_quit);
    user.type_in("y");
    assert!(user.app.has_quit);
    let mut user = User::at_panel();
    user.click("Player 2 ");
    user.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(user.app.has_quit);
}

#[test]
fn long_windows_scroll() {
    let mut user = User::playing(&shared(), Theme::Full);
    user.type_in("r");
    assert!(!user.shows("Marks:"));
    user.click("▼ more");
    assert!(user.shows("Marks:") && !user.shows("Two players"));
}

#[test]
fn a_rematch_swaps_the_first_move_and_the_compensation_on_a_fresh_layout() {
    let mut setup = shared();
    setup.choose(Setting::Scoring.parse("compensated").unwrap());
    let mut user = User::playing(&setup, Theme::Full);
    user.fire(&EVERY_SHIP);
    let old = user.game().clone();
    user.click("Rematch");
    assert!(user.shows("Bo's turn") && user.game().reveal_layouts() != old.reveal_layouts());
    let carrier: Vec<_> =
        user.game().reveal_layouts()[0].ships().next().unwrap().1.tiles().collect();
    user.fire(&[&carrier[0].to_string(), &carrier[1].to_string()]);
    assert!(user.shows("Ada fired") && user.shows("+21 points"));
}

#[test]
fn continue_picks_up_the_only_game_or_offers_a_choice() {
    let mut user = User::playing(&shared(), Theme::Full);
    user.fire(&["3*2"]);
    let first = user.game().clone();
    user.type_in("qpc");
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
fn the_computer_moves_once_a_turn_and_nobody_moves_for_it() {
    let mut user = User::playing(&with(shared(), Setting::Opponent, "expert"), Theme::Full);
    user.fire(&["1*1", "1*2"]);
    user.type_in("j\n?y");
    assert_eq!(user.game().history().len(), 1);
    user.wait();
    assert!(user.game().history().len() == 2 && user.shows("Ada's turn"));
    assert!(!user.started().unwrap().is_hinted());
}

#[test]
fn an_illegal_place_is_shown_and_not_taken_and_a_ship_can_be_moved() {
    let mut user = User::playing(&with(classic(), Setting::Opponent, "easy"), Theme::Full);
    user.fire(&["A8"]);
    assert!(user.shows("would stick out") && user.shows("[!]"));
    user.fire(&["A1"]);
    user.click("Done");
    assert!(user.shows("The Battleship is missing."));
    for label in ["Random", "Carrier", "Clear", "Rotate"] {
        user.click(label);
    }
    user.fire(&["B2"]);
    user.click("Random");
    user.click("Done");
    let carrier = user.game().view(Player::First).own_layout().unwrap().ships().next().unwrap().1;
    assert_eq!((carrier.start(), carrier.end()), (Tile::new(1, 1), Tile::new(5, 1)));
}

#[test]
fn the_mouse_reaches_the_rules_while_placing_on_the_smallest_screen() {
    let mut user = User::playing(&with(classic(), Setting::Opponent, "easy"), Theme::Full);
    user.resize(64, 16);
    user.click("Rules");
    assert!(user.shows("Each player hides a fleet"));
}

#[test]
fn no_fleet_shows_at_a_hand_over_or_in_an_unfinished_replay_and_all_do_at_the_end() {
    let unhit = |user: &User| {
        user.buffer()
            .content
            .iter()
            .filter(|it| it.bg == ratatui::style::Color::Indexed(109))
            .count()
    };
    let mut user = User::playing(&classic(), Theme::Full);
    user.type_in("ya\nya\n");
    while user.game().ending().is_none() {
        user.type_in("\n f");
        assert!(user.shows("Hand over") && unhit(&user) == 0);
        let mut viewer = User::replaying(user.started().unwrap());
        viewer.press([KeyCode::End]);
        assert_eq!(unhit(&viewer), 0);
        user.type_in("y");
        assert!(unhit(&user) > 0);
        let game = user.game();
        let is_ship = |tile: &Tile| game.reveal_target(Player::Second).ship_at(*tile).is_some();
        let tile = match game.turn().unwrap().player() {
            Player::First => game.legal_shots().next(),
            Player::Second => game.legal_shots().find(is_ship),
        };
        user.fire(&[&tile.unwrap().to_string()]);
    }
    assert!(user.shows("Bo wins in 17 shots!") && unhit(&user) > 0);
}

#[test]
fn a_damaged_score_file_is_named_and_the_result_still_shows() {
    let mut user = User::playing(&shared(), Theme::Full);
    std::fs::write(user.folder.path().join("scores.json"), "\x1b[2J").unwrap();
    user.fire(&EVERY_SHIP);
    assert!(user.shows("scores.json"));
    user.click("Close");
    assert!(user.shows("Final score: Ada has 270, Bo has 340"));
}

#[test]
fn a_double_click_on_a_button_does_not_fire_at_the_tile_under_it() {
    let mut user = User::playing(&shared(), Theme::Full);
    let tiles: Vec<_> =
        user.buffer().area.positions().filter(|at| user.tile_at((at.x, at.y)).is_some()).collect();
    user.type_in("q");
    let (x, y) = user.find("Keep playing");
    let cell = (x..x + 12).map(|x| (x, y)).find(|&cell| tiles.contains(&cell.into())).unwrap();
    for shots in [0, 0, 1] {
        user.click_at(cell);
        assert_eq!(user.game().history().len(), shots);
    }
}

#[test]
fn a_hint_that_would_cost_the_high_score_asks_first() {
    let mut user = User::playing(&shared(), Theme::Full);
    for (keys, is_hinted) in [("?n", false), ("?y", true)] {
        user.type_in(keys);
        assert_eq!(user.started().unwrap().is_hinted(), is_hinted);
    }
}

#[test]
fn random_never_moves_a_ship_that_was_placed_by_hand() {
    let fleets = ["a", "aa"].map(|keys| {
        let mut user = User::playing(&with(classic(), Setting::Opponent, "easy"), Theme::Full);
        user.type_in(&format!("\n{keys}d"));
        user.game().reveal_layouts()[0].to_string()
    });
    assert!(fleets[0] != fleets[1] && fleets.iter().all(|it| it.contains("Carrier;1*1;1*2")));
}

#[test]
fn the_whole_of_a_large_own_fleet_can_be_seen_without_firing() {
    let mut setup = with(classic(), Setting::Opponent, "easy");
    setup.choose(Setting::Size.parse("13").unwrap());
    let mut user = User::playing(&setup, Theme::Full);
    user.type_in("ad");
    user.click("Fleet");
    let own = user.game().reveal_layouts()[0].clone();
    for tile in own.ships().flat_map(|(_, place)| place.tiles()) {
        assert_eq!(
            user.buffer()[user.cell_of(&tile.to_string())].bg,
            ratatui::style::Color::Indexed(109)
        );
    }
    user.fire(&["M13"]);
    assert!(user.game().history().is_empty() && user.shows("f Fleet"));
}

#[test]
fn resigning_asks_first_and_is_the_persons_even_while_the_computer_thinks() {
    let mut user = User::playing(&with(shared(), Setting::Opponent, "easy"), Theme::Full);
    user.type_in("\nqr\n");
    assert!(user.game().ending().is_none());
    user.type_in("qr");
    assert!(user.shows("Ada, give this game up?"));
    user.type_in("y");
    user.wait();
    assert!(user.shows("Ada resigned. Bo wins!") && user.game().history().len() == 1);
}
