//! The start panel: its state, and how input changes it.

mod view;

pub use view::SMALLEST;

use super::{
    action::{Action, Direction},
    field::Field,
    text_field::TextField,
};
use crate::{failure::Failure, pace::Pace, plan::Plan};
use battleship_app::{Choice, Setting};
use battleship_core::{PerPlayer, Player, PlayerName, Rules, Size};
use clap::ValueEnum;
use ratatui::crossterm::event::KeyCode;
use std::path::Path;

const LONGEST_TEXT: usize = 1000;
const TYPED: [Setting; 2] = [Setting::Fleet, Setting::Islands];

pub struct Panel {
    pub plan: Plan,
    /// The rules that the set-up gives, or the nearest ones while it has a problem.
    pub rules: Rules,
    pub problem: Option<Failure>,
    names: PerPlayer<TextField>,
    /// What is typed for each of [`TYPED`].
    typed: [TextField; 2],
    paths: PerPlayer<TextField>,
    /// Whether each board's ships come from a file, which may not be named yet.
    uses_file: PerPlayer<bool>,
    /// The board for which the browser was opened.
    browsing: Player,
    pub can_continue: bool,
    focus: Field,
    /// Whether the last key was a digit of the focused number, which the next digit continues.
    is_typing_number: bool,
}

impl Panel {
    pub fn new(plan: Plan) -> Self {
        let mut panel = Self {
            names: PerPlayer::from_fn(|player| {
                TextField::new(plan.setup.name(player).map_or("", PlayerName::as_str))
            }),
            paths: PerPlayer::from_fn(|player| path_field(plan.files[player].as_deref())),
            typed: TYPED.map(|setting| {
                TextField::new(
                    &plan.setup.changed(setting).map_or(String::new(), Choice::to_string),
                )
            }),
            uses_file: PerPlayer::from_fn(|player| plan.files[player].is_some()),
            rules: plan.setup.nearest_rules(),
            plan,
            problem: None,
            browsing: Player::First,
            can_continue: false,
            focus: Field::Start,
            is_typing_number: false,
        };
        panel.check();
        panel
    }

    /// Types `key` into the focused field, and tells whether that took it.
    pub fn edit(&mut self, key: KeyCode) -> bool {
        match (self.focus, key) {
            (Field::Name(player), _) => {
                let was_taken = self.names[player].edit(key, PlayerName::MAX_CHARS);
                self.plan.setup.set_name(player, self.names[player].text().parse().ok());
                was_taken
            }
            (Field::Setting(setting), _) => {
                let Some(at) = TYPED.iter().position(|&it| it == setting) else { return false };
                let was_taken = self.typed[at].edit(key, LONGEST_TEXT);
                match setting.parse(&self.typed[at].text()) {
                    Ok(choice) => self.plan.choose(choice),
                    Err(_) => self.plan.setup.unset(setting),
                }
                // Whether it fits is found out when the field is left: that can take a moment.
                self.problem.take_if(|_| was_taken);
                was_taken
            }
            (Field::Path(player), _) => {
                let was_taken = self.paths[player].edit(key, LONGEST_TEXT);
                if was_taken {
                    self.plan.set_file(player, self.paths[player].text().trim().as_ref());
                    self.problem = None;
                }
                was_taken
            }
            (field @ (Field::Rows | Field::Columns), KeyCode::Char(digit @ '0'..='9')) => {
                let (now, digit) = (self.side(field), digit as u8 - b'0');
                let continues = self.is_typing_number && now < 10;
                self.set_side(field, if continues { now * 10 + digit } else { digit });
                self.is_typing_number = !continues && digit > 0;
                self.check();
                true
            }
            _ => false,
        }
    }

    /// Handles the panel's own actions, and passes on those that leave it or open a window.
    pub fn update(&mut self, action: Action) -> Option<Action> {
        self.is_typing_number = false;
        let passed_on = self.apply(action);
        // Files are read again each time, so one that is mended elsewhere comes right here.
        self.check();
        passed_on
    }

