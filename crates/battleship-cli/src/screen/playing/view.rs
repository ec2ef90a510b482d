//! Draws the screen of a game.

use super::{Hint, Playing};
use crate::{
    screen::{
        action::Action,
        canvas::{Button, Canvas},
        grid::{Accent, Grid},
        scoreboard::Scoreboard,
        stage::{self, Stage},
        tile_entry::Labels,
    },
    table::Table,
};
use battleship_app::{Face, Phase, Picture, words};
use battleship_core::{Firing, Tile};
use ratatui::crossterm::event::KeyCode;

impl Playing {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, table: &Table) {
        let (rules, stage) = (table.rules(), Stage::scored(canvas.area(), table.rules()));
        self.viewport().settle(rules.size(), stage.fit);
        let awaited = self.screen.awaited(table);
        let (viewport, is_clickable) = (*self.viewport(), awaited.is_none());
        let picture = table.picture(self.screen.viewer(table));
        let scoreboard = Scoreboard::new(&picture, self.side);
        let hint = match &self.hint {
            Hint::Shown(hint) if words::basis(hint.odds()).is_ok() => Some(hint),
            _ => None,
        };
        let look = &|tile| match (scoreboard.target_look(tile), hint) {
            _ if self.home.is_some() => scoreboard.home_look(tile),
            ((face, _), _) if self.marks.tiles().contains(&tile) => (face, Accent::Marked),
            ((Face::Unshot, _), Some(hint)) => {
                (Face::Unshot, Accent::Odds(hint.odds().chance(tile), hint.heat(tile)))
            }
            (look, _) => look,
        };
        let has_cursor = is_clickable && (picture.turn().is_some() || self.home.is_some());
        Grid {
            rules,
            notation: picture.notation(),
            fit: stage.fit,
            viewport,
            has_cursor,
            is_clickable,
            look,
        }
        .draw(canvas, stage.board);

        match awaited {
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
        let (theme, has_volleys) = (canvas.theme, picture.rules().firing() == Firing::Volley);
        let is_handing_over = self.screen.awaited(table).is_some();
        let title = words::turn(picture).map(|turn| format!("▶ {turn}")).or(words::result(picture));
        let player = picture.turn().or(picture.winner());
        stage.banner(canvas, &title.unwrap_or_default(), player, picture.rules());

        let (message, style) = match (&self.refusal, &self.hint, picture.shots().last()) {
            _ if self.entry.is_open() => {
                let does = if has_volleys { "marks" } else { "fires" };
                (self.entry.prompt(does, Labels::of(table)), theme.accent())
            }
            (.., last) if is_handing_over => {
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
                words::basis(hint.odds()).map_or_else(Into::into, |it| {
                    let long = format!("Chance of a ship in percent, {it}.");
                    if long.len() <= canvas.area().width.into() {
                        long
                    } else {
                        format!("Percent, {it}.")
                    }
                }),
                theme.text(),
            ),
            (_, _, Some(&shot)) if stage.turns.is_empty() => {
                (words::shot(picture, shot), theme.player(shot.player()))
            }
            _ if table.person_due().is_none() => (String::new(), theme.text()),
            _ if has_volleys => match (self.marks.tiles().len(), picture.tiles_due()) {
                (marked, due) if marked == due => {
                    (format!("{marked} of {due} marked. Press x to fire."), theme.accent())
                }
                (marked, due) => (
                    format!("{marked} of {due} marked. Click or type a tile to mark it."),
                    theme.text(),
                ),
            },
            _ => {
                let example = picture.notation().tile(Tile::new(1, 2));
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
            (
                "",
                [
                    Some(Button::rematch()),
                    Some(Button::new_game()),
                    results,
                    swap.or(rules),
                    Some(quit),
                ],
            )
        } else if is_handing_over {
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
            match has_volleys {
                true => (
                    "Enter marks",
                    [
                        Some(Button::new('x', "Fire", Action::FireVolley)),
                        rules,
                        Some(hint),
                        swap.or(scores),
                        quit,
                    ],
                ),
                false => ("arrows aim, Enter fires", [rules, scores, Some(hint), swap, quit]),
            }
        };
        stage.footer(canvas, keys, &Vec::from_iter(buttons.into_iter().flatten()));
    }
}
