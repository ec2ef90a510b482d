//! The screen on which one person places a fleet.

use super::{
    action::Action,
    canvas::{Button, Canvas, take_rows},
    fleet_list,
    grid::{Accent, Grid, Viewport},
    stage::{self, Stage},
    tile_entry::{Labels, TileEntry, Typed},
};
use crate::table::Table;
use battleship_app::{
    self as app, BoardPicture, Face, Legend, Screen, ShipPicture, TableError,
    words::{self, pad},
};
use battleship_core::{Fleet, Orientation, Placement, Player, Shape, Ship, ShipId, Tile};
use battleship_store::{FileError, LayoutFile};
use ratatui::{
    crossterm::event::KeyCode,
    layout::Rect,
    text::{Line, Span},
};
use std::path::Path;

pub struct Placing {
    pub player: Player,
    screen: Screen,
    /// The ship that follows the cursor.
    in_hand: Option<ShipId>,
    /// Which of its tiles, counted row by row, lies under the cursor.
    grip: usize,
    /// Whether the cursor is where the mouse is, so that a placed ship under it is to be picked up.
    is_pointing: bool,
    has_just_picked_up: bool,
    /// How the ship in hand lies.
    shape: Shape,
    viewport: Viewport,
    complaint: Option<String>,
    /// Where the ship in hand lay, to go back to if it is dropped where it may not be.
    lifted_from: Option<Placement>,
    entry: TileEntry,
}

impl Placing {
    pub fn new(table: &Table, player: Player) -> Self {
        let mut placing = Self {
            player,
            screen: Screen::default(),
            in_hand: None,
            grip: 0,
            has_just_picked_up: false,
            is_pointing: false,
            shape: Shape::line(1, Orientation::Horizontal),
            viewport: Viewport::default(),
            complaint: None,
            lifted_from: None,
            entry: TileEntry::default(),
        };
        placing.take_next(table);
        placing
    }

    /// Offers `key` to the tile that is being typed, and tells whether that took it. The ship in
    /// hand goes there with its top or left end.
    pub fn type_tile(&mut self, key: KeyCode, is_command: bool, table: &mut Table) -> bool {
        let labels = Labels::of(table);
        match self.entry.press(key, is_command, labels) {
            Typed::Passed => return false,
            Typed::Taken => self.complaint = None,
            Typed::Entered(text) => match labels.tile(&text) {
                Ok(tile) => {
                    (self.grip, self.is_pointing) = (0, false);
                    self.viewport.aim_at(tile);
                    self.put_down(table);
                }
                Err(error) => self.complaint = Some(words::sentence(error)),
            },
        }
        true
    }

    pub fn is_handing_over(&self, table: &Table) -> bool {
        self.screen.awaited(table).is_some()
    }

    pub fn update(&mut self, action: &Action, table: &mut Table) {
        self.entry.cancel();
        self.complaint = None;
        self.has_just_picked_up &=
            matches!(action, Action::Rotate | Action::Mirror | Action::NextShape);
        self.is_pointing &= !matches!(action, Action::Move(_) | Action::Confirm);
        self.viewport.update(action, table.rules().size());
        match *action {
            Action::TakeOver => {
                self.screen = Screen::held_by(self.player, table).unwrap_or_default();
                self.take_next(table);
            }
            Action::Confirm if self.in_hand.is_none() => self.ask(table, app::Action::Ready),
            Action::Confirm => self.put_down(table),
            Action::Tile(tile) => self.click(tile, table),
            Action::Drop(tile) => {
                self.point_at(tile);
                self.put_down(table);
                let refused = self.in_hand.filter(|_| self.complaint.is_some());
                if let Some((ship, old)) = refused.zip(self.lifted_from) {
                    self.ask(table, app::Action::Put(ship, old));
                }
            }
            Action::Rotate => self.shape = self.shape.turned(),
            Action::Mirror => self.shape = self.shape.mirrored(),
            Action::NextShape => {
                let forms = self.held(table).map(Ship::forms).unwrap_or_default();
                let mut later =
                    forms.iter().skip_while(|it| !it.images().contains(&self.shape)).skip(1);
                self.shape = *later.next().or(forms.first()).unwrap_or(&self.shape);
            }
            Action::Select(ship) => self.pick_up(ship, table),
            Action::NextShip => {
                let ships = table.rules().fleet().ships();
                let next =
                    ships[self.in_hand.map_or(0, |ship| (ship.index() + 1) % ships.len())].id();
                self.hold(Some(next), table);
            }
            Action::Fill => self.ask(table, app::Action::Fill),
            Action::Clear => self.ask(table, app::Action::Clear),
            Action::Done => self.ask(table, app::Action::Ready),
            _ => {}
        }
    }

