//! What is chosen before a game.

mod choice;
mod error;
mod fleet_text;
mod seating;
mod setting;

pub use choice::Choice;
pub use error::SetupError;
pub use seating::Seating;
pub use setting::{Input, Setting};

use crate::words;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_bots::{Grid, GridError, Position, UniformLayouts};
use battleship_core::{
    Firing, Fleet, Layout, LayoutParser, Letters, Match, Mode, PerPlayer, Player, PlayerName,
    RuleSet, Rules, Salvo, Seat, SeededRandom, Size,
};

/// What flags, a menu or a form fill in. The choices are checked together, when they are used.
///
/// ```
/// use battleship_app::{Choice, Setting, Setup};
/// use battleship_core::{Player, RuleSet};
///
/// let mut setup = Setup::default();
/// setup.choose(Choice::Rules(RuleSet::Classic));
/// setup.set_name(Player::First, Some("Ada".parse()?));
/// assert!(!setup.applies(Setting::Scoring));
/// assert_eq!(setup.rules()?.size().rows(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    base: Rules,
    /// At most one for each setting.
    changes: Vec<Choice>,
    names: PerPlayer<Option<PlayerName>>,
    /// Each player's own ships. The first's are those of a game with one board.
    pub(crate) layouts: PerPlayer<Option<Layout>>,
    pub(crate) seed: Option<u64>,
    pub(crate) host: Player,
    seating: Seating,
    pub(crate) earlier_games: Vec<Match>,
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
        Self {
            base,
            changes,
            names,
            layouts,
            seed: None,
            host: Player::First,
            seating: Seating::Together,
            earlier_games: Vec::new(),
        }
    }
}

