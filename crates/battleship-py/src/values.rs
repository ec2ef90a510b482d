//! Small values on their way in and out, and errors.

use battleship_app::{Answer, words};
use battleship_core::{Letters, Player, RandomSource, Shot, Size, Tile};
use battleship_store::SystemRandom;
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError, PyValueError},
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyByteArray, PyBytes, PyDict, PyString, PyTuple, PyType},
};

/// A tile as Python has it: `(row, column)`.
pub type Pair = (u8, u8);

pub fn pair(tile: Tile) -> Pair {
    (tile.row(), tile.column())
}

pub fn invalid(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub fn wrong_type(expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let given = value.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {expected}, not {given}"))
}

/// One of the classes that are written in Python.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("battleship._values")?.getattr(name)
}

/// Makes one of the named tuples of `_values.py`, without running the Python code of its class.
///
/// When the interpreter exits, it ends a daemon thread wherever that runs Python code. If Rust
/// called that code, the whole process aborts.
pub fn named_tuple<'py>(
    class: &Bound<'py, PyAny>,
    fields: impl IntoPyObject<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    class.py().get_type::<PyTuple>().call_method1(intern!(class.py(), "__new__"), (class, fields))
}

/// The items of a sequence, of which there are to be at most `most`.
pub fn items<'py>(
    value: &Bound<'py, PyAny>,
    most: usize,
    what: &str,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    // These can be iterated too, but nobody means their letters, bytes or keys as a list.
    let is_no_list = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyDict>();
    let all = value.try_iter().ok().filter(|_| !is_no_list);
    let all = all.ok_or_else(|| wrong_type(&format!("a list of {what}"), value))?;
    let all: Vec<_> = all.take(most + 1).collect::<PyResult<_>>()?;
    if all.len() > most { Err(invalid(format!("expected at most {most} {what}"))) } else { Ok(all) }
}

/// Whether `value` is meant as one tile, and not as a list of them.
pub fn is_one_tile(value: &Bound<'_, PyAny>) -> bool {
    let is_number = |item: Bound<'_, PyAny>| item.len().is_err();
    value.is_instance_of::<PyString>()
        || value.len().is_err()
        || value.get_item(0).is_ok_and(is_number)
}

pub fn tile(value: &Bound<'_, PyAny>, size: Size, letters: Letters) -> PyResult<Tile> {
    if let Ok(text) = value.cast::<PyString>() {
        let text = text.to_str()?;
        if text.contains(['(', '[']) && words::has_printed_pair(text) {
            return Err(invalid(
                "pass the tile (row, column) itself, and not as text, which counts from 1",
            ));
        }
        return letters.tile(text, size).map_err(invalid);
    }
    let no_tile = |why: PyErr| match why.is_instance_of::<PyOverflowError>(value.py()) {
        true => invalid(format!("that tile is outside the {size} board")),
        false => wrong_type("a tile: (row, column), or text such as 'B7'", value),
    };
    let [row, column] = value.extract::<[i64; 2]>().map_err(no_tile)?;
    let tile = u8::try_from(row)
        .ok()
        .zip(u8::try_from(column).ok())
        .map(|(row, column)| Tile::new(row, column));
    tile.filter(|&tile| size.contains(tile))
        .ok_or_else(|| invalid(format!("({row}, {column}) is outside the {size} board")))
}

/// One tile, or a list of them.
pub fn tiles(value: &Bound<'_, PyAny>, size: Size, letters: Letters) -> PyResult<Vec<Tile>> {
    let all =
        if is_one_tile(value) { vec![value.clone()] } else { items(value, size.area(), "tiles")? };
    all.iter().map(|value| tile(value, size, letters)).collect()
}

pub fn player(name: &str) -> PyResult<Player> {
    let named = Player::BOTH.into_iter().find(|&player| player_name(player) == name);
    named.ok_or_else(|| invalid("a player is 'first' or 'second'"))
}

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

pub fn shot(py: Python<'_>, shot: Shot) -> PyResult<Bound<'_, PyAny>> {
    static SHOT: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let (answer, ship) = (Answer::from(shot.outcome()).to_string(), shot.outcome().ship());
    let fields = (
        player_name(shot.player()),
        pair(shot.tile()),
        answer,
        ship.map(|ship| ship.index()),
        shot.points().get(),
    );
    named_tuple(SHOT.import(py, "battleship._values", "Shot")?, fields)
}

pub fn shots<'py>(py: Python<'py>, all: &[Shot]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    all.iter().map(|&one| shot(py, one)).collect()
}

/// `given`, or else a fresh one that JSON's readers do not round.
pub fn seed(given: Option<&Bound<'_, PyAny>>) -> PyResult<u64> {
    let Some(given) = given else { return Ok(SystemRandom.next_u64() >> 11) };
    whole(given, "a seed", 0, u64::MAX)
}

/// Python would raise an `OverflowError` that does not name the argument.
pub fn whole(value: &Bound<'_, PyAny>, what: &str, least: u64, most: u64) -> PyResult<u64> {
    if !value.hasattr("__index__")? {
        return Err(wrong_type(&format!("a whole number as {what}"), value));
    }
    let number = value.extract().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| invalid(format!("{what} is a whole number from {least} to {most}")))
}
