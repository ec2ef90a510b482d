//! `Position`.

use crate::{
    heat_map,
    layout::paint,
    rules::PyRules,
    values::{self, Pair, invalid, items, pair},
    waiting::{self, Length},
};
use battleship_app::{Answer, Choice, Hint, words};
use battleship_bots::{Grid, Position, Sampler};
use battleship_core::{Letters, RuleSet, Rules, Size, Tile, random::Purpose};
use numpy::{
    Element, IntoPyArray, PyArray2, PyArray3,
    ndarray::{Array2, Array3},
};
use pyo3::{
    exceptions::PyRuntimeWarning,
    prelude::*,
    types::{PyDict, PyString, PyTuple},
};
use std::sync::Arc;

/// Half a gigabyte.
const MOST_SAMPLED_TILES: usize = 1 << 28;

/// What is known about one board, with no players and no order of shots.
///
/// The `grid` is text with one row on each line, a list of rows, or an array of numbers. Its marks are
/// `.` or -1 for not shot, `o` or 0 for water, `x` for a hit, `s` for a tile of a sunk ship, and k + 1
/// for a hit on ship k. It gives the size of the board. Without one, the board is empty.
#[pyclass(name = "Position", module = "battleship", frozen, eq)]
#[derive(Debug)]
pub struct PyPosition {
    position: Arc<Position>,
    letters: Letters,
    /// The function and the arguments that make it again, which is how it is pickled.
    recipe: Py<PyTuple>,
}

impl PartialEq for PyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl PyPosition {
    pub fn made_by<'py>(
        function: Bound<'py, PyAny>,
        arguments: impl IntoPyObject<'py>,
        position: Arc<Position>,
        letters: Letters,
    ) -> PyResult<Self> {
        let py = function.py();
        Ok(Self { position, letters, recipe: (function, arguments).into_pyobject(py)?.unbind() })
    }

    fn size(&self) -> Size {
        self.position.rules().size()
    }
}

pub fn by_tile<T: Element>(
    py: Python<'_>,
    size: Size,
    value: impl Fn(Tile) -> T,
) -> Bound<'_, PyArray2<T>> {
    let shape = (size.rows().into(), size.columns().into());
    Array2::from_shape_fn(shape, |(row, column)| value(Tile::new(row as u8, column as u8)))
        .into_pyarray(py)
}

/// Draws `count` layouts under `rules`, with the sampler that `prepare` makes.
pub fn sample<'py>(
    rules: &Rules,
    count: &Bound<'py, PyAny>,
    seed: Option<&Bound<'py, PyAny>>,
    prepare: impl FnOnce() -> Sampler + Send + 'static,
) -> PyResult<Bound<'py, PyArray3<i16>>> {
    let (py, size, area) = (count.py(), rules.size(), rules.size().area());
    let most = (MOST_SAMPLED_TILES / area) as u64;
    let count = values::whole(count, "the count of samples", 0, most)? as usize;
    let mut random = Purpose::Samples.random(values::seed(seed)?);
    let length = if count > 10_000 { Length::Long } else { Length::under(rules) };
    let drawn = waiting::run(py, length, move |interest| {
        let (sampler, mut tiles) = (prepare(), vec![0; count * area]);
        for board in tiles.chunks_mut(area).take_while(|_| !interest.is_lost()) {
            paint(&sampler.draw(&mut random)?, board);
        }
        Some((tiles, sampler.is_uniform()))
    })?;
    let (tiles, is_uniform) =
        drawn.ok_or_else(|| invalid("no layout was found that agrees with what is known"))?;
    if !is_uniform {
        let warning = py.get_type::<PyRuntimeWarning>();
        PyErr::warn(py, &warning, c"on this board the samples are not uniform", 1)?;
    }
    let shape = (count, size.rows().into(), size.columns().into());
    Ok(Array3::from_shape_vec(shape, tiles).map_err(invalid)?.into_pyarray(py))
}

enum GridArgument {
    Text(String),
    Cells(Vec<Vec<String>>),
}

