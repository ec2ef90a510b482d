//! `View`.

use crate::{
    cache, heat_map,
    layout::PyLayout,
    pickling::{Reduced, reduce, restore},
    planes::Planes,
    position::{self, PyPosition},
    rules::PyRules,
    values::{self, invalid, player_name},
    waiting::{self, Length},
};
use battleship_app::{Picture, words};
use battleship_bots::{Odds, Position, Sampler, Tracker};
use battleship_core::{Letters, Player, View};
use numpy::{
    IntoPyArray, PyArray2, PyArray3,
    ndarray::{Array2, Array3},
};
use pyo3::prelude::*;
use std::sync::{Arc, Mutex, OnceLock};

/// The views of one seat pass it on, so that each counts only what the last shot changed.
/// It only saves time, so nobody waits for its lock, which a fork may have copied while it was held.
pub type SharedTracker = Arc<Mutex<Tracker>>;

/// All that one player knew at one moment. It prints as the board that this player fires at.
#[pyclass(name = "View", module = "battleship", frozen, eq)]
#[derive(Debug)]
pub struct PyView {
    pub view: View<'static>,
    letters: Letters,
    tracker: SharedTracker,
    position: OnceLock<Arc<Position>>,
    /// If it is set, it stands in for the odds of the position.
    estimate: Option<Odds>,
}

impl PartialEq for PyView {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view
    }
}

impl PyView {
    pub fn new(view: View<'static>, letters: Letters, tracker: SharedTracker) -> Self {
        Self { view, letters, tracker, position: OnceLock::new(), estimate: None }
    }

    pub fn with_position(self, position: Position) -> Self {
        Self { position: Arc::new(position).into(), ..self }
    }

    fn counted(&self, py: Python<'_>) -> PyResult<&Odds> {
        self.estimate.as_ref().map_or_else(|| Ok(self.solved(py)?.odds()), Ok)
    }

    fn solved(&self, py: Python<'_>) -> PyResult<&Arc<Position>> {
        if let Some(position) = self.position.get() {
            return Ok(position);
        }
        let (view, shared) = (self.view.clone(), self.tracker.clone());
        let position = waiting::run(py, Length::under(view.rules()), move |_| {
            let kept = shared.try_lock().map(|tracker| tracker.clone());
            let mut tracker = cache::sharing(kept.unwrap_or_default());
            let position = tracker.position(&view);
            shared.try_lock().into_iter().for_each(|mut kept| *kept = tracker.clone());
            position
        })?;
        Ok(self.position.get_or_init(|| position.into()))
    }

    fn picture(&self) -> Picture {
        Picture::of_view(&self.view, None).with_letters(self.letters)
    }
}

#[pymethods]
impl PyView {
    /// Whose it is: "first" or "second".
    #[getter]
    fn player(&self) -> &'static str {
        player_name(self.view.player())
    }

    /// The game's rules.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules { rules: self.view.rules().clone(), letters: self.letters }
    }

    /// Who is due, or `None` once the game is over.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.view.turn().map(|turn| player_name(turn.player()))
    }

    /// How many tiles the next move names.
    #[getter]
    fn tiles_due(&self) -> usize {
        self.view.tiles_due()
    }

    /// The shots that are left of the present turn.
    #[getter]
    fn shots_left(&self) -> u16 {
        self.view.turn().map_or(0, |turn| turn.shots_left())
    }

    /// The points of the first player and of the second.
    #[getter]
    fn points(&self) -> (u32, u32) {
        Player::BOTH.map(|player| self.view.score(player).get()).into()
    }

    /// Every shot of both players, oldest first.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::shots(py, self.view.history())
    }

    /// The numbers of the ships to fire at that are not known to be sunk.
    #[getter]
    fn afloat(&self) -> Vec<usize> {
        self.view.target().afloat().map(|ship| ship.id().index()).collect()
    }

    /// This player's own ships, if there are any.
    #[getter]
    fn own_layout(&self) -> Option<PyLayout> {
        self.view.own_layout().cloned().map(PyLayout)
    }

    /// For each tile, whether this player may still fire at it.
    fn legal<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<bool>> {
        let mut legal = Array2::default(self.rules().size());
        self.view
            .legal_shots()
            .for_each(|tile| legal[(tile.row().into(), tile.column().into())] = true);
        legal.into_pyarray(py)
    }

    /// The board that this player fires at, as the environments show it: `(planes, rows, columns)`.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let (planes, (rows, columns)) = (Planes::of(&self.view)?, self.rules().size());
        let mut cells = Vec::new();
        planes.append_to(&mut cells);
        Ok(Array3::from_shape_vec((planes.count(), rows, columns), cells)
            .map_err(invalid)?
            .into_pyarray(py))
    }

    /// Each tile's chance of holding a ship, with every layout that agrees equally likely.
    fn odds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        self.counted(py).map(|odds| position::by_tile(py, odds.size(), |tile| odds.chance(tile)))
    }

    /// How far the odds may be off, 19 times in 20. It is 0 where every layout was counted.
    fn margin(&self, py: Python<'_>) -> PyResult<f64> {
        self.counted(py).map(Odds::margin)
    }

    /// The exact number of layouts that agree, or `None` where it is estimated.
    fn layout_count(&self, py: Python<'_>) -> PyResult<Option<u128>> {
        self.counted(py).map(|odds| odds.layouts().exact())
    }

    /// Uniform draws of the layouts that agree: `(count, rows, columns)`, with 0 for water and k + 1 for
    /// ship k. It warns where the board is too large for the draws to be uniform.
    #[pyo3(signature = (count, *, seed=None))]
    fn sample<'py>(
        &self,
        count: &Bound<'py, PyAny>,
        seed: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyArray3<i16>>> {
        let view = self.view.clone();
        position::sample(self.view.rules(), count, seed, move || Sampler::new(&view))
    }

    /// What this player knows about the board that they fire at, to ask more of it.
    fn position(slf: &Bound<'_, Self>) -> PyResult<PyPosition> {
        let (position, letters) = (slf.get().solved(slf.py())?.clone(), slf.get().letters);
        PyPosition::made_by(slf.get_type().getattr("position")?, (slf,), position, letters)
    }

    /// The same view, with a quick estimate as its odds.
    fn _estimated(&self, py: Python<'_>) -> PyResult<Self> {
        let view = self.view.clone();
        let odds = waiting::run(py, Length::Long, move |_| Odds::estimate(&view))?;
        Ok(Self {
            estimate: Some(odds),
            ..Self::new(self.view.clone(), self.letters, self.tracker.clone())
        })
    }

    fn __str__(&self) -> String {
        let picture = self.picture();
        words::board(&picture, picture.target(self.view.player()), |_, text| text)
    }

    fn __repr__(&self) -> String {
        let shots = words::counted(self.view.history().len(), "shot");
        format!(
            "<View of {}, {}, after {shots}>\n{}",
            self.player(),
            words::variants(self.view.rules()),
            self.__str__()
        )
    }

    /// The heat map that a notebook shows.
    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (picture, odds) = (self.picture(), self.counted(py)?);
        heat_map::html(py, picture.rules(), picture.target(self.view.player()), odds, self.letters)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (&self.view, self.letters))
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(|(view, letters)| Self::new(view, letters, SharedTracker::default()))
    }
}
