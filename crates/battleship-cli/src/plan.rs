//! A set-up with its files: what flags, the typed menu and the start panel all fill in.

use crate::{failure::Failure, pace::Pace, table::Table, world::World};
use battleship_app::{Choice, Setting, Setup};
use battleship_bots::Level;
use battleship_core::{Letters, PerPlayer, Player, RuleSet, Size};
use battleship_store::{Autosave, LayoutFile};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub setup: Setup,
    /// Each player's own layout file. The first is that of a shared board.
    pub files: PerPlayer<Option<PathBuf>>,
    pub save: Option<PathBuf>,
    pub pace: Pace,
    /// The board that was on show when a file was chosen. It is that of files without a size.
    pub shown_size: Option<Size>,
}

impl Plan {
    pub fn with_letters(letters: Letters) -> Self {
        let mut plan = Self::default();
        plan.choose(Choice::Letters(letters));
        plan
    }
    /// Makes a choice. Another game drops the layout files, which were for the last one's fleet.
    pub fn choose(&mut self, choice: Choice) {
        if matches!(choice, Choice::Rules(_)) {
            if choice == self.setup.chosen(Setting::Rules) {
                return;
            }
            (self.files, self.shown_size) = Default::default();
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
            if self.shown_size.is_none() || self.setup.changed(Setting::Size).is_some() {
                self.shown_size = Some(self.setup.nearest_rules().size());
            }
            self.setup.unset(Setting::Size);
        }
    }

    /// The set-up with the layouts of the files.
    fn read(&self) -> Result<Setup, Failure> {
        let mut setup = self.setup.clone();
        // A file that has a size goes first, and gives it to one that has none.
        let mut files =
            Vec::from_iter(self.setup.owners().iter().filter_map(|&player| {
                Some((player, LayoutFile::new(self.files[player].as_ref()?)))
            }));
        if let ([(_, first), _], Ok(parser)) = (&files[..], setup.parser())
            && first.read(&parser).is_err()
            && files[1].1.read(&parser).is_ok()
        {
            files.reverse();
        }
        let mut shown_size = self.shown_size.filter(|_| setup.changed(Setting::Size).is_none());
        for (player, file) in files {
            let mut parser = setup.parser()?;
            if let Some(size) = shown_size.take() {
                parser = parser.default_size(size);
            }
            setup.set_layout(player, Some(file.read(&parser)?));
        }
        Ok(setup)
    }

    /// The set-up as far as it can be read, and what keeps its game from starting.
    pub fn check(&self) -> (Setup, Option<Failure>) {
        match self.read() {
            Ok(setup) => {
                let problem = setup.check().err().map(Failure::from);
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
        Ok(Table {
            inner: battleship_app::Table::new(&setup, world.ports(saves))?,
            letters: setup.letters(),
        })
    }
}

/// The solo game has a program of its own.
pub fn is_for_two(choice: &Choice) -> bool {
    *choice != Choice::Rules(RuleSet::Solo)
}
