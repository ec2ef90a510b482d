//! Turns keys and the mouse into actions, by what was last drawn.

use super::{App, Screen};
use crate::screen::action::{Action, Direction};
use ratatui::{
    crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    layout::Position,
};

impl App {
    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Action> {
        self.last_click = None;
        // AltGr, which types letters, arrives as Ctrl and Alt together.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        if held == KeyModifiers::CONTROL || held == KeyModifiers::ALT {
            return (held == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char('c' | 'C')))
                .then_some(Action::Quit);
        }
        if let Screen::Start(panel) = &mut self.screen
            && self.windows.is_empty()
            && !self.is_too_small
            && panel.edit(key.code)
        {
            return None;
        }
        self.controls.for_key(match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        })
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
                let previous = self.last_click.replace((position, is_tile));
                under.filter(|_| previous != Some((position, !is_tile)))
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
