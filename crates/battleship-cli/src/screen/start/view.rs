//! Draws the start panel.

use super::Panel;
use crate::{
    failure::Failure,
    pace::Pace,
    saved::Purpose,
    screen::{
        action::{Action, Direction},
        canvas::{Button, Canvas, centred, right_of, take_rows},
        field::Field,
        stage,
        text_field::TextField,
    },
};
use battleship_app::{
    Choice, Setting,
    words::{self, pad},
};
use battleship_core::{Mode, PerPlayer, Player};
use battleship_store::FileCause;
use clap::ValueEnum;
use ratatui::{
    crossterm::event::KeyCode,
    layout::{Position, Rect, Size},
    style::Style,
    text::{Line, Span},
};

pub const SMALLEST: Size = Size::new(60, 20);
const WIDEST: u16 = 76;
const LABEL_WIDTH: u16 = 13;
const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ ▀▀█▀▀ ▀▀█▀▀ █    █▀▀▀ ▄▀▀▀ █  █ ▀█▀ █▀▀▄",
    "█▀▀▄ █▀▀█   █     █   █    █▀▀   ▀▀▄ █▀▀█  █  █▀▀ ",
    "▀▀▀  ▀  ▀   ▀     ▀   ▀▀▀▀ ▀▀▀▀ ▀▀▀  ▀  ▀ ▀▀▀ ▀   ",
];

