//! Typing a tile on the full screen, where some letters are commands too.

use crate::table::Table;
use battleship_core::{Letters, Size, Tile, TileError, printable};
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

/// What the tiles of a board are called.
#[derive(Clone, Copy)]
pub struct Labels(pub Size, pub Letters);

impl Labels {
    pub fn of(table: &Table) -> Self {
        Self(table.rules().size(), table.letters)
    }

    pub fn tile(self, text: &str) -> Result<Tile, TileError> {
        self.1.tile(text, self.0)
    }

    /// Whether `letter` labels a row or a column.
    pub fn has(self, letter: char) -> bool {
        letter.is_alphabetic() && self.tile(&format!("{letter}1")).is_ok()
    }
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
    pub fn press(&mut self, key: KeyCode, is_command: bool, labels: Labels) -> Typed {
        match key {
            // In `j 7` the space is part of a tile. Pressed twice, it is meant for the cursor.
            KeyCode::Char(' ') | KeyCode::Enter if self.text == " " => {
                *self = Self::default();
                return Typed::Passed;
            }
            KeyCode::Char(' ')
                if !self.is_open() && self.command.is_some_and(|letter| labels.has(letter)) =>
            {
                self.text.push(' ');
            }
            KeyCode::Char(typed)
                if self.is_open() || !is_command || (typed.is_uppercase() && labels.has(typed)) =>
            {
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
                return Typed::Entered(std::mem::take(self).reading(labels));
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
    pub fn prompt(&self, does: &str, labels: Labels) -> String {
        let typed = printable(&self.reading(labels)).to_uppercase();
        match self.text.as_str() {
            " " => format!("Tile: {typed}▏  Its number, or Space for the cursor's tile."),
            _ => format!("Tile: {typed}▏  Enter {does}, Esc cancels."),
        }
    }

    /// The text, with the command before it unless it is a tile without that.
    fn reading(&self, labels: Labels) -> String {
        let is_whole = !matches!(labels.tile(&self.text), Err(TileError::Malformed(_)));
        let needs_row = !is_whole && !self.text.starts_with(char::is_alphabetic);
        self.command.filter(|_| needs_row).into_iter().chain(self.text.chars()).collect()
    }
}
