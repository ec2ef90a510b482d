use crate::{DataDir, FileCause, FileError, SaveFile};
use battleship_core::{Date, HighScores, Match, MatchStore, Mode, PortError};
use std::path::{Path, PathBuf};

/// The [`MatchStore`] of the `battleship` command: it keeps one game after another in files, and
/// holds the file of the running one against other writers. It replaces only what it wrote itself:
/// any other game or state that it finds in its way moves to the data folder.
/// Its port errors wrap a [`FileError`]. To go on with a game that it kept, use
/// [`Autosave::resume`].
///
/// ```
/// use battleship_core::*;
/// use battleship_store::{Autosave, DataDir};
///
/// let folder = tempfile::tempdir()?;
/// let data = DataDir::new(folder.path());
/// let game = Game::random(&Rules::classic(), &mut SeededRandom::new(7))?;
/// let played = Match::new(GameId::new(1), game, PerPlayer::from_fn(|it| Seat::person(it.into())));
/// Autosave::new(&data).save(&played)?;
/// assert_eq!(Autosave::resume(&data, data.saves().path_for(played.id()))?.1, played);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Autosave {
    data: DataDir,
    /// The file that the user named, which takes every game in turn.
    chosen: Option<PathBuf>,
    /// The game as it was last read or written, and where.
    current: Option<(Match, PathBuf)>,
    /// `None` while the file cannot be held, and once the game is over.
    held: Option<SaveFile>,
    is_up_to_date: bool,
}

impl Autosave {
    /// Keeps each game in a file of its own, in the data folder.
    pub fn new(data: &DataDir) -> Self {
        Self { data: data.clone(), chosen: None, current: None, held: None, is_up_to_date: false }
    }

    /// Keeps games at `path`. A finished game that is there moves to the data folder.
    ///
    /// # Errors
    /// If the file cannot be held, is read-only, or holds an unfinished game or anything else.
    pub fn to_file(data: &DataDir, path: impl Into<PathBuf>) -> Result<Self, FileError> {
        let file = SaveFile::hold(path)?;
        require_no_unfinished(&file, file.contents()?.as_ref())?;
        file.require_writable()?;
        Ok(Self { chosen: Some(file.path().into()), held: Some(file), ..Self::new(data) })
    }

    /// Reads the game at `path`, and goes on keeping it there.
    ///
    /// # Errors
    /// If the file cannot be read, or another game holds it.
    pub fn resume(data: &DataDir, path: impl Into<PathBuf>) -> Result<(Self, Match), FileError> {
        let path = path.into();
        // Reading first keeps a mistyped path from making folders for a lock.
        SaveFile::read(&path)?;
        let held = match SaveFile::hold(&path) {
            Err(error) if matches!(error.cause(), FileCause::InUse) => return Err(error),
            held => held.ok(),
        };
        let played = SaveFile::read(&path)?;
        let autosave = Self {
            data: data.clone(),
            chosen: (!data.saves().is_automatic(&path, played.id())).then(|| path.clone()),
            current: Some((played.clone(), path)),
            held: held.filter(|_| played.game().ending().is_none()),
            is_up_to_date: true,
        };
        Ok((autosave, played))
    }

    /// The file that holds the game as it was last given, if one does.
    pub fn saved_path(&self) -> Option<&Path> {
        self.current.as_ref().filter(|_| self.is_up_to_date).map(|(_, path)| path.as_path())
    }

    /// The file that the user named, if any.
    pub fn chosen_path(&self) -> Option<&Path> {
        self.chosen.as_deref()
    }

    fn write(&mut self, played: &Match) -> Result<(), FileError> {
        let saves = self.data.saves();
        let current = self.current.as_ref().filter(|(last, _)| last.id() == played.id());
        let is_new = current.is_none();
        let path = current.map(|(_, path)| path.clone()).or_else(|| self.chosen.clone());
        let path = path.unwrap_or_else(|| saves.path_for(played.id()));
        self.held.take_if(|file| file.path() != path);
        let file = match &mut self.held {
            Some(file) => file,
            none => none.insert(SaveFile::hold(&path)?),
        };
        file.require_writable()?;
        let found = file.contents()?;
        if is_new {
            require_no_unfinished(file, found.as_ref())?;
        }
        if let Some(other) = found.filter(|found| current.is_none_or(|(last, _)| found != last)) {
            saves.set_aside(&other)?;
        }
        file.write(played)?;
        if is_new && self.chosen.is_some() {
            // Without the link the game is still saved, and can be resumed by its path.
            let _ = saves.link(played.id(), &path);
        }
        self.current = Some((played.clone(), path));
        Ok(())
    }

    /// A win that is not in the high scores can be entered only from its save, so that is spared.
    fn prune(&self) -> Result<(), FileError> {
        let ranking = HighScores::load(&self.data.scores()).unwrap_or_default();
        let is_win =
            |it: &Match| Date::new(2000, 1, 1).and_then(|day| it.high_score(day)).is_some();
        self.data.saves().prune(|played| is_win(played) && ranking.rank(played.id()).is_none())
    }
}

impl MatchStore for Autosave {
    fn save(&mut self, played: &Match) -> Result<(), PortError> {
        self.is_up_to_date = false;
        if self.chosen.is_none() && !is_worth_keeping(played) {
            return Ok(());
        }
        let written = self.write(played);
        self.is_up_to_date = written.is_ok();
        if played.game().ending().is_some() {
            self.held = None;
            // Old saves that cannot be deleted cost only room.
            let _ = self.prune();
        }
        written.map_err(PortError::new)
    }
}

/// Whether anybody has done anything in it, if only by placing ships.
fn is_worth_keeping(played: &Match) -> bool {
    let game = played.game();
    game.rules().mode() == Mode::Classic
        || played.is_hinted()
        || !game.history().is_empty()
        || game.ending().is_some()
}

/// A new game may not take the file of one that is still to be finished.
fn require_no_unfinished(file: &SaveFile, found: Option<&Match>) -> Result<(), FileError> {
    match found {
        Some(old) if old.game().ending().is_none() => Err(FileCause::Unfinished.at(file.path())),
        _ => Ok(()),
    }
}
