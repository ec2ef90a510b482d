//! A window over the screen: text or a list that scrolls, and buttons. It swallows all input.

use super::{
    action::{Action, Direction},
    canvas::{Button, Canvas, centred, take_rows},
    stage,
};
use ratatui::{
    crossterm::event::KeyCode,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

const WIDEST: u16 = 76;

pub enum Body {
    /// Wrapped to fit. A line that starts with `>` stands out.
    Text(String),
    /// As `Text`, made for a width.
    Fitted(Box<dyn Fn(usize) -> String>),
    List(Vec<(String, Action)>),
}

pub struct Window {
    title: String,
    body: Body,
    buttons: Vec<Button>,
    /// The item of a list, or else the button, that Enter takes.
    selected: usize,
    top: usize,
    /// The rows that were last drawn.
    shown: usize,
}

impl Window {
    pub fn new(title: impl Into<String>, body: Body, buttons: Vec<Button>) -> Self {
        Self { title: title.into(), body, buttons, selected: 0, top: 0, shown: 1 }
    }

    /// One with nothing but a Close button.
    pub fn plain(title: impl Into<String>, body: Body) -> Self {
        Self::new(title, body, vec![Button::close("Close")])
    }

    /// Handles moving and scrolling, and passes any other action on.
    pub fn update(&mut self, action: Action) -> Option<Action> {
        let (direction, rows) = match (&action, &self.body) {
            (Action::Confirm, Body::List(items)) => {
                return Some(items.get(self.selected)?.1.clone());
            }
            (Action::DeleteSelected, Body::List(items)) => {
                let Action::Open(purpose, game) = items.get(self.selected)?.1.clone() else {
                    return None;
                };
                return Some(Action::AskToDelete(purpose, game));
            }
            (Action::Confirm, _) => {
                return Some(self.buttons.get(self.selected)?.action.clone());
            }
            (Action::Move(direction), _) => (direction, 1),
            (Action::Scroll(direction), _) => (direction, 3),
            (Action::Page(direction), _) => (direction, self.shown as isize),
            _ => return Some(action),
        };
        let (down, right) = direction.step();
        let down = isize::from(down) * rows;
        match &self.body {
            Body::List(items) => {
                self.selected =
                    self.selected.saturating_add_signed(down).min(items.len().saturating_sub(1));
                let top = if matches!(action, Action::Move(_)) {
                    self.top
                } else {
                    self.top.saturating_add_signed(down)
                };
                self.top = top.clamp((self.selected + 1).saturating_sub(self.shown), self.selected);
            }
            Body::Text(_) | Body::Fitted(_) => {
                self.top = self.top.saturating_add_signed(down);
                self.selected =
                    self.selected.saturating_add_signed(right.into()).min(self.buttons.len() - 1);
            }
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (screen, theme) = (canvas.area(), canvas.theme);
        let room = usize::from(screen.width.min(WIDEST).saturating_sub(4));
        let wrap = |text: &str| textwrap::wrap(text, room).into_iter().map(Into::into).collect();
        let lines: Vec<String> = match &self.body {
            Body::Text(text) => wrap(text),
            Body::Fitted(text) => wrap(&text(room)),
            Body::List(items) => items.iter().map(|(label, _)| label.clone()).collect(),
        };
        let widest =
            lines.iter().map(|line| line.width()).fold(self.title.width().max(36), usize::max);
        let width = (widest.min(room) as u16).max(Button::row_width(&self.buttons)) + 4;
        let area =
            centred(screen.inner(Margin::new(0, 1)), width, lines.len().min(1000) as u16 + 5);
        // The keys of the screen below do nothing now.
        canvas.fill(
            screen.rows().next_back().unwrap_or_default(),
            " ",
            Style::reset().patch(theme.text()),
        );
        canvas.frame(area, &self.title);

        let mut inside = area.inner(Margin::new(2, 1));
        let above = take_rows(&mut inside, 1);
        let body = take_rows(&mut inside, area.height.saturating_sub(5));
        self.shown = usize::from(body.height).max(1);
        self.top = self.top.min(lines.len().saturating_sub(self.shown));
        for (row, (index, line)) in body.rows().zip(lines.iter().enumerate().skip(self.top)) {
            let stands_out = match &self.body {
                Body::Text(_) | Body::Fitted(_) => line.starts_with('>'),
                Body::List(items) => {
                    canvas.on_click(row, items[index].1.clone());
                    index == self.selected
                }
            };
            let style = if stands_out { theme.focused() } else { theme.text() };
            let is_pointed_at = matches!(self.body, Body::List(_)) && canvas.is_pointed_at(row);
            canvas.fill(row, " ", style);
            canvas.write(
                row,
                Span::styled(line, if is_pointed_at { style.underlined() } else { style }),
            );
        }
        let below = take_rows(&mut inside, 1);
        let more = |canvas: &mut Canvas<'_>, row: Rect, label, direction| {
            canvas.control(
                centred(row, 8, 1),
                Line::styled(label, theme.accent()),
                Action::Page(direction),
            );
        };
        if self.top > 0 {
            more(canvas, above, " ▲ more ", Direction::Up);
        }
        if self.top + self.shown < lines.len() {
            more(canvas, below, " ▼ more ", Direction::Down);
        }
        stage::bind_navigation(canvas);
        canvas.on_key(KeyCode::Tab, Action::Move(Direction::Right));
        canvas.on_key(KeyCode::BackTab, Action::Move(Direction::Left));
        canvas.on_key(KeyCode::Esc, Action::CloseWindow);
        canvas.on_key(KeyCode::Char('q'), Action::CloseWindow);
        let focus = (!matches!(self.body, Body::List(_))).then_some(self.selected);
        canvas.buttons(centred(inside, Button::row_width(&self.buttons), 1), &self.buttons, focus);
    }
}
