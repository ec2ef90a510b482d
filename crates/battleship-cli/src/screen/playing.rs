//! The screen of a game in progress, or just ended.

use super::{
    action::Action,
    canvas::{Button, Canvas},
    grid::{Accent, Grid, Viewport},
    scoreboard::Scoreboard,
    stage::{self, Stage},
    tile_entry::{TileEntry, Typed},
};
use crate::world::Table;
use battleship_app::{self as app, Face, HintJob, Phase, Picture, Reply, Viewer, words};
use battleship_core::{PerPlayer, Player, Tile, printable};
use ratatui::crossterm::event::KeyCode;

enum Hint {
    Hidden,
    Counting,
    Shown(Box<app::Hint>),
}

pub struct Playing {
    /// Whose side is on screen. With secrets, their ships show only during their own turn.
    side: Player,
    is_handing_over: bool,
    viewports: PerPlayer<Viewport>,
    /// The viewport of the own fleet, while that has the place of the target.
    home: Option<Viewport>,
    hint: Hint,
    entry: TileEntry,
    refusal: Option<String>,
}

impl Playing {
    pub fn new(table: &Table) -> Self {
        let last = table.picture(Viewer::Spectator).shots().last().map(|shot| shot.player());
        Self {
            side: table.open_seat().or(last).unwrap_or(Player::First),
            is_handing_over: table.open_seat().is_none() && table.person_due().is_some(),
            viewports: PerPlayer::default(),
            home: None,
            hint: Hint::Hidden,
            entry: TileEntry::default(),
            refusal: None,
        }
    }