    fn apply(&mut self, action: Action) -> Option<Action> {
        match (action, self.focus) {
            (Action::Move(Direction::Up), _) => self.move_focus(-1),
            (Action::Move(Direction::Down), _)
            | (
                Action::Confirm,
                Field::Name(_) | Field::Path(_) | Field::Setting(Setting::Fleet | Setting::Islands),
            ) => self.move_focus(1),
            (Action::Move(direction), field) if self.options(field).is_some() => {
                self.adjust(field, direction.step().1.into())
            }
            (Action::Move(direction), _) => self.move_focus(direction.step().1.into()),
            (Action::Confirm, Field::Browse(player)) => {
                self.browsing = player;
                let folder = self.plan.files[player].as_deref().and_then(Path::parent);
                return Some(Action::Browse(
                    folder.filter(|folder| folder.is_dir()).map(Into::into),
                ));
            }
            (Action::Confirm, field) => match self.options(field) {
                Some((_, 0)) => {}
                Some((now, count)) => self.choose(field, (now + 1) % count),
                None => {
                    return self
                        .buttons()
                        .into_iter()
                        .find(|(it, _)| *it == field)
                        .map(|(_, button)| button.action)
                        .or(Some(Action::Details));
                }
            },
            (Action::Focus(field), _) => {
                self.focus = field;
                return matches!(field, Field::Browse(_)).then(|| self.apply(Action::Confirm))?;
            }
            (Action::Choose(field, index), _) => self.choose(field, index),
            (Action::Adjust(field, step), _) => self.adjust(field, step),
            (Action::UseFile(path), _) => {
                let here = std::env::current_dir().unwrap_or_default();
                let path = path.strip_prefix(here).unwrap_or(&path);
                self.paths[self.browsing] = path_field(Some(path));
                self.plan.set_file(self.browsing, path);
            }
            (other, _) => return Some(other),
        }
        None
    }

    /// The first field of each row above those of the ships.
    fn rows(&self) -> Vec<Field> {
        let setup = &self.plan.setup;
        let has_computer = setup.seat(Player::Second).bot().is_some();
        let mut rows = vec![Field::Setting(Setting::Rules)];
        rows.extend(Player::BOTH.map(Field::Name));
        rows.push(Field::Setting(Setting::Bot));
        rows.extend(has_computer.then_some(Field::Pace));
        let drawn_elsewhere = [Setting::Rules, Setting::Bot, Setting::Bent, Setting::Islands];
        let rules = Setting::ALL.iter().filter(|it| !drawn_elsewhere.contains(it));
        rows.extend(rules.filter(|&&it| setup.applies(it)).map(|&setting| match setting {
            Setting::Size => Field::Rows,
            _ => Field::Setting(setting),
        }));
        rows
    }

    /// The setting that shares the row of `field`.
    fn beside(&self, field: Field) -> Option<Setting> {
        let setting = match field {
            Field::Rows => Setting::Islands,
            Field::Setting(Setting::Fleet) => Setting::Bent,
            _ => return None,
        };
        self.plan.setup.applies(setting).then_some(setting)
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        for row in self.rows() {
            match row {
                Field::Rows if self.is_sized_by_file() => {}
                Field::Rows => fields.extend([Field::Rows, Field::Columns]),
                field => fields.push(field),
            }
            fields.extend(self.beside(row).map(Field::Setting));
        }
        for &player in self.plan.setup.owners() {
            fields.push(Field::Ships(player));
            fields.extend(
                [Field::Path(player), Field::Browse(player)]
                    .into_iter()
                    .filter(|_| self.uses_file[player]),
            );
        }
        fields.extend(matches!(self.problem, Some(Failure::File(_))).then_some(Field::Details));
        fields.extend(self.buttons().into_iter().map(|(field, _)| field));
        fields
    }

