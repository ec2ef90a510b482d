//! A running match: each shot is saved, and the result is entered. Both front-ends play through it.

use crate::{failure::Failure, ports::Ports, wording};
use battleship_bots::{Bot, Level};
use battleship_core::{
    Game, HighScores, Match, Mode, Player, Refusal, Rules, Seat, Shot, Tile, View,
};
use battleship_store::{FileCause, FileError, SaveFile};
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Session {
    played: Match,
    path: PathBuf,
    /// Whether the user named the file, so that failing to write it fails the command.
    is_chosen: bool,
    /// `None` while the file cannot be held, and once the game is over.
    file: Option<SaveFile>,
    state: SaveState,
    warnings: Vec<String>,
    ranking: Option<HighScores>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SaveState {
    NothingToSave,
    Saved,
    Failing,
}

impl Session {
    /// Saves to `chosen`, or else to the data folder.
    pub fn start(played: Match, chosen: Option<&Path>, ports: &mut Ports) -> Result<Self, Failure> {
        let path = chosen.map_or_else(|| ports.saves.path_for(played.id()), Into::into);
        let mut session = Self::new(played, path, None, SaveState::NothingToSave, ports);
        if session.is_chosen {
            let mut file = SaveFile::hold(&session.path)?;
            make_room(&file, ports)?;
            file.write(&session.played)?;
            (session.file, session.state) = (Some(file), SaveState::Saved);
            // Without the link the game is still saved, and `resume FILE` finds it.
            let _ = ports.saves.link(session.played.id(), &session.path);
        } else if session.game().rules().mode() == Mode::Classic {
            // Ships placed by hand are worth keeping before the first shot.
            session.save();
        }
        Ok(session)
    }

    pub fn resume(path: &Path, ports: &mut Ports) -> Result<Self, Failure> {
        // Reading first keeps a mistyped path from making folders for a lock.
        SaveFile::read(path)?;
        let file = match SaveFile::hold(path) {
            Err(error) if matches!(error.cause(), FileCause::InUse) => return Err(error.into()),
            held => held.ok(),
        };
        let played = SaveFile::read(path)?;
        for bot in Player::BOTH.iter().filter_map(|&player| played.seat(player).bot()) {
            if let Err(error) = bot.parse::<Level>() {
                let file = wording::path(path);
                return Err(Failure::Refused(format!("{file}: unknown computer player; {error}")));
            }
        }
        let file = file.filter(|_| played.game().ending().is_none());
        let mut session = Self::new(played, path.into(), file, SaveState::Saved, ports);
        session.enter_result(ports);
        Ok(session)
    }

    fn new(
        played: Match,
        path: PathBuf,
        file: Option<SaveFile>,
        state: SaveState,
        ports: &Ports,
    ) -> Self {
        let is_chosen = path != ports.saves.path_for(played.id());
        Self { played, path, is_chosen, file, state, warnings: Vec::new(), ranking: None }
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn game(&self) -> &Game {
        self.played.game()
    }

    /// The file that holds the game as it stands, if one does.
    pub fn saved_path(&self) -> Option<&Path> {
        (self.state == SaveState::Saved).then_some(&self.path)
    }

    pub fn chosen_path(&self) -> Option<&Path> {
        self.is_chosen.then_some(&self.path)
    }

    /// The high scores as they stood when the game ended, if it has points and they could be read.
    pub fn ranking(&self) -> Option<&HighScores> {
        self.ranking.as_ref()
    }

    /// What went wrong since the last call, without stopping play.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The player to move, if that is a person.
    pub fn person_to_move(&self) -> Option<Player> {
        let player = self.game().turn()?.player();
        self.played.seat(player).bot().is_none().then_some(player)
    }

    /// Whether two people share the screen, and have fleets to keep from each other.
    pub fn has_secrets(&self) -> bool {
        has_secrets(self.game().rules(), |player| self.played.seat(player))
    }

    /// Whose side the screen shows, unless there are secrets.
    pub fn viewer(&self) -> Player {
        let is_person = |&player: &Player| self.played.seat(player).bot().is_none();
        Player::BOTH.into_iter().find(is_person).unwrap_or(Player::First)
    }

    pub fn fire(&mut self, tile: Tile, ports: &mut Ports) -> Result<Shot, Refusal> {
        let shot = self.played.fire(tile)?;
        // The result goes first: a kill between the two then repeats a shot, and loses nothing.
        self.enter_result(ports);
        self.save();
        if self.game().ending().is_some() {
            self.file = None;
            // Old saves that cannot be deleted cost only room.
            let _ = ports.saves.prune();
        }
        Ok(shot)
    }

    /// The view for which a hint is due. The game counts as hinted from now on.
    pub fn ask_hint(&mut self) -> Option<View<'static>> {
        let player = self.person_to_move()?;
        self.played.note_hint();
        self.save();
        Some(self.game().view(player).into_owned())
    }

    /// Fails if the file that the user named does not hold the game.
    pub fn close(self) -> Result<(), Failure> {
        if self.is_chosen && self.state == SaveState::Failing {
            let file = wording::path(&self.path);
            return Err(Failure::Refused(format!("{file}: the last shots were not saved")));
        }
        Ok(())
    }

    fn save(&mut self) {
        match self.write() {
            Ok(()) => self.state = SaveState::Saved,
            Err(_) if self.state == SaveState::Failing => {}
            Err(error) => {
                self.warnings.push(format!("the game is not being saved: {error}"));
                self.state = SaveState::Failing;
            }
        }
    }

    fn write(&mut self) -> Result<(), FileError> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(SaveFile::hold(&self.path)?),
        };
        file.write(&self.played)
    }

    fn enter_result(&mut self, ports: &mut Ports) {
        if self.game().ending().is_none() || self.game().rules().scoring().is_none() {
            return;
        }
        let entry = (ports.today)().and_then(|today| self.played.high_score(today));
        let ranking = match entry.clone() {
            Some(entry) => HighScores::enter(&mut *ports.scores, entry),
            None => HighScores::load(&*ports.scores),
        };
        match ranking {
            Ok(ranking) => self.ranking = Some(ranking),
            Err(error) if entry.is_some() && self.state == SaveState::Saved => {
                let command = wording::command("resume", &self.path);
                self.warnings
                    .push(format!("{error}. Once that is mended, enter this win with: {command}"));
            }
            Err(error) => self.warnings.push(format!("the high scores were not updated: {error}")),
        }
    }
}

pub fn has_secrets<'a>(rules: &Rules, seat: impl Fn(Player) -> &'a Seat) -> bool {
    rules.mode() == Mode::Classic && Player::BOTH.iter().all(|&player| seat(player).bot().is_none())
}

/// The next shot of `played`, if it is a computer's.
pub fn computer_shot(played: &Match) -> Option<Tile> {
    let player = played.game().turn()?.player();
    let level: Level = played.seat(player).bot()?.parse().ok()?;
    level.bot().choose(&played.game().view(player), &mut played.bot_random())
}

/// Lets a new game take `file` only if nothing is lost. A finished game moves to the data folder.
fn make_room(file: &SaveFile, ports: &Ports) -> Result<(), Failure> {
    match file.contents()? {
        None => Ok(()),
        Some(old) if old.game().ending().is_some() => {
            Ok(SaveFile::hold(ports.saves.path_for(old.id()))?.write(&old)?)
        }
        Some(_) => Err(Failure::Refused(format!(
            "{}: this file holds an unfinished game; resume it, or save to another file",
            wording::path(file.path())
        ))),
    }
}
