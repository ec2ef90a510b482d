//! The screen of a game in progress, or just ended.

mod marks;
mod view;

use super::{
    action::Action,
    grid::Viewport,
    tile_entry::{Labels, TileEntry, Typed},
};
use crate::table::Table;
use battleship_app::{self as app, HintJob, Phase, Reply, Screen, Viewer, words};
use battleship_core::{PerPlayer, Player, Tile};
use marks::Marks;
use ratatui::crossterm::event::KeyCode;

enum Hint {
    Hidden,
    Counting,
    Shown(Box<app::Hint>),
}

pub struct Playing {
    /// Whose target is the main board.
    side: Player,
    screen: Screen,
    viewports: PerPlayer<Viewport>,
    /// The viewport of the own fleet, while that has the place of the target.
    home: Option<Viewport>,
    hint: Hint,
    entry: TileEntry,
    marks: Marks,
    refusal: Option<String>,
}

impl Playing {
    pub fn new(table: &Table) -> Self {
        let last = table.picture(Viewer::Spectator).shots().last().map(|shot| shot.player());
        Self {
            side: table.shown_player().or(last).unwrap_or(Player::First),
            screen: Screen::default(),
            viewports: PerPlayer::default(),
            home: None,
            hint: Hint::Hidden,
            entry: TileEntry::default(),
            marks: Marks::default(),
            refusal: None,
        }
    }

    /// Offers `key` to the tile that is being typed, and tells whether that took it.
    pub fn type_tile(&mut self, key: KeyCode, is_command: bool, table: &mut Table) -> bool {
        if self.screen.awaited(table).is_some() || table.phase() != Phase::Playing {
            return false;
        }
        match self.entry.press(key, is_command, Labels::of(table)) {
            Typed::Passed => return false,
            Typed::Taken => (self.home, self.refusal) = (None, None),
            Typed::Entered(text) => match Labels::of(table).tile(&text) {
                Ok(tile) => self.fire(self.at_keyboard(table), tile, table),
                Err(error) => self.refusal = Some(words::sentence(error)),
            },
        }
        true
    }

    /// Returns the work for a hint, when one is asked for.
    pub fn update(&mut self, action: &Action, table: &mut Table) -> Option<HintJob> {
        self.refusal = None;
        self.entry.cancel();
        self.viewport().update(action, table.rules().size());
        let cursor = self.viewport().cursor;
        match (action, table.person_due()) {
            (Action::SwapBoards, _) => self.home = self.home.xor(Some(Viewport::default())),
            (Action::Confirm | Action::Tile(_) | Action::Hint, _) if self.home.is_some() => {
                self.home = None
            }
            (Action::TakeOver, Some(player)) => {
                (self.side, self.screen) =
                    (player, Screen::held_by(player, table).unwrap_or_default());
            }
            (Action::Confirm, Some(player)) => self.fire(player, cursor, table),
            (&Action::Tile(tile), Some(player)) => self.fire(player, tile, table),
            (Action::FireVolley, Some(player)) => {
                self.act(player, app::Action::Fire(self.marks.tiles().into()), table)
            }
            (Action::Hint, Some(player)) if matches!(self.hint, Hint::Hidden) => {
                if let Ok(Reply::Hint(job)) = table.act(player, app::Action::Hint) {
                    self.hint = Hint::Counting;
                    return Some(job);
                }
            }
            (Action::Hint, _) => self.hint = Hint::Hidden,
            (Action::Resign, _) => self.act(self.at_keyboard(table), app::Action::Resign, table),
            _ => {}
        }
        None
    }

    /// The person who is taken to be giving the input.
    pub fn at_keyboard(&self, table: &Table) -> Player {
        table.person_due().unwrap_or(self.side)
    }

    pub fn point_at(&mut self, tile: Tile) {
        self.viewport().cursor = tile;
    }

    fn viewport(&mut self) -> &mut Viewport {
        self.home.as_mut().unwrap_or(&mut self.viewports[self.side])
    }

    /// Shows `hint`, unless it is for an earlier position.
    pub fn show_hint(&mut self, hint: Box<app::Hint>, table: &Table) {
        let picture = table.picture(Viewer::Spectator);
        let is_current = picture.turn().is_some_and(|it| picture.target(it) == hint.board());
        if is_current && matches!(self.hint, Hint::Counting) {
            self.hint = Hint::Shown(hint);
        }
    }

    fn fire(&mut self, player: Player, tile: Tile, table: &mut Table) {
        self.viewport().aim_at(tile);
        match self.marks.take(player, tile, table) {
            Ok(Some(tiles)) => self.act(player, app::Action::Fire(tiles), table),
            Ok(None) => {}
            Err(why) => self.refusal = Some(why),
        }
    }

    fn act(&mut self, player: Player, action: app::Action, table: &mut Table) {
        match table.act(player, action) {
            Ok(_) => self.follow_move(table),
            Err(refused) => self.refusal = Some(table.sentence(&refused)),
        }
    }

    /// Catches up with a move of either side.
    pub fn follow_move(&mut self, table: &Table) {
        (self.hint, self.refusal, self.marks) = (Hint::Hidden, None, Marks::default());
        let picture = table.picture(Viewer::Spectator);
        let is_on_target = |shooter| picture.home(self.side).is_none() || shooter == self.side;
        if let Some(shot) = picture.shots().last().filter(|shot| is_on_target(shot.player())) {
            self.viewports[self.side].show(shot.tile());
        }
    }
}
