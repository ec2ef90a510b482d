//! Stepping through a saved game by typing.

use super::console::{Console, is_quit};
use crate::boards;
use battleship_app::{Replay, words};
use battleship_core::Firing;
use std::io;

const HELP: &str = "Enter or next, back, first, last, the number of a shot, ships, or quit.";

pub fn replay(console: &mut Console<'_>, mut replay: Replay) -> io::Result<()> {
    console.say(format_args!("Replay, {}. {HELP}", words::variants(replay.picture().rules())))?;
    show(console, &replay)?;
    while let Some(line) = console.read("")? {
        match (line.to_lowercase().as_str(), line.parse()) {
            ("" | "n" | "next", _) => replay.step(1),
            ("b" | "back" | "p" | "previous", _) => replay.step(-1),
            ("first", _) => replay.go_to(0),
            ("last", _) => replay.go_to(usize::MAX),
            ("ships", _) if replay.is_finished() => replay.toggle_ships(),
            ("ships", _) => {
                console.say("The ships of an unfinished game stay hidden.")?;
                continue;
            }
            _ if is_quit(&line) => return Ok(()),
            (_, Ok(position)) => replay.go_to(position),
            _ => {
                console.say(HELP)?;
                continue;
            }
        }
        show(console, &replay)?;
    }
    // With nobody to press Enter, the rest of the game plays by itself.
    while !console.is_interactive && replay.position() < replay.length() {
        replay.step(1);
        show(console, &replay)?;
    }
    Ok(())
}

fn show(console: &mut Console<'_>, replay: &Replay) -> io::Result<()> {
    let picture = replay.picture();
    let last_move = match picture.shots() {
        [.., last] if picture.rules().firing() == Firing::Volley => {
            picture.last_turn(last.player())
        }
        shots => &shots[shots.len().saturating_sub(1)..],
    };
    let shot: String = last_move.iter().map(|&it| words::shot(&picture, it) + "\n").collect();
    let position = boards::position(&picture, console.colours);
    console.say(format_args!("\n{}\n{shot}\n{position}", replay.headline()))
}
