//! The arrangement that placing, playing and replaying share: a banner, a board with a panel
//! beside it, a message and the buttons.

use super::{
    action::{Action, Direction},
    canvas::{Button, Canvas, centred, right_of, take_rows},
    grid::Fit,
};
use battleship_app::words;
use battleship_core::{AfterHit, Player, Rules, Salvo};
use ratatui::{
    crossterm::event::KeyCode,
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

pub const SMALLEST: Size = Size::new(60, 16);
const NARROWEST_PANEL: u16 = 25;
/// Has room for the table of ships, and for a line for each shot.
pub const PANEL: u16 = 34;
/// Has room for a second board with large tiles.
const WIDE_PANEL: u16 = 44;
const PANEL_HEIGHT: u16 = 21;
/// The heading and the lines of the two last shots.
pub const FEWEST_SHOT_ROWS: u16 = 3;
/// The least room for a list of ships below the board.
const FEWEST_SHIP_ROWS: u16 = 2;

pub struct Stage {
    pub fit: Fit,
    pub board: Rect,
    /// For the heading of the board, where it stands level with another. Otherwise empty.
    pub above_board: Rect,
    /// For the ships of the board, where the panel has no room for them. Otherwise empty.
    pub below_board: Rect,
    pub panel: Rect,
    /// For both last turns, where the panel cannot show them whole. Otherwise empty.
    pub turns: Rect,
    banner: Rect,
    message: Rect,
    footer: Rect,
}

impl Stage {
    /// For a panel that takes whatever room it gets.
    pub fn plain(screen: Rect, rules: &Rules) -> Self {
        Self::arranged(screen, rules, 0, 0)
    }

    /// For a scoreboard. What does not fit the panel goes below the board.
    pub fn scored(screen: Rect, rules: &Rules) -> Self {
        let has_two_boards = rules.mode().boards() == 2;
        let top = if has_two_boards { 2 + u16::from(rules.size().rows()).min(10) } else { 4 };
        let with_ships = top + 1 + rules.fleet().ships().len().min(12) as u16;
        let holds =
            |stage: &Self, rows: u16| stage.panel.height >= rows && stage.panel.width >= PANEL;
        let is_one_shot = rules.salvo() == Salvo::Off && rules.after_hit() == AfterHit::NoExtraShot;
        let roomy = Self::arranged(screen, rules, 0, 0);
        if is_one_shot && holds(&roomy, with_ships + FEWEST_SHOT_ROWS) {
            return roomy;
        }
        let turn_rows = if is_one_shot || screen.height < 20 { 2 } else { 4 };
        let with_turns = Self::arranged(screen, rules, turn_rows, 0);
        if holds(&with_turns, with_ships) || !has_two_boards {
            return with_turns;
        }
        Self::arranged(screen, rules, turn_rows, FEWEST_SHIP_ROWS)
    }

    fn arranged(screen: Rect, rules: &Rules, turn_rows: u16, ship_rows: u16) -> Self {
        let mut rest = screen;
        let banner = take_rows(&mut rest, 1);
        let body = take_rows(&mut rest, screen.height.saturating_sub(3 + turn_rows));
        let turns = take_rows(&mut rest, turn_rows);
        let message = take_rows(&mut rest, 1);
        let (panel_width, gutter) = if screen.width >= 110 { (WIDE_PANEL, 4) } else { (PANEL, 1) };
        let fit_beside = |panel: u16| {
            Fit::new(
                rules.size(),
                body.width.saturating_sub(panel + gutter + 1),
                body.height.saturating_sub(ship_rows),
            )
        };
        let fit = Some(fit_beside(panel_width)).filter(|fit| fit.is_large() || screen.width >= 80);
        let fit = fit.unwrap_or_else(|| fit_beside(NARROWEST_PANEL));
        let panel_width = panel_width.min(body.width.saturating_sub(fit.width() + gutter));
        let spare = body.width.saturating_sub(fit.width() + gutter + panel_width);
        // Lists of ships are wider than small boards.
        let (gutter, panel_width) = match ship_rows {
            0 => (gutter + (spare / 3).min(3), panel_width),
            _ => (gutter + (spare * 7 / 12).min(9), panel_width + (spare * 5 / 12).min(8)),
        };
        let height = (fit.height() + 3 * ship_rows).max(PANEL_HEIGHT);
        let both = centred(body, fit.width() + gutter + panel_width, height);
        let mut left = Rect { width: fit.width() + gutter - 1, ..both };
        let has_heading = ship_rows > 0 && both.height > fit.height() + 1;
        let above_board = take_rows(&mut left, has_heading.into());
        let board = match ship_rows {
            0 => centred(Rect { width: fit.width(), ..both }, fit.width(), fit.height()),
            _ => take_rows(&mut left, fit.height()),
        };
        Self {
            fit,
            board,
            above_board: Rect { width: fit.width(), ..above_board },
            below_board: if ship_rows > 0 { left } else { Rect::ZERO },
            panel: right_of(both, fit.width() + gutter),
            turns: centred(turns, both.width.max(78), turn_rows),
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
    for line in ["Go on when the other", "player is looking away.", ""] {
        canvas.write(take_rows(&mut area, 1), Line::styled(line, canvas.theme.quiet()).centered());
    }
    // Not Enter: pressed twice to fire, that would show the next fleet.
    let ready = [Button::new('y', "I'm ready", Action::TakeOver)];
    canvas.buttons(centred(area, Button::row_width(&ready), 1), &ready, Some(0));
}
