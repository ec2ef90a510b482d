//! The screen of a game in progress, or just ended.

use super::{
    action::Action,
    canvas::{Button, Canvas},
    grid::{Accent, Grid, Viewport},
    scoreboard::Scoreboard,
    stage::{self, Stage},
};
use crate::{face::Face, ports::Ports, session::Session, wording};
use battleship_bots::Odds;
use battleship_core::{Ending, GameId, PerPlayer, Player, Tile, View};

/// One position of one game. Work that was started for another is dropped when it comes back.
pub type Moment = (GameId, usize);

enum Hint {
    Hidden,
    Counting,
    Shown(Odds),
}

pub struct Playing {
    pub session: Session,
    /// Whose side is on screen. With secrets, their ships show only during their own turn.
    viewer: Player,
    is_handing_over: bool,
    viewports: PerPlayer<Viewport>,
    /// The viewport of the own fleet, while that has the place of the target.
    home: Option<Viewport>,
    hint: Hint,
    refusal: Option<String>,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        let is_handing_over = session.has_secrets() && session.person_to_move().is_some();
        let last = session.game().history().last().copied();
        let viewer =
            last.filter(|_| session.has_secrets()).map_or(session.viewer(), |shot| shot.player());
        Self {
            session,
            viewer,
            is_handing_over,
            viewports: PerPlayer::default(),
            home: None,
            hint: Hint::Hidden,
            refusal: None,
        }
    }

    pub fn moment(&self) -> Moment {
        (self.session.played().id(), self.session.game().history().len())
    }

    /// Returns the view to count the odds of, when a hint is asked for.
    pub fn update(&mut self, action: &Action, ports: &mut Ports) -> Option<View<'static>> {
        self.refusal = None;
        let size = self.session.game().rules().size();
        self.viewport().update(action, size);
        let cursor = self.viewport().cursor;
        match (action, self.session.person_to_move()) {
            (Action::SwapBoards, _) => self.home = self.home.xor(Some(Viewport::default())),
            (Action::Confirm | Action::Tile(_) | Action::Hint, _) if self.home.is_some() => {
                self.home = None
            }
            (Action::TakeOver, Some(player)) => {
                (self.viewer, self.is_handing_over) = (player, false)
            }
            (Action::Confirm, Some(_)) => self.fire(cursor, ports),
            (&Action::Tile(tile), Some(_)) => {
                self.point_at(tile);
                self.fire(tile, ports);
            }
            (Action::Hint, Some(_)) if matches!(self.hint, Hint::Hidden) => {
                self.hint = Hint::Counting;
                return self.session.ask_hint();
            }
            (Action::Hint, _) => self.hint = Hint::Hidden,
            _ => {}
        }
        None
    }

    pub fn point_at(&mut self, tile: Tile) {
        self.viewport().cursor = tile;
    }

    fn viewport(&mut self) -> &mut Viewport {
        self.home.as_mut().unwrap_or(&mut self.viewports[self.viewer])
    }

    pub fn show_odds(&mut self, odds: Odds) {
        if matches!(self.hint, Hint::Counting) {
            self.hint = Hint::Shown(odds);
        }
    }

    pub fn fire(&mut self, tile: Tile, ports: &mut Ports) {
        if let Err(refusal) = self.session.fire(tile, ports) {
            self.refusal = Some(wording::refusal(self.session.game().rules(), refusal));
            return;
        }
        (self.hint, self.refusal) = (Hint::Hidden, None);
        if let Some(shot) = self
            .session
            .game()
            .view(self.viewer)
            .target()
            .shots()
            .next_back()
            .filter(|it| it.tile() == tile)
        {
            self.viewports[self.viewer].show(shot.tile());
        }
        let next = self.session.person_to_move();
        self.is_handing_over =
            self.session.has_secrets() && next.is_some_and(|next| next != self.viewer);
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let rules = self.session.game().rules();
        let (size, stage) = (rules.size(), Stage::new(canvas.area(), rules));
        self.viewport().settle(size, stage.fit);
        let (viewport, is_clickable) = (*self.viewport(), !self.is_handing_over);

        let (played, game) = (self.session.played(), self.session.game());
        let scoreboard = Scoreboard::new(played, game, self.viewer, !self.is_handing_over);

        let odds = match &self.hint {
            Hint::Shown(odds) => {
                Some((odds, game.legal_shots().map(|it| odds.chance(it)).fold(0.0, f64::max)))
            }
            _ => None,
        };
        let look = &|tile| match (scoreboard.target_look(tile), odds) {
            _ if self.home.is_some() => scoreboard.home_look(tile),
            ((Face::Unshot, _), Some((odds, best))) => {
                (Face::Unshot, Accent::Odds(odds.chance(tile), odds.chance(tile) / best))
            }
            (look, _) => look,
        };

        let has_cursor = is_clickable && (game.turn().is_some() || self.home.is_some());
        Grid { rules: game.rules(), fit: stage.fit, viewport, has_cursor, is_clickable, look }
            .draw(canvas, stage.board);

        match game.turn().filter(|_| self.is_handing_over) {
            Some(turn) => stage::hand_over(
                canvas,
                stage.panel,
                &played.seat(turn.player()).name().to_string(),
                turn.player(),
            ),
            None => {
                stage::bind_navigation(canvas);
                scoreboard.draw(canvas, stage.panel);
            }
        }
        self.draw_words(canvas, &stage);
    }

    fn draw_words(&self, canvas: &mut Canvas<'_>, stage: &Stage) {
        let (played, game, theme) = (self.session.played(), self.session.game(), canvas.theme);
        let (title, player) = match game.turn() {
            Some(turn) => (format!("▶ {}", wording::turn(played, turn)), Some(turn.player())),
            None => (
                wording::result(played).unwrap_or_default(),
                game.ending().and_then(Ending::winner),
            ),
        };
        stage.banner(canvas, &title, player, game.rules());

        let (message, style) = match (&self.refusal, &self.hint, game.history().last()) {
            _ if self.home.is_some() => {
                (format!("This is {}'s own fleet.", played.seat(self.viewer).name()), theme.text())
            }
            (Some(refusal), ..) => (refusal.clone(), theme.error()),
            (_, Hint::Counting, _) => ("Counting layouts…".into(), theme.quiet()),
            (_, Hint::Shown(odds), _) => (
                format!("Chance of a ship in percent, over {}.", wording::layout_count(odds)),
                theme.text(),
            ),
            (_, _, Some(&shot)) => (wording::shot(played, shot), theme.player(shot.player())),
            _ if self.is_handing_over => (String::new(), theme.text()),
            _ => ("Click a grey tile to fire at it.".into(), theme.quiet()),
        };
        stage.message(canvas, &message, style);

        let has_points = game.rules().scoring().is_some();
        let swap = game.view(self.viewer).home().map(|_| {
            Button::new('f', if self.home.is_some() { "Back" } else { "Fleet" }, Action::SwapBoards)
        });
        let (rules, scores) = (Some(Button::rules()), Some(Button::scores()));
        let quit = Some(Button::new('q', "Quit", Action::AskToQuit));
        let (keys, buttons) = if game.ending().is_some() {
            let results = has_points.then(|| Button::new('s', "Results", Action::Results));
            let quit = Button::new('q', "Quit", Action::Quit);
            ("", [Some(rematch()), Some(new_game()), results.or(swap), rules, Some(quit)])
        } else if self.is_handing_over {
            ("", [rules, scores, None, None, quit])
        } else {
            let costs_nothing = !has_points || played.is_hinted();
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
