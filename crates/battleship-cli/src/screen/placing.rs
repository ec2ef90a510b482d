//! The screen on which one person places a fleet.

use super::{
    action::Action,
    canvas::{Button, Canvas, take_rows},
    grid::{Accent, Grid, Viewport},
    stage::{self, Stage},
};
use crate::world::Table;
use battleship_app::{self as app, BoardPicture, Face, Legend, Refused, ShipPicture, words::pad};
use battleship_core::{LayoutParser, Orientation, Placement, Player, ShipId, Tile};
use battleship_store::{FileError, LayoutFile};
use ratatui::{
    crossterm::event::KeyCode,
    text::{Line, Span},
};
use std::path::Path;

pub struct Placing {
    pub player: Player,
    is_handing_over: bool,
    /// The ship that follows the cursor.
    in_hand: Option<ShipId>,
    orientation: Orientation,
    viewport: Viewport,
    complaint: Option<String>,
}

impl Placing {
    pub fn new(table: &Table, player: Player) -> Self {
        let mut placing = Self {
            player,
            is_handing_over: table.open_seat().is_none(),
            in_hand: None,
            orientation: Orientation::Horizontal,
            viewport: Viewport::default(),
            complaint: None,
        };
        placing.take_next(table);
        placing
    }

    pub fn update(&mut self, action: &Action, table: &mut Table) {
        self.complaint = None;
        self.viewport.update(action, table.rules().size());
        match *action {
            Action::TakeOver => self.is_handing_over = false,
            Action::Confirm if self.in_hand.is_none() => self.ask(table, app::Action::Ready),
            Action::Confirm => self.use_tile(self.viewport.cursor, table),
            Action::Tile(tile) => self.use_tile(tile, table),
            Action::Rotate => self.orientation = self.orientation.turned(),
            Action::Select(ship) => self.pick_up(ship, table),
            Action::NextShip => {
                let ships = table.rules().fleet().ships();
                self.in_hand = Some(
                    ships[self.in_hand.map_or(0, |ship| (ship.index() + 1) % ships.len())].id(),
                );
            }
            Action::Fill => self.ask(table, app::Action::Fill),
            Action::Clear => self.ask(table, app::Action::Clear),
            Action::Done => self.ask(table, app::Action::Ready),
            _ => {}
        }
    }

    pub fn point_at(&mut self, tile: Tile) {
        if self.viewport.cursor != tile {
            (self.viewport.cursor, self.complaint) = (tile, None);
        }
    }

    pub fn load(&mut self, path: &Path, table: &mut Table) -> Result<(), FileError> {
        let layout = LayoutFile::new(path).read(&LayoutParser::for_rules(table.rules()))?;
        self.ask(table, app::Action::Load(layout.to_string()));
        Ok(())
    }

    /// Acts at the table, and then takes the next ship in hand or shows the refusal.
    fn ask(&mut self, table: &mut Table, action: app::Action) {
        match table.act(self.player, action) {
            Ok(_) => self.take_next(table),
            Err(refused) => self.complaint = Some(refused.to_string()),
        }
    }

    fn board(&self, table: &Table) -> BoardPicture {
        table.picture(self.player).target(self.player.other()).clone()
    }

    fn take_next(&mut self, table: &Table) {
        let board = self.board(table);
        self.in_hand = board.ships().iter().find(|it| it.place().is_none()).map(ShipPicture::id);
    }

    fn pick_up(&mut self, ship: ShipId, table: &mut Table) {
        if let Some(place) = self.board(table).ships()[ship.index()].place() {
            self.orientation = place.orientation();
        }
        self.ask(table, app::Action::Lift(ship));
        self.in_hand = Some(ship);
    }

    fn use_tile(&mut self, tile: Tile, table: &mut Table) {
        self.point_at(tile);
        match (self.in_hand, self.board(table).face(tile)) {
            (Some(ship), _) => self.ask(table, app::Action::Put(ship, tile, self.orientation)),
            (None, Face::Afloat(ship)) => self.pick_up(ship, table),
            (None, _) => {}
        }
    }