    /// Offers `key` to the tile that is being typed, and tells whether that took it.
    pub fn type_tile(&mut self, key: KeyCode, is_command: bool, table: &mut Table) -> bool {
        if self.is_handing_over || table.phase() != Phase::Playing {
            return false;
        }
        match self.entry.press(key, is_command, table.rules().size()) {
            Typed::Passed => return false,
            Typed::Taken => (self.home, self.refusal) = (None, None),
            Typed::Entered(Ok(tile)) => self.fire(self.at_keyboard(table), tile, table),
            Typed::Entered(Err(error)) => self.refusal = Some(words::sentence(error)),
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
            (Action::TakeOver, Some(player)) => (self.side, self.is_handing_over) = (player, false),
            (Action::Confirm, Some(player)) => self.fire(player, cursor, table),
            (&Action::Tile(tile), Some(player)) => self.fire(player, tile, table),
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
        self.point_at(tile);
        self.viewport().show(tile);
        if table.picture(player).target(player).face(tile) == Face::Water {
            let tile = words::notation(table.rules()).tile(tile);
            self.refusal = Some(format!("{tile} must be water, so no shot was spent."));
            return;
        }
        self.act(player, app::Action::Fire(vec![tile]), table);
    }

    fn act(&mut self, player: Player, action: app::Action, table: &mut Table) {
        match table.act(player, action) {
            Ok(_) => self.follow_move(table),
            Err(refused) => self.refusal = Some(refused.to_string()),
        }
    }

    /// Catches up with a move of either side.
    pub fn follow_move(&mut self, table: &Table) {
        (self.hint, self.refusal) = (Hint::Hidden, None);
        let picture = table.picture(Viewer::Spectator);
        let is_on_target = |shooter| picture.home(self.side).is_none() || shooter == self.side;
        if let Some(shot) = picture.shots().last().filter(|shot| is_on_target(shot.player())) {
            self.viewports[self.side].show(shot.tile());
        }
        self.is_handing_over =
            table.open_seat().is_none() && table.person_due().is_some_and(|next| next != self.side);
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>, table: &Table) {
        let (rules, stage) = (table.rules(), Stage::scored(canvas.area(), table.rules()));
        self.viewport().settle(rules.size(), stage.fit);
        let (viewport, is_clickable) = (*self.viewport(), !self.is_handing_over);
        let picture =
            table.picture(if self.is_handing_over { Viewer::Spectator } else { self.side.into() });
        let scoreboard = Scoreboard::new(&picture, self.side);
        let look = &|tile| match (scoreboard.target_look(tile), &self.hint) {
            _ if self.home.is_some() => scoreboard.home_look(tile),
            ((Face::Unshot, _), Hint::Shown(hint)) => {
                (Face::Unshot, Accent::Odds(hint.odds().chance(tile), hint.heat(tile)))
            }
            (look, _) => look,
        };
        let has_cursor = is_clickable && (picture.turn().is_some() || self.home.is_some());
        Grid { rules, fit: stage.fit, viewport, has_cursor, is_clickable, look }
            .draw(canvas, stage.board);

        match picture.turn().filter(|_| self.is_handing_over) {
            Some(player) => {
                stage::hand_over(canvas, stage.panel, picture.name(player), player);
                scoreboard.draw_turns(canvas, stage.turns);
            }
            None => {
                stage::bind_navigation(canvas);
                scoreboard.draw(canvas, &stage);
            }
        }
        self.draw_words(canvas, &stage, &picture, table);
    }

    fn draw_words(&self, canvas: &mut Canvas<'_>, stage: &Stage, picture: &Picture, table: &Table) {
        let theme = canvas.theme;
        let title = words::turn(picture).map(|turn| format!("▶ {turn}")).or(words::result(picture));
        let player = picture.turn().or(picture.winner());
        stage.banner(canvas, &title.unwrap_or_default(), player, picture.rules());

        let (message, style) = match (&self.refusal, &self.hint, picture.shots().last()) {
            _ if self.entry.is_open() => {
                let typed = printable(&self.entry.reading(picture.rules().size())).to_uppercase();
                (format!("Fire at {typed}▏  Enter fires, Esc cancels."), theme.accent())
            }
            (.., last) if self.is_handing_over => {
                let whose = format!("The board shows {}'s fleet.", picture.name(self.side.other()));
                let last = last
                    .filter(|_| stage.turns.is_empty())
                    .map(|&it| words::shot(picture, it) + " ");
                (last.unwrap_or_default() + &whose, theme.text())
            }
            _ if self.home.is_some() => {
                (format!("This is {}'s own fleet.", picture.name(self.side)), theme.text())
            }
            (Some(refusal), ..) => (refusal.clone(), theme.error()),
            (_, Hint::Counting, _) => ("Counting layouts…".into(), theme.quiet()),
            (_, Hint::Shown(hint), _) => (
                format!("Chance of a ship in percent, over {}.", words::layout_count(hint.odds())),
                theme.text(),
            ),
            (_, _, Some(&shot)) if stage.turns.is_empty() => {
                (words::shot(picture, shot), theme.player(shot.player()))
            }
            _ if table.person_due().is_none() => (String::new(), theme.text()),
            _ => {
                let example = words::notation(picture.rules()).tile(Tile::new(1, 2));
                (format!("Click a grey tile, or type one like {example} and Enter."), theme.quiet())
            }
        };
        stage.message(canvas, &message, style);

        let has_points = picture.points().is_some();
        let swap = picture.home(self.side).map(|_| {
            Button::new('f', if self.home.is_some() { "Back" } else { "Fleet" }, Action::SwapBoards)
        });
        let (rules, scores) = (Some(Button::rules()), Some(Button::scores()));
        let quit = Some(Button::new('q', "Quit", Action::AskToQuit));
        let (keys, buttons) = if picture.phase() == Phase::Over {
            let results = Some(Button::new('s', "Results", Action::Results));
            let quit = Button::new('q', "Quit", Action::Quit);
            ("", [Some(rematch()), Some(new_game()), results, swap.or(rules), Some(quit)])
        } else if self.is_handing_over {
            ("", [rules, scores, None, None, quit])
        } else if table.person_due().is_none() {
            canvas.on_key(KeyCode::Enter, Action::SkipWait);
            ("", [rules, scores, Some(Button::new(' ', "Skip", Action::SkipWait)), swap, quit])
        } else {
            let costs_nothing = !has_points || picture.is_hinted();
            let hint = Button::new(
                '?',
                "Hint",
                if costs_nothing { Action::Hint } else { Action::AskForHint },
            );
            ("arrows aim, Enter fires", [rules, scores, Some(hint), swap, quit])
        };
        stage.footer(canvas, keys, &Vec::from_iter(buttons.into_iter().flatten()));
    }
}

pub fn rematch() -> Button {
    Button::new('m', "Rematch", Action::Rematch)
}

pub fn new_game() -> Button {
    Button::new('n', "New game", Action::NewGame)
}
