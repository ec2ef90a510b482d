//! The screen on which one person places a fleet.

use super::{
    action::Action,
    canvas::{Button, Canvas, take_rows},
    grid::{Accent, Grid, Viewport},
    stage::{self, Stage},
};
use crate::{
    face::{Face, Marks},
    lineup::Lineup,
    wording::{self, pad},
};
use battleship_core::{
    Draft, Layout, LayoutFault, LayoutParser, Orientation, Placement, Player, Ship, ShipId, Tile,
};
use battleship_store::{FileError, LayoutFile};
use ratatui::{
    crossterm::event::KeyCode,
    text::{Line, Span},
};
use std::path::Path;

pub struct Placing {
    pub lineup: Lineup,
    pub player: Player,
    is_handing_over: bool,
    draft: Draft,
    /// The ship that follows the cursor.
    in_hand: Option<ShipId>,
    orientation: Orientation,
    viewport: Viewport,
    complaint: Option<String>,
}

impl Placing {
    pub fn new(lineup: Lineup, player: Player) -> Self {
        let draft = Draft::new(&lineup.rules);
        let in_hand = draft.unplaced().next().map(Ship::id);
        Self {
            is_handing_over: lineup.has_secrets(),
            lineup,
            player,
            draft,
            in_hand,
            orientation: Orientation::Horizontal,
            viewport: Viewport::default(),
            complaint: None,
        }
    }

    /// Returns the layout when the player is done.
    pub fn update(&mut self, action: &Action) -> Option<Layout> {
        self.complaint = None;
        self.viewport.update(action, self.lineup.rules.size());
        match *action {
            Action::TakeOver => self.is_handing_over = false,
            Action::Confirm if self.in_hand.is_none() => return self.draft.finish().ok(),
            Action::Confirm => self.use_tile(self.viewport.cursor),
            Action::Tile(tile) => self.use_tile(tile),
            Action::Rotate => self.orientation = self.orientation.turned(),
            Action::Select(ship) => self.pick_up(ship),
            Action::NextShip => {
                let ships = self.lineup.rules.fleet().ships();
                self.in_hand = Some(
                    ships[self.in_hand.map_or(0, |ship| (ship.index() + 1) % ships.len())].id(),
                );
            }
            Action::Fill => match self.lineup.fill(&mut self.draft) {
                Ok(()) => self.in_hand = None,
                Err(error) => {
                    self.complaint = Some(format!(
                        "{} Move a ship, or clear the board.",
                        wording::sentence(error)
                    ))
                }
            },
            Action::Clear => self.replace(Draft::new(&self.lineup.rules)),
            Action::Done => match self.draft.finish() {
                Ok(layout) => return Some(layout),
                Err(faults) => self.complaint = faults.faults().first().map(wording::sentence),
            },
            _ => {}
        }
        None
    }

    pub fn point_at(&mut self, tile: Tile) {
        if self.viewport.cursor != tile {
            (self.viewport.cursor, self.complaint) = (tile, None);
        }
    }

    pub fn load(&mut self, path: &Path) -> Result<(), FileError> {
        let layout = LayoutFile::new(path).read(&LayoutParser::for_rules(&self.lineup.rules))?;
        self.replace(Draft::from_layout(&self.lineup.rules, &layout));
        Ok(())
    }

    fn replace(&mut self, draft: Draft) {
        self.in_hand = draft.unplaced().next().map(Ship::id);
        self.draft = draft;
    }

    fn pick_up(&mut self, ship: ShipId) {
        self.in_hand = Some(ship);
        if let Some(place) = self.draft.remove(ship) {
            self.orientation = place.orientation();
        }
    }

    fn use_tile(&mut self, tile: Tile) {
        self.point_at(tile);
        match (self.in_hand, self.draft.ship_at(tile)) {
            (Some(ship), _) => match self.draft.place(ship, tile, self.orientation) {
                Ok(()) => self.in_hand = self.draft.unplaced().next().map(Ship::id),
                Err(fault) => self.complaint = Some(wording::misplacement(&fault)),
            },
            (None, Some(ship)) => self.pick_up(ship),
            (None, None) => {}
        }
    }

    /// The ship in hand, where it would go, and whether it may.
    fn preview(&self) -> Option<(&Ship, Placement, Result<(), LayoutFault>)> {
        let (ship, start) = (self.lineup.rules.fleet().ship(self.in_hand?)?, self.viewport.cursor);
        let place = Placement::new(start, self.orientation, ship.length());
        Some((ship, place, self.draft.check(ship.id(), start, self.orientation)))
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (rules, theme) = (&self.lineup.rules, canvas.theme);
        let (stage, name) =
            (Stage::new(canvas.area(), rules), self.lineup.seats[self.player].name().to_string());
        let quit = Button::new('q', "Quit", Action::AskToQuit);
        stage.banner(canvas, &format!("▶ {name}, place your ships"), Some(self.player), rules);
        if self.is_handing_over {
            stage::hand_over(canvas, stage.board.union(stage.panel), &name, self.player);
            return stage.footer(canvas, "", &[Button::rules(), quit]);
        }
        self.viewport.settle(rules.size(), stage.fit);
        let preview = self.preview();
        let look = &|tile| match &preview {
            Some((ship, place, verdict)) if place.contains(tile) => (
                Face::Afloat(ship.id()),
                if verdict.is_ok() { Accent::Preview } else { Accent::Forbidden },
            ),
            _ => (self.draft.ship_at(tile).map_or(Face::Unshot, Face::Afloat), Accent::None),
        };
        let (fit, viewport, has_cursor) = (stage.fit, self.viewport, preview.is_some());
        Grid { rules, fit, viewport, has_cursor, is_clickable: true, look }
            .draw(canvas, stage.board);
        stage::bind_navigation(canvas);
        canvas.on_key(KeyCode::Tab, Action::NextShip);
        self.draw_panel(canvas, &stage);

        let (message, style) = match (&self.complaint, preview) {
            (Some(complaint), _) => (complaint.clone(), theme.error()),
            (_, Some((_, _, Err(fault)))) => (wording::misplacement(&fault), theme.error()),
            (_, Some((ship, ..))) => {
                (format!("Click a tile, or press Enter, to place the {ship}."), theme.text())
            }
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

    fn draw_panel(&self, canvas: &mut Canvas<'_>, stage: &Stage) {
        let (fleet, theme, mut area) = (self.lineup.rules.fleet(), canvas.theme, stage.panel);
        let marks = Marks::new(fleet);
        canvas.heading(take_rows(&mut area, 1), "Ships");
        for ship in fleet.ships() {
            let (is_in_hand, is_placed) =
                (self.in_hand == Some(ship.id()), self.draft.placement(ship.id()).is_some());
            let (mark, name) = (marks.of(Face::Afloat(ship.id())), pad(ship.name(), 11));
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
