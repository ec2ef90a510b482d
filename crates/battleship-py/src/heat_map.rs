//! The odds as a notebook shows them.

use battleship_app::{BoardPicture, Face, Legend, words};
use battleship_bots::Odds;
use battleship_core::{Letters, Rules, Tile};
use pyo3::prelude::*;

pub fn html<'py>(
    py: Python<'py>,
    rules: &Rules,
    board: &BoardPicture,
    odds: &Odds,
    letters: Letters,
) -> PyResult<Bound<'py, PyAny>> {
    let (notation, legend) = (words::notation(rules, letters), Legend::new(rules.fleet()));
    let cell = |tile: Tile| match board.face(tile) {
        Face::Unshot => (words::percent(odds.chance(tile)), Some(odds.chance(tile))),
        face => (legend.mark(face).to_string(), None),
    };
    let tiles_of = |row: u8| (0..rules.size().columns()).map(move |column| Tile::new(row, column));
    let row = |row: u8| (notation.row(Tile::new(row, 0)), Vec::from_iter(tiles_of(row).map(cell)));
    let labels = Vec::from_iter(tiles_of(0).map(|tile| notation.column(tile)));
    let caption = words::basis(odds)
        .map_or_else(Into::into, |basis| format!("Chance of a ship in percent, {basis}"));
    let rows = Vec::from_iter((0..rules.size().rows()).map(row));
    py.import("battleship._notebook")?.call_method1("heat_map", (caption, labels, rows))
}