    fn move_focus(&mut self, step: isize) {
        self.check();
        let fields = self.fields();
        let now = fields.iter().position(|&field| field == self.focus).unwrap_or(0);
        self.focus = fields[(now as isize + step).rem_euclid(fields.len() as isize) as usize];
    }

    /// For a field that steps through options, the index of the chosen one and their number.
    fn options(&self, field: Field) -> Option<(usize, usize)> {
        Some(match field {
            Field::Setting(setting) if TYPED.contains(&setting) => return None,
            Field::Setting(setting) => {
                let (offers, chosen) = (self.plan.offers(setting), self.plan.setup.chosen(setting));
                (offers.iter().position(|it| *it == chosen).unwrap_or(0), offers.len())
            }
            Field::Pace => (self.plan.pace as usize, Pace::value_variants().len()),
            Field::Rows | Field::Columns => ((self.side(field) - 1).into(), Size::MAX_SIDE.into()),
            Field::Ships(player) => (self.uses_file[player].into(), 2),
            _ => return None,
        })
    }

    fn adjust(&mut self, field: Field, step: isize) {
        if let Some((now, count @ 1..)) = self.options(field) {
            self.choose(field, now.saturating_add_signed(step).min(count - 1));
        }
    }

    fn choose(&mut self, field: Field, index: usize) {
        self.focus = field;
        match field {
            Field::Setting(setting) => {
                let choice = self.plan.offers(setting).swap_remove(index);
                if setting == Setting::Rules && choice != self.plan.setup.chosen(setting) {
                    (self.uses_file, self.paths, self.typed) = Default::default();
                }
                self.plan.choose(choice);
            }
            Field::Pace => self.plan.pace = Pace::value_variants()[index],
            Field::Rows | Field::Columns => self.set_side(field, index as u8 + 1),
            Field::Ships(player) => {
                self.uses_file[player] = index == 1;
                self.focus = if index == 1 { Field::Path(player) } else { field };
                let path = if index == 1 { self.paths[player].text() } else { String::new() };
                self.plan.set_file(player, path.trim().as_ref());
            }
            _ => {}
        }
    }

    fn is_sized_by_file(&self) -> bool {
        self.plan.setup.owners().iter().any(|&player| self.plan.files[player].is_some())
    }

    fn side(&self, field: Field) -> u8 {
        // The nearest rules can have another size, while this one leaves an island off the board.
        let size = match self.plan.setup.changed(Setting::Size) {
            Some(&Choice::Size(size)) => size,
            _ => self.rules.size(),
        };
        if field == Field::Rows { size.rows() } else { size.columns() }
    }

    fn set_side(&mut self, field: Field, tiles: u8) {
        let [rows, columns] =
            [Field::Rows, Field::Columns].map(|it| if it == field { tiles } else { self.side(it) });
        if let Ok(size) = Size::new(rows, columns) {
            self.plan.choose(Choice::Size(size));
        }
    }

    fn check(&mut self) {
        let (setup, problem) = self.plan.check();
        (self.rules, self.problem) = (setup.nearest_rules(), problem);
        for (setting, field) in TYPED.iter().zip(&self.typed) {
            let text = Some(field.text()).filter(|text| !text.trim().is_empty());
            if let Some(Err(error)) = text.map(|text| setting.parse(&text)) {
                self.problem = Some(error.into());
            }
        }
        let lacks_file =
            |&player: &Player| self.uses_file[player] && self.plan.files[player].is_none();
        if self.problem.is_none() && self.plan.setup.owners().iter().any(lacks_file) {
            self.problem =
                Some(Failure::Usage("type the name of a layout file, or browse for one"));
        }
        if !self.fields().contains(&self.focus) {
            self.focus = Field::Start;
        }
    }
}

fn path_field(path: Option<&Path>) -> TextField {
    TextField::new(&path.map(Path::to_string_lossy).unwrap_or_default())
}
