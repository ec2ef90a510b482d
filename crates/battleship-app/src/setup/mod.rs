//! What is chosen before a game.

mod error;
mod setting;

pub use error::SetupError;
pub use setting::{Choice, Entry, Setting};

use crate::words;
use alloc::{format, string::String, vec::Vec};
use battleship_bots::Level;
use battleship_core::{
    AfterHit, Layout, LayoutParser, Mode, PerPlayer, Player, PlayerName, Rules, Salvo, Scoring,
    Seat, SeededRandom, Size, Spacing,
};

/// What flags, a menu or a form fill in. The choices are checked together, when they are used.
///
/// ```
/// use battleship_app::{Choice, Setting, Setup};
/// use battleship_core::{Mode, Player};
///
/// let mut setup = Setup::default();
/// setup.choose(Choice::Game(Mode::Classic));
/// setup.set_name(Player::First, Some("Ada".parse()?));
/// assert!(!setup.applies(Setting::Scoring));
/// assert_eq!(setup.rules()?.size().rows(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    base: Rules,
    changes: Changes,
    opponent: Option<Level>,
    names: PerPlayer<Option<PlayerName>>,
    /// Each player's own ships. The first's are those of a game with one board.
    pub(crate) layouts: PerPlayer<Option<Layout>>,
    pub(crate) seed: Option<u64>,
}

/// `None` leaves a rule to the chosen game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Changes {
    size: Option<Size>,
    scoring: Option<Scoring>,
    spacing: Option<Spacing>,
    salvo: Option<Salvo>,
    after_hit: Option<AfterHit>,
}

/// The shared game between two people.
impl Default for Setup {
    fn default() -> Self {
        Self::from(Rules::shared())
    }
}

/// A game under any rules, between two people.
impl From<Rules> for Setup {
    fn from(base: Rules) -> Self {
        let (changes, names, layouts) = Default::default();
        Self { base, changes, opponent: None, names, layouts, seed: None }
    }
}

