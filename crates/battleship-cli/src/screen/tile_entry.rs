//! Typing a tile on the full screen, where some letters are commands too.

use battleship_core::{Notation, Size, Tile, TileError, printable};
use ratatui::crossterm::event::KeyCode;

/// Enough for a tile with an answer and a name.
const MOST_CHARS: usize = 48;

/// What a key meant to the entry.
pub enum Typed {
    /// Nothing: it is the screen's.
    Passed,
    Taken,
    Entered(String),
}

/// Once a tile is begun, every key goes to it, so Enter can fire nowhere else.
#[derive(Default)]
pub struct TileEntry {
    text: String,
    /// The letter before the text, if that was a command. In `h7` it was the row as well.
    command: Option<char>,
}

impl TileEntry {
    /// `is_command` tells whether the screen has a use for `key`.
    pub fn press(&mut self, key: KeyCode, is_command: bool, size: Size) -> Typed {
        match key {
            KeyCode::Char(typed) if self.is_open() || !is_command || is_row(typed, size) => {
                if self.text.chars().count() < MOST_CHARS {
                    self.text.push(typed);
                }
            }
            KeyCode::Char(letter) if letter.is_alphabetic() => {
                self.command = Some(letter);
                return Typed::Passed;
            }
            _ if !self.is_open() => {
                self.command = None;
                return Typed::Passed;
            }
            KeyCode::Enter => {
                return Typed::Entered(std::mem::take(self).reading(size));
            }
            KeyCode::Backspace => drop(self.text.pop()),
            _ => self.cancel(),
        }
        Typed::Taken
    }

    /// Drops a tile that was begun.
    pub fn cancel(&mut self) {
        if self.is_open() {
            *self = Self::default();
        }
    }

    pub fn is_open(&self) -> bool {
        !self.text.is_empty()
    }

    /// The line that shows what is typed, and what Enter `does`.
    pub fn prompt(&self, does: &str, size: Size) -> String {
        format!(
            "Tile: {}▏  Enter {does}, Esc cancels.",
            printable(&self.reading(size)).to_uppercase()
        )
    }

    /// The text, with the command before it unless it is a tile without that.
    fn reading(&self, size: Size) -> String {
        let is_whole = !matches!(Tile::parse(&self.text, size), Err(TileError::Malformed(_)));
        let needs_row = !is_whole && !self.text.starts_with(char::is_alphabetic);
        self.command.filter(|_| needs_row).into_iter().chain(self.text.chars()).collect()
    }
}

/// Whether the name of a row starts with this capital.
pub fn is_row(letter: char, size: Size) -> bool {
    (0..size.rows()).any(|row| Notation::Lettered.row(Tile::new(row, 0)).starts_with(letter))
}
