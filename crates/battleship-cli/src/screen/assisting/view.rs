//! Draws the assistant's screen: the heat map or the own fleet, and a button for each answer.

use super::{Assisting, windows::ANSWERS};
use crate::screen::{
    action::Action,
    canvas::{Button, Canvas, take_rows},
    fleet_list::FleetList,
    grid::{Accent, Grid},
    stage::{self, Stage},
};
use battleship_app::{AssistantError, BoardPicture, Command, Event, Face, words};
use ratatui::layout::Rect;

impl Assisting {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (stage, size) = (Stage::plain(canvas.area(), self.rules()), self.rules().size());
        self.viewport().settle(size, stage.fit);
        let (fit, viewport, theme) = (stage.fit, *self.viewport(), canvas.theme);
        let assistant = &self.advisor.assistant;
        let (hint, rules, notation) =
            (assistant.hint(), self.rules(), self.advisor.words().notation());
        let (own, basis) =
            (assistant.own_board().filter(|_| self.home.is_some()), words::basis(hint.odds()));
        let board = own.as_ref().unwrap_or(hint.board());
        let suspects = self.refusal.as_ref().and_then(AssistantError::suspects).unwrap_or_default();
        let look = &|tile| match board.face(tile) {
            face if own.is_some() => (face, Accent::None),
            face if suspects.iter().any(|suspect| suspect.tile() == tile) => {
                (face, Accent::Forbidden)
            }
            face if assistant.volley().is_some_and(|volley| volley.contains(&tile)) => {
                (face, Accent::Marked)
            }
            Face::Unshot if basis.is_ok() => {
                (Face::Unshot, Accent::Odds(hint.odds().chance(tile), hint.heat(tile)))
            }
            face => (face, Accent::None),
        };
        Grid { rules, notation, fit, viewport, has_cursor: true, is_clickable: true, look }
            .draw(canvas, stage.board);
        stage::bind_navigation(canvas);
        stage.banner(canvas, if own.is_some() { "Your fleet" } else { "Assistant" }, None, rules);
        self.draw_panel(canvas, stage.panel, board);

        let tile = notation.tile(viewport.cursor);
        let (message, style) = match (basis, self.advisor.words().warning()) {
            _ if self.entry.is_open() => {
                (self.entry.prompt("takes it", self.labels()), theme.accent())
            }
            (_, Some(warning)) => (warning, theme.error()),
            _ if assistant.winner().is_some() => (String::new(), theme.text()),
            _ if own.is_some() => {
                ("Click or type the tile that they fired at.".into(), theme.text())
            }
            (Ok(_), _) => {
                (format!("What was the answer at {tile}? Or click or type a tile."), theme.text())
            }
            (Err(why), _) => (why.into(), theme.text()),
        };
        stage.message(canvas, &message, style);
        let answers =
            ANSWERS.map(|(key, label, answer)| Button::new(key, label, Action::Answer(answer)));
        let mut buttons = Vec::from_iter(answers.into_iter().filter(|_| own.is_none()));
        buttons.extend([
            Button::new('u', "Undo", Action::Apply(vec![Command::Undo])),
            Button::rules(),
            Button::new('q', "Quit", Action::Quit),
        ]);
        stage.footer(canvas, "", &buttons);
    }

    fn draw_panel(&self, canvas: &mut Canvas<'_>, mut area: Rect, board: &BoardPicture) {
        let (assistant, theme) = (&self.advisor.assistant, canvas.theme);
        let last = self.advisor.words().last().filter(|_| *assistant.event() != Event::History);
        canvas.heading(take_rows(&mut area, 1), "Advice");
        let mut words = take_rows(&mut area, 6);
        match &self.refusal {
            _ if self.is_busy => canvas.paragraph(words, "Counting layouts…", theme.quiet()),
            Some(refusal) => canvas.paragraph(
                words,
                &words::sentence(refusal.headline(self.advisor.letters)),
                theme.error(),
            ),
            None => {
                canvas.paragraph(
                    take_rows(&mut words, 4),
                    &self.advisor.words().advice(),
                    theme.accent(),
                );
                canvas.paragraph(words, &last.unwrap_or_default(), theme.text());
            }
        }
        let mut rows = vec![vec![
            Button::new('y', "Redo", Action::Apply(vec![Command::Redo])),
            Button::new('v', "History", Action::History),
        ]];
        let other_board = if self.home.is_some() { "Their fleet" } else { "Your fleet" };
        rows.extend(
            assistant.own_fleet().map(|_| vec![Button::new('w', other_board, Action::SwapBoards)]),
        );
        let resize = |key, label, by: i16| Button::new(key, label, Action::ResizeVolley(by));
        rows.extend(
            assistant
                .volley()
                .map(|_| vec![resize('-', "Fewer shots", -1), resize('+', "More", 1)]),
        );
        rows.iter().for_each(|buttons| canvas.buttons(take_rows(&mut area, 1), buttons, None));
        canvas.heading(take_rows(&mut area, 1), "Ships");
        FleetList::new(self.rules(), theme).draw_tight(canvas, area, board);
    }
}