    /// The ship in hand, where it would go, and whether it may.
    fn preview<'a>(
        &self,
        board: &'a BoardPicture,
        table: &Table,
    ) -> Option<(&'a ShipPicture, Placement, Result<(), Refused>)> {
        let (ship, start) = (&board.ships()[self.in_hand?.index()], self.viewport.cursor);
        let place = Placement::new(start, self.orientation, ship.length());
        Some((ship, place, table.check_put(self.player, ship.id(), start, self.orientation)))
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, table: &Table) {
        let (rules, theme, board) = (table.rules(), canvas.theme, self.board(table));
        let (stage, name) = (
            Stage::new(canvas.area(), rules),
            table.picture(self.player).name(self.player).to_owned(),
        );
        let quit = Button::new('q', "Quit", Action::AskToQuit);
        stage.banner(canvas, &format!("▶ {name}, place your ships"), Some(self.player), rules);
        if self.is_handing_over {
            stage::hand_over(canvas, stage.board.union(stage.panel), &name, self.player);
            return stage.footer(canvas, "", &[Button::rules(), quit]);
        }
        self.viewport.settle(rules.size(), stage.fit);
        let preview = self.preview(&board, table);
        let look = &|tile| match &preview {
            Some((ship, place, verdict)) if place.contains(tile) => (
                Face::Afloat(ship.id()),
                if verdict.is_ok() { Accent::Preview } else { Accent::Forbidden },
            ),
            _ => (board.face(tile), Accent::None),
        };
        let (fit, viewport, has_cursor) = (stage.fit, self.viewport, preview.is_some());
        Grid { rules, fit, viewport, has_cursor, is_clickable: true, look }
            .draw(canvas, stage.board);
        stage::bind_navigation(canvas);
        canvas.on_key(KeyCode::Tab, Action::NextShip);
        self.draw_panel(canvas, &stage, &board, &Legend::new(rules.fleet()));

        let (message, style) = match (&self.complaint, preview) {
            (Some(complaint), _) => (complaint.clone(), theme.error()),
            (_, Some((_, _, Err(fault)))) => (fault.to_string(), theme.error()),
            (_, Some((ship, ..))) => (
                format!("Click a tile, or press Enter, to place the {}.", ship.name()),
                theme.text(),
            ),
            (_, None) => (
                "All placed. Click a ship to move it, or press Enter to go on.".into(),
                theme.text(),
            ),
        };
        stage.message(canvas, &message, style);
        let buttons = [
            Button::new('r', "Rotate", Action::Rotate),
            Button::new('a', "Random", Action::Fill),
            Button::new('f', "File", Action::Browse(None)),
            Button::new('c', "Clear", Action::Clear),
            Button::new('d', "Done", Action::Done),
            quit,
        ];
        stage.footer(canvas, "", &buttons);
    }

    fn draw_panel(
        &self,
        canvas: &mut Canvas<'_>,
        stage: &Stage,
        board: &BoardPicture,
        legend: &Legend,
    ) {
        let (theme, mut area) = (canvas.theme, stage.panel);
        canvas.heading(take_rows(&mut area, 1), "Ships");
        for ship in board.ships() {
            let (is_in_hand, is_placed) = (self.in_hand == Some(ship.id()), ship.place().is_some());
            let (mark, name) = (legend.mark(Face::Afloat(ship.id())), pad(ship.name(), 11));
            let (tiles, state) =
                (pad(&"■".repeat(ship.length().into()), 6), if is_placed { "placed" } else { "" });
            let text =
                format!("{} {mark} {name} {tiles} {state:7}", if is_in_hand { '▶' } else { ' ' });
            let style = if is_in_hand { theme.focused() } else { theme.text() };
            canvas.control(
                take_rows(&mut area, 1),
                Line::styled(text, style),
                Action::Select(ship.id()),
            );
        }
        take_rows(&mut area, 1);
        canvas.heading(take_rows(&mut area, 1), "Keys");
        let keys = [
            ("arrows/hjkl", "move"),
            ("Enter", "place"),
            ("r, right click", "rotate"),
            ("Tab", "next ship"),
        ];
        for (key, meaning) in keys {
            canvas.write(
                take_rows(&mut area, 1),
                Line::from_iter([Span::styled(pad(key, 16), theme.accent()), meaning.into()]),
            );
        }
        // The footer has no room for it, and `r` rotates here.
        let rules = Button { key: KeyCode::F(1), ..Button::rules() };
        canvas.buttons(take_rows(&mut area, 1), &[rules], None);
    }
}
