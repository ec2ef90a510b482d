//! What clicks and keys do.

use super::*;
use crate::screen::message::Job;
use ratatui::crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

#[test]
fn only_a_click_on_a_grey_tile_costs_a_turn() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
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
    let mut user = User::playing(&shared(), Theme(Colours::Full));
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
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.type_in("r");
    assert!(!user.shows("Marks:"));
    user.click("▼ more");
    assert!(user.shows("Marks:") && !user.shows("Two players"));
}

#[test]
fn a_rematch_swaps_the_first_move_and_the_compensation_on_a_fresh_layout() {
    let mut setup = shared();
    setup.choose(Setting::Scoring.parse("compensated").unwrap());
    let mut user = User::playing(&setup, Theme(Colours::Full));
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
fn the_computer_moves_once_a_turn_and_nobody_moves_for_it() {
    let mut user = User::playing(&with(shared(), Setting::Bot, "expert"), Theme(Colours::Full));
    user.fire(&["1*1", "1*2"]);
    user.type_in("j?y\n");
    assert_eq!(user.game().history().len(), 1);
    user.wait();
    assert!(user.game().history().len() == 2 && user.shows("Ada's turn"));
    assert!(!user.started().unwrap().is_hinted());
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
    let mut user = User::playing(&classic(), Theme(Colours::Full));
    user.type_in("ya\nya\n");
    while user.game().ending().is_none() {
        user.type_in("\n f");
        assert!(user.shows("Hand over") && user.shows("The board shows") && unhit(&user) == 0);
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
    assert!(user.shows("Bo: 17 shots, 17 hits, 100% accuracy."));
    user.press([KeyCode::Esc]);
    assert!(user.shows("Bo wins in 17 shots!") && unhit(&user) > 0);
}

#[test]
fn a_damaged_score_file_is_named_and_the_result_still_shows() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    std::fs::write(user.folder.path().join("scores.json"), "\x1b[2J").unwrap();
    user.fire(&EVERY_SHIP);
    assert!(user.shows("scores.json"));
    user.click("Close");
    assert!(user.shows("Final score: Ada has 270, Bo has 340"));
}

#[test]
fn a_double_click_on_a_button_does_not_fire_at_the_tile_under_it() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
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
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    for (keys, is_hinted) in [("?n", false), ("?y", true)] {
        user.type_in(keys);
        assert_eq!(user.started().unwrap().is_hinted(), is_hinted);
    }
}

#[test]
fn the_whole_of_a_large_own_fleet_can_be_seen_without_firing() {
    let mut setup = with(classic(), Setting::Bot, "easy");
    setup.choose(Setting::Size.parse("13").unwrap());
    let mut user = User::playing(&setup, Theme(Colours::Full));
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
    let mut user = User::playing(&with(shared(), Setting::Bot, "easy"), Theme(Colours::Full));
    user.type_in("\nqr\n");
    assert!(user.game().ending().is_none());
    user.type_in("qr");
    assert!(user.shows("Ada, give this game up?"));
    user.type_in("y");
    user.wait();
    assert!(user.shows("Ada resigned. Bo wins!") && user.game().history().len() == 1);
}

#[test]
fn a_typed_tile_is_fired_at_and_its_keys_fire_nowhere_else() {
    let mut user = User::playing(
        &with(with(classic(), Setting::Bot, "easy"), Setting::Size, "20"),
        Theme(Colours::Full),
    );
    user.type_in("ad");
    let typings = [
        ("B7", "B7"),
        ("h7", "H7"),
        ("f10", "F10"),
        ("jj3*2", "C2"),
        ("R 4", "R4"),
        ("5a", "A5"),
        ("q5", "Q5"),
        ("s6", "S6"),
    ];
    for (typed, tile) in typings {
        user.type_in(&format!("{typed}\n"));
        assert_eq!(user.game().history().last().unwrap().tile(), tile.parse().unwrap(), "{typed}");
        user.wait();
    }
    for slip in ["fg", "b", "Z9", "b77", "b7"] {
        user.type_in(&format!("{slip}\n"));
        assert_eq!(user.game().history().len(), 2 * typings.len(), "{slip}");
    }
}

#[test]
fn a_click_on_known_water_costs_nothing() {
    let plan = with(with(Plan::default(), Setting::Spacing, "no-touch"), Setting::Size, "10");
    let mut user = User::playing(&plan, Theme(Colours::Full));
    let bow = user.game().reveal_layouts()[0].placements()[0].start();
    let size = user.game().rules().size();
    let corner =
        [(1, 1), (-1, -1), (1, -1), (-1, 1)].iter().find_map(|it| size.step(bow, it.0, it.1));
    user.fire(&[&bow.to_string(), &corner.unwrap().to_string()]);
    assert!(user.shows("must be water") && user.game().history().len() == 1);
}

#[test]
fn both_whole_turns_of_a_salvo_stay_visible_on_the_smallest_screen() {
    let mut user = User::playing(
        &with(with(classic(), Setting::Bot, "easy"), Setting::Salvo, "ships"),
        Theme(Colours::Full),
    );
    user.resize(60, 20);
    user.type_in("adA1\nA2\nA3\nA4\nA5\n");
    user.wait();
    let turns = user.rows()[14..18].join(" ") + " ";
    assert_eq!(user.game().history().len(), 10);
    for shot in user.game().history() {
        let tile = battleship_core::Notation::Lettered.tile(shot.tile());
        assert!(turns.replace(';', " ").contains(&format!("{tile} ")), "{tile} in {turns}");
    }
}

#[test]
fn the_computer_waits_for_its_pace_unless_a_key_skips_its_turn() {
    let mut user = User::playing(
        &with(with(shared(), Setting::Bot, "easy"), Setting::Salvo, "2"),
        Theme(Colours::Full),
    );
    let think = |user: &mut User| {
        let thoughts =
            user.app.take_jobs().into_iter().filter(|job| !matches!(job, Job::Pause(..)));
        Vec::from_iter(thoughts)
            .into_iter()
            .for_each(|job| job.run(|message| user.app.update(message)));
        user.game().history().len()
    };
    user.fire(&["1*1", "1*2"]);
    assert_eq!(think(&mut user), 2);
    user.type_in(" ");
    assert_eq!((user.game().history().len(), think(&mut user)), (3, 4));
}

#[test]
fn the_result_window_counts_rematches_and_opens_the_replay() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.type_in("\nqrym\nqry");
    assert!(user.shows("Games won: Bo 1, Ada 1."), "{}", user.text());
    user.click("Replay");
    assert!(!user.shows(" c "));
    user.click("Ships");
    assert!(user.shows("Shot 0 of 1") && user.shows(" c "));
    user.click("Close");
    assert!(user.shows("Games won"));
}

#[test]
fn the_high_scores_narrow_to_one_size() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.fire(&EVERY_SHIP);
    user.type_in("nsb");
    assert!(user.shows("High scores on 8x8") && user.shows("340"));
}

#[test]
fn long_names_that_start_alike_stay_apart() {
    let mut plan = shared();
    for (player, name) in Player::BOTH.into_iter().zip(["a", "b"]) {
        plan.setup.set_name(player, format!("{}{name}", "Maximiliana".repeat(2)).parse().ok());
    }
    let mut user = User::playing(&plan, Theme(Colours::Full));
    user.resize(60, 20);
    assert!(user.shows("…1") && user.shows("…2"), "{}", user.text());
}
