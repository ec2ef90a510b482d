//! `View`.

use crate::{
    cache,
    layout::{PyLayout, paint},
    pickling::{Reduced, reduce, restore},
    planes::Planes,
    rules::PyRules,
    values::{self, invalid, player_name},
    waiting::{self, Length},
};
use battleship_app::{Face, Legend, Picture, words};
use battleship_bots::{Odds, Sampler, Tracker};
use battleship_core::{Letters, Player, Tile, View, random::Purpose};
use numpy::{
    Element, IntoPyArray, PyArray2, PyArray3,
    ndarray::{Array2, Array3},
};
use pyo3::{exceptions::PyRuntimeWarning, prelude::*};
use std::sync::{Arc, Mutex, OnceLock};

/// Half a gigabyte.
const MOST_SAMPLED_TILES: usize = 1 << 28;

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
    odds: OnceLock<Odds>,
}

impl PartialEq for PyView {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view
    }
}

impl PyView {
    pub fn new(view: View<'static>, letters: Letters, tracker: SharedTracker) -> Self {
        Self { view, letters, tracker, odds: OnceLock::new() }
    }

    pub fn with_odds(self, odds: Odds) -> Self {
        Self { odds: odds.into(), ..self }
    }

    fn counted(&self, py: Python<'_>) -> PyResult<&Odds> {
        if let Some(odds) = self.odds.get() {
            return Ok(odds);
        }
        let (view, shared) = (self.view.clone(), self.tracker.clone());
        let odds = waiting::run(py, Length::under(view.rules()), move |_| {
            let kept = shared.try_lock().map(|tracker| tracker.clone());
            let mut tracker = cache::sharing(kept.unwrap_or_default());
            let odds = tracker.odds(&view);
            shared.try_lock().into_iter().for_each(|mut kept| *kept = tracker.clone());
            odds
        })?;
        Ok(self.odds.get_or_init(|| odds))
    }

    fn by_tile<'py, T: Element>(
        &self,
        py: Python<'py>,
        value: impl Fn(Tile) -> T,
    ) -> Bound<'py, PyArray2<T>> {
        Array2::from_shape_fn(self.rules().size(), |(row, column)| {
            value(Tile::new(row as u8, column as u8))
        })
        .into_pyarray(py)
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
        self.counted(py).map(|odds| self.by_tile(py, |tile| odds.chance(tile)))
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
        let (py, area, (rows, columns)) =
            (count.py(), self.view.rules().size().area(), self.rules().size());
        let count =
            values::whole(count, "the count of samples", 0, (MOST_SAMPLED_TILES / area) as u64)?
                as usize;
        let (view, mut random) = (self.view.clone(), Purpose::Samples.random(values::seed(seed)?));
        let length = if count > 10_000 { Length::Long } else { Length::under(view.rules()) };
        let drawn = waiting::run(py, length, move |interest| {
            let (sampler, mut tiles) = (Sampler::new(&view), vec![0; count * area]);
            for board in tiles.chunks_mut(area).take_while(|_| !interest.is_lost()) {
                paint(&sampler.draw(&mut random)?, board);
            }
            Some((tiles, sampler.is_uniform()))
        })?;
        let (tiles, is_uniform) =
            drawn.ok_or_else(|| invalid("no layout was found that agrees with this view"))?;
        if !is_uniform {
            PyErr::warn(
                py,
                &py.get_type::<PyRuntimeWarning>(),
                c"on this board the samples are not uniform",
                1,
            )?;
        }
        Ok(Array3::from_shape_vec((count, rows, columns), tiles).map_err(invalid)?.into_pyarray(py))
    }

    /// The same view, with a quick estimate as its odds.
    fn _estimated(&self, py: Python<'_>) -> PyResult<Self> {
        let view = self.view.clone();
        let odds = waiting::run(py, Length::Long, move |_| Odds::estimate(&view))?;
        Ok(Self::new(self.view.clone(), self.letters, self.tracker.clone()).with_odds(odds))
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
        let (picture, (rows, columns)) = (self.picture(), self.rules().size());
        let (notation, legend, odds) =
            (picture.notation(), Legend::new(self.view.rules().fleet()), self.counted(py)?);
        let cell = |row: usize, column: usize| {
            let tile = Tile::new(row as u8, column as u8);
            match picture.target(self.view.player()).face(tile) {
                Face::Unshot => (words::percent(odds.chance(tile)), Some(odds.chance(tile))),
                face => (legend.mark(face).into(), None),
            }
        };
        let row = |row: usize| {
            (
                notation.row(Tile::new(row as u8, 0)),
                Vec::from_iter((0..columns).map(|column| cell(row, column))),
            )
        };
        let labels =
            Vec::from_iter((0..columns).map(|column| notation.column(Tile::new(0, column as u8))));
        let caption = words::basis(odds)
            .map_or_else(Into::into, |basis| format!("Chance of a ship in percent, {basis}"));
        py.import("battleship._notebook")?
            .call_method1("heat_map", (caption, labels, Vec::from_iter((0..rows).map(row))))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, (&self.view, self.letters))
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(|(view, letters)| Self::new(view, letters, SharedTracker::default()))
    }
}
