//! Finds the labels of a grid's rows and columns, and splits marks that stand side by side.

use super::{
    GridCause, GridMark,
    rows::{Row, usual_width},
};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Fleet, Notation, Size, Tile};

/// The rows, with one mark in each cell. `needed` is the size that the user named.
pub(super) fn without_labels<'a>(
    rows: Vec<Row<'a>>,
    fleet: &Fleet,
    needed: Option<Size>,
) -> Result<Vec<Row<'a>>, GridCause> {
    let labelled = [(true, true), (true, false), (false, true)];
    let labelled = labelled.into_iter().find_map(|(has_heading, has_labels)| {
        Some((has_heading && has_labels, read(&rows, has_heading, has_labels)?))
    });
    let plain = side_by_side(rows);
    let Some((has_both, labelled)) = labelled else { return Ok(plain) };
    let is_sound = |rows: &[Row<'_>]| {
        let is_mark = |cell: &&str| GridMark::read(cell, fleet).is_ok();
        rows.iter()
            .all(|row| row.cells.len() == rows[0].cells.len() && row.cells.iter().all(is_mark))
    };
    let has_size = |rows: &[Row<'_>]| match needed {
        Some(size) => {
            (rows.len(), usual_width(rows)) == (size.rows().into(), size.columns().into())
        }
        None => rows.len() == usual_width(rows),
    };
    // Numbers along an edge can be ships too. Then the size decides, or else a square board does.
    match (is_sound(&plain), has_size(&labelled), has_size(&plain)) {
        (false, ..) => Ok(labelled),
        (true, false, true) if needed.is_some() || !has_both => Ok(plain),
        (true, false, false) if needed.is_none() && !has_both => Err(GridCause::Labels),
        _ => Ok(labelled),
    }
}

/// The rows without a heading of column labels, without a label before each, or without both. `None`
/// if they have no such labels.
fn read<'a>(rows: &[Row<'a>], has_heading: bool, has_labels: bool) -> Option<Vec<Row<'a>>> {
    // Beyond the labels, the empty cells of a spreadsheet are no tiles.
    let is_empty = |row: &&Row<'_>| row.cells.iter().all(|cell| cell.is_empty());
    let mut rows =
        Vec::from_iter(rows.iter().skip_while(|row| has_heading && is_empty(row)).cloned());
    let heading = (has_heading && !rows.is_empty()).then(|| rows.remove(0));
    if has_labels {
        rows.retain(|row| !is_empty(&row));
        let labels = rows.iter().map(|row| row.cells[0].trim_end_matches([':', ')']));
        if !counts_up(labels) || rows.iter().any(|row| row.cells.len() < 2) {
            return None;
        }
        rows.iter_mut().for_each(|row| row.cells = row.cells.split_off(1));
    }
    let mut rows = side_by_side(rows);
    if let Some(heading) = heading {
        let labels = Vec::from_iter(heading.cells.iter().copied().filter(|cell| !cell.is_empty()));
        let width = match labels[..] {
            [run] if run.len() > 2 && "1234567890".repeat(10).starts_with(run) => run.len(),
            _ if counts_up(labels.iter().copied()) => labels.len(),
            _ => return None,
        };
        for row in
            rows.iter_mut().filter(|row| row.cells.iter().skip(width).all(|it| it.is_empty()))
        {
            row.cells.truncate(width);
        }
        if usual_width(&rows) != width {
            return None;
        }
    }
    (!rows.is_empty()).then_some(rows)
}

/// Whether `labels` are two or more that count from 1, from 0, from A or from А.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let counts_as = |label: &dyn Fn(u8) -> String| {
        labels.clone().zip(0..=u8::MAX).all(|(text, index)| text.to_uppercase() == label(index))
    };
    let notations = [Notation::Numbered, Notation::LetteredColumns, Notation::Cyrillic];
    labels.clone().nth(1).is_some()
        && (notations.iter().any(|it| counts_as(&|index| it.column(Tile::new(0, index))))
            || counts_as(&|index| index.to_string()))
}

/// Gives each mark a cell of its own, if the marks stand side by side.
fn side_by_side(mut rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    // Among separate marks, `12` is a ship and `xx` is a slip.
    let is_run = |cell: &&str| cell.chars().nth(1).is_some();
    let is_number = |cell: &&str| cell.parse::<f64>().is_ok();
    let cells = rows.iter().flat_map(|row| &row.cells);
    let runs = cells.clone().filter(|cell| is_run(cell) && !is_number(cell)).count();
    let is_one_column = rows.iter().all(|row| row.cells.len() == 1);
    if 2 * runs > cells.clone().count() || is_one_column && cells.clone().all(is_run) {
        for row in &mut rows {
            row.cells = row.cells.iter().flat_map(|cell| cell.matches(|_| true)).collect();
        }
    }
    rows
}