    /// Whether the last click picked a ship up.
    pub fn is_dragging(&self) -> bool {
        self.has_just_picked_up
    }

    pub fn point_at(&mut self, tile: Tile) {
        self.is_pointing = true;
        if self.viewport.cursor != tile {
            (self.viewport.cursor, self.complaint) = (tile, None);
        }
    }

    pub fn load(&mut self, path: &Path, table: &mut Table) -> Result<(), FileError> {
        let layout = LayoutFile::new(path).read(&table.parser())?;
        self.ask(table, app::Action::Load(layout));
        Ok(())
    }

    /// Acts at the table, and then takes the next ship in hand or shows the refusal.
    fn ask(&mut self, table: &mut Table, action: app::Action) {
        match table.act(self.player, action) {
            Ok(_) => self.take_next(table),
            Err(refused) => self.complaint = Some(words::sentence(refused)),
        }
    }

    fn board(&self, table: &Table) -> BoardPicture {
        table.picture(self.screen.viewer(table)).target(self.player.other()).clone()
    }

    fn take_next(&mut self, table: &Table) {
        let board = self.board(table);
        self.hold(
            board.ships().iter().find(|it| it.placement().is_none()).map(ShipPicture::id),
            table,
        );
    }

    fn held<'a>(&self, table: &'a Table) -> Option<&'a Ship> {
        table.rules().fleet().ship(self.in_hand?)
    }

    /// The new ship lies as the last one did, if it can.
    fn hold(&mut self, ship: Option<ShipId>, table: &Table) {
        (self.in_hand, self.grip) = (ship, 0);
        if let Some(ship) = self.held(table).filter(|ship| !ship.shapes().contains(&self.shape)) {
            let way = self.placement().orientation();
            self.shape = if ship.is_straight() { ship.shape_for(way) } else { ship.usual_shape() };
        }
    }

    fn pick_up(&mut self, ship: ShipId, table: &mut Table) {
        self.lifted_from = self.board(table).ships()[ship.index()].placement();
        self.ask(table, app::Action::Lift(ship));
        self.hold(Some(ship), table);
        self.shape = self.lifted_from.map_or(self.shape, Placement::shape);
        self.has_just_picked_up = true;
    }

    fn click(&mut self, tile: Tile, table: &mut Table) {
        self.point_at(tile);
        let Face::Afloat(ship) = self.board(table).face(tile) else { return self.put_down(table) };
        self.pick_up(ship, table);
        self.grip =
            self.lifted_from.and_then(|it| it.tiles().position(|it| it == tile)).unwrap_or(0);
    }

    /// Places the ship in hand. The keyboard's cursor then goes to where the next one fits.
    fn put_down(&mut self, table: &mut Table) {
        let Some(ship) = self.in_hand else { return };
        self.ask(table, app::Action::Put(ship, self.placement()));
        let Some(next) = self.in_hand.filter(|_| self.complaint.is_none() && !self.is_pointing)
        else {
            return;
        };
        let (cursor, size) = (self.viewport.cursor, table.rules().size());
        let distance = |tile: &Tile| {
            tile.row().abs_diff(cursor.row()) + tile.column().abs_diff(cursor.column())
        };
        let mut tiles: Vec<Tile> = size.tiles().collect();
        tiles.sort_by_key(|tile| (distance(tile), *tile < cursor));
        let fits =
            |tile: &Tile| table.check_put(self.player, next, self.placement_at(*tile)).is_ok();
        if let Some(tile) = tiles.into_iter().find(fits) {
            self.viewport.aim_at(tile);
        }
    }

    /// Where the ship in hand would go.
    fn placement(&self) -> Placement {
        self.placement_at(self.viewport.cursor)
    }

    fn placement_at(&self, cursor: Tile) -> Placement {
        let grip = self.shape.tiles().nth(self.grip).unwrap_or_default();
        let back = |along: fn(Tile) -> u8| along(cursor).saturating_sub(along(grip));
        Placement::of(Tile::new(back(Tile::row), back(Tile::column)), self.shape)
    }

    /// The ship in hand, where it would go, and whether it may. Over a placed ship there is none,
    /// because a click there picks that one up.
    fn preview<'a>(
        &self,
        board: &'a BoardPicture,
        table: &Table,
    ) -> Option<(&'a ShipPicture, Placement, Result<(), TableError>)> {
        if self.is_pointing && matches!(board.face(self.viewport.cursor), Face::Afloat(_)) {
            return None;
        }
        let (ship, place) = (&board.ships()[self.in_hand?.index()], self.placement());
        Some((ship, place, table.check_put(self.player, ship.id(), place)))
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, table: &Table) {
        let (rules, theme, board) = (table.rules(), canvas.theme, self.board(table));
        let (stage, name) = (
            Stage::plain(canvas.area(), rules),
            table.picture(self.screen.viewer(table)).name(self.player).to_owned(),
        );
        let quit = Button::new('q', "Quit", Action::AskToQuit);
        stage.banner(canvas, &format!("▶ {name}, place your ships"), Some(self.player), rules);
        if self.is_handing_over(table) {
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
        Grid {
            rules,
            notation: words::notation(rules, table.letters),
            fit,
            viewport,
            has_cursor,
            is_clickable: true,
            look,
        }
        .draw(canvas, stage.board);
        stage::bind_navigation(canvas);
        canvas.on_key(KeyCode::Tab, Action::NextShip);
        self.draw_panel(canvas, &stage, &board, rules.fleet());

        let (message, style) = match (&self.complaint, preview) {
            _ if self.entry.is_open() => {
                (self.entry.prompt("places", Labels::of(table)), theme.accent())
            }
            (Some(complaint), _) => (complaint.clone(), theme.error()),
            (_, Some((_, _, Err(fault)))) => (words::sentence(fault), theme.error()),
            (_, Some((ship, ..))) => (
                format!("Click a tile, or press Enter, to place the {}.", ship.name()),
                theme.text(),
            ),
            (_, None) if self.in_hand.is_some() => {
                ("Click or drag a ship to move it.".into(), theme.text())
            }
            (_, None) => {
                ("All placed. Drag a ship to move it, or press Enter.".into(), theme.text())
            }
        };
        stage.message(canvas, &message, style);
        let buttons = [
            Button::new('r', "Rotate", Action::Rotate),
            Button::new('a', "Random", Action::Fill),
            Button::new('f', "File", Action::Browse(None)),
            Button::new('x', "Clear", Action::Clear),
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
        fleet: &Fleet,
    ) {
        let (theme, mut area, legend) = (canvas.theme, stage.panel, Legend::new(fleet));
        // The footer has no room for it, and `r` rotates here.
        let rules = Button { key: KeyCode::F(1), ..Button::rules() };
        area.height = area.height.saturating_sub(1).min(board.ships().len() as u16 + 7);
        let mut buttons = vec![rules];
        buttons.extend((!fleet.is_straight()).then(|| Button::new('m', "Mirror", Action::Mirror)));
        buttons.extend(fleet.is_bent().then(|| Button::new('s', "Shape", Action::NextShape)));
        canvas.buttons(Rect { y: area.bottom(), height: 1, ..area }, &buttons, None);
        canvas.heading(take_rows(&mut area, 1), "Ships");
        // A long list scrolls with the ship in hand.
        let hidden =
            self.in_hand.map_or(0, |ship| (ship.index() + 1).saturating_sub(area.height.into()));
        for ship in &board.ships()[hidden..] {
            let (is_in_hand, is_placed) =
                (self.in_hand == Some(ship.id()), ship.placement().is_some());
            let (mark, name) = (
                legend.mark(Face::Afloat(ship.id())),
                pad(ship.name(), fleet_list::name_width(board)),
            );
            let (tiles, state) = (
                pad(&fleet_list::dots(ship).unwrap_or_else(|| "■".repeat(ship.length().into())), 6),
                if is_placed { "✓" } else { "" },
            );
            let text =
                format!("{} {mark} {name} {tiles} {state:1}", if is_in_hand { '▶' } else { ' ' });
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
            ("Enter or a tile", "place"),
            ("r, right click", "rotate"),
            ("Tab", "next ship"),
        ];
        for (key, meaning) in keys {
            canvas.write(
                take_rows(&mut area, 1),
                Line::from_iter([Span::styled(pad(key, 16), theme.accent()), meaning.into()]),
            );
        }
    }
}
