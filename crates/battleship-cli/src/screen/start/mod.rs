//! The start panel: its state, and how input changes it.

mod view;

pub use view::SMALLEST;

use super::{
    action::{Action, Direction},
    text_field::TextField,
};
use crate::{
    failure::Failure,
    setup::{Choices, Setup},
};
use battleship_bots::Level;
use battleship_core::{
    AfterHit, Mode, PerPlayer, Player, PlayerName, Rules, Salvo, Scoring, Size, Spacing,
};
use ratatui::crossterm::event::KeyCode;
use std::path::Path;

const MODES: [Mode; 2] = [Mode::Shared, Mode::Classic];
const SCORINGS: [Scoring; 2] = [Scoring::Equal, Scoring::Compensated];
const LONGEST_SALVO: u16 = 9;
const LONGEST_PATH: usize = 1000;

/// What can have the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Mode,
    Name(Player),
    Opponent,
    Rows,
    Columns,
    Scoring,
    NoTouch,
    AgainOnHit,
    Salvo,
    /// The first player's are those of a shared board.
    Ships(Player),
    Path(Player),
    Browse(Player),
    Details,
    Start,
    Continue,
    Rules,
    Scores,
    Quit,
}

pub struct Panel {
    pub setup: Setup,
    /// The rules that the set-up gives, or the nearest ones while it has a problem.
    pub rules: Rules,
    pub problem: Option<Failure>,
    names: PerPlayer<TextField>,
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
    pub fn new(setup: Setup) -> Self {
        let mut panel = Self {
            names: PerPlayer::from_fn(|player| {
                TextField::new(setup.names[player].as_ref().map_or("", PlayerName::as_str))
            }),
            paths: PerPlayer::from_fn(|player| path_field(setup.files[player].as_deref())),
            uses_file: PerPlayer::from_fn(|player| setup.files[player].is_some()),
            rules: Rules::preset(setup.choices.mode),
            setup,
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
                self.setup.names[player] = self.names[player].text().parse().ok();
                was_taken
            }
            (Field::Path(player), _) => {
                let was_taken = self.paths[player].edit(key, LONGEST_PATH);
                if was_taken {
                    self.setup.set_file(player, self.paths[player].text().trim().as_ref());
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
            | (Action::Confirm, Field::Name(_) | Field::Path(_)) => self.move_focus(1),
            (Action::Move(direction), field) if self.options(field).is_some() => {
                self.adjust(field, direction.step().1.into())
            }
            (Action::Move(direction), _) => self.move_focus(direction.step().1.into()),
            (Action::Confirm, Field::Browse(player)) => {
                self.browsing = player;
                let folder = self.setup.files[player].as_deref().and_then(Path::parent);
                return Some(Action::Browse(
                    folder.filter(|folder| folder.is_dir()).map(Into::into),
                ));
            }
            (Action::Confirm, field) => match self.options(field) {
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
                self.setup.set_file(self.browsing, path);
            }
            (other, _) => return Some(other),
        }
        None
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = vec![
            Field::Mode,
            Field::Name(Player::First),
            Field::Name(Player::Second),
            Field::Opponent,
        ];
        fields
            .extend([Field::Rows, Field::Columns].into_iter().filter(|_| !self.is_sized_by_file()));
        fields.extend(self.rules.scoring().map(|_| Field::Scoring));
        fields.extend([Field::NoTouch, Field::AgainOnHit, Field::Salvo]);
        for &player in self.setup.boards() {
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
        fn among<T: PartialEq>(chosen: T, all: &[T]) -> (usize, usize) {
            (all.iter().position(|it| *it == chosen).unwrap_or(0), all.len())
        }
        let choices = self.setup.choices;
        Some(match field {
            Field::Mode => among(choices.mode, &MODES),
            Field::Opponent => among(self.setup.bot, &opponents()),
            Field::Rows | Field::Columns => ((self.side(field) - 1).into(), Size::MAX_SIDE.into()),
            Field::Scoring => among(choices.scoring.unwrap_or_default(), &SCORINGS),
            Field::NoTouch => ((choices.spacing == Spacing::NoTouch).into(), 2),
            Field::AgainOnHit => ((choices.after_hit == AfterHit::FireAgain).into(), 2),
            Field::Salvo => among(choices.salvo, &salvos(choices)),
            Field::Ships(player) => (self.uses_file[player].into(), 2),
            _ => return None,
        })
    }

    fn adjust(&mut self, field: Field, step: isize) {
        if let Some((now, count)) = self.options(field) {
            self.choose(field, now.saturating_add_signed(step).min(count - 1));
        }
    }

    fn choose(&mut self, field: Field, index: usize) {
        self.focus = field;
        let choices = &mut self.setup.choices;
        match field {
            Field::Mode if MODES[index] != choices.mode => {
                self.setup.set_mode(MODES[index]);
                (self.uses_file, self.paths) = Default::default();
            }
            Field::Opponent => self.setup.bot = opponents()[index],
            Field::Rows | Field::Columns => self.set_side(field, index as u8 + 1),
            Field::Scoring => choices.scoring = Some(SCORINGS[index]),
            Field::NoTouch => choices.spacing = [Spacing::MayTouch, Spacing::NoTouch][index],
            Field::AgainOnHit => {
                choices.after_hit = [AfterHit::NoExtraShot, AfterHit::FireAgain][index]
            }
            Field::Salvo => choices.salvo = salvos(*choices)[index],
            Field::Ships(player) => {
                self.uses_file[player] = index == 1;
                self.focus = if index == 1 { Field::Path(player) } else { field };
                let path = if index == 1 { self.paths[player].text() } else { String::new() };
                self.setup.set_file(player, path.trim().as_ref());
            }
            _ => {}
        }
    }

    fn is_sized_by_file(&self) -> bool {
        self.setup.boards().iter().any(|&player| self.setup.files[player].is_some())
    }

    fn side(&self, field: Field) -> u8 {
        if field == Field::Rows { self.rules.size().rows() } else { self.rules.size().columns() }
    }

    fn set_side(&mut self, field: Field, tiles: u8) {
        let [rows, columns] =
            [Field::Rows, Field::Columns].map(|it| if it == field { tiles } else { self.side(it) });
        self.setup.choices.size = Size::new(rows, columns).ok().or(self.setup.choices.size);
    }

    fn check(&mut self) {
        (self.rules, self.problem) = self.setup.check();
        let lacks_file =
            |&player: &Player| self.uses_file[player] && self.setup.files[player].is_none();
        if self.problem.is_none() && self.setup.boards().iter().any(lacks_file) {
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

fn opponents() -> Vec<Option<Level>> {
    [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect()
}

/// The salvos on offer: those that the core accepts beside the other choices.
fn salvos(choices: Choices) -> Vec<Salvo> {
    let all =
        [Salvo::Off, Salvo::PerShipAfloat].into_iter().chain((2..=LONGEST_SALVO).map(Salvo::Fixed));
    all.filter(|&salvo| Choices { salvo, ..choices }.make_sense()).collect()
}
