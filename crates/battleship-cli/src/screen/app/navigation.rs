//! Opens windows, and goes from one screen to the next.

use super::{App, Screen};
use crate::{
    failure::Failure,
    lineup::Lineup,
    screen::{action::Action, dialogs, placing::Placing, playing::Playing, start::Panel},
    session::Session,
    unfinished::Unfinished,
};
use battleship_core::Rules;
use std::path::Path;

impl App {
    /// Handles the actions that open a window or change the screen.
    pub(super) fn navigate(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &self.screen) {
            (Action::Quit, _) => self.has_quit = true,
            (Action::CloseWindow, _) => drop(self.windows.pop()),
            (Action::AskToQuit, _) => self.windows.push(dialogs::quit(self.session())),
            (Action::AskForHint, _) => self.windows.push(dialogs::hint()),
            (Action::Rules, _) => self.windows.push(dialogs::rules(self.rules())),
            (Action::Scores, _) => self.windows.push(dialogs::scores(&self.ports)),
            (Action::Results, _) => self.open_results(),
            (Action::Browse(folder), _) => {
                self.windows.push(dialogs::browser(folder.as_deref().unwrap_or(Path::new("."))))
            }
            (Action::NewGame, _) => self.open_panel(),
            (Action::SavedGames, _) => match &Unfinished::find(&self.ports).games[..] {
                [only] => return self.navigate(Action::Resume(only.path().into())),
                games => self.windows.push(dialogs::saved_games(games)),
            },
            (Action::Resume(path), _) => {
                let session = Session::resume(&path, &mut self.ports)?;
                self.play(session);
            }
            (Action::Start | Action::Details, Screen::Start(panel)) if panel.problem.is_some() => {
                let report = panel.problem.iter().map(Failure::report).collect();
                self.windows.push(dialogs::text("The game cannot start", report));
            }
            (Action::Start, Screen::Start(panel)) => {
                self.setup = panel.setup.clone();
                let lineup = self.setup.line_up(&mut self.ports)?;
                self.line_up(lineup)?;
            }
            (Action::Rematch, Screen::Playing(playing)) => {
                let lineup = Lineup::rematch(&playing.session, &mut self.ports)?;
                self.line_up(lineup)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn rules(&self) -> &Rules {
        match &self.screen {
            Screen::Start(panel) => &panel.rules,
            Screen::Placing(placing) => &placing.lineup.rules,
            Screen::Playing(playing) => playing.session.game().rules(),
            Screen::Replaying(replaying) => replaying.replay.game().rules(),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.windows.clear();
    }

    pub(super) fn open_panel(&mut self) {
        // The game that is being left lets go of its save first, or it would count as running.
        self.show(Screen::Start(Box::new(Panel::new(self.setup.clone()))));
        let Unfinished { games, warnings, .. } = Unfinished::find(&self.ports);
        if let Screen::Start(panel) = &mut self.screen {
            panel.can_continue = !games.is_empty();
        }
        self.warn(warnings);
    }

    pub(super) fn line_up(&mut self, lineup: Lineup) -> Result<(), Failure> {
        match lineup.next_to_place() {
            Some(player) => self.show(Screen::Placing(Box::new(Placing::new(lineup, player)))),
            None => {
                let session = lineup.start(&mut self.ports)?;
                self.play(session);
            }
        }
        Ok(())
    }

    pub(super) fn play(&mut self, session: Session) {
        self.show(Screen::Playing(Box::new(Playing::new(session))));
        self.awaited = None;
        self.open_results();
    }

    /// A game without points shows its end on the boards, which a window would hide.
    pub(super) fn open_results(&mut self) {
        let has_results =
            |it: &&Session| it.game().ending().is_some() && it.game().rules().scoring().is_some();
        if let Some(session) = self.session().filter(has_results) {
            self.windows = vec![dialogs::results(session)];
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