impl Setup {
    /// Makes one choice. Choosing a game starts afresh from its rules, and drops the layouts.
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Game(mode) => {
                self.base = Rules::preset(mode);
                (self.changes, self.layouts) = Default::default();
            }
            Choice::Size(size) => self.changes.size = Some(size),
            Choice::Scoring(scoring) => self.changes.scoring = Some(scoring),
            Choice::Opponent(level) => self.opponent = level,
            Choice::Spacing(spacing) => self.changes.spacing = Some(spacing),
            Choice::Salvo(salvo) => self.changes.salvo = Some(salvo),
            Choice::AgainOnHit(after_hit) => self.changes.after_hit = Some(after_hit),
        }
    }

    /// The value that `setting` has now.
    pub fn chosen(&self, setting: Setting) -> Choice {
        let (base, changes) = (&self.base, &self.changes);
        match setting {
            Setting::Game => Choice::Game(base.mode()),
            Setting::Size => Choice::Size(self.size()),
            Setting::Scoring => {
                Choice::Scoring(changes.scoring.or(base.scoring()).unwrap_or_default())
            }
            Setting::Opponent => Choice::Opponent(self.opponent),
            Setting::Spacing => Choice::Spacing(changes.spacing.unwrap_or(base.spacing())),
            Setting::Salvo => Choice::Salvo(changes.salvo.unwrap_or(base.salvo())),
            Setting::AgainOnHit => {
                Choice::AgainOnHit(changes.after_hit.unwrap_or(base.after_hit()))
            }
        }
    }

    /// The value of `setting` in a few words.
    pub fn describe(&self, setting: Setting) -> String {
        match self.chosen(setting) {
            _ if !self.applies(setting) => "none".into(),
            Choice::Scoring(it) => format!("{it}: {}", words::points_line(&self.nearest_rules())),
            Choice::Opponent(None) => "a person".into(),
            Choice::Opponent(Some(level)) => format!("the computer, {level}"),
            choice => choice.label(),
        }
    }

    /// A line to show beside `setting`: what its value means, or else what it does.
    pub fn remark(&self, setting: Setting) -> String {
        match setting {
            Setting::Game => words::aim(&self.nearest_rules()).into(),
            Setting::Scoring => words::sentence(self.describe(setting)),
            _ => words::sentence(setting.help()),
        }
    }

    /// The choices of `setting` that the rules accept beside the other choices.
    pub fn offers(&self, setting: Setting) -> Vec<Choice> {
        let makes_sense = |choice: &Choice| {
            let mut changed = self.clone();
            changed.choose(choice.clone());
            changed.rules().is_ok()
        };
        setting.choices().into_iter().filter(makes_sense).collect()
    }

    /// Whether `setting` means anything in the chosen game.
    pub fn applies(&self, setting: Setting) -> bool {
        match setting {
            Setting::Scoring => self.base.scoring().is_some(),
            Setting::Opponent | Setting::Salvo | Setting::AgainOnHit => {
                self.base.mode() != Mode::Solo
            }
            Setting::Game | Setting::Size | Setting::Spacing => true,
        }
    }

    /// Names `player`, or leaves that to the default.
    pub fn set_name(&mut self, player: Player, name: Option<PlayerName>) {
        self.names[player] = name;
    }

    /// The name that was given to `player`.
    pub fn name(&self, player: Player) -> Option<&PlayerName> {
        self.names[player].as_ref()
    }

    /// Makes the random layouts and the computer's shots the same every time, or not.
    pub fn set_seed(&mut self, seed: Option<u64>) {
        self.seed = seed;
    }

    /// Hides `player`'s ships as `layout` says. The first player's are those of a game with one
    /// board. Unless a size is chosen, the layout sets it.
    pub fn set_layout(&mut self, player: Player, layout: Option<Layout>) {
        self.layouts[player] = layout;
    }

    /// Leaves the size to a layout, or else to the chosen game.
    pub fn unset_size(&mut self) {
        self.changes.size = None;
    }

    /// The players who have a board to hide ships on. The first stands for a game's only board.
    pub fn owners(&self) -> &'static [Player] {
        &Player::BOTH[..self.base.mode().boards()]
    }

    /// Who plays as `player`.
    pub fn seat(&self, player: Player) -> Seat {
        let name = self.names[player].clone();
        let has_computer = player == Player::Second && self.applies(Setting::Opponent);
        match self.opponent.filter(|_| has_computer) {
            Some(level) => {
                let name =
                    name.or_else(|| format!("{} bot", words::capitalised(level)).parse().ok());
                Seat::computer(name.unwrap_or(player.into()), level.name())
            }
            None => Seat::person(name.unwrap_or(player.into())),
        }
    }

    /// The rules that the choices make.
    ///
    /// # Errors
    /// If they make no sense together.
    pub fn rules(&self) -> Result<Rules, SetupError> {
        let (base, changes) = (&self.base, &self.changes);
        let builder = (base.to_builder().size(self.size()))
            .spacing(changes.spacing.unwrap_or(base.spacing()))
            .salvo(changes.salvo.unwrap_or(base.salvo()))
            .after_hit(changes.after_hit.unwrap_or(base.after_hit()));
        Ok(changes.scoring.into_iter().fold(builder, |it, scoring| it.scoring(scoring)).build()?)
    }

    /// The rules, or those of the chosen game while the choices make no sense.
    pub fn nearest_rules(&self) -> Rules {
        self.rules().unwrap_or_else(|_| self.base.clone())
    }

    /// Accepts the layouts that [`Setup::set_layout`] can take.
    ///
    /// # Errors
    /// As for [`Setup::rules`].
    pub fn parser(&self) -> Result<LayoutParser, SetupError> {
        let rules = self.rules()?;
        // The solo console takes one digit for a row or a column, so a file cannot resize that.
        Ok(if self.given_size().is_some() || rules.mode() == Mode::Solo {
            LayoutParser::for_rules(&rules)
        } else {
            LayoutParser::new(rules.fleet()).spacing(rules.spacing())
        })
    }

    /// A layout under these rules, drawn from `seed`. It also tells whether the fleet fits.
    ///
    /// # Errors
    /// As for [`Setup::rules`], or if the fleet was not placed.
    pub fn random_layout(&self, seed: u64) -> Result<Layout, SetupError> {
        let rules = self.rules()?;
        Layout::random(&rules, &mut SeededRandom::new(seed))
            .map_err(|why| SetupError::NoRoom(rules.size(), why))
    }

    fn given_size(&self) -> Option<Size> {
        let of_layout = |&player: &Player| self.layouts[player].as_ref().map(Layout::size);
        self.changes.size.or_else(|| self.owners().iter().find_map(of_layout))
    }

    fn size(&self) -> Size {
        self.given_size().unwrap_or(self.base.size())
    }
}
