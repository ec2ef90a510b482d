//! The assistant's screen: its state, and how input changes it.

mod view;
mod windows;

use super::{
    action::Action,
    grid::Viewport,
    message::Job,
    tile_entry::{Labels, TileEntry, Typed},
    window::Window,
};
use crate::{advisor::Advisor, failure::Failure};
use battleship_app::{Assistant, AssistantError, Shooter};
use battleship_core::{Rules, Tile};
use ratatui::crossterm::event::KeyCode;
use std::collections::VecDeque;

pub struct Assisting {
    advisor: Advisor,
    viewport: Viewport,
    /// The viewport of the own fleet, while that has the place of the heat map.
    home: Option<Viewport>,
    /// The line that is being worked out.
    told: Option<String>,
    /// What was asked for meanwhile.
    waiting: VecDeque<Action>,
    refusal: Option<AssistantError>,
    entry: TileEntry,
    window: Option<Window>,
}

impl Assisting {
    pub fn new(advisor: Advisor) -> Self {
        let mut assisting = Self {
            // A fleet that was just hidden has to be copied to the paper first.
            home: advisor
                .assistant
                .own_fleet()
                .filter(|_| advisor.assistant.last_told().is_none())
                .map(|_| Viewport::default()),
            advisor,
            viewport: Viewport::default(),
            told: None,
            waiting: VecDeque::new(),
            refusal: None,
            entry: TileEntry::default(),
            window: None,
        };
        assisting.aim_at_advice();
        assisting
    }

    pub fn rules(&self) -> &Rules {
        self.advisor.assistant.hint().rules()
    }

    pub fn labels(&self) -> Labels {
        Labels(self.rules().size(), self.advisor.assistant.letters())
    }

    /// The window that the last action or answer asks for.
    pub fn take_window(&mut self) -> Option<Window> {
        self.window.take()
    }

    /// Offers `key` to the line that is being typed. Returns whether that took it, and what a
    /// finished line asks for: a tile alone is as a click.
    pub fn type_line(&mut self, key: KeyCode, is_command: bool) -> (bool, Option<Action>) {
        match self.entry.press(key, is_command, self.labels()) {
            Typed::Passed => (false, None),
            Typed::Taken => (true, None),
            Typed::Entered(line) => {
                (true, Some(self.labels().tile(&line).map_or(Action::Tell(line), Action::Tile)))
            }
        }
    }

    pub fn update(&mut self, action: &Action) -> Option<Job> {
        self.entry.cancel();
        self.take(action)
    }

    fn take(&mut self, action: &Action) -> Option<Job> {
        if self.told.is_some() {
            self.waiting.push_back(action.clone());
            return None;
        }
        let size = self.rules().size();
        self.viewport().update(action, size);
        let cursor = self.viewport().cursor;
        let line = match action {
            Action::SwapBoards => {
                self.home = self.home.xor(Some(Viewport::default()));
                return None;
            }
            Action::History => {
                self.window = Some(windows::history(&self.advisor.assistant));
                return None;
            }
            &Action::Tile(tile) => self.pick(tile)?,
            Action::Confirm => self.pick(cursor)?,
            Action::Answer(answer) if self.is_answered(cursor) => {
                format!("correct {cursor} {answer}")
            }
            Action::Answer(answer) => format!("{cursor} {answer}"),
            Action::Tell(line) => line.clone(),
            Action::Remedy(remedy) => {
                let (first, rest) = remedy.lines().split_first()?;
                self.waiting.extend(rest.iter().cloned().map(Action::Tell));
                first.clone()
            }
            Action::ResizeVolley(by) => {
                format!(
                    "shots {}",
                    self.advisor.assistant.volley_size()?.saturating_add_signed(*by)
                )
            }
            _ => return None,
        };
        (self.told, self.refusal) = (Some(line.clone()), None);
        Some(Job::Tell(self.advisor.assistant.clone().into(), line))
    }

    /// Aims at `tile`. On the own fleet that is a shot of the opponent's, whose line it returns.
    fn pick(&mut self, tile: Tile) -> Option<String> {
        self.viewport().aim_at(tile);
        let assistant = &self.advisor.assistant;
        match assistant.own_board().filter(|_| self.home.is_some()) {
            Some(own) if own.face(tile).is_shot() => {
                self.window = Some(windows::their_shot(assistant, tile))
            }
            Some(_) => return Some(format!("they {tile}")),
            None if self.is_answered(tile) => {
                self.window = Some(windows::correction(assistant, tile))
            }
            None => {}
        }
        None
    }

    fn is_answered(&self, tile: Tile) -> bool {
        self.advisor.assistant.hint().board().face(tile).is_shot()
    }

    fn viewport(&mut self) -> &mut Viewport {
        self.home.as_mut().unwrap_or(&mut self.viewport)
    }

    /// Takes the result of a line. Returns the next job, if more was asked for meanwhile.
    pub fn hear(
        &mut self,
        told: Result<Box<Assistant>, AssistantError>,
    ) -> Result<Option<Job>, Failure> {
        let (line, mut waiting) = (self.told.take(), std::mem::take(&mut self.waiting));
        match told {
            Ok(assistant) => {
                self.advisor.assistant = *assistant;
                if self.advisor.assistant.last_told().is_some_and(|told| told.contains('\n')) {
                    self.window = Some(windows::history(&self.advisor.assistant));
                }
                if let Some(turn) = self.advisor.assistant.turn() {
                    self.home = (turn == Shooter::They).then(|| self.home.unwrap_or_default());
                }
                self.aim_at_advice();
                self.advisor.save()?;
            }
            // What followed was meant for another position.
            Err(refused) => {
                self.window =
                    windows::question(&self.advisor.assistant, &refused, &line.unwrap_or_default());
                self.refusal = Some(refused);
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
}
