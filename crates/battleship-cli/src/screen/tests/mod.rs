//! The full screen, driven in memory as a person would drive it: by what is drawn.

mod assisting;
mod flows;
mod looks;
mod placing;
mod random_input;
mod starting;
mod volleys;

use super::{
    app::{App, Opening},
    message::Message,
    theme::Theme,
};
use crate::{colours::Colours, plan::Plan, world::World};
use battleship_app::{Replay, Setting};
use battleship_core::{Game, Match, PerPlayer, Player, Tile};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::{Buffer, Cell},
    crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind},
};
use tempfile::TempDir;

const EVERY_SHIP: [&str; 14] = [
    "3*2", "3*3", "3*4", "3*5", "3*6", "5*6", "6*6", "7*6", "8*6", "5*2", "6*2", "7*2", "1*7",
    "1*8",
];

fn shared() -> Plan {
    let files = PerPlayer::new(Some("tests/data/shared.txt".into()), None);
    named(Plan { files, ..Plan::default() }, ["Ada", "Bo"])
}

fn classic() -> Plan {
    let mut plan = with(shared(), Setting::Rules, "classic");
    plan.setup.set_seed(Some(1));
    plan
}

fn with(mut plan: Plan, setting: Setting, value: &str) -> Plan {
    plan.choose(setting.parse(value).unwrap());
    plan
}

fn named(mut plan: Plan, names: [&str; 2]) -> Plan {
    for (player, name) in Player::BOTH.into_iter().zip(names) {
        plan.setup.set_name(player, name.parse().ok());
    }
    plan
}

struct User {
    app: App,
    terminal: Terminal<TestBackend>,
    folder: TempDir,
}

impl User {
    fn opening(theme: Theme, opening: impl FnOnce(&World) -> Opening) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let world = World::in_folder(folder.path());
        let app = App::new(opening(&world), world, theme);
        let mut user =
            Self { app, terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(), folder };
        user.resize(80, 24);
        user
    }

    /// Starts the program again, in the same data folder.
    fn restart(&mut self, opening: Opening) {
        self.app = App::new(opening, World::in_folder(self.folder.path()), Theme(Colours::Full));
        self.send(Event::FocusGained);
    }

    fn at_panel() -> Self {
        Self::opening(Theme(Colours::Full), |_| Opening::Panel(None))
    }

    fn playing(plan: &Plan, theme: Theme) -> Self {
        Self::opening(theme, |world| {
            Opening::Table(plan.open(world).unwrap().into(), plan.clone().into())
        })
    }

    fn replaying(played: &Match) -> Self {
        Self::opening(Theme(Colours::Full), |_| Opening::Replay(Replay::new(played.clone()).into()))
    }

    fn started(&self) -> Option<&Match> {
        self.app.table()?.reveal_match()
    }

    fn game(&self) -> &Game {
        self.started().unwrap().game()
    }

    fn send(&mut self, event: Event) {
        self.app.update(Message::Input(event));
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    /// Lets the computer and the hints finish.
    fn wait(&mut self) {
        loop {
            let jobs = self.app.take_jobs();
            if jobs.is_empty() {
                break;
            }
            jobs.into_iter().for_each(|job| job.run(|message| self.app.update(message)));
        }
        self.send(Event::FocusGained);
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height));
    }

    fn press(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        keys.into_iter().for_each(|key| self.send(Event::Key(key.into())));
    }

    fn type_in(&mut self, text: &str) {
        self.press(text.chars().map(|c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }));
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: ratatui::crossterm::event::KeyModifiers::NONE,
        }));
    }

    fn click_at(&mut self, cell: (u16, u16)) {
        self.drag(cell, cell);
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
    }

    fn click(&mut self, label: &str) {
        self.click_at(self.find(label));
    }

    /// The last place at which `label` is drawn.
    fn find(&self, label: &str) -> (u16, u16) {
        let found = self.rows().into_iter().enumerate().rev().find_map(|(y, row)| {
            row.rfind(label).map(|at| (row[..at].chars().count() as u16, y as u16))
        });
        found.unwrap_or_else(|| panic!("no {label} on\n{}", self.text()))
    }

    fn fire(&mut self, tiles: &[&str]) {
        tiles.iter().for_each(|tile| self.click_at(self.cell_of(tile)));
    }

    fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.buffer().content.chunks(self.buffer().area.width.into());
        rows.map(|row| row.iter().map(Cell::symbol).collect::<String>().trim_end().into()).collect()
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    /// The tile of the main board that is drawn at a cell, judged from the picture alone: the
    /// coloured block around the cell, and the labels above it and to its left.
    fn tile_at(&self, (x, y): (u16, u16)) -> Option<Tile> {
        let (buffer, paper) = (self.buffer(), Theme(Colours::Full).text().bg);
        let is_block = |x: u16, y: u16| {
            buffer.cell((x, y)).is_some_and(|cell| Some(cell.bg) != paper || cell.symbol() == "▀")
        };
        let symbols =
            |from: u16, to: u16, y| (from..to).map(|x| buffer[(x, y)].symbol()).collect::<String>();
        let (width, height) = (buffer.area.width, buffer.area.height);
        let is_row_label = |x: u16, y| {
            !is_block(x, y)
                && symbols(x, x + 2, y).ends_with(' ')
                && buffer[(x, y)].symbol().starts_with(char::is_alphanumeric)
                && is_block(x + 2, y)
        };
        let (label_x, label_y) = (1..width.saturating_sub(3))
            .flat_map(|x| (2..height - 2).map(move |y| (x, y)))
            .find(|&(x, y)| is_row_label(x, y))?;
        let left = label_x + 2;
        let top = (1..=label_y).rev().take_while(|&y| is_block(left, y)).last()?;
        let tall = (top..height)
            .position(|y| buffer[(left, y)].symbol() == "▀")
            .map_or(1, |rows| rows as u16 + 1);
        let wide = if tall == 1 { 3 } else { 2 * tall };
        let (x0, y0) = (x - x.checked_sub(left)? % wide, y - y.checked_sub(top)? % tall);
        if !is_block(x, y) || x0 + wide > width || y0 + tall > height - 2 {
            return None;
        }
        let (row, column) =
            (symbols(left - 3, left, y0 + (tall - 1) / 2), symbols(x0, x0 + wide, top - 1));
        format!("{row} {column}").parse().ok()
    }

    fn cell_of(&self, tile: &str) -> (u16, u16) {
        let tile = tile.parse().ok();
        let mut cells = self.buffer().area.positions().map(|at| (at.x, at.y));
        cells
            .find(|&cell| self.tile_at(cell) == tile)
            .unwrap_or_else(|| panic!("no {tile:?} on\n{}", self.text()))
    }
}
