//! The full screen, in a pseudo-terminal.

use crate::{BINARY, EVERY_SHIP, Home, LAYOUT, pty::Pty};

fn open(home: &Home, args: &[&str]) -> Pty {
    open_on("xterm-256color", home, BINARY, args)
}

fn open_on(term: &str, home: &Home, program: &str, args: &[&str]) -> Pty {
    let data = home.path("data");
    Pty::spawn(
        program.as_ref(),
        args,
        &[("BATTLESHIP_DATA_DIR", data.to_str().unwrap()), ("TERM", term), ("PS1", "ready$ ")],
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

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_the_game_without_a_shot() {
    let home = Home::new();
    let mut pty = open_on("xterm-256color", &home, "/bin/sh", &["-i"]);
    pty.send(&format!("'{BINARY}' play --layout '{LAYOUT}'\r"));
    pty.find("Player 1's turn");
    pty.send("\x1a");
    pty.find("Stopped");
    assert!(!pty.reports_mouse());
    pty.send("fg && exit\r");
    pty.find("Player 1's turn");
    pty.send("3*2\r");
    pty.find("Player 1 fired at 3*2");
    pty.send("\x03");
    pty.find("Saved.");
    assert!(pty.wait_until_restored().success());
}

#[test]
fn ctrl_l_redraws_and_a_burst_of_mouse_moves_holds_no_key_back() {
    let home = Home::new();
    let mut pty = open(&home, &["play", "--layout", LAYOUT]);
    pty.find("q Quit");
    pty.wipe();
    pty.send("\x0c");
    pty.find("Player 1's turn");
    pty.send(&format!("{}r", "\x1b[<35;1;1M".repeat(300)));
    pty.find("Two players take turns");
    pty.send("\x03");
    assert!(pty.wait_until_restored().success());
}

/// The terminal is not the game's controlling one, so closing it sends no signal.
#[test]
fn a_terminal_that_closes_in_silence_ends_the_game() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    let (home, pair) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = CommandBuilder::new(BINARY);
    command.args(["play", "--save", home.path("game").to_str().unwrap()]);
    command.env("BATTLESHIP_DATA_DIR", home.path("data"));
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let mut drawn = std::io::BufReader::new(pair.master.try_clone_reader().unwrap());
    std::io::BufRead::skip_until(&mut drawn, b'Q').unwrap();
    drop((drawn, pair));
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    assert!(has_ended && home.run("resume game", "").code == Some(0));
}

#[test]
fn a_terminal_with_sixteen_colours_gets_no_others() {
    for (args, keys, shown) in
        [(&["play", "--seed", "1"][..], "?y", "Chance of"), (&["odds"], "", "Likeliest")]
    {
        let home = Home::new();
        let mut pty = open_on("xterm", &home, BINARY, args);
        pty.find("8");
        pty.send(keys);
        pty.find(shown);
        let raw = String::from_utf8_lossy(&pty.raw).into_owned();
        assert!(raw.contains("43m") && !raw.contains("8;5;"), "{raw:?}");
        if !keys.is_empty() {
            pty.send("\x03");
            pty.wait_until_restored();
        }
    }
}

#[test]
fn a_dumb_terminal_gets_no_escapes_and_shows_no_fleet_at_a_hand_over() {
    let home = Home::new();
    // A Carrier down the last column would have no space after its letter.
    let mut pty = open_on("dumb", &home, BINARY, &["play", "--mode", "classic", "--seed", "1"]);
    pty.send("y\rrandom\r");
    pty.find("Enter to keep");
    assert!(pty.text().contains(" c "));
    pty.send("\r");
    pty.find("Hand over to Player 2");
    assert!(!pty.text().contains(" c ") && !pty.raw.contains(&0x1b));
    pty.send("quit\r");
}
