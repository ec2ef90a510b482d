//! The full screen, in a pseudo-terminal.

use crate::{BINARY, EVERY_SHIP, Home, LAYOUT, pty::Pty};

fn open(home: &Home, args: &[&str]) -> Pty {
    Pty::spawn(
        BINARY.as_ref(),
        args,
        &[("BATTLESHIP_DATA_DIR", home.path("data").to_str().unwrap())],
    )
}

#[test]
fn a_whole_game_by_mouse() {
    let home = Home::new();
    let mut pty = open(&home, &[]);
    for label in ["( ) file", "Browse", "tests/", "data/", "shared.txt"] {
        pty.click(label);
    }
    pty.find("8x8, set by the file");
    pty.click("Start");
    let (left, top) = pty.find("[·]");
    for tile in EVERY_SHIP.lines() {
        let [row, column] = [0, 2].map(|at| usize::from(tile.as_bytes()[at] - b'1'));
        pty.click_at((left + 4 * column, top + 2 * row));
    }
    pty.find("> 1  Player 2     340");
    pty.find("n New game   q Quit");
    pty.click("q Quit");
    assert!(pty.wait_until_restored().success());
    assert_eq!(home.score_count(), 1);
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for way_out in ["qy", "\x03", "TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut pty = open(&home, &["play", "--layout", LAYOUT]);
        pty.find("Player 1's turn");
        pty.send("jjl\r");
        pty.find("+20 points");
        let is_signal = way_out.starts_with(char::is_uppercase);
        if is_signal {
            pty.signal(way_out)
        } else {
            pty.send(way_out)
        }
        assert_eq!(pty.wait_until_restored().success(), !is_signal);
        assert!(home.run("resume", "").out.contains("Player 1 has 20, Player 2 has 0"));
    }
}

#[test]
fn the_computer_answers_without_any_input() {
    let home = Home::new();
    let mut pty = open(&home, &["play", "--bot", "expert"]);
    pty.find("Player 1's turn");
    pty.send(" ");
    pty.find("Expert bot fired at");
    pty.send("\x03");
    assert!(pty.wait_until_restored().success());
}
