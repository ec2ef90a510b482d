//! What each screen looks like.

use super::*;
use ratatui::style::{Color, Modifier};

pub fn snapshot(name: &str, user: &mut User) {
    for (width, height) in [(132, 43), (60, 20), (80, 24)] {
        user.resize(width, height);
        insta::assert_snapshot!(format!("{name}_{width}x{height}"), user.text());
    }
}

fn mid_game(theme: Theme) -> User {
    let mut user = User::playing(&shared(), theme);
    user.type_in("\njjl\njj\nllll\nkkkkl\nl\nj\nj");
    user
}

#[test]
fn start_panel() {
    let mut user = User::at_panel();
    snapshot("start", &mut user);
    user.click("( ) file");
    user.type_in("tests/data/faulty.txt\n");
    snapshot("start_with_faults", &mut user);
}

#[test]
fn shared_game_and_its_windows() {
    let mut user = mid_game(Theme(Colours::Full));
    snapshot("playing", &mut user);
    for (name, key) in [("rules", "r"), ("no_scores", "s"), ("quit", "q")] {
        user.type_in(key);
        snapshot(name, &mut user);
        user.press([KeyCode::Esc]);
    }
    user.type_in("?y");
    user.wait();
    snapshot("hint", &mut user);
    snapshot("no_colour", &mut mid_game(Theme(Colours::None)));
    user.resize(30, 6);
    insta::assert_snapshot!("too_small", user.text());
}

#[test]
fn results_and_replay() {
    let mut user = User::playing(&shared(), Theme(Colours::Full));
    user.fire(&EVERY_SHIP);
    snapshot("results", &mut user);
    let mut user = User::replaying(user.started().unwrap());
    user.press([KeyCode::End, KeyCode::Left]);
    snapshot("replay", &mut user);
}

#[test]
fn classic_game() {
    let mut user = User::playing(&classic(), Theme(Colours::Full));
    user.type_in("y\nrkll");
    snapshot("placing", &mut user);
    user.type_in("a\nya\ny\n");
    snapshot("hand_over", &mut user);
    user.type_in("y");
    snapshot("classic", &mut user);
}

#[test]
fn salvo_game() {
    let plan = with(with(classic(), Setting::Bot, "hard"), Setting::Salvo, "ships");
    let mut user = User::playing(&with(plan, Setting::Spacing, "no-touch"), Theme(Colours::Full));
    user.type_in("ad");
    for row in ["B", "E", "G"] {
        (2..7).for_each(|column| user.type_in(&format!("{row}{column}\n")));
        user.wait();
    }
    snapshot("salvo", &mut user);
}

#[test]
fn ten_ships() {
    let mut user = User::playing(
        &with(with(classic(), Setting::Rules, "russian"), Setting::Bot, "hard"),
        Theme(Colours::Full),
    );
    user.type_in("ad");
    for tile in 0..20 {
        user.type_in(&format!("{}*{}\n", 1 + tile / 5, 1 + tile % 5));
        user.wait();
    }
    snapshot("ten_ships", &mut user);
    assert!(
        ["Battleship", "Cruiser 2", "Destroyer 3", "Patrol Boat 4"].iter().all(|it| user.shows(it))
    );
}

#[test]
fn large_board() {
    let mut setup = Plan::default();
    setup.choose(Setting::Size.parse("99").unwrap());
    let mut user = User::playing(&setup, Theme(Colours::Full));
    user.click("▼");
    user.click("▶");
    snapshot("scrolled", &mut user);
}

#[test]
fn tiles_have_their_colours_at_both_depths() {
    use Color::*;
    let tiles = ["8*1", "1*1", "3*2", "5*6", "5*2", "1*7", "2*8", "3*8"];
    let cells = tiles.map(|tile| mid_game(Theme(Colours::Full)).cell_of(tile));
    let colours = |theme| {
        let user = mid_game(theme);
        cells.map(|cell| user.buffer()[cell].bg)
    };
    // Unshot, a miss, the four ships, the last shot and the aim.
    assert_eq!(colours(Theme(Colours::Full)), [240, 25, 160, 40, 220, 231, 33, 51].map(Indexed));
    assert_eq!(
        colours(Theme(Colours::Sixteen)),
        [DarkGray, Blue, Red, Green, LightYellow, White, LightBlue, LightCyan]
    );

    let plain = mid_game(Theme(Colours::None));
    assert!(plain.buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (Reset, Reset)));
    assert!(plain.buffer()[cells[7]].modifier.contains(Modifier::REVERSED));
    let own_colours = |cell: &Cell| cell.fg != Reset && cell.bg != Reset;
    assert!(
        mid_game(Theme(Colours::Full)).buffer().content.iter().all(own_colours),
        "on any background"
    );
}
