//! The assistant's screen: the heat map, and a button for each answer.

use super::{
    action::Action,
    canvas::{Button, Canvas, take_rows},
    fleet_list::FleetList,
    grid::{Accent, Grid, Viewport},
    message::Job,
    stage::{self, Stage},
    tile_entry::{TileEntry, Typed},
};
use crate::{advisor::Advisor, failure::Failure};
use battleship_app::{Assistant, AssistantError, Face, words};
use battleship_core::{Rules, Tile};
use ratatui::{crossterm::event::KeyCode, text::Span};
use std::collections::VecDeque;

pub struct Assisting {
    advisor: Advisor,
    viewport: Viewport,
    is_thinking: bool,
    /// What was asked for while it was thinking.
    waiting: VecDeque<Action>,
    refusal: Option<String>,
    entry: TileEntry,
}

impl Assisting {
    pub fn new(advisor: Advisor) -> Self {
        let mut assisting = Self {
            advisor,
            viewport: Viewport::default(),
            is_thinking: false,
            waiting: VecDeque::new(),
            refusal: None,
            entry: TileEntry::default(),
        };
        assisting.aim_at_advice();
        assisting
    }

    pub fn rules(&self) -> &Rules {
        self.advisor.assistant.hint().rules()
    }

    /// Offers `key` to the line that is being typed. Returns whether that took it, and what a
    /// finished line asks for: a tile alone is aimed at.
    pub fn type_line(&mut self, key: KeyCode, is_command: bool) -> (bool, Option<Action>) {
        let size = self.rules().size();
        match self.entry.press(key, is_command, size) {
            Typed::Passed => (false, None),
            Typed::Taken => (true, None),
            Typed::Entered(line) => {
                (true, Some(Tile::parse(&line, size).map_or(Action::Tell(line), Action::Tile)))
            }
        }
    }

    pub fn update(&mut self, action: &Action) -> Option<Job> {
        self.entry.cancel();
        self.take(action)
    }

    fn take(&mut self, action: &Action) -> Option<Job> {
        if self.is_thinking {
            self.waiting.push_back(action.clone());
            return None;
        }
        self.refusal = None;
        self.viewport.update(action, self.rules().size());
        let line = match action {
            Action::Tile(tile) => {
                self.viewport.aim_at(*tile);
                return None;
            }
            Action::Answer(answer) => format!("{} {answer}", self.viewport.cursor),
            Action::Tell(line) => line.clone(),
            Action::ResizeVolley(by) => {
                format!(
                    "shots {}",
                    self.advisor.assistant.volley_size()?.saturating_add_signed(*by)
                )
            }
            _ => return None,
        };
        self.is_thinking = true;
        Some(Job::Tell(self.advisor.assistant.clone().into(), line))
    }

    /// Takes the result of a line. Returns the next job, if more was asked for meanwhile.
    pub fn hear(
        &mut self,
        told: Result<Box<Assistant>, AssistantError>,
    ) -> Result<Option<Job>, Failure> {
        self.is_thinking = false;
        let mut waiting = std::mem::take(&mut self.waiting);
        match told {
            Ok(assistant) => {
                self.advisor.assistant = *assistant;
                self.aim_at_advice();
                self.advisor.save()?;
            }
            // What followed was meant for another position.
            Err(refused) => {
                self.refusal = Some(words::sentence(refused));
                waiting.clear();
            }
        }
        Ok(waiting.iter().filter_map(|action| self.take(action)).last())
    }

    fn aim_at_advice(&mut self) {
        if let Some(tile) = self.advisor.assistant.best() {
            self.viewport.aim_at(tile);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (assistant, theme) = (&self.advisor.assistant, canvas.theme);
        let (hint, rules) = (assistant.hint(), assistant.hint().rules());
        let (stage, basis) = (Stage::plain(canvas.area(), rules), words::basis(hint.odds()));
        self.viewport.settle(rules.size(), stage.fit);
        let look = &|tile| match hint.board().face(tile) {
            face if assistant.volley().is_some_and(|volley| volley.contains(&tile)) => {
                (face, Accent::Marked)
            }
            Face::Unshot if basis.is_ok() => {
                (Face::Unshot, Accent::Odds(hint.odds().chance(tile), hint.heat(tile)))
            }
            face => (face, Accent::None),
        };
        let (fit, viewport) = (stage.fit, self.viewport);
        Grid { rules, fit, viewport, has_cursor: true, is_clickable: true, look }
            .draw(canvas, stage.board);
        stage::bind_navigation(canvas);
        stage.banner(canvas, "Assistant", None, rules);

        let mut area = stage.panel;
        let (advice, style) = match &self.refusal {
            _ if self.is_thinking => ("Counting layouts…".into(), theme.quiet()),
            Some(refusal) => (refusal.clone(), theme.error()),
            None => (assistant.advice(), theme.accent()),
        };
        canvas.heading(take_rows(&mut area, 1), "Advice");
        canvas.paragraph(take_rows(&mut area, 5), &advice, style);
        canvas.next_row(&mut area, Span::raw(assistant.last_told().unwrap_or_default()));
        if assistant.volley().is_some() {
            let resize = |key, label, by: i16| Button::new(key, label, Action::ResizeVolley(by));
            let buttons = [resize('-', "Fewer shots", -1), resize('+', "More", 1)];
            canvas.buttons(take_rows(&mut area, 1), &buttons, None);
        }
        canvas.heading(take_rows(&mut area, 1), "Ships");
        FleetList::new(rules, theme).draw_tight(canvas, area, hint.board());

        let tile = words::notation(rules).tile(viewport.cursor);
        let (message, style) = match basis {
            _ if self.entry.is_open() => {
                (self.entry.prompt("takes it", rules.size()), theme.accent())
            }
            _ if assistant.is_over() => (String::new(), theme.text()),
            Ok(_) => {
                (format!("What was the answer at {tile}? Or click or type a tile."), theme.text())
            }
            Err(why) => (why.into(), theme.text()),
        };
        stage.message(canvas, &message, style);
        let answer = |key, label, answer| Button::new(key, label, Action::Answer(answer));
        let buttons = [
            answer('m', "Miss", "miss"),
            answer('x', "Hit", "hit"),
            answer('s', "Sunk", "sunk"),
            Button::new('u', "Undo", Action::Tell("undo".into())),
            Button::rules(),
            Button::new('q', "Quit", Action::Quit),
        ];
        stage.footer(canvas, "", &buttons);
    }
}
