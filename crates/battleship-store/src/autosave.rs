use crate::{DataDir, FileCause, FileError, SaveFile};
use battleship_core::{GameId, Match, MatchStore, Mode, PortError};
use std::path::{Path, PathBuf};

/// The [`MatchStore`] of the `battleship` command: it keeps one game after another in files, and
/// holds the file of the running one against other writers. Its port errors wrap a [`FileError`].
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
    /// The game that is being kept, and where.
    current: Option<(GameId, PathBuf)>,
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
    /// If the file cannot be held, or holds an unfinished game or anything else.
    pub fn to_file(data: &DataDir, path: impl Into<PathBuf>) -> Result<Self, FileError> {
        let file = SaveFile::hold(path)?;
        finished_game_in(&file)?;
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
            chosen: (path != data.saves().path_for(played.id())).then(|| path.clone()),
            current: Some((played.id(), path)),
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
        let current = self.current.clone().filter(|(game, _)| *game == played.id());
        let is_new = current.is_none();
        let path = current.map(|(_, path)| path).or_else(|| self.chosen.clone());
        let path = path.unwrap_or_else(|| saves.path_for(played.id()));
        self.held.take_if(|file| file.path() != path);
        let file = match &mut self.held {
            Some(file) => file,
            none => none.insert(SaveFile::hold(&path)?),
        };
        if is_new && let Some(old) = finished_game_in(file)? {
            SaveFile::hold(saves.path_for(old.id()))?.write(&old)?;
        }
        file.write(played)?;
        if is_new && self.chosen.is_some() {
            // Without the link the game is still saved, and can be resumed by its path.
            let _ = saves.link(played.id(), &path);
        }
        self.current = Some((played.id(), path));
        Ok(())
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
            let _ = self.data.saves().prune();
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

/// What a new game would replace in `file`. Anything but a finished game is an error.
fn finished_game_in(file: &SaveFile) -> Result<Option<Match>, FileError> {
    match file.contents()? {
        Some(old) if old.game().ending().is_none() => Err(FileCause::Unfinished.at(file.path())),
        old => Ok(old),
    }
}
