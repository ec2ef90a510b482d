//! The game's loop and its text, which is fixed to the byte.

use crate::command::Command;
use battleship_console::read_line;
use battleship_core::{Board, Game, Layout, Outcome, Player, Tile};
use std::io::{self, BufRead, Write};

const HELP: &str = "Type two digits, column X then row Y (like 45), c to cheat or x to exit.";

pub fn play(mut game: Game, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "---- Battleship Game----")?;
    draw(out, game.view(Player::First).target(), None)?;
    while game.ending().is_none() {
        write!(out, "Set your missile [XY] (x to exit) :")?;
        out.flush()?;
        match read_line(input)?.map_or(Some(Command::Exit), |line| Command::parse(&line)) {
            Some(Command::Fire(tile)) => fire(out, &mut game, tile)?,
            Some(Command::Cheat) => {
                let ships = game.reveal_target(Player::First);
                draw(out, game.view(Player::First).target(), Some(ships))?;
            }
            Some(Command::Exit) => return writeln!(out, "Bye!"),
            None => writeln!(out, "{HELP}")?,
        }
    }
    counters(out, game.view(Player::First).target())?;
    writeln!(out, "You have hit all battleships!")
}

fn fire(out: &mut impl Write, game: &mut Game, tile: Tile) -> io::Result<()> {
    // Two digits cannot leave the board, and the loop stops at the end: only a repeat is left.
    let Ok(shot) = game.fire(tile) else {
        return writeln!(out, "You have already fired this area.");
    };
    writeln!(out, "{}", if shot.outcome().is_hit() { "It's a hit!!" } else { "Missed." })?;
    let view = game.view(Player::First);
    counters(out, view.target())?;
    writeln!(out)?;
    draw(out, view.target(), None)
}

fn counters(out: &mut impl Write, board: Board<'_>) -> io::Result<()> {
    writeln!(out, "Launched:{}, Hit: {}", board.shots().count(), board.hits())
}

fn draw(out: &mut impl Write, board: Board<'_>, ships: Option<&Layout>) -> io::Result<()> {
    let columns = 0..board.size().columns();
    let labels: String = columns.clone().map(|column| format!(" {column}")).collect();
    writeln!(out, "   {labels}\n--+{}", "-".repeat(labels.len()))?;
    for row in 0..board.size().rows() {
        let mark = |tile| match board.outcome(tile) {
            Some(Outcome::Miss) => " o",
            Some(_) => " #",
            None if ships.is_some_and(|ships| ships.ship_at(tile).is_some()) => " S",
            None => " .",
        };
        let marks: String = columns.clone().map(|column| mark(Tile::new(row, column))).collect();
        writeln!(out, "{row} |{marks}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use battleship_core::{Rules, SeededRandom, TextLayout};

    fn transcript(game: Game, mut input: &[u8]) -> String {
        let mut out = Vec::new();
        play(game, &mut input, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_seeded_game_is_won_in_nine_shots() {
        let game = Game::random(&Rules::solo(), &mut SeededRandom::new(7)).unwrap();
        let tiles = game.reveal_target(Player::First).ships().flat_map(|(_, at)| at.tiles());
        let shots: String = tiles.map(|at| format!("{}{}\n", at.column(), at.row())).collect();
        insta::assert_snapshot!(transcript(game, (shots + "c\n").as_bytes()));
    }

    #[test]
    fn slips_get_help_and_count_nothing() {
        let mut ships = TextLayout::new(include_str!("../tests/data/sample-layout.txt"));
        let game = Game::from_source(&Rules::solo(), &mut ships).unwrap();
        insta::assert_snapshot!(transcript(game, b"4\n456\n\n\xc3\xa9\n\xff\n 36 \r\n[36]\nC\r\n"));
    }
}
