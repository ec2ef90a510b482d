//! `Layout`.

use crate::{
    pickling::{Reduced, reduce, restore},
    rules::PyRules,
    values::{self, Pair, class, invalid, items, pair, wrong_type},
    waiting::{self, Length},
};
use battleship_bots::UniformLayouts;
use battleship_core::{Hull, Layout, LayoutParser, ParseError, Placement, Tile, random::Purpose};
use numpy::{IntoPyArray, PyArray2, ndarray::Array2};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

/// As for a file.
const MOST_BYTES: usize = 1 << 20;

/// Where a whole fleet lies. `str` gives the text of its layout file.
///
/// `ships` has the tiles of each ship in fleet order, or only its two ends.
#[pyclass(name = "Layout", module = "battleship", frozen, eq, hash)]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PyLayout(pub Layout);

/// A list of at most `most` of them.
pub fn layouts(value: &Bound<'_, PyAny>, most: usize) -> PyResult<Vec<Layout>> {
    let layout = |value: Bound<'_, PyAny>| Ok(value.cast::<PyLayout>()?.get().0.clone());
    items(value, most, "layouts")?.into_iter().map(layout).collect()
}

/// Writes k + 1 on the tiles of ship k, row by row.
pub fn paint(layout: &Layout, tiles: &mut [i16]) {
    for (placement, number) in layout.placements().iter().zip(1..) {
        placement
            .tiles()
            .filter_map(|tile| layout.size().index(tile))
            .for_each(|at| tiles[at] = number);
    }
}

fn layout_error(py: Python<'_>, error: &ParseError) -> PyResult<PyErr> {
    let fault = class(py, "Fault")?;
    let faults = error.faults().iter().map(|one| {
        values::named_tuple(&fault, (one.line(), one.cause().to_string(), one.line_text()))
    });
    let arguments = (error.to_string(), faults.collect::<PyResult<Vec<_>>>()?, error.omitted());
    Ok(PyErr::from_value(class(py, "LayoutError")?.call1(arguments)?))
}

#[pymethods]
impl PyLayout {
    #[new]
    fn new(ships: &Bound<'_, PyAny>, rules: &Bound<'_, PyAny>) -> PyResult<Self> {
        let rules = PyRules::of(rules)?;
        let (fleet, size) = (rules.rules.fleet().ships(), rules.rules.size());
        let ships = items(ships, fleet.len(), "ships")?;
        let placement = |(ship, tiles): (&battleship_core::Ship, &Bound<'_, PyAny>)| {
            let tiles: Vec<Tile> = values::tiles(tiles, size, rules.letters)?;
            let by_ends = || {
                let (&start, &end) =
                    tiles.iter().min().zip(tiles.iter().max()).filter(|_| tiles.len() == 2)?;
                let straight = ship.shapes().iter().filter(|shape| shape.is_straight());
                straight.map(|&shape| Placement::of(start, shape)).find(|it| it.end() == end)
            };
            ship.placement_on(&tiles).or_else(by_ends).ok_or_else(|| {
                invalid(match ship.hull() {
                    Hull::Straight(length) => {
                        format!("{ship} needs {length} tiles in a line, or their two ends")
                    }
                    Hull::Bent(length) => {
                        format!("{ship} needs {length} tiles that join at their edges")
                    }
                    Hull::Drawn(shape) => {
                        format!("{ship} needs the tiles of the shape {shape}, with any head first")
                    }
                })
            })
        };
        let placements = fleet.iter().zip(&ships).map(placement).collect::<PyResult<Vec<_>>>()?;
        Layout::new(&rules.rules, placements).map(Self).map_err(invalid)
    }

    /// Reads the text or the bytes of a layout file, or raises a `LayoutError` with its faults.
    #[staticmethod]
    fn parse(text: &Bound<'_, PyAny>, rules: &Bound<'_, PyAny>) -> PyResult<Self> {
        let PyRules { rules, letters } = PyRules::of(rules)?;
        let parser = LayoutParser::for_rules(&rules).default_size(rules.size()).letters(letters);
        let bytes = match (text.cast::<PyString>(), text.cast::<PyBytes>()) {
            (Ok(text), _) => text.to_str()?.as_bytes(),
            (_, Ok(bytes)) => bytes.as_bytes(),
            _ => return Err(wrong_type("str or bytes", text)),
        };
        if bytes.len() > MOST_BYTES {
            return Err(invalid("a layout has at most 1 MiB"));
        }
        let parsed = text.py().detach(|| parser.parse_bytes(bytes));
        parsed
            .map(Self)
            .map_err(|error| layout_error(text.py(), &error).unwrap_or_else(|failure| failure))
    }

    /// A uniform one: that of `battleship layout --seed`.
    #[staticmethod]
    #[pyo3(signature = (rules, *, seed=None))]
    fn random(rules: &Bound<'_, PyAny>, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let (py, rules, seed) = (rules.py(), PyRules::of(rules)?.rules, values::seed(seed)?);
        let drawn = waiting::run(py, Length::under(&rules), move |_| {
            UniformLayouts::new(&rules).draw(&mut Purpose::Layouts.random(seed))
        })?;
        drawn.map(Self).map_err(invalid)
    }

    /// The tiles of each ship, in fleet order. A head comes first.
    #[getter]
    fn ships(&self) -> Vec<Vec<Pair>> {
        let tiles = |place: &Placement| {
            let body = place.tiles().filter(|&tile| Some(tile) != place.head());
            place.head().into_iter().chain(body).map(pair).collect()
        };
        self.0.placements().iter().map(tiles).collect()
    }

    /// `(rows, columns)`, with 0 for water and k + 1 for ship k.
    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i16>>> {
        let (size, mut tiles) = (self.0.size(), vec![0; self.0.size().area()]);
        paint(&self.0, &mut tiles);
        let shape = (size.rows().into(), size.columns().into());
        Ok(Array2::from_shape_vec(shape, tiles).map_err(invalid)?.into_pyarray(py))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let ends =
            self.0.placements().iter().map(|place| format!("{}-{}", place.start(), place.end()));
        format!("<Layout {}: {}>", self.0.size(), Vec::from_iter(ends).join(", "))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        reduce::<Self>(py, &self.0)
    }

    #[staticmethod]
    fn _restore(text: &str) -> PyResult<Self> {
        restore(text).map(Self)
    }
}
