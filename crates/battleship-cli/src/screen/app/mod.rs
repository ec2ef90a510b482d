//! The whole state of the full screen, how a message changes it, and how it is drawn.

mod input;
mod navigation;
mod waiting;

use super::{
    action::Action,
    assisting::Assisting,
    canvas::{Canvas, Controls, centred},
    dialogs,
    message::{Job, Message},
    placing::Placing,
    playing::Playing,
    replaying::Replaying,
    stage,
    start::{self, Panel},
    theme::Theme,
    window::Window,
};
use crate::{
    advisor::Advisor, failure::Failure, files, pace::Pace, plan::Plan, saved::Purpose,
    table::Table, world::World,
};
use battleship_app::{Phase, Replay};
use ratatui::{
    Frame,
    crossterm::event::{Event, KeyCode, KeyEventKind},
    layout::Position,
};
use std::sync::Arc;

/// What the screen opens with.
pub enum Opening {
    /// With a pace, if a flag gave one.
    Panel(Option<Pace>),
    SavedGames(Purpose),
    /// A game, and the flags that set it up, which the start panel takes over.
    Table(Box<Table>, Box<Plan>),
    Replay(Box<Replay>),
    Assist(Box<Advisor>),
}

enum Screen {
    Start(Box<Panel>),
    Placing(Box<Placing>),
    Playing(Box<Playing>),
    Replaying(Box<Replaying>),
    Assisting(Box<Assisting>),
}

pub struct App {
    screen: Screen,
    /// The last one is on top.
    windows: Vec<Window>,
    /// What the start panel held when it was left.
    plan: Plan,
    /// The game that is being placed or played.
    table: Option<Table>,
    world: World,
    theme: Theme,
    controls: Controls,
    pointer: Option<Position>,
    /// Whether the last key, in a game, was the letter of a row or column.
    was_label: bool,
    /// Where the last click was and whether on a tile, until the pointer moves or a key is pressed.
    last_click: Option<(Position, bool)>,
    /// What the mouse button went down on, while it is held.
    pressed_on: Option<Action>,
    is_too_small: bool,
    jobs: Vec<Job>,
    waiting: waiting::Waiting,
    /// Held while the top window waits for a review.
    review: Option<Arc<()>>,
    pub has_quit: bool,
}

impl App {
    pub fn new(opening: Opening, world: World, theme: Theme) -> Self {
        let mut app = Self {
            screen: Screen::Start(Box::new(Panel::new(Plan::default()))),
            windows: Vec::new(),
            plan: Plan::default(),
            table: None,
            world,
            theme,
            controls: Controls::default(),
            pointer: None,
            was_label: false,
            last_click: None,
            pressed_on: None,
            is_too_small: false,
            jobs: Vec::new(),
            waiting: waiting::Waiting::default(),
            review: None,
            has_quit: false,
        };
        match opening {
            Opening::Panel(pace) => app.open_remembered_panel(pace),
            Opening::SavedGames(purpose) => {
                app.open_remembered_panel(None);
                app.list_games(purpose);
            }
            Opening::Table(table, plan) => {
                app.plan = Plan { save: None, ..*plan };
                app.plan.setup.set_seed(None);
                app.sit_at(*table);
            }
            Opening::Assist(advisor) => {
                app.show(Screen::Assisting(Assisting::new(*advisor).into()))
            }
            Opening::Replay(replay) => {
                app.show(Screen::Replaying(Box::new(Replaying::new(*replay, false))))
            }
        }
        app.follow_up();
        app
    }

    #[cfg(test)]
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn update(&mut self, message: Message) {
        let was_running = self.table.as_ref().is_some_and(|table| table.phase() == Phase::Playing);
        let action = match (message, &mut self.screen, &mut self.table) {
            (Message::Input(Event::Key(key)), ..) if key.kind != KeyEventKind::Release => {
                self.press(key)
            }
            (Message::Input(Event::Mouse(mouse)), ..) => self.point(mouse),
            (Message::ComputerMove(thought), ..) => {
                self.waiting.hear(*thought);
                None
            }
            (Message::PauseOver(pause), ..) => {
                self.waiting.end_pause(pause);
                None
            }
            (Message::Told(told), ..) => {
                self.hear_assistant(told);
                None
            }
            (Message::Reviewing(progress), ..) if self.review.is_some() => {
                self.replace_top_window(dialogs::reviewing(Some(progress)));
                None
            }
            (Message::Reviewed(review), ..) if self.review.is_some() => {
                self.replace_top_window(dialogs::review(
                    review.with_letters(self.plan.setup.letters()),
                ));
                None
            }
            (Message::Hint(hint), Screen::Playing(playing), Some(table)) => {
                playing.show_hint(hint, table);
                None
            }
            _ => None,
        };
        if let Some(Err(failure)) = action.map(|action| self.act(action)) {
            self.windows.push(dialogs::text("That did not work", failure.report()));
        }
        if let Some(thought) = self.waiting.take_due()
            && let (Screen::Playing(playing), Some(table)) = (&mut self.screen, &mut self.table)
        {
            table.play_computer(thought);
            playing.follow_move(table);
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
        let Some(action) = action else { return Ok(()) };
        if action.ends_windows() {
            self.windows.clear();
        }
        match (&action, &mut self.screen, &mut self.table) {
            (_, Screen::Start(panel), _) => {
                return panel.update(action).map_or(Ok(()), |action| self.navigate(action));
            }
            (Action::UseFile(path), Screen::Placing(placing), Some(table)) => {
                placing.load(path, table)?
            }
            (_, Screen::Placing(placing), Some(table)) => {
                placing.update(&action, table);
                if table.phase() != Phase::Placing || table.person_due() != Some(placing.player) {
                    self.show_table();
                }
            }
            (_, Screen::Playing(playing), Some(table)) => {
                self.jobs.extend(playing.update(&action, table).map(|job| Job::Hint(job.into())));
            }
            (_, Screen::Replaying(replaying), _) => replaying.update(&action),
            (_, Screen::Assisting(assisting), _) => {
                self.jobs.extend(assisting.update(&action));
                self.windows.extend(assisting.take_window());
            }
            (_, _, None) => {}
        }
        self.navigate(action)
    }

    /// Shows what went wrong in the game, and asks the computer for its move if that is due.
    fn follow_up(&mut self) {
        let Some(table) = &mut self.table else { return };
        self.jobs.extend(self.waiting.ask(table, self.plan.pace));
        let warnings = files::take_warnings(table);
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
                "Terminal too small: {}x{} is needed. q quits; battleship play --plain fits any size.",
                needed.width, needed.height
            );
            let rows = textwrap::wrap(&notice, usize::from(area.width)).len() as u16;
            canvas.paragraph(centred(area, notice.len() as u16, rows), &notice, theme.text());
            canvas.on_key(KeyCode::Char('q'), Action::Quit);
        } else {
            canvas.pointer = pointer.filter(|_| self.windows.is_empty());
            canvas.on_key(KeyCode::F(1), Action::Rules);
            match (&mut self.screen, &self.table) {
                (Screen::Start(panel), _) => panel.draw(&mut canvas),
                (Screen::Placing(placing), Some(table)) => placing.draw(&mut canvas, table),
                (Screen::Playing(playing), Some(table)) => playing.draw(&mut canvas, table),
                (Screen::Replaying(replaying), _) => replaying.draw(&mut canvas),
                (Screen::Assisting(assisting), _) => assisting.draw(&mut canvas),
                (_, None) => {}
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
        self.table.map_or((None, Ok(())), |it| (files::farewell(&it), files::require_saved(&it)))
    }
}
