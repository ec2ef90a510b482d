//! The whole state of the full screen, how a message changes it, and how it is drawn.

mod input;
mod navigation;

use super::{
    action::Action,
    canvas::{Canvas, Controls, centred},
    dialogs,
    message::{Job, Message},
    placing::Placing,
    playing::{Moment, Playing},
    replaying::Replaying,
    stage,
    start::{self, Panel},
    theme::Theme,
    window::Window,
};
use crate::{
    failure::Failure, lineup::Lineup, ports::Ports, replay::Replay, session::Session, setup::Setup,
    wording,
};
use battleship_store::SavedGame;
use ratatui::{
    Frame,
    crossterm::event::{Event, KeyCode, KeyEventKind},
    layout::Position,
};

/// What the screen opens with.
pub enum Opening {
    Panel,
    SavedGames(Vec<SavedGame>),
    /// A game that flags set up, and those flags, which the start panel takes over.
    Lineup(Lineup, Box<Setup>),
    Session(Session),
    Replay(Replay),
}

enum Screen {
    Start(Box<Panel>),
    Placing(Box<Placing>),
    Playing(Box<Playing>),
    Replaying(Box<Replaying>),
}

pub struct App {
    screen: Screen,
    /// The last one is on top.
    windows: Vec<Window>,
    /// What the start panel held when it was left.
    setup: Setup,
    ports: Ports,
    theme: Theme,
    controls: Controls,
    pointer: Option<Position>,
    /// Where the last click was and whether on a tile, until the pointer moves or a key is pressed.
    last_click: Option<(Position, bool)>,
    is_too_small: bool,
    jobs: Vec<Job>,
    /// The position for which the computer's shot was last asked.
    awaited: Option<Moment>,
    pub has_quit: bool,
}

