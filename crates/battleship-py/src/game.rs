//! `Game`.

use crate::{
    layout::{PyLayout, layouts},
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    values::{self, invalid, player_name},
    view::{PyView, SharedTracker},
    waiting::{self, Length},
};
use battleship_app::{Picture, words};
use battleship_core::{
    Ending, Forfeit, Game, GameId, Letters, Match, PerPlayer, Player, Refusal, Seat, SeededRandom,
    Turn,
};
use battleship_store::{FileCause, FileError, SaveFile, SystemRandom};
use pyo3::{
    exceptions::{PyFileNotFoundError, PyOSError},
    prelude::*,
};
use std::path::PathBuf;

/// A game with its hidden ships. A bot should see only its `view`.
///
/// The fleets are random, or `layouts`: the first player's and the second's, or the only one.
#[pyclass(name = "Game", module = "battleship", eq)]
#[derive(Clone, Debug)]
pub struct PyGame {
    pub game: Game,
    letters: Letters,
    trackers: PerPlayer<SharedTracker>,
}

impl PartialEq for PyGame {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl PyGame {
    fn of(game: Game, letters: Letters) -> Self {
        Self { game, letters, trackers: PerPlayer::default() }
    }

    fn refused(&self, refusal: Refusal) -> PyErr {
        let picture =
            Picture::of_view(&self.game.view(Player::First), None).with_letters(self.letters);
        // As a clause, like every other error here.
        invalid(words::refusal(&picture, refusal).trim_end_matches('.'))
    }

    fn due(&self) -> Player {
        self.game.turn().map_or(Player::First, Turn::player)
    }
}

fn file_error(error: FileError) -> PyErr {
    match error.cause() {
        FileCause::Missing => PyFileNotFoundError::new_err(error.to_string()),
        _ => PyOSError::new_err(error.to_string()),
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (rules, *, seed=None, layouts=None))]
    fn new(
        rules: &Bound<'_, PyAny>,
        seed: Option<&Bound<'_, PyAny>>,
        layouts: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (py, PyRules { rules, letters }, seed) =
            (rules.py(), PyRules::of(rules)?, values::seed(seed)?);
        let game = match layouts {
            Some(given) => Game::new(&rules, self::layouts(given, 2)?).map_err(invalid)?,
            None => waiting::run(py, Length::under(&rules), move |_| {
                Game::random(&rules, &mut SeededRandom::new(seed))
            })?
            .map_err(invalid)?,
        };
        Ok(Self::of(game, letters))
    }

    /// Fires for the player who is due: one tile for a `Shot`, or a list of `tiles_due` for a list.
    fn fire<'py>(&mut self, tiles: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, named) =
            (tiles.py(), values::tiles(tiles, self.game.rules().size(), self.letters)?);
        let fired = self
            .game
            .fire_as(self.due(), &named)
            .map(Vec::from)
            .map_err(|refusal| self.refused(refusal))?;
        match fired[..] {
            [only] if values::is_one_tile(tiles) => values::shot(py, only),
            _ => values::shots(py, &fired)?.into_pyobject(py),
        }
    }

    /// Takes the last move back, which may be a whole volley, and any resigning after it.
    fn undo(&mut self) -> PyResult<()> {
        let had_ended = self.is_over();
        (self.game.undo().is_some() || had_ended)
            .then_some(())
            .ok_or_else(|| invalid("there is nothing to undo"))
    }

    /// Gives the game up for `player`.
    fn resign(&mut self, player: &str) -> PyResult<()> {
        self.game
            .forfeit(values::player(player)?, Forfeit::Resigned)
            .map(drop)
            .map_err(|refusal| self.refused(refusal))
    }

    /// All that `player` knows now, and no more. By default it is the one who is due.
    #[pyo3(signature = (player=None))]
    fn view(&self, player: Option<&str>) -> PyResult<PyView> {
        let player = player.map_or(Ok(self.due()), values::player)?;
        Ok(PyView::new(
            self.game.view(player).into_owned(),
            self.letters,
            self.trackers[player].clone(),
        ))
    }

    /// The hidden ships that `player` fires at.
    fn reveal_target(&self, player: &str) -> PyResult<PyLayout> {
        Ok(PyLayout(self.game.reveal_target(values::player(player)?).clone()))
    }

    /// Its rules.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules { rules: self.game.rules().clone(), letters: self.letters }
    }

    /// "first" or "second", or `None` once it is over.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.game.turn().map(|turn| player_name(turn.player()))
    }

    /// How many tiles the next move names. It is 1 unless the turn is a volley.
    #[getter]
    fn tiles_due(&self) -> usize {
        self.game.tiles_due()
    }

    /// `None` before the end, and after a tie.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.game.ending().and_then(Ending::winner).map(player_name)
    }

    /// Whether it has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    /// Every shot, oldest first.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::shots(py, self.game.history())
    }

    /// Writes a file that `battleship replay` opens. It replaces only another save.
    #[pyo3(signature = (path, *, names=None))]
    fn save(&self, py: Python<'_>, path: PathBuf, names: Option<(String, String)>) -> PyResult<()> {
        let names = match names {
            Some((first, second)) => {
                PerPlayer::new(first.parse().map_err(invalid)?, second.parse().map_err(invalid)?)
            }
            None => PerPlayer::from_fn(Into::into),
        };
        let seats = PerPlayer::from_fn(|player| Seat::person(Clone::clone(&names[player])));
        let played = Match::new(GameId::random(&mut SystemRandom), self.game.clone(), seats);
        let write = || {
            let mut file = SaveFile::hold(path)?;
            file.contents().and_then(|_| file.write(&played))
        };
        py.detach(write).map_err(file_error)
    }

    /// Reads a save of any front-end. A save keeps no `letters`.
    #[staticmethod]
    #[pyo3(signature = (path, *, letters="rows"))]
    fn load(py: Python<'_>, path: PathBuf, letters: &str) -> PyResult<Self> {
        let letters = letters.parse().map_err(invalid)?;
        let played =
            waiting::run(py, Length::Long, |_| SaveFile::read(path))?.map_err(file_error)?;
        Ok(Self::of(played.game().clone(), letters))
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __repr__(&self) -> String {
        let state = match (self.turn(), self.winner()) {
            (Some(player), _) => format!("{player} to fire"),
            (None, winner) => format!("won by {}", winner.unwrap_or("nobody")),
        };
        format!(
            "<Game {}: {}, {state}>",
            words::variants(self.game.rules()),
            words::counted(self.game.history().len(), "shot")
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (&self.game, self.letters))
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(|(game, letters)| Self::of(game, letters))
    }
}