impl Panel {
    pub(super) fn buttons(&self) -> Vec<(Field, Button)> {
        let buttons = [
            (Field::Start, Button::new('g', "Start", Action::Start)),
            (Field::Continue, Button::new('c', "Continue", Action::SavedGames(Purpose::Resume))),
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
        let (theme, rows, owners) = (canvas.theme, self.rows(), self.plan.setup.owners());
        // By the most rows that a game has, so that no choice moves what is above it.
        let mut area = centred(canvas.area(), WIDEST, 26);
        let title: &[&str] = if area.height >= 23 { &LOGO } else { &["B A T T L E S H I P"] };
        let gap = u16::from(area.height >= 26);
        take_rows(&mut area, gap);
        for line in title {
            canvas.next_row(&mut area, Line::styled(*line, theme.accent()).centered());
        }
        take_rows(&mut area, gap);
        rows.into_iter().for_each(|field| self.draw_row(canvas, &mut area, field));
        owners.iter().for_each(|&player| self.draw_ships(canvas, &mut area, player));
        let rows = area.height.saturating_sub(2);
        self.draw_remark(canvas, take_rows(&mut area, rows));

        stage::bind_navigation(canvas);
        canvas.on_key(KeyCode::Tab, Action::Move(Direction::Down));
        canvas.on_key(KeyCode::BackTab, Action::Move(Direction::Up));
        let (fields, buttons): (Vec<_>, Vec<_>) = self.buttons().into_iter().unzip();
        let row = centred(take_rows(&mut area, 1), Button::row_width(&buttons), 1);
        canvas.buttons(row, &buttons, fields.iter().position(|&field| field == self.focus));
        let keys = "Click anything, or: ↑↓ to move, ←→ to change, Enter to press";
        canvas.write(area, Line::styled(keys, theme.quiet()).centered());
    }

    fn draw_row(&self, canvas: &mut Canvas<'_>, area: &mut Rect, field: Field) {
        match field {
            Field::Name(player) => {
                let row = Rect { width: 30, ..labelled(canvas, area, &player.to_string()) };
                let default = self.plan.setup.seat(player).name().to_string();
                self.text_box(canvas, row, field, &self.names[player], &default);
            }
            Field::Pace => {
                let row = labelled(canvas, area, "Its pace");
                self.list(
                    canvas,
                    row,
                    field,
                    Pace::value_variants().iter().map(Pace::to_string).collect(),
                );
            }
            Field::Setting(Setting::Fleet) => {
                let row = labelled(canvas, area, Setting::Fleet.label());
                let usual = self.plan.setup.describe(Setting::Fleet);
                self.text_box(canvas, Rect { width: 30, ..row }, field, &self.typed[0], &usual);
                if let Some(bent) = self.beside(field).map(Field::Setting) {
                    self.check_box(canvas, right_of(row, 32), bent, Setting::Bent.label());
                }
            }
            Field::Setting(setting) => {
                let row = labelled(canvas, area, setting.label());
                self.list(
                    canvas,
                    row,
                    field,
                    self.plan.offers(setting).iter().map(Choice::label).collect(),
                );
            }
            _ => self.draw_size(canvas, area),
        }
    }

    fn draw_size(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let mut row = labelled(canvas, area, Setting::Size.label());
        if let Some(islands) = self.beside(Field::Rows).map(Field::Setting) {
            let room = right_of(row, 36);
            let room = Rect { width: room.width.min(24), ..room };
            self.text_box(canvas, room, islands, &self.typed[1], "islands");
        }
        if !self.is_sized_by_file() {
            for (field, label) in [(Field::Rows, "Rows"), (Field::Columns, "Columns")] {
                row = canvas.control(row, label.into(), Action::Focus(field));
                row = right_of(
                    self.stepper(
                        canvas,
                        row,
                        field,
                        [" − ", " + "],
                        &format!("{:>2}", self.side(field)),
                    ),
                    2,
                );
            }
        } else if self.problem.is_none() && !matches!(self.focus, Field::Path(_)) {
            canvas.write(row, format!("{}, set by the file", self.rules.size()));
        } else {
            canvas.write(row, "set by the file");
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

    /// What keeps the game from starting, or else a word on what has the focus.
    fn draw_remark(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let style = canvas.theme.error();
        let Some(Failure::File(error)) = &self.problem else {
            let (text, style) = match (&self.problem, self.focus) {
                (Some(problem), _) => (words::sentence(problem), style),
                (None, Field::Setting(setting)) => {
                    (self.plan.setup.remark(setting), canvas.theme.quiet())
                }
                (None, _) => (self.plan.setup.remark(Setting::Rules), canvas.theme.quiet()),
            };
            let gap = u16::from(area.height > 2);
            take_rows(&mut area, gap);
            return canvas.paragraph(area, &text, style);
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
        let roomy: usize = labels.iter().map(|label| label.chars().count() + 6).sum();
        let gap = u16::from(roomy <= usize::from(row.width) + 2);
        for (index, label) in labels.iter().enumerate() {
            let line = match chosen == Some(index) {
                true => Line::styled(format!("(•) {label}"), self.style(canvas, field).bold()),
                false => Line::styled(format!("( ) {label}"), canvas.theme.quiet()),
            };
            row = right_of(canvas.control(row, line, Action::Choose(field, index)), gap);
        }
        row
    }

    fn check_box(&self, canvas: &mut Canvas<'_>, row: Rect, field: Field, label: &str) -> Rect {
        let mark = if matches!(self.options(field), Some((1, _))) { 'x' } else { ' ' };
        let line = Line::styled(format!("[{mark}] {label}"), self.style(canvas, field));
        let (now, count) = self.options(field).unwrap_or_default();
        canvas.control(row, line, Action::Choose(field, (now + 1) % count.max(1)))
    }

    /// All of `labels` if they fit, and otherwise the chosen one between arrows.
    fn list(&self, canvas: &mut Canvas<'_>, row: Rect, field: Field, labels: Vec<String>) {
        let widths = labels.iter().map(|label| label.chars().count());
        if widths.clone().map(|width| width + 5).sum::<usize>() <= usize::from(row.width) + 1 {
            self.radio(canvas, row, field, &Vec::from_iter(labels.iter().map(String::as_str)));
        } else if let Some((now, _)) = self.options(field) {
            self.stepper(
                canvas,
                row,
                field,
                [" ◀ ", " ▶ "],
                &format!("{:^1$}", labels[now], widths.max().unwrap_or(0)),
            );
        }
    }

    fn stepper(
        &self,
        canvas: &mut Canvas<'_>,
        row: Rect,
        field: Field,
        [less, more]: [&str; 2],
        value: &str,
    ) -> Rect {
        let (button, style) = (canvas.theme.control(), self.style(canvas, field).bold());
        let row = canvas.control(row, Line::styled(less, button), Action::Adjust(field, -1));
        let row = canvas.control(row, Line::styled(value, style), Action::Focus(field));
        canvas.control(row, Line::styled(more, button), Action::Adjust(field, 1))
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
