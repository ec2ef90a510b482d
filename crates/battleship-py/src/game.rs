//! `Game`.

use crate::{
    cache,
    layout::{PyLayout, layouts},
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    saving::{self, file_error},
    shared::Shared,
    values::{self, invalid, player_name},
    view::{PyView, SharedTracker},
    waiting::{self, Length},
};
use battleship_app::{Picture, words};
use battleship_bots::UniformLayouts;
use battleship_core::{
    Ending, Forfeit, Game, Letters, Match, PerPlayer, Player, Refusal, Turn, random::Purpose,
};
use battleship_store::SaveFile;
use pyo3::prelude::*;
use serde::Deserialize;
use std::path::PathBuf;

/// A game with its hidden ships. A bot should see only its `view`.
///
/// The fleets are random, or `layouts`: the first player's and the second's, or the only one.
#[pyclass(name = "Game", module = "battleship", frozen, eq)]
#[derive(Clone, Debug)]
pub struct PyGame {
    pub game: Shared<Game>,
    /// The save that it was last read from or written to, which has its id and its seats.
    last_save: Shared<Option<Match>>,
    letters: Letters,
    trackers: PerPlayer<SharedTracker>,
}

/// What a pickle holds.
#[derive(Deserialize)]
struct Stored(Game, Letters, #[serde(default)] Option<Match>);

impl PartialEq for PyGame {
    fn eq(&self, other: &Self) -> bool {
        self.game.get() == other.game.get()
    }
}

impl PyGame {
    fn of(game: Game, letters: Letters, last_save: Option<Match>) -> Self {
        let (game, last_save) = (Shared::new(game), Shared::new(last_save));
        Self { game, last_save, letters, trackers: PerPlayer::default() }
    }

    fn refused(&self, refusal: Refusal) -> PyErr {
        let picture =
            Picture::of_view(&self.game.get().view(Player::First), None).with_letters(self.letters);
        // As a clause, like every other error here.
        invalid(words::refusal(&picture, refusal).trim_end_matches('.'))
    }
}

fn due(game: &Game) -> Player {
    game.turn().map_or(Player::First, Turn::player)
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
                UniformLayouts::new(&rules).game(&mut Purpose::Layouts.random(seed))
            })?
            .map_err(invalid)?,
        };
        Ok(Self::of(game, letters, None))
    }

    /// A random game for the duel. It is quick after the first one, even on a crowded board.
    #[staticmethod]
    fn _one_of_many(py: Python<'_>, rules: &PyRules, seed: u64) -> PyResult<Self> {
        let PyRules { rules, letters } = rules.clone();
        let game = waiting::run(py, Length::under(&rules), move |_| {
            cache::uniform_layouts(&rules).game(&mut Purpose::Layouts.random(seed))
        })?;
        Ok(Self::of(game.map_err(invalid)?, letters, None))
    }

    /// Fires for the player who is due: one tile for a `Shot`, or a list of `tiles_due` for a list.
    fn fire<'py>(&self, tiles: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, named) =
            (tiles.py(), values::tiles(tiles, self.game.get().rules().size(), self.letters)?);
        let fired = self
            .game
            .edit(|game| game.fire_as(due(game), &named).map(Vec::from))
            .map_err(|refusal| self.refused(refusal))?;
        match fired[..] {
            [only] if values::is_one_tile(tiles) => values::shot(py, only),
            _ => values::shots(py, &fired)?.into_pyobject(py),
        }
    }

    /// Takes the last move back, which may be a whole volley, and any resigning after it.
    fn undo(&self) -> PyResult<()> {
        let had_ended = self.is_over();
        (self.game.edit(|game| game.undo().is_some()) || had_ended)
            .then_some(())
            .ok_or_else(|| invalid("there is nothing to undo"))
    }

    /// Gives the game up for `player`.
    fn resign(&self, player: &str) -> PyResult<()> {
        let player = values::player(player)?;
        self.game
            .edit(|game| game.forfeit(player, Forfeit::Resigned))
            .map(drop)
            .map_err(|refusal| self.refused(refusal))
    }

    /// All that `player` knows now, and no more. By default it is the one who is due.
    #[pyo3(signature = (player=None))]
    fn view(&self, player: Option<&str>) -> PyResult<PyView> {
        let player = player.map_or(Ok(due(&self.game.get())), values::player)?;
        Ok(PyView::new(
            self.game.get().view(player).into_owned(),
            self.letters,
            self.trackers[player].clone(),
        ))
    }

    /// The hidden ships that `player` fires at.
    fn reveal_target(&self, player: &str) -> PyResult<PyLayout> {
        Ok(PyLayout(self.game.get().reveal_target(values::player(player)?).clone()))
    }

    /// Its rules.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules { rules: self.game.get().rules().clone(), letters: self.letters }
    }

    /// "first" or "second", or `None` once it is over.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.game.get().turn().map(|turn| player_name(turn.player()))
    }

    /// How many tiles the next move names. It is 1 unless the turn is a volley.
    #[getter]
    fn tiles_due(&self) -> usize {
        self.game.get().tiles_due()
    }

    /// `None` before the end, and after a tie.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.game.get().ending().and_then(Ending::winner).map(player_name)
    }

    /// Whether it has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.get().ending().is_some()
    }

    /// Every shot, oldest first.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::shots(py, self.game.get().history())
    }

    /// Writes a file that `battleship replay` opens. A game that was loaded keeps its names, its id
    /// and its computer.
    ///
    /// It replaces only a finished game or an earlier save of this one. Another unfinished game
    /// raises a `FileExistsError`.
    #[pyo3(signature = (path, *, names=None))]
    fn save(&self, py: Python<'_>, path: PathBuf, names: Option<(String, String)>) -> PyResult<()> {
        let names = match names {
            Some((first, second)) => Some(PerPlayer::new(
                first.parse().map_err(invalid)?,
                second.parse().map_err(invalid)?,
            )),
            None => None,
        };
        let game = self.game.get();
        let played = self.last_save.edit(|last| {
            let last = last.get_or_insert_with(|| saving::first_save(Game::clone(&game)));
            saving::updated(last, &game, names.as_ref())
        })?;
        py.detach(|| saving::write(&path, &played))?;
        self.last_save.edit(|last| *last = Some(played));
        Ok(())
    }

    /// Reads a save of any front-end. A save keeps no `letters`.
    #[staticmethod]
    #[pyo3(signature = (path, *, letters="rows"))]
    fn load(py: Python<'_>, path: PathBuf, letters: &str) -> PyResult<Self> {
        let letters = letters.parse().map_err(invalid)?;
        let played =
            waiting::run(py, Length::Long, |_| SaveFile::read(path))?.map_err(file_error)?;
        Ok(Self::of(played.game().clone(), letters, Some(played)))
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
            words::variants(self.game.get().rules()),
            words::counted(self.game.get().history().len(), "shot")
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (self.game.get(), self.letters, self.last_save.get()))
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(|Stored(game, letters, last_save)| Self::of(game, letters, last_save))
    }
}
