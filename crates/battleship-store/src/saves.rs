use crate::{
    FileCause, FileError, SaveFile,
    lock::{Lock, Tenure, remove_if_there},
    reading,
};
use battleship_core::{GameId, Match};
use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

const FINISHED_KEPT: usize = 20;
const SAVE: &str = "json";
/// A file that holds the path of a game saved elsewhere.
const LINK: &str = "link";

/// The folder of automatic saves, one file for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saves(PathBuf);

/// A game that [`Saves::list`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    path: PathBuf,
    played: Match,
    saved_at: SystemTime,
}

impl SavedGame {
    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The match, as it stood when it was listed.
    pub fn played(&self) -> &Match {
        &self.played
    }

    /// When it was last saved.
    pub fn saved_at(&self) -> SystemTime {
        self.saved_at
    }

    fn read(path: PathBuf) -> Result<Self, FileError> {
        let saved_at = fs::metadata(&path).and_then(|metadata| metadata.modified());
        let saved_at = saved_at.unwrap_or(SystemTime::UNIX_EPOCH);
        Ok(Self { played: SaveFile::read(&path)?, path, saved_at })
    }

    fn is_finished(&self) -> bool {
        self.played.game().ending().is_some()
    }
}

impl Saves {
    /// The saves in `folder`, which is made when it is first written to.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// Where the automatic save of `game` belongs.
    pub fn path_for(&self, game: GameId) -> PathBuf {
        self.0.join(format!("{game}.{SAVE}"))
    }

    /// Notes that `game` is saved elsewhere, at `path`, so that it is listed while unfinished.
    ///
    /// # Errors
    /// If the note cannot be written, or `path` is not Unicode.
    pub fn link(&self, game: GameId, path: &Path) -> Result<(), FileError> {
        let link = self.path_for(game).with_extension(LINK);
        let write = || {
            let path = std::path::absolute(path).map_err(FileCause::Write)?;
            let not_text = || FileCause::Write(io::Error::other("the game's path is not Unicode"));
            let text = path.to_str().ok_or_else(not_text)?;
            Lock::take(&link, Tenure::OneWrite)?.write(text.as_bytes())
        };
        write().map_err(|cause| cause.at(&link))
    }

    /// Every saved game, the latest first, and then an error for each file that cannot be read.
    pub fn list(&self) -> Vec<Result<SavedGame, FileError>> {
        if let Err(error) = fs::read_dir(&self.0)
            && error.kind() != io::ErrorKind::NotFound
        {
            return vec![Err(FileCause::Read(error).at(&self.0))];
        }
        let mut games = self.automatic();
        for game in self.files(LINK).filter_map(|link| follow(&link)).filter(|it| !is_missing(it)) {
            let same =
                |other: &SavedGame| game.as_ref().is_ok_and(|game| game.played == other.played);
            if !games.iter().flatten().any(same) {
                games.push(game);
            }
        }
        games.sort_by_key(|game| Reverse(game.as_ref().ok().map(SavedGame::saved_at)));
        games
    }

    /// Deletes the file of `game`, wherever it is.
    ///
    /// # Errors
    /// If it is being played, has been played on since it was listed, or cannot be deleted.
    pub fn delete(&self, game: &SavedGame) -> Result<(), FileError> {
        let file = SaveFile::hold(&game.path)?;
        if file.contents()?.is_some_and(|now| now != game.played) {
            return Err(FileCause::InUse.at(&game.path));
        }
        file.delete()?;
        let link = self.path_for(game.played.id()).with_extension(LINK);
        if target(&link).is_some_and(|path| path == game.path) {
            delete_link(&link)
        } else {
            Ok(())
        }
    }

    /// Deletes all but the 20 latest automatic saves of finished games, and links to games that are
    /// over. Unfinished games, damaged or read-only files and files in use are never deleted.
    pub(crate) fn prune(&self, is_needed: impl Fn(&Match) -> bool) -> Result<(), FileError> {
        let games = self.automatic().into_iter().flatten();
        let mut finished: Vec<_> = games
            .filter(|it| it.is_finished() && self.is_automatic(&it.path, it.played.id()))
            .collect();
        finished.sort_by_key(|game| Reverse(game.saved_at));
        for game in finished.iter().skip(FINISHED_KEPT).filter(|game| !is_needed(&game.played)) {
            if let Ok(file) = SaveFile::hold(&game.path)
                && file.require_writable().is_ok()
            {
                file.delete()?;
            }
        }
        // A file that is missing may be on a disk that is not plugged in, so its link stays.
        let is_spent = |link: &PathBuf| follow(link).is_none();
        self.files(LINK).filter(is_spent).try_for_each(|link| delete_link(&link))
    }

    /// Whether `path` is one of the names that this folder gives to `game`.
    pub(crate) fn is_automatic(&self, path: &Path, game: GameId) -> bool {
        let name = path.file_name().and_then(|name| name.to_str());
        path.parent() == Some(&self.0) && name.is_some_and(|it| it.starts_with(&game.to_string()))
    }

    /// Keeps `played` under a name of its own, beside any other state of the same game.
    pub(crate) fn set_aside(&self, played: &Match) -> Result<(), FileError> {
        let (id, mut path) = (played.id(), self.path_for(played.id()));
        for copy in 2_u64.. {
            match SaveFile::hold(&path).and_then(|file| Ok((file.contents()?, file))) {
                Ok((None, mut file)) => return file.write(played),
                Ok((Some(kept), _)) if kept == *played => break,
                Err(error) if !path.exists() && !matches!(error.cause(), FileCause::InUse) => {
                    return Err(error);
                }
                _ => path = self.0.join(format!("{id}-{copy}.{SAVE}")),
            }
        }
        Ok(())
    }

    fn automatic(&self) -> Vec<Result<SavedGame, FileError>> {
        // Another process may prune a file between the listing and the reading.
        self.files(SAVE).map(SavedGame::read).filter(|game| !is_missing(game)).collect()
    }

    fn files(&self, extension: &str) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries
            .map(|entry| entry.path())
            .filter(move |path| path.extension() == Some(extension.as_ref()))
    }
}

fn is_missing(game: &Result<SavedGame, FileError>) -> bool {
    game.as_ref().is_err_and(|error| matches!(error.cause(), FileCause::Missing))
}

fn delete_link(link: &Path) -> Result<(), FileError> {
    remove_if_there(link).map_err(|cause| cause.at(link))
}

fn target(link: &Path) -> Option<PathBuf> {
    String::from_utf8(reading::read(link, 1 << 20).ok()?).ok().map(Into::into)
}

/// The game behind `link`, unless it is finished or replaced by another.
fn follow(link: &Path) -> Option<Result<SavedGame, FileError>> {
    let game = SavedGame::read(target(link)?);
    let is_over = |game: &SavedGame| {
        game.is_finished() || link.file_stem() != Some(game.played.id().to_string().as_ref())
    };
    (!game.as_ref().is_ok_and(is_over)).then_some(game)
}
