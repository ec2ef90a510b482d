//! The arrangement that placing, playing and replaying share: a banner, a board with a panel
//! beside it, a message and the buttons.

use super::{
    action::{Action, Direction},
    canvas::{Button, Canvas, centred, right_of, take_rows},
    grid::Fit,
};
use battleship_app::words;
use battleship_core::{Player, Rules};
use ratatui::{
    crossterm::event::KeyCode,
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

pub const SMALLEST: Size = Size::new(64, 16);
const NARROW_PANEL: u16 = 34;
/// Has room for a second board with large tiles.
const WIDE_PANEL: u16 = 44;
const PANEL_HEIGHT: u16 = 21;

pub struct Stage {
    pub fit: Fit,
    pub board: Rect,
    pub panel: Rect,
    banner: Rect,
    message: Rect,
    footer: Rect,
}

impl Stage {
    pub fn new(screen: Rect, rules: &Rules) -> Self {
        let mut rest = screen;
        let banner = take_rows(&mut rest, 1);
        let body = take_rows(&mut rest, screen.height.saturating_sub(3));
        let message = take_rows(&mut rest, 1);
        let (panel_width, gutter) =
            if screen.width >= 110 { (WIDE_PANEL, 4) } else { (NARROW_PANEL, 1) };
        let fit = Fit::new(
            rules.size(),
            body.width.saturating_sub(panel_width + gutter + 1),
            body.height,
        );
        let spare = body.width.saturating_sub(fit.width() + gutter + panel_width);
        let gutter = gutter + (spare / 3).min(3);
        let both =
            centred(body, fit.width() + gutter + panel_width, fit.height().max(PANEL_HEIGHT));
        let board = centred(Rect { width: fit.width(), ..both }, fit.width(), fit.height());
        Self {
            fit,
            board,
            panel: right_of(both, fit.width() + gutter),
            banner,
            message,
            footer: rest,
        }
    }

    /// `title`, in the colour of the player whom it is about, and the rules in short.
    pub fn banner(
        &self,
        canvas: &mut Canvas<'_>,
        title: &str,
        player: Option<Player>,
        rules: &Rules,
    ) {
        let style = canvas.theme.banner(player);
        canvas.fill(self.banner, " ", style);
        let variants = words::variants(rules) + " ";
        if title.width() + variants.width() + 3 <= self.banner.width.into() {
            canvas.write(
                self.banner,
                Line::from(Span::styled(variants, Style::new().not_bold())).right_aligned(),
            );
        }
        canvas.write(right_of(self.banner, 1), title);
    }

    pub fn message(&self, canvas: &mut Canvas<'_>, text: &str, style: Style) {
        canvas.write(self.message, Line::from(Span::styled(text, style)).centered());
    }

    /// `buttons`, and before them `keys`, a reminder of the other keys, if there is room.
    pub fn footer(&self, canvas: &mut Canvas<'_>, keys: &str, buttons: &[Button]) {
        let keys_width = keys.width() as u16 + if keys.is_empty() { 0 } else { 2 };
        let keys_width = if keys_width + Button::row_width(buttons) <= self.footer.width {
            keys_width
        } else {
            0
        };
        let row = centred(self.footer, keys_width + Button::row_width(buttons), 1);
        canvas.write(Rect { width: keys_width, ..row }, Span::styled(keys, canvas.theme.quiet()));
        canvas.buttons(right_of(row, keys_width), buttons, None);
    }
}

/// Binds the arrows, hjkl, the page keys, Enter and Space.
pub fn bind_navigation(canvas: &mut Canvas<'_>) {
    let directions = [
        (Direction::Up, KeyCode::Up, 'k', KeyCode::PageUp),
        (Direction::Down, KeyCode::Down, 'j', KeyCode::PageDown),
        (Direction::Left, KeyCode::Left, 'h', KeyCode::Home),
        (Direction::Right, KeyCode::Right, 'l', KeyCode::End),
    ];
    for (direction, arrow, letter, page) in directions {
        canvas.on_key(arrow, Action::Move(direction));
        canvas.on_key(KeyCode::Char(letter), Action::Move(direction));
        canvas.on_key(page, Action::Page(direction));
    }
    canvas.on_key(KeyCode::Enter, Action::Confirm);
    canvas.on_key(KeyCode::Char(' '), Action::Confirm);
}

/// Asks for the screen to be handed to `player`, in `area`.
pub fn hand_over(canvas: &mut Canvas<'_>, area: Rect, name: &str, player: Player) {
    let mut area = centred(area, area.width, 6);
    let title = Span::styled(format!("Hand over to {name}"), canvas.theme.player(player));
    canvas.write(take_rows(&mut area, 2), Line::from(title).centered());
    for line in ["Go on when the other player", "is looking away.", ""] {
        canvas.write(take_rows(&mut area, 1), Line::styled(line, canvas.theme.quiet()).centered());
    }
    // Not Enter: pressed twice to fire, that would show the next fleet.
    let ready = [Button::new('y', "I'm ready", Action::TakeOver)];
    canvas.buttons(centred(area, Button::row_width(&ready), 1), &ready, Some(0));
}
