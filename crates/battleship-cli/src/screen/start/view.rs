//! Draws the start panel.

use super::Panel;
use crate::{
    failure::Failure,
    screen::{
        action::{Action, Direction},
        canvas::{Button, Canvas, centred, right_of, take_rows},
        field::Field,
        stage,
        text_field::TextField,
    },
};
use battleship_app::{
    Setting,
    words::{self, pad},
};
use battleship_core::{Mode, PerPlayer, Player};
use battleship_store::FileCause;
use ratatui::{
    crossterm::event::KeyCode,
    layout::{Position, Rect, Size},
    style::Style,
    text::{Line, Span},
};

pub const SMALLEST: Size = Size::new(72, 20);
const LABEL_WIDTH: u16 = 11;
const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ ▀▀█▀▀ ▀▀█▀▀ █    █▀▀▀ ▄▀▀▀ █  █ ▀█▀ █▀▀▄",
    "█▀▀▄ █▀▀█   █     █   █    █▀▀   ▀▀▄ █▀▀█  █  █▀▀ ",
    "▀▀▀  ▀  ▀   ▀     ▀   ▀▀▀▀ ▀▀▀▀ ▀▀▀  ▀  ▀ ▀▀▀ ▀   ",
];

impl Panel {
    pub(super) fn buttons(&self) -> Vec<(Field, Button)> {
        let buttons = [
            (Field::Start, Button::new('g', "Start", Action::Start)),
            (Field::Continue, Button::new('c', "Continue", Action::SavedGames)),
            (Field::Rules, Button::rules()),
            (Field::Scores, Button::scores()),
            (Field::Quit, Button::new('q', "Quit", Action::Quit)),
        ];
        buttons
            .into_iter()
            .filter(|(field, _)| *field != Field::Continue || self.can_continue)
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let (theme, mut area) = (canvas.theme, centred(canvas.area(), SMALLEST.width, 28));
        let title: &[&str] = if area.height >= 24 { &LOGO } else { &["B A T T L E S H I P"] };
        let spare = area.height.saturating_sub(23);
        take_rows(&mut area, spare.min(1));
        for line in title {
            canvas.write(take_rows(&mut area, 1), Line::styled(*line, theme.accent()).centered());
        }
        take_rows(&mut area, spare.saturating_sub(1).min(1));
        self.draw_game(canvas, &mut area);
        self.draw_board(canvas, &mut area);
        let rows = area.height.saturating_sub(2);
        self.draw_problem(canvas, take_rows(&mut area, rows));

        stage::bind_navigation(canvas);
        canvas.on_key(KeyCode::Tab, Action::Move(Direction::Down));
        canvas.on_key(KeyCode::BackTab, Action::Move(Direction::Up));
        let (fields, buttons): (Vec<_>, Vec<_>) = self.buttons().into_iter().unzip();
        let row = centred(take_rows(&mut area, 1), Button::row_width(&buttons), 1);
        canvas.buttons(row, &buttons, fields.iter().position(|&field| field == self.focus));
        let keys = "Click anything, or: ↑↓ or Tab to move, ←→ to change, Enter to press";
        canvas.write(area, Line::styled(keys, theme.quiet()).centered());
    }

    fn draw_game(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let row = labelled(canvas, area, "Game");
        self.radio(canvas, row, Field::Setting(Setting::Game), &["Shared board", "Classic"]);
        let about = match self.rules.mode() {
            Mode::Classic => "Hide your own fleet, and sink the other's first.",
            _ => "Both fire at one hidden fleet. More points wins.",
        };
        note(canvas, area, about);
        take_rows(area, 1);
        for player in Player::BOTH {
            let row = labelled(canvas, area, &player.to_string());
            let default = self.plan.setup.seat(player).name().to_string();
            self.text_box(
                canvas,
                Rect { width: 30, ..row },
                Field::Name(player),
                &self.names[player],
                &default,
            );
        }
        self.draw_list(canvas, area, Setting::Opponent);
        take_rows(area, 1);
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: &mut Rect, setting: Setting) {
        let row = labelled(canvas, area, setting.label());
        let labels: Vec<_> = self.plan.offers(setting).iter().map(|it| it.label()).collect();
        self.radio(
            canvas,
            row,
            Field::Setting(setting),
            &Vec::from_iter(labels.iter().map(String::as_str)),
        );
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let mut row = labelled(canvas, area, "Board");
        if !self.is_sized_by_file() {
            for (field, label) in [(Field::Rows, "Rows"), (Field::Columns, "Columns")] {
                row = right_of(
                    self.stepper(canvas, row, field, label, &format!("{:>2}", self.side(field))),
                    2,
                );
            }
        } else if self.problem.is_none() && !matches!(self.focus, Field::Path(_)) {
            canvas.write(row, format!("{}, set by the file", self.rules.size()));
        } else {
            canvas.write(row, "set by the file");
        }
        if self.rules.scoring().is_some() {
            self.draw_list(canvas, area, Setting::Scoring);
            note(canvas, area, &words::points_line(&self.rules));
        }
        let mut row = labelled(canvas, area, "Variants");
        for setting in [Setting::Spacing, Setting::AgainOnHit] {
            let (field, label) = (Field::Setting(setting), setting.label().to_lowercase());
            let is_on = self.options(field).is_some_and(|(now, _)| now == 1);
            let line = Line::styled(
                format!("[{}] {label}", if is_on { 'x' } else { ' ' }),
                self.style(canvas, field),
            );
            row = right_of(canvas.control(row, line, Action::Choose(field, (!is_on).into())), 1);
        }
        self.stepper(
            canvas,
            row,
            Field::Setting(Setting::Salvo),
            "salvo",
            &format!("{:^8}", self.plan.setup.describe(Setting::Salvo)),
        );
        for &player in self.plan.setup.owners() {
            self.draw_ships(canvas, area, player);
        }
    }