impl App {
    pub fn new(opening: Opening, ports: Ports, theme: Theme) -> Result<Self, Failure> {
        let mut app = Self {
            screen: Screen::Start(Box::new(Panel::new(Setup::default()))),
            windows: Vec::new(),
            setup: Setup::default(),
            ports,
            theme,
            controls: Controls::default(),
            pointer: None,
            last_click: None,
            is_too_small: false,
            jobs: Vec::new(),
            awaited: None,
            has_quit: false,
        };
        match opening {
            Opening::Panel => app.open_panel(),
            Opening::SavedGames(games) => {
                app.open_panel();
                app.windows.push(dialogs::saved_games(&games));
            }
            Opening::Lineup(lineup, setup) => {
                app.setup = Setup { seed: None, save: None, ..*setup };
                app.line_up(lineup)?;
            }
            Opening::Session(session) => app.play(session),
            Opening::Replay(replay) => {
                app.show(Screen::Replaying(Box::new(Replaying::new(replay))))
            }
        }
        app.follow_up();
        Ok(app)
    }

    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Playing(playing) => Some(&playing.session),
            _ => None,
        }
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn update(&mut self, message: Message) {
        let was_running = self.session().is_some_and(|session| session.game().turn().is_some());
        let action = match (message, &mut self.screen) {
            (Message::Input(Event::Key(key)), _) if key.kind != KeyEventKind::Release => {
                self.press(key)
            }
            (Message::Input(Event::Mouse(mouse)), _) => self.point(mouse),
            (Message::ComputerShot(moment, Some(tile)), Screen::Playing(playing))
                if moment == playing.moment() =>
            {
                playing.fire(tile, &mut self.ports);
                None
            }
            (Message::Odds(moment, odds), Screen::Playing(playing))
                if moment == playing.moment() =>
            {
                playing.show_odds(odds);
                None
            }
            _ => None,
        };
        if let Some(Err(failure)) = action.map(|action| self.act(action)) {
            self.windows.push(dialogs::text("That did not work", failure.report()));
        }
        if was_running {
            self.open_results();
        }
        self.follow_up();
    }

    /// Offers `action` to the top window, then to the screen, and handles what they leave.
    fn act(&mut self, action: Action) -> Result<(), Failure> {
        let action = match self.windows.last_mut() {
            Some(window) => window.update(action),
            None => Some(action),
        };
        // With these a window has done its job.
        if matches!(action, Some(Action::Browse(_) | Action::UseFile(_) | Action::Hint)) {
            self.windows.clear();
        }
        let action = match (action, &mut self.screen) {
            (None, _) => None,
            (Some(action), Screen::Start(panel)) => panel.update(action),
            (Some(Action::UseFile(path)), Screen::Placing(placing)) => {
                return Ok(placing.load(&path)?);
            }
            (Some(action), Screen::Placing(placing)) => {
                if let Some(layout) = placing.update(&action) {
                    let mut lineup = placing.lineup.clone();
                    lineup.place(placing.player, layout);
                    return self.line_up(lineup);
                }
                Some(action)
            }
            (Some(action), Screen::Playing(playing)) => {
                let hint = playing.update(&action, &mut self.ports);
                self.jobs.extend(hint.map(|view| Job::Odds(playing.moment(), view)));
                Some(action)
            }
            (Some(action), Screen::Replaying(replaying)) => {
                replaying.update(&action);
                Some(action)
            }
        };
        action.map_or(Ok(()), |action| self.navigate(action))
    }

    /// Shows what went wrong in the game, and asks the computer for its shot if that is due.
    fn follow_up(&mut self) {
        let Screen::Playing(playing) = &mut self.screen else { return };
        let (moment, session) = (playing.moment(), &mut playing.session);
        let is_computers_turn =
            session.game().turn().is_some() && session.person_to_move().is_none();
        if is_computers_turn && self.awaited.replace(moment) != Some(moment) {
            self.jobs.push(Job::ComputerShot(moment, session.played().clone()));
        }
        let warnings = session.take_warnings();
        self.warn(warnings);
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let (area, theme, pointer) = (frame.area(), self.theme, self.pointer);
        let mut canvas = Canvas {
            buffer: frame.buffer_mut(),
            theme,
            pointer: None,
            controls: Controls::default(),
            caret: None,
        };
        canvas.fill(area, " ", theme.text());
        let needed =
            if matches!(self.screen, Screen::Start(_)) { start::SMALLEST } else { stage::SMALLEST };
        self.is_too_small = area.width < needed.width || area.height < needed.height;
        if self.is_too_small {
            let notice = format!(
                "Terminal too small: {}x{} is needed. q quits.",
                needed.width, needed.height
            );
            let rows = textwrap::wrap(&notice, usize::from(area.width)).len() as u16;
            canvas.paragraph(centred(area, notice.len() as u16, rows), &notice, theme.text());
            canvas.on_key(KeyCode::Char('q'), Action::Quit);
        } else {
            canvas.pointer = pointer.filter(|_| self.windows.is_empty());
            canvas.on_key(KeyCode::F(1), Action::Rules);
            match &mut self.screen {
                Screen::Start(panel) => panel.draw(&mut canvas),
                Screen::Placing(placing) => placing.draw(&mut canvas),
                Screen::Playing(playing) => playing.draw(&mut canvas),
                Screen::Replaying(replaying) => replaying.draw(&mut canvas),
            }
            canvas.pointer = pointer;
            self.windows.last_mut().into_iter().for_each(|window| window.draw(&mut canvas));
        }
        let caret = canvas.caret;
        self.controls = canvas.controls;
        caret.into_iter().for_each(|caret| frame.set_cursor_position(caret));
    }

    /// How to come back to the game, if it is saved, and whether the command has failed.
    pub fn close(self) -> (Option<String>, Result<(), Failure>) {
        match self.screen {
            Screen::Playing(playing) => {
                (wording::farewell(&playing.session), playing.session.close())
            }
            _ => (None, Ok(())),
        }
    }
}