impl GridArgument {
    fn of(grid: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = grid.cast::<PyString>() {
            return Ok(Self::Text(text.to_str()?.into()));
        }
        let most = Size::MAX_SIDE.into();
        let rows = items(grid, most, "rows")?;
        if let Ok(lines) = rows.iter().map(|row| row.extract()).collect::<PyResult<Vec<String>>>() {
            return Ok(Self::Text(lines.join("\n")));
        }
        let cells = |row| items(row, most, "marks")?.iter().map(|it| it.str()?.extract()).collect();
        Ok(Self::Cells(rows.iter().map(cells).collect::<PyResult<_>>()?))
    }
}

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (rules, grid=None))]
    fn new(rules: &Bound<'_, PyAny>, grid: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let (py, rules, grid) =
            (rules.py(), PyRules::of(rules)?, grid.map(GridArgument::of).transpose()?);
        let (mut setup, usual_size, letters) = (rules.setup(), rules.rules.size(), rules.letters);
        // The size that a named set or a mode has by default is not one that the user chose.
        let set = RuleSet::of(&rules.rules).unwrap_or(rules.rules.mode().into());
        if usual_size != set.rules().size() {
            setup.choose(Choice::Size(usual_size));
        }
        let position = waiting::run(py, Length::Long, move |_| {
            setup.position(|fleet, size| match grid {
                Some(GridArgument::Text(text)) => Grid::parse(&text, fleet, size),
                Some(GridArgument::Cells(rows)) => Grid::from_cells(&rows, fleet, size),
                None => Ok(Grid::blank(usual_size)),
            })
        })?;
        let position = Arc::new(position.map_err(invalid)?);
        let arguments = (rules, position.grid().to_string());
        Self::made_by(py.get_type::<Self>().into_any(), arguments, position, letters)
    }

    /// Its rules, with the size of its board.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules { rules: self.position.rules().clone(), letters: self.letters }
    }

    /// The likeliest tile to fire at, or `None` once the fleet is sunk.
    #[getter]
    fn best(&self) -> Option<Pair> {
        self.position.best().map(pair)
    }

    /// For each tile, whether it can still be fired at.
    fn legal<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<bool>> {
        by_tile(py, self.size(), |tile| self.position.check(tile).is_ok())
    }

    /// Each tile's chance of holding a ship, with every layout that fits equally likely.
    fn odds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<f64>> {
        by_tile(py, self.size(), |tile| self.position.odds().chance(tile))
    }

    /// How far the odds may be off, 19 times in 20. It is 0 where every layout was counted.
    fn margin(&self) -> f64 {
        self.position.odds().margin()
    }

    /// The exact number of layouts that fit, or `None` where it is estimated.
    fn layout_count(&self) -> Option<u128> {
        self.position.odds().layouts().exact()
    }

    /// Each tile's chance of holding each ship: `(ships, rows, columns)`.
    fn ship_odds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<f64>> {
        let ships = self.position.rules().fleet().ships();
        let all = Vec::from_iter(ships.iter().map(|ship| self.position.ship_odds(ship.id())));
        let shape = (all.len(), self.size().rows().into(), self.size().columns().into());
        Array3::from_shape_fn(shape, |(ship, row, column)| {
            all[ship].get(Tile::new(row as u8, column as u8))
        })
        .into_pyarray(py)
    }

    /// The tiles of each place where a ship can lie, with its chance. The likeliest comes first. The
    /// ship is given by its number from 0, or its name.
    fn placements(&self, ship: &Bound<'_, PyAny>) -> PyResult<Vec<(Vec<Pair>, f64)>> {
        let places = self.position.placements(self.rules().ships(ship)?[0]).into_iter();
        Ok(places.map(|(place, chance)| (place.tiles().map(pair).collect(), chance)).collect())
    }

    /// The chance of each answer to a shot at `tile`, by its outcome and the ship that it would name.
    fn outcomes<'py>(&self, tile: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let chances = PyDict::new(tile.py());
        for (outcome, chance) in self.position.outcomes(self.rules().tile(tile)?) {
            let ship = outcome.ship().map(|ship| ship.index());
            chances.set_item((Answer::from(outcome).to_string(), ship), chance)?;
        }
        Ok(chances)
    }

    /// How much a shot at each tile would tell: the entropy of its answer, in bits.
    fn information<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<f64>> {
        let bits = self.position.information();
        by_tile(py, self.size(), |tile| bits.get(tile))
    }

    /// A new position, in which a shot at `tile` was a "miss", a "hit" or "sunk". It reuses the count
    /// of this one.
    #[pyo3(signature = (tile, outcome, ship=None))]
    fn after(
        slf: &Bound<'_, Self>,
        tile: &Bound<'_, PyAny>,
        outcome: &str,
        ship: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (py, rules, before) = (slf.py(), slf.get().rules(), slf.get().position.clone());
        let report = rules.report(tile, outcome, ship)?;
        let arguments = (slf, pair(report.tile), outcome, ship);
        let after =
            waiting::run(py, Length::under(&rules.rules), move |_| report.applied_to(&before))?;
        let function = slf.get_type().getattr("after")?;
        Self::made_by(function, arguments, after.map_err(invalid)?.into(), rules.letters)
    }

    /// Uniform draws of the layouts that fit: `(count, rows, columns)`, with 0 for water and k + 1 for
    /// ship k. It warns where the board is too large for the draws to be uniform.
    #[pyo3(signature = (count, *, seed=None))]
    fn sample<'py>(
        &self,
        count: &Bound<'py, PyAny>,
        seed: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyArray3<i16>>> {
        let position = self.position.clone();
        sample(self.position.rules(), count, seed, move || position.sampler())
    }

    fn __str__(&self) -> String {
        self.position.grid().to_string().trim_end().into()
    }

    fn __repr__(&self) -> String {
        let (rules, layouts) =
            (words::variants(self.position.rules()), self.position.odds().layouts());
        format!("<Position, {rules}, layouts: {layouts}>\n{}", self.__str__())
    }

    /// The heat map that a notebook shows.
    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let hint = Hint::of_position(Position::clone(&self.position));
        heat_map::html(py, hint.rules(), hint.board(), hint.odds(), self.letters)
    }

    fn __reduce__(&self) -> &Py<PyTuple> {
        &self.recipe
    }
}
