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
use battleship_app::{Assistant, AssistantError, Command, Event, Report, Shooter};
use battleship_core::{Rules, Tile};
use ratatui::crossterm::event::KeyCode;
use std::{collections::VecDeque, num::NonZeroU16};

pub struct Assisting {
    advisor: Advisor,
    viewport: Viewport,
    /// The viewport of the own fleet, while that has the place of the heat map.
    home: Option<Viewport>,
    /// Whether a change is being worked out.
    is_busy: bool,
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
                .filter(|_| advisor.assistant.shots().is_empty())
                .map(|_| Viewport::default()),
            advisor,
            viewport: Viewport::default(),
            is_busy: false,
            waiting: VecDeque::new(),
            refusal: None,
            entry: TileEntry::default(),
            window: None,
        };
        assisting.aim_at_advice();
        assisting
    }

    pub fn rules(&self) -> &Rules {
        self.advisor.assistant.rules()
    }

    pub fn labels(&self) -> Labels {
        Labels(self.rules().size(), self.advisor.letters)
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
        if self.is_busy {
            self.waiting.push_back(action.clone());
            return None;
        }
        let size = self.rules().size();
        self.viewport().update(action, size);
        let cursor = self.viewport().cursor;
        let commands = match action {
            Action::SwapBoards => {
                self.home = self.home.xor(Some(Viewport::default()));
                return None;
            }
            Action::History => {
                self.window = Some(windows::history(&self.advisor));
                return None;
            }
            &Action::Tile(tile) => vec![self.pick(tile)?],
            Action::Confirm => vec![self.pick(cursor)?],
            &Action::Answer(answer) if self.is_answered(cursor) => {
                vec![Command::Correct(Report::new(cursor, answer))]
            }
            &Action::Answer(answer) => vec![Command::Answer(Report::new(cursor, answer))],
            Action::Tell(line) => {
                let read = self.advisor.assistant.read(line, self.advisor.letters);
                read.map_err(|refused| self.refusal = Some(refused)).ok()?
            }
            Action::Apply(commands) => commands.clone(),
            Action::ResizeVolley(by) => {
                let shots = self.advisor.assistant.volley_size()?.saturating_add_signed(*by);
                vec![Command::VolleySize(NonZeroU16::new(shots)?)]
            }
            _ => return None,
        };
        (self.is_busy, self.refusal) = (true, None);
        Some(Job::Apply(self.advisor.assistant.clone().into(), commands))
    }

    /// Aims at `tile`. On the own fleet that is a shot of the opponent's, whose command it returns.
    fn pick(&mut self, tile: Tile) -> Option<Command> {
        self.viewport().aim_at(tile);
        let assistant = &self.advisor.assistant;
        match assistant.own_board().filter(|_| self.home.is_some()) {
            Some(own) if own.face(tile).is_shot() => {
                self.window = Some(windows::their_shot(&self.advisor, tile))
            }
            Some(_) => return Some(Command::Receive(tile)),
            None if self.is_answered(tile) => {
                self.window = Some(windows::correction(&self.advisor, tile))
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

    /// Takes the result of a change. Returns the next job, if more was asked for meanwhile.
    pub fn hear(
        &mut self,
        told: Result<Box<Assistant>, AssistantError>,
    ) -> Result<Option<Job>, Failure> {
        let mut waiting = std::mem::take(&mut self.waiting);
        self.is_busy = false;
        match told {
            Ok(assistant) => {
                self.advisor.assistant = *assistant;
                if *self.advisor.assistant.event() == Event::History {
                    self.window = Some(windows::history(&self.advisor));
                }
                if let Some(turn) = self.advisor.assistant.turn() {
                    self.home = (turn == Shooter::They).then(|| self.home.unwrap_or_default());
                }
                self.aim_at_advice();
                self.advisor.save()?;
            }
            // What followed was meant for another position.
            Err(refused) => {
                self.window = windows::question(&refused, self.advisor.letters);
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
