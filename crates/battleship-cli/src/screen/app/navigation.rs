//! Opens windows, and goes from one screen to the next.

use super::{App, Screen};
use crate::{
    failure::Failure,
    pace::Pace,
    remembered,
    saved::{Purpose, Saved},
    screen::{
        action::Action, dialogs, message::Job, placing::Placing, playing::Playing,
        replaying::Replaying, start::Panel, window::Window,
    },
    table::Table,
};
use battleship_app::{Assistant, AssistantError, Choice, Phase, Replay, Viewer};
use battleship_core::Rules;
use std::{path::Path, sync::Arc};

impl App {
    /// Handles the actions that open a window or change the screen.
    pub(super) fn navigate(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &self.screen, &mut self.table) {
            (Action::Quit, ..) => self.has_quit = true,
            (Action::CloseWindow, ..) => {
                self.windows.pop();
                self.review = None;
            }
            (Action::Review, _, Some(table)) => {
                let wanted = Arc::downgrade(self.review.insert(Arc::new(())));
                self.jobs.extend(
                    table.finished_match().map(|it| Job::Review(it.clone().into(), wanted)),
                );
                self.windows.push(dialogs::reviewing(None));
            }
            (Action::AskToQuit, _, Some(table)) => self.windows.push(dialogs::quit(table)),
            (Action::AskToResign, Screen::Playing(playing), Some(table)) => {
                let picture = table.picture(Viewer::Spectator);
                self.windows.push(dialogs::resign(picture.name(playing.at_keyboard(table))));
            }
            (Action::AskForHint, ..) => self.windows.push(dialogs::hint()),
            (Action::Rules, ..) => self.windows.push(dialogs::rules(&self.rules())),
            (Action::Scores(size), ..) => self.windows = vec![dialogs::scores(&self.world, size)],
            (Action::Results, ..) => self.open_results(),
            (Action::Browse(folder), ..) => {
                self.windows.push(dialogs::browser(folder.as_deref().unwrap_or(Path::new("."))))
            }
            (Action::NewGame, ..) => self.open_panel(),
            (Action::SkipWait, ..) => self.waiting.skip(),
            (Action::SavedGames(purpose), screen, _) => {
                if let Screen::Start(panel) = screen {
                    self.plan = panel.plan.clone();
                }
                self.list_games(purpose);
            }
            (Action::Open(Purpose::Resume, game), ..) => {
                self.sit_at(self.world.resume(game.path(), self.plan.setup.letters())?)
            }
            (Action::Open(_, game), ..) => self
                .watch(Replay::new(game.played().clone()).with_letters(self.plan.setup.letters())),
            (Action::AskToDelete(purpose, game), ..) => {
                self.windows.push(dialogs::delete(purpose, game))
            }
            (Action::Delete(purpose, game), ..) => {
                self.world.data.saves().delete(&game)?;
                self.open_panel();
                self.list_games(purpose);
            }
            (Action::Replay, _, Some(table)) => {
                table.replay().into_iter().for_each(|it| self.watch(it))
            }
            (Action::Back, _, Some(_)) => self.show_table(),
            (Action::Back, _, None) => self.open_panel(),
            (Action::Start | Action::Details, Screen::Start(panel), _)
                if panel.problem.is_some() =>
            {
                let report = panel.problem.iter().map(Failure::report).collect();
                self.windows.push(dialogs::text("The game cannot start", report));
            }
            (Action::Start, Screen::Start(panel), _) => {
                self.plan = panel.plan.clone();
                self.sit_at(self.plan.open(&self.world)?);
                // A file that cannot be read was named when the panel opened.
                let _ = remembered::remember(&self.world.data, &self.plan);
            }
            (Action::Rematch, _, Some(table)) => {
                table.rematch().map_err(|refused| Failure::Refused(refused.to_string()))?;
                self.show_table();
            }
            _ => {}
        }
        Ok(())
    }

    fn rules(&self) -> Rules {
        match (&self.screen, &self.table) {
            (Screen::Start(panel), _) => panel.rules.clone(),
            (Screen::Replaying(replaying), _) => replaying.replay.picture().rules().clone(),
            (Screen::Assisting(assisting), _) => assisting.rules().clone(),
            (_, Some(table)) => table.rules().clone(),
            (_, None) => self.plan.setup.nearest_rules(),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.windows.clear();
    }

    pub(super) fn open_panel(&mut self) {
        // The game that is being left lets go of its save first, or it would count as running.
        self.table = None;
        let Saved { games, warnings, .. } = Saved::find(&self.world, Purpose::Resume);
        let mut panel = Panel::new(self.plan.clone());
        panel.can_continue = !games.is_empty();
        self.show(Screen::Start(panel.into()));
        self.warn(warnings);
    }

    pub(super) fn open_remembered_panel(&mut self, pace: Option<Pace>) {
        let recalled = remembered::recall(&self.world.data);
        let warnings = Vec::from_iter(recalled.as_ref().err().map(ToString::to_string));
        self.plan = recalled.unwrap_or_default();
        self.plan.pace = pace.unwrap_or(self.plan.pace);
        if let Some(letters) = self.world.chosen_letters {
            self.plan.choose(Choice::Letters(letters));
        }
        self.open_panel();
        self.warn(warnings);
    }

    pub(super) fn list_games(&mut self, purpose: Purpose) {
        let games = Saved::find(&self.world, purpose).games;
        self.windows.extend((!games.is_empty()).then(|| dialogs::saved_games(purpose, games)));
    }

    pub(super) fn replace_top_window(&mut self, window: Window) {
        self.windows.pop();
        self.windows.push(window);
    }

    pub(super) fn hear_assistant(&mut self, told: Result<Box<Assistant>, AssistantError>) {
        let Screen::Assisting(assisting) = &mut self.screen else { return };
        let heard = assisting.hear(told);
        self.windows.extend(assisting.take_window());
        match heard {
            Ok(job) => self.jobs.extend(job),
            Err(failure) => self.windows.push(dialogs::text("Not saved", failure.report())),
        }
    }

    fn watch(&mut self, replay: Replay) {
        self.show(Screen::Replaying(Replaying::new(replay, true).into()));
    }

    pub(super) fn sit_at(&mut self, table: Table) {
        self.table = Some(table);
        self.show_table();
    }

    /// Shows the screen for what is due at the table.
    pub(super) fn show_table(&mut self) {
        let Some(table) = &self.table else { return };
        self.show(match table.person_due().filter(|_| table.phase() == Phase::Placing) {
            Some(player) => Screen::Placing(Placing::new(table, player).into()),
            None => Screen::Playing(Playing::new(table).into()),
        });
        self.open_results();
    }

    pub(super) fn open_results(&mut self) {
        if let Some(table) = self.table.as_ref().filter(|table| table.phase() == Phase::Over) {
            self.windows = vec![dialogs::results(table)];
        }
    }

    pub(super) fn warn(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            let sentences: Vec<_> =
                warnings.into_iter().map(|it| format!("warning: {it}")).collect();
            self.windows.push(dialogs::text("Warning", sentences.join("\n\n")));
        }
    }
}
