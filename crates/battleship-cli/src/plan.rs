//! A set-up with its files: what flags, the typed menu and the start panel all fill in.

use crate::{
    failure::Failure,
    pace::Pace,
    world::{Table, World},
};
use battleship_app::{Choice, Setting, Setup};
use battleship_bots::Level;
use battleship_core::{PerPlayer, Player, RuleSet};
use battleship_store::{Autosave, LayoutFile};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub setup: Setup,
    /// Each player's own layout file. The first is that of a shared board.
    pub files: PerPlayer<Option<PathBuf>>,
    pub save: Option<PathBuf>,
    pub pace: Pace,
}

impl Plan {
    /// Makes a choice. Another game drops the layout files, which were for the last one's fleet.
    pub fn choose(&mut self, choice: Choice) {
        if matches!(choice, Choice::Rules(_)) {
            if choice == self.setup.chosen(Setting::Rules) {
                return;
            }
            self.files = PerPlayer::default();
        }
        self.setup.choose(choice);
    }

    /// The choices to offer for `setting`.
    pub fn offers(&self, setting: Setting) -> Vec<Choice> {
        self.setup.offers(setting).into_iter().filter(is_for_two).collect()
    }

    /// Takes `player`'s ships from the file at `path`, which then sets the size. An empty path
    /// drops the file.
    pub fn set_file(&mut self, player: Player, path: &Path) {
        self.files[player] = (path != Path::new("")).then(|| path.into());
        if self.files[player].is_some() {
            self.setup.unset(Setting::Size);
        }
    }

    /// The set-up with the layouts of the files.
    fn read(&self) -> Result<Setup, Failure> {
        let mut setup = self.setup.clone();
        for &player in self.setup.owners() {
            if let Some(path) = &self.files[player] {
                setup.set_layout(player, Some(LayoutFile::new(path).read(&setup.parser()?)?));
            }
        }
        Ok(setup)
    }

    /// The set-up as far as it can be read, and what keeps its game from starting.
    pub fn check(&self) -> (Setup, Option<Failure>) {
        match self.read() {
            Ok(setup) => {
                let problem = setup.random_layout(0).err().map(Failure::from);
                (setup, problem)
            }
            Err(failure) => (self.setup.clone(), Some(failure)),
        }
    }

    pub fn open(&self, world: &World) -> Result<Table, Failure> {
        let mut setup = self.read()?;
        if setup.chosen(Setting::Bot) == Choice::Bot(Some(Level::Master)) {
            // A save that cannot be read is told of where saves are listed.
            let oldest_first = world.data.saves().list().into_iter().flatten().rev();
            setup.set_earlier_games(oldest_first.map(|game| game.played().clone()).collect());
        }
        let saves = match &self.save {
            Some(path) => Autosave::to_file(&world.data, path)?,
            None => Autosave::new(&world.data),
        };
        Ok(Table::new(&setup, world.ports(saves))?)
    }
}

/// The solo game has a program of its own.
pub fn is_for_two(choice: &Choice) -> bool {
    *choice != Choice::Rules(RuleSet::Solo)
}