impl Setup {
    /// Makes one choice. Choosing the rules starts afresh from them, and drops the layouts and all
    /// choices but the bot and the letters: so choose in the order of [`Setting::ALL`].
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Rules(set) => {
                self.base = set.rules();
                self.changes
                    .retain(|change| matches!(change.setting(), Setting::Bot | Setting::Letters));
                self.layouts = PerPlayer::default();
                return;
            }
            Choice::Salvo(Salvo::Off) => self.unset(Setting::Volley),
            _ => {}
        }
        self.unset(choice.setting());
        self.changes.push(choice);
    }

    /// Takes back the choice for `setting`, so that the named game's own value applies. A layout
    /// may then set the size.
    pub fn unset(&mut self, setting: Setting) {
        self.changes.retain(|change| change.setting() != setting);
    }

    /// The choice that was made for `setting`, or `None` if the named game's own value applies.
    pub fn changed(&self, setting: Setting) -> Option<&Choice> {
        self.changes.iter().find(|change| change.setting() == setting)
    }

    /// The value that `setting` has now.
    pub fn chosen(&self, setting: Setting) -> Choice {
        let base = &self.base;
        self.changed(setting).cloned().unwrap_or_else(|| match setting {
            Setting::Rules => Choice::Rules(RuleSet::of(base).unwrap_or(base.mode().into())),
            Setting::Size => Choice::Size(self.size_of_layouts().unwrap_or(base.size())),
            Setting::Fleet => Choice::Fleet(base.fleet().clone()),
            Setting::Bent => Choice::Bent(base.fleet().is_bent()),
            Setting::Islands => Choice::Islands(
                Vec::from_iter(base.islands().iter().map(ToString::to_string)).join(" "),
            ),
            Setting::Scoring => Choice::Scoring(base.scoring().unwrap_or_default()),
            Setting::Bot => Choice::Bot(None),
            Setting::Spacing => Choice::Spacing(base.spacing()),
            Setting::Tells => Choice::Tells(base.disclosure()),
            Setting::Salvo => Choice::Salvo(base.salvo()),
            Setting::Volley if !self.has_salvo() => Choice::Volley(Firing::OneByOne),
            Setting::Volley => Choice::Volley(base.firing()),
            Setting::AgainOnHit => Choice::AgainOnHit(base.after_hit()),
            Setting::Letters => Choice::Letters(Letters::default()),
        })
    }

    /// The value of `setting` in a few words.
    pub fn describe(&self, setting: Setting) -> String {
        match self.chosen(setting) {
            Choice::Scoring(_) if !self.applies(setting) => "none".into(),
            Choice::Scoring(it) => format!("{it}: {}", words::points_line(&self.nearest_rules())),
            Choice::Bot(None) => "a person".into(),
            Choice::Bot(Some(level)) => format!("the computer, {level}"),
            choice => choice.label(),
        }
    }

    /// A line to show beside `setting`: what its value means, why a choice is not on offer, or else
    /// what it does.
    pub fn remark(&self, setting: Setting) -> String {
        let mut refusals =
            setting.choices().into_iter().filter_map(|it| Some((self.refusal(&it)?, it)));
        match (setting, refusals.next()) {
            (Setting::Rules, _) => words::aim(&self.nearest_rules()),
            (Setting::Scoring, _) => words::sentence(self.describe(setting)),
            (_, Some((why, choice))) => {
                format!("\"{}\" is not on offer: {why}.", choice.plain_label())
            }
            (_, None) => words::sentence(setting.help()),
        }
    }

    /// The choices of `setting` that the rules accept beside the other choices.
    pub fn offers(&self, setting: Setting) -> Vec<Choice> {
        setting.choices().into_iter().filter(|choice| self.refusal(choice).is_none()).collect()
    }

    fn refusal(&self, choice: &Choice) -> Option<SetupError> {
        let mut changed = self.clone();
        changed.choose(choice.clone());
        changed.rules().err()
    }

    /// Whether `setting` means anything beside the other choices.
    pub fn applies(&self, setting: Setting) -> bool {
        let has_turns = self.base.mode() != Mode::Solo;
        match setting {
            Setting::Scoring => self.base.scoring().is_some(),
            Setting::Tells => self.base.scoring().is_none(),
            Setting::Bot | Setting::Salvo | Setting::AgainOnHit => has_turns,
            Setting::Volley => has_turns && self.has_salvo(),
            Setting::Rules
            | Setting::Size
            | Setting::Fleet
            | Setting::Bent
            | Setting::Islands
            | Setting::Spacing
            | Setting::Letters => true,
        }
    }

    /// Names whoever plays as `player`, or leaves that to the default. The name stays with that seat
    /// if [`Setup::set_host`] moves the host, as a layout does.
    pub fn set_name(&mut self, player: Player, name: Option<PlayerName>) {
        self.names[player] = name;
    }

    /// The name that was given to `player`.
    pub fn name(&self, player: Player) -> Option<&PlayerName> {
        self.names[player].as_ref()
    }

    /// Seats whoever sets the game up as `player`, and the opponent in the other seat.
    pub fn set_host(&mut self, player: Player) {
        self.host = player;
    }

    /// Says whether two people share a screen or sit apart. It has no effect if only one person
    /// plays.
    pub fn set_seating(&mut self, seating: Seating) {
        self.seating = seating;
    }

    /// The seat of a person who is to join from elsewhere.
    pub(crate) fn vacancy(&self) -> Option<Player> {
        let has_guest = self.seating == Seating::Apart && self.applies(Setting::Bot);
        Some(self.host.other()).filter(|&guest| has_guest && self.seat(guest).bot().is_none())
    }

    /// Gives the master earlier games to learn from, oldest first. It uses the finished games of a
    /// person with its opponent's name. It uses none if a seed is set.
    pub fn set_earlier_games(&mut self, games: Vec<Match>) {
        self.earlier_games = games;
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

    /// The players who each have a board to hide ships on. In a game with one board, that is only
    /// the first player.
    pub fn owners(&self) -> &'static [Player] {
        &Player::BOTH[..self.base.mode().boards()]
    }

    /// Who plays as `player`.
    pub fn seat(&self, player: Player) -> Seat {
        let name = self.names[player].clone();
        let has_computer = player != self.host && self.applies(Setting::Bot);
        match self.chosen(Setting::Bot) {
            Choice::Bot(Some(level)) if has_computer => {
                let name =
                    name.or_else(|| format!("{} bot", words::capitalised(level)).parse().ok());
                level.seat(name.unwrap_or(player.into()))
            }
            _ => Seat::person(name.unwrap_or(player.into())),
        }
    }

    /// The rules that the choices make.
    ///
    /// # Errors
    /// If they make no sense together.
    pub fn rules(&self) -> Result<Rules, SetupError> {
        let always = [Setting::Size, Setting::Volley].map(|setting| self.chosen(setting));
        let choices = self.changes.iter().chain(&always);
        let mut builder =
            choices.fold(self.base.to_builder(), |builder, choice| choice.apply(builder));
        if let (Choice::Fleet(fleet), Choice::Bent(may_bend)) =
            (self.chosen(Setting::Fleet), self.chosen(Setting::Bent))
            && fleet.is_bent() != may_bend
        {
            builder = builder
                .fleet(fleet.bent(may_bend).map_err(|why| SetupError::Value(format!("{why}")))?);
        }
        if let (Some(Choice::Islands(text)), Choice::Size(size)) =
            (self.changed(Setting::Islands), &always[0])
        {
            let tiles = (!text.is_empty()).then(|| words::read_tiles(text, *size, self.letters()));
            let tiles =
                tiles.transpose().map_err(|why| SetupError::Value(format!("an island: {why}")))?;
            builder = builder.islands(tiles.unwrap_or_default());
        }
        let rules = builder.build()?;
        self.letters().check(rules.size()).map_err(|why| SetupError::Value(format!("{why}")))?;
        Ok(rules)
    }

    /// What a letter in a tile means.
    pub fn letters(&self) -> Letters {
        match self.changed(Setting::Letters) {
            Some(&Choice::Letters(letters)) => letters,
            _ => Letters::default(),
        }
    }

    /// The rules that the choices give. If the choices contradict each other, it returns the named
    /// game's own rules.
    pub fn nearest_rules(&self) -> Rules {
        self.rules().unwrap_or_else(|_| self.base.clone())
    }

    /// Accepts the layouts that [`Setup::set_layout`] can take. Where the board is known already, a
    /// text may leave its size out.
    ///
    /// # Errors
    /// As for [`Setup::rules`].
    pub fn parser(&self) -> Result<LayoutParser, SetupError> {
        let rules = self.rules()?;
        // The other sets are known by their boards, so a file cannot resize those.
        let is_sizable = matches!(
            self.chosen(Setting::Rules),
            Choice::Rules(RuleSet::Shared | RuleSet::Classic)
        );
        let is_sized = self.changed(Setting::Size).is_some() || self.size_of_layouts().is_some();
        let parser = match is_sizable && !is_sized {
            true => LayoutParser::for_any_size(&rules),
            false => LayoutParser::for_rules(&rules).default_size(rules.size()),
        };
        Ok(parser.letters(self.letters()))
    }

    /// Checks that the choices make sense, and that the fleet fits on the board.
    ///
    /// # Errors
    /// As for [`Setup::random_layout`].
    pub fn check(&self) -> Result<(), SetupError> {
        let rules = self.rules()?;
        let layout = Layout::random(&rules, &mut SeededRandom::new(0));
        layout.map(drop).map_err(|why| SetupError::NoRoom(rules.size(), why))
    }

    /// A layout under these rules, drawn from `seed`.
    ///
    /// # Errors
    /// As for [`Setup::rules`], or if the fleet was not placed.
    pub fn random_layout(&self, seed: u64) -> Result<Layout, SetupError> {
        let rules = self.rules()?;
        UniformLayouts::new(&rules)
            .draw(&mut SeededRandom::new(seed))
            .map_err(|why| SetupError::NoRoom(rules.size(), why))
    }

    /// The position of a grid under these rules. `read` is given the fleet and any size that was
    /// chosen. The grid gives the size otherwise.
    ///
    /// # Errors
    /// As for [`Setup::rules`], or if the grid is not read or no layout fits it.
    pub fn position(
        &self,
        read: impl FnOnce(&Fleet, Option<Size>) -> Result<Grid, GridError>,
    ) -> Result<Position, SetupError> {
        let fleet = match self.changed(Setting::Fleet) {
            Some(Choice::Fleet(fleet)) => fleet,
            _ => self.base.fleet(),
        };
        let size = match self.changed(Setting::Size) {
            Some(&Choice::Size(size)) => Some(size),
            _ => None,
        };
        let (grid, mut sized) = (read(fleet, size)?, self.clone());
        sized.choose(Choice::Size(grid.size()));
        Ok(Position::new(&sized.rules()?, &grid)?)
    }

    fn size_of_layouts(&self) -> Option<Size> {
        self.owners().iter().find_map(|&player| self.layouts[player].as_ref().map(Layout::size))
    }

    fn has_salvo(&self) -> bool {
        self.chosen(Setting::Salvo) != Choice::Salvo(Salvo::Off)
    }
}
