//! What flags, the typed menu and the start panel all fill in.

use crate::{failure::Failure, lineup::Lineup, ports::Ports, wording};
use battleship_bots::Level;
use battleship_core::{
    AfterHit, Layout, LayoutParser, Mode, PerPlayer, Player, PlayerName, Rules, Salvo, Scoring,
    Seat, SeededRandom, Size, Spacing,
};
use battleship_store::LayoutFile;
use std::path::{Path, PathBuf};

/// The rules as the user chose them. `None` leaves a choice to the mode, or to a layout file.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    pub mode: Mode,
    pub size: Option<Size>,
    pub spacing: Spacing,
    pub scoring: Option<Scoring>,
    pub salvo: Salvo,
    pub after_hit: AfterHit,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: Mode::Shared,
            size: None,
            spacing: Spacing::default(),
            scoring: None,
            salvo: Salvo::default(),
            after_hit: AfterHit::default(),
        }
    }
}

impl Choices {
    pub fn size(self) -> Size {
        self.size.unwrap_or_else(|| Rules::preset(self.mode).size())
    }

    pub fn rules(self) -> Result<Rules, Failure> {
        let builder = Rules::builder(self.mode).size(self.size()).spacing(self.spacing);
        let builder = builder.salvo(self.salvo).after_hit(self.after_hit);
        Ok(self.scoring.into_iter().fold(builder, |it, scoring| it.scoring(scoring)).build()?)
    }

    /// Whether the core accepts them.
    pub fn make_sense(self) -> bool {
        self.rules().is_ok()
    }

    /// Accepts the layouts for these choices. Unless a size was chosen, the file sets it.
    pub fn parser(self) -> Result<LayoutParser, Failure> {
        let rules = self.rules()?;
        // The solo game's console takes one digit for a row or a column, so its size is fixed.
        Ok(if self.size.is_some() || self.mode == Mode::Solo {
            LayoutParser::for_rules(&rules)
        } else {
            LayoutParser::new(rules.fleet()).spacing(rules.spacing())
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub choices: Choices,
    pub names: PerPlayer<Option<PlayerName>>,
    pub bot: Option<Level>,
    /// Each player's own layout file. The first is that of a shared board.
    pub files: PerPlayer<Option<PathBuf>>,
    pub seed: Option<u64>,
    pub save: Option<PathBuf>,
}

impl Setup {
    /// Changes the mode, and drops the choices that the new one has no use for.
    pub fn set_mode(&mut self, mode: Mode) {
        let old = self.choices;
        if mode != old.mode {
            let kept = Choices { mode, scoring: None, ..old };
            self.choices =
                if kept.make_sense() { kept } else { Choices { salvo: Salvo::Off, ..kept } };
            self.files = PerPlayer::default();
        }
    }

    /// Takes `player`'s ships from the file at `path`, which then sets the size. An empty path
    /// drops the file.
    pub fn set_file(&mut self, player: Player, path: &Path) {
        self.files[player] = (path != Path::new("")).then(|| path.into());
        if self.files[player].is_some() {
            self.choices.size = None;
        }
    }

    /// The players who have a board to hide ships on. The first stands for a shared board.
    pub fn boards(&self) -> &'static [Player] {
        &Player::BOTH[..self.choices.mode.boards()]
    }

    pub fn seat(&self, player: Player) -> Seat {
        let name = self.names[player].clone();
        match self.bot.filter(|_| player == Player::Second) {
            Some(level) => {
                let name =
                    name.or_else(|| format!("{} bot", wording::capitalised(level)).parse().ok());
                Seat::computer(name.unwrap_or(player.into()), level.name())
            }
            None => Seat::person(name.unwrap_or(player.into())),
        }
    }

    /// Reads the layout files. Returns them with the rules, whose size they may have set.
    fn read(&self) -> Result<(Rules, PerPlayer<Option<Layout>>), Failure> {
        let (mut choices, mut layouts) = (self.choices, PerPlayer::default());
        for &player in self.boards() {
            if let Some(path) = &self.files[player] {
                let layout = LayoutFile::new(path).read(&choices.parser()?)?;
                choices.size = Some(layout.size());
                layouts[player] = Some(layout);
            }
        }
        Ok((choices.rules()?, layouts))
    }

    /// The rules, or the nearest ones if something keeps the game from starting, and what that is.
    pub fn check(&self) -> (Rules, Option<Failure>) {
        match self.read() {
            Ok((rules, _)) => {
                let no_room = Layout::random(&rules, &mut SeededRandom::new(0)).err();
                (rules.clone(), no_room.map(|why| Failure::NoRoom(rules.size(), why)))
            }
            Err(failure) => {
                (self.choices.rules().unwrap_or(Rules::preset(self.choices.mode)), Some(failure))
            }
        }
    }

    pub fn line_up(&self, ports: &mut Ports) -> Result<Lineup, Failure> {
        let (rules, layouts) = self.read()?;
        let seats = PerPlayer::from_fn(|player| self.seat(player));
        Lineup::new(rules, seats, layouts, ports.seed(self.seed), self.save.clone())
    }
}