    fn draw_ships(&self, canvas: &mut Canvas<'_>, area: &mut Rect, player: Player) {
        let is_own = self.rules.mode() == Mode::Classic;
        let row = labelled(
            canvas,
            area,
            if is_own { PerPlayer::new("Ships 1", "Ships 2")[player] } else { "Ships" },
        );
        let unfiled = if is_own && self.plan.setup.seat(player).bot().is_none() {
            "by hand"
        } else {
            "random"
        };
        let row = self.radio(canvas, row, Field::Ships(player), &[unfiled, "file"]);
        if self.uses_file[player] {
            let width = row.width.saturating_sub(9);
            self.text_box(
                canvas,
                Rect { width, ..row },
                Field::Path(player),
                &self.paths[player],
                "type a path",
            );
            self.push_button(
                canvas,
                right_of(row, width + 1),
                Field::Browse(player),
                "Browse",
                Action::Focus(Field::Browse(player)),
            );
        }
    }

    fn draw_problem(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (Some(problem), style) = (&self.problem, canvas.theme.error()) else { return };
        let Failure::File(error) = problem else {
            take_rows(&mut area, 1);
            return canvas.paragraph(area, &words::sentence(problem), style);
        };
        let row = labelled(canvas, &mut area, "");
        let rest = self.push_button(canvas, row, Field::Details, "Details", Action::Details);
        canvas.write(rest, Span::styled("Mend the file or drop it to start.", style));
        let text = match error.cause() {
            FileCause::Layout(faults) => faults.to_string(),
            _ => error.to_string(),
        };
        canvas.paragraph(area, &text, style.not_bold());
    }

    fn style(&self, canvas: &Canvas<'_>, field: Field) -> Style {
        if self.focus == field { canvas.theme.focused() } else { Style::new() }
    }

    /// Each of these draws at the left of `row`, and returns the room to its right.
    fn radio(&self, canvas: &mut Canvas<'_>, mut row: Rect, field: Field, labels: &[&str]) -> Rect {
        let chosen = self.options(field).map(|(now, _)| now);
        for (index, label) in labels.iter().enumerate() {
            let line = match chosen == Some(index) {
                true => Line::styled(format!("(•) {label}"), self.style(canvas, field).bold()),
                false => Line::styled(format!("( ) {label}"), canvas.theme.quiet()),
            };
            row = right_of(canvas.control(row, line, Action::Choose(field, index)), 1);
        }
        row
    }

    fn stepper(
        &self,
        canvas: &mut Canvas<'_>,
        row: Rect,
        field: Field,
        label: &str,
        value: &str,
    ) -> Rect {
        let row = canvas.control(row, label.into(), Action::Focus(field));
        let row = canvas.control(
            row,
            Line::styled(" − ", canvas.theme.control()),
            Action::Adjust(field, -1),
        );
        let row = canvas.control(
            row,
            Line::styled(value, self.style(canvas, field).bold()),
            Action::Focus(field),
        );
        canvas.control(row, Line::styled(" + ", canvas.theme.control()), Action::Adjust(field, 1))
    }

    fn push_button(
        &self,
        canvas: &mut Canvas<'_>,
        row: Rect,
        field: Field,
        label: &str,
        action: Action,
    ) -> Rect {
        let style = canvas.theme.control().patch(self.style(canvas, field));
        canvas.control(row, Line::styled(format!("[{label}]"), style), action)
    }

    fn text_box(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        field: Field,
        text: &TextField,
        placeholder: &str,
    ) {
        let (theme, width) = (canvas.theme, area.width.saturating_sub(2));
        let (shown, caret) = text.visible(width);
        let inside = match shown.as_str() {
            "" => Span::styled(pad(placeholder, width.into()), theme.quiet().italic()),
            shown => pad(shown, width.into()).into(),
        };
        let edge = |bracket| Span::styled(bracket, theme.quiet().patch(self.style(canvas, field)));
        canvas.control(
            area,
            Line::from_iter([edge("["), inside, edge("]")]).style(theme.control()),
            Action::Focus(field),
        );
        if self.focus == field {
            canvas.caret = Some(Position::new(area.x + 1 + caret, area.y));
        }
    }
}

/// Takes a row, writes `label` on it, and returns the rest of it.
fn labelled(canvas: &mut Canvas<'_>, area: &mut Rect, label: &str) -> Rect {
    let row = take_rows(area, 1);
    canvas.write(row, Span::styled(label, canvas.theme.accent().not_bold()));
    right_of(row, LABEL_WIDTH)
}

fn note(canvas: &mut Canvas<'_>, area: &mut Rect, text: &str) {
    let row = labelled(canvas, area, "");
    canvas.write(row, Span::styled(text, canvas.theme.quiet()));
}
