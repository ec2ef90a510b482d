//! Draws on the screen, and notes what each drawn control does.

use super::{action::Action, theme::Theme};
use battleship_app::words;
use ratatui::{
    buffer::Buffer,
    crossterm::event::KeyCode,
    layout::{Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

/// What clicks and keys mean on the screen as it was last drawn.
#[derive(Default)]
pub struct Controls {
    areas: Vec<(Rect, Action)>,
    keys: Vec<(KeyCode, Action)>,
}

impl Controls {
    pub fn at(&self, position: Position) -> Option<Action> {
        self.areas.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, it)| it.clone())
    }

    pub fn for_key(&self, key: KeyCode) -> Option<Action> {
        self.keys.iter().rev().find(|(bound, _)| *bound == key).map(|(_, it)| it.clone())
    }
}

#[derive(Clone)]
pub struct Button {
    pub key: KeyCode,
    pub label: &'static str,
    pub action: Action,
}

impl Button {
    pub fn new(key: char, label: &'static str, action: Action) -> Self {
        Self { key: KeyCode::Char(key), label, action }
    }

    pub fn rules() -> Self {
        Self::new('r', "Rules", Action::Rules)
    }

    pub fn close(label: &'static str) -> Self {
        Self { key: KeyCode::Esc, label, action: Action::CloseWindow }
    }

    pub fn rematch() -> Self {
        Self::new('m', "Rematch", Action::Rematch)
    }

    pub fn new_game() -> Self {
        Self::new('n', "New game", Action::NewGame)
    }

    pub fn scores() -> Self {
        Self::new('s', "High scores", Action::Scores(None))
    }

    fn key_name(&self) -> String {
        match self.key {
            KeyCode::Char(' ') => "Space".into(),
            KeyCode::Char(key) => key.into(),
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Enter => "Enter".into(),
            key => key.to_string(),
        }
    }

    /// The width of `buttons` in a row.
    pub fn row_width(buttons: &[Self]) -> u16 {
        let widths =
            buttons.iter().map(|button| button.key_name().width() + button.label.width() + 4);
        widths.sum::<usize>().saturating_sub(1) as u16
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub pointer: Option<Position>,
    pub controls: Controls,
    /// Where the terminal's own cursor shows, while text is typed.
    pub caret: Option<Position>,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Writes `line` on the first row of `area`, cut short if need be.
    pub fn write<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let (area, line) =
            (Rect { height: area.height.min(1), ..area }.intersection(self.area()), line.into());
        let is_cut = line.width() > area.width.into();
        if is_cut { line.left_aligned() } else { line }.render(area, self.buffer);
        if is_cut && !area.is_empty() {
            self.buffer[(area.right() - 1, area.y)].set_symbol("…");
        }
    }

    /// Writes `text` over the rows of `area`, wrapped.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        for (row, line) in area.rows().zip(textwrap::wrap(text, usize::from(area.width))) {
            self.write(row, Span::styled(line, style));
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for position in area.intersection(self.area()).positions() {
            self.buffer[position].set_symbol(symbol).set_style(style);
        }
    }

    /// A title with a rule after it.
    pub fn heading(&mut self, area: Rect, title: &str) {
        self.fill(Rect { height: area.height.min(1), ..area }, "─", self.theme.line());
        self.write(area, Span::styled(format!("{title} "), self.theme.quiet().bold()));
    }

    /// Clears `area` for a window, which takes every click and key from now on.
    pub fn frame(&mut self, area: Rect, title: &str) {
        let (area, theme) = (area.intersection(self.area()), self.theme);
        let title = Span::styled(
            format!(" {} ", words::fit(title, area.width.saturating_sub(4).into())),
            theme.accent(),
        );
        Clear.render(area, self.buffer);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.accent().not_bold());
        block.style(theme.text()).title(Line::from(title).centered()).render(area, self.buffer);
        (self.controls, self.caret) = (Controls::default(), None);
    }

    /// Cuts a row off `area`, and writes `line` on it.
    pub fn next_row<'l>(&mut self, area: &mut Rect, line: impl Into<Line<'l>>) {
        self.write(take_rows(area, 1), line);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.controls.areas.push((area.intersection(self.area()), action));
    }

    pub fn on_key(&mut self, key: KeyCode, action: Action) {
        self.controls.keys.push((key, action));
    }

    pub fn is_pointed_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Draws a clickable `line` at the left of `area`, and returns the room to its right.
    pub fn control(&mut self, area: Rect, line: Line<'_>, action: Action) -> Rect {
        let own =
            Rect { width: area.width.min(line.width() as u16), height: area.height.min(1), ..area };
        let line = if self.is_pointed_at(own) {
            line.patch_style(Style::new().underlined())
        } else {
            line
        };
        self.write(own, line);
        self.on_click(own, action);
        right_of(area, own.width + 1)
    }

    /// Draws `buttons` in a row from the left of `area`, each with its key. Where room is
    /// short, they go without their margins.
    pub fn buttons(&mut self, mut area: Rect, buttons: &[Button], focus: Option<usize>) {
        let theme = self.theme;
        let [open, close] = match theme.has_colour() {
            _ if Button::row_width(buttons) > area.width => ["", ""],
            true => [" ", " "],
            false => ["[", "]"],
        };
        for (index, button) in buttons.iter().enumerate() {
            let (style, key_style) = if focus == Some(index) {
                (theme.focused(), Style::new())
            } else {
                (theme.control(), theme.accent())
            };
            let key = Span::styled(button.key_name(), key_style);
            let line =
                Line::from_iter([open.into(), key, format!(" {}{close}", button.label).into()]);
            area = self.control(area, line.style(style), button.action.clone());
            self.on_key(button.key, button.action.clone());
        }
    }
}

/// `area` without its first `columns`.
pub fn right_of(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// Cuts the first `rows` off `area`, and returns them.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// The middle of `area`, at most `width` by `height`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
