//! Turns keys and the mouse into actions, by what was last drawn.

use super::{App, Screen};
use crate::screen::action::{Action, Direction};
use crate::screen::tile_entry::Labels;
use ratatui::{
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Position,
};

impl App {
    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Action> {
        self.last_click = None;
        // AltGr, which types letters, arrives as Ctrl and Alt together.
        let key = match (key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT), key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c' | 'C')) => return Some(Action::Quit),
            // What some terminals send for Backspace.
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => KeyCode::Backspace,
            (KeyModifiers::CONTROL | KeyModifiers::ALT, _) => return None,
            (_, code) => code,
        };
        // In `q5` and `q 5` the letter has opened a window, but was part of a tile.
        if std::mem::take(&mut self.was_label) && matches!(key, KeyCode::Char('0'..='9' | ' ')) {
            self.windows.clear();
        }
        let action = self.controls.for_key(match key {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        });
        let is_label = |labels: Labels| matches!(key, KeyCode::Char(letter) if labels.has(letter));
        let was_typed = match (&mut self.screen, &mut self.table) {
            _ if !self.windows.is_empty() || self.is_too_small => false,
            (Screen::Start(panel), _) => panel.edit(key),
            (Screen::Placing(placing), Some(table)) if !placing.is_handing_over(table) => {
                placing.type_tile(key, action.is_some(), table)
            }
            (Screen::Playing(playing), Some(table)) => {
                self.was_label = is_label(Labels::of(table));
                playing.type_tile(key, action.is_some(), table)
            }
            (Screen::Assisting(assisting), _) => {
                self.was_label = is_label(assisting.labels());
                match assisting.type_line(key, action.is_some()) {
                    (_, Some(asked)) => return Some(asked),
                    (was_typed, None) => was_typed,
                }
            }
            _ => false,
        };
        action.filter(|_| !was_typed)
    }

    pub(super) fn point(&mut self, mouse: MouseEvent) -> Option<Action> {
        let position = Position::new(mouse.column, mouse.row);
        let (under, is_sideways) =
            (self.controls.at(position), mouse.modifiers.contains(KeyModifiers::SHIFT));
        self.pointer = Some(position);
        self.last_click.take_if(|(clicked, _)| *clicked != position);
        match (&under, &mut self.screen) {
            (Some(Action::Tile(tile)), Screen::Playing(playing)) => playing.point_at(*tile),
            (Some(Action::Tile(tile)), Screen::Placing(placing)) => placing.point_at(*tile),
            _ => {}
        }
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                // The second half of a double click must not land on what the first uncovered.
                let is_tile = matches!(under, Some(Action::Tile(_)));
                self.pressed_on = under.clone();
                let previous = self.last_click.replace((position, is_tile));
                under.filter(|_| previous != Some((position, !is_tile)))
            }
            MouseEventKind::Up(MouseButton::Left) => {
                match (self.pressed_on.take(), under, &self.screen) {
                    (Some(from), Some(Action::Tile(to)), Screen::Placing(placing))
                        if from != Action::Tile(to) && placing.is_dragging() =>
                    {
                        Some(Action::Drop(to))
                    }
                    _ => None,
                }
            }
            MouseEventKind::Down(MouseButton::Right) => {
                matches!(under, Some(Action::Tile(_))).then_some(Action::Rotate)
            }
            MouseEventKind::ScrollUp if !is_sideways => Some(Action::Scroll(Direction::Up)),
            MouseEventKind::ScrollDown if !is_sideways => Some(Action::Scroll(Direction::Down)),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => {
                Some(Action::Scroll(Direction::Left))
            }
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                Some(Action::Scroll(Direction::Right))
            }
            _ => None,
        }
    }
}
