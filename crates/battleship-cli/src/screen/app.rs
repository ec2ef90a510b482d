//! The whole state of the full screen, how a message changes it, and how it is drawn.

use super::{
    action::{Action, Direction},
    canvas::{Canvas, Controls, centred},
    dialogs,
    placing::Placing,
    playing::{Moment, Playing},
    replaying::Replaying,
    stage,
    start::{self, Panel},
    theme::Theme,
    window::Window,
};
use crate::{
    failure::Failure,
    lineup::Lineup,
    ports::Ports,
    replay::Replay,
    session::{self, Session, Unfinished},
    setup::Setup,
    wording,
};
use battleship_bots::Odds;
use battleship_core::{Match, Rules, Tile, View};
use ratatui::{
    Frame,
    crossterm::event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    layout::Position,
};
use std::path::Path;

/// What the screen opens with.
pub enum Opening {
    Panel,
    SavedGames,
    /// A game that flags set up, and those flags, which the start panel takes over.
    Lineup(Lineup, Box<Setup>),
    Session(Session),
    Replay(Replay),
}

pub enum Message {
    Input(Event),
    ComputerShot(Moment, Option<Tile>),
    Odds(Moment, Odds),
}

/// Work that would make the screen wait.
pub enum Job {
    ComputerShot(Moment, Match),
    Odds(Moment, View<'static>),
}

impl Job {
    pub fn run(self) -> Message {
        match self {
            Self::ComputerShot(moment, played) => {
                Message::ComputerShot(moment, session::computer_shot(&played))
            }
            Self::Odds(moment, view) => Message::Odds(moment, Odds::of(&view)),
        }
    }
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
            Opening::SavedGames => {
                app.open_panel();
                app.windows.push(dialogs::saved_games(&app.ports));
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

    fn press(&mut self, key: KeyEvent) -> Option<Action> {
        self.last_click = None;
        // AltGr, which types letters, arrives as Ctrl and Alt together.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        if held == KeyModifiers::CONTROL || held == KeyModifiers::ALT {
            return (held == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char('c' | 'C')))
                .then_some(Action::Quit);
        }
        if let Screen::Start(panel) = &mut self.screen
            && self.windows.is_empty()
            && !self.is_too_small
            && panel.edit(key.code)
        {
            return None;
        }
        self.controls.for_key(match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        })
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Action> {
        let position = Position::new(mouse.column, mouse.row);
        let (under, is_sideways) =
            (self.controls.at(position), mouse.modifiers.contains(KeyModifiers::SHIFT));
        self.pointer = Some(position);
        self.last_click.take_if(|(clicked, _)| *clicked != position);
        match (&under, &mut self.screen) {
            (Some(Action::Tile(tile)), Screen::Playing(playing)) => playing.point_at(*tile),
            (Some(Action::Tile(tile)), Screen::Placing(placing)) => placing.point_at(*tile),
            _ => {}
        }
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                // The second half of a double click must not land on what the first uncovered.
                let is_tile = matches!(under, Some(Action::Tile(_)));
                let previous = self.last_click.replace((position, is_tile));
                under.filter(|_| previous != Some((position, !is_tile)))
            }
            MouseEventKind::Down(MouseButton::Right) => {
                matches!(under, Some(Action::Tile(_))).then_some(Action::Rotate)
            }
            MouseEventKind::ScrollUp if !is_sideways => Some(Action::Scroll(Direction::Up)),
            MouseEventKind::ScrollDown if !is_sideways => Some(Action::Scroll(Direction::Down)),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => {
                Some(Action::Scroll(Direction::Left))
            }
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                Some(Action::Scroll(Direction::Right))
            }
            _ => None,
        }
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

    /// Handles the actions that open a window or change the screen.
    fn navigate(&mut self, action: Action) -> Result<(), Failure> {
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
                _ => self.windows.push(dialogs::saved_games(&self.ports)),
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

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.windows.clear();
    }

    fn open_panel(&mut self) {
        // The game that is being left lets go of its save first, or it would count as running.
        self.show(Screen::Start(Box::new(Panel::new(self.setup.clone()))));
        let Unfinished { games, warnings, .. } = Unfinished::find(&self.ports);
        if let Screen::Start(panel) = &mut self.screen {
            panel.can_continue = !games.is_empty();
        }
        self.warn(warnings);
    }

    fn line_up(&mut self, lineup: Lineup) -> Result<(), Failure> {
        match lineup.next_to_place() {
            Some(player) => self.show(Screen::Placing(Box::new(Placing::new(lineup, player)))),
            None => {
                let session = lineup.start(&mut self.ports)?;
                self.play(session);
            }
        }
        Ok(())
    }

    fn play(&mut self, session: Session) {
        self.show(Screen::Playing(Box::new(Playing::new(session))));
        self.awaited = None;
        self.open_results();
    }

    /// A game without points shows its end on the boards, which a window would hide.
    fn open_results(&mut self) {
        let has_results =
            |it: &&Session| it.game().ending().is_some() && it.game().rules().scoring().is_some();
        if let Some(session) = self.session().filter(has_results) {
            self.windows = vec![dialogs::results(session)];
        }
    }

    fn warn(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            let sentences: Vec<_> =
                warnings.into_iter().map(|it| format!("warning: {it}")).collect();
            self.windows.push(dialogs::text("Warning", sentences.join("\n\n")));
        }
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
