//! Opens windows, and goes from one screen to the next.

use super::{App, Screen};
use crate::{
    failure::Failure,
    screen::{action::Action, dialogs, placing::Placing, playing::Playing, start::Panel},
    unfinished::Unfinished,
    world::Table,
};
use battleship_app::{Phase, Viewer};
use battleship_core::Rules;
use std::path::Path;

impl App {
    /// Handles the actions that open a window or change the screen.
    pub(super) fn navigate(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &self.screen, &mut self.table) {
            (Action::Quit, ..) => self.has_quit = true,
            (Action::CloseWindow, ..) => drop(self.windows.pop()),
            (Action::AskToQuit, _, Some(table)) => self.windows.push(dialogs::quit(table)),
            (Action::AskToResign, Screen::Playing(playing), Some(table)) => {
                let picture = table.picture(Viewer::Spectator);
                self.windows.push(dialogs::resign(picture.name(playing.at_keyboard(table))));
            }
            (Action::AskForHint, ..) => self.windows.push(dialogs::hint()),
            (Action::Rules, ..) => self.windows.push(dialogs::rules(&self.rules())),
            (Action::Scores, ..) => self.windows.push(dialogs::scores(&self.world)),
            (Action::Results, ..) => self.open_results(),
            (Action::Browse(folder), ..) => {
                self.windows.push(dialogs::browser(folder.as_deref().unwrap_or(Path::new("."))))
            }
            (Action::NewGame, ..) => self.open_panel(),
            (Action::SavedGames, ..) => match &Unfinished::find(&self.world).games[..] {
                [only] => return self.navigate(Action::Resume(only.path().into())),
                games => self.windows.push(dialogs::saved_games(games)),
            },
            (Action::Resume(path), ..) => self.sit_at(self.world.resume(&path)?),
            (Action::Start | Action::Details, Screen::Start(panel), _)
                if panel.problem.is_some() =>
            {
                let report = panel.problem.iter().map(Failure::report).collect();
                self.windows.push(dialogs::text("The game cannot start", report));
            }
            (Action::Start, Screen::Start(panel), _) => {
                self.plan = panel.plan.clone();
                self.sit_at(self.plan.open(&self.world)?);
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
        let Unfinished { games, warnings, .. } = Unfinished::find(&self.world);
        let mut panel = Panel::new(self.plan.clone());
        panel.can_continue = !games.is_empty();
        self.show(Screen::Start(panel.into()));
        self.warn(warnings);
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

    /// A game without points shows its end on the boards, which a window would hide.
    pub(super) fn open_results(&mut self) {
        let has_results = |it: &&Table| it.phase() == Phase::Over && it.rules().scoring().is_some();
        if let Some(table) = self.table.as_ref().filter(has_results) {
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
