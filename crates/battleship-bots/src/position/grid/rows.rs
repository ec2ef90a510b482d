//! Text to rows of cells, without titles, borders and padding.

use super::{Grid, GridCause};
use alloc::{collections::BTreeMap, vec::Vec};

/// Far more lines than a grid with its titles and borders has.
const MOST_LINES: usize = 2000;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: Option<usize>,
    pub cells: Vec<&'a str>,
}

/// The rows of `text`, still with their labels. Marks that stand side by side are still one cell.
pub(super) fn read(text: &str) -> Result<Vec<Row<'_>>, GridCause> {
    if text.len() > Grid::MAX_BYTES {
        return Err(GridCause::TooLarge);
    }
    if text.contains('\0') {
        return Err(GridCause::NotText);
    }
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let lines = lines.zip(1..).filter(|(line, _)| !is_border(line));
    let lines = Vec::from_iter(lines.skip_while(|(line, _)| is_title(line)).take(MOST_LINES));
    if lines.len() == MOST_LINES {
        return Err(GridCause::TooLarge);
    }
    let delimiter =
        [',', ';', '\t'].into_iter().find(|&it| lines.iter().any(|(line, _)| has_cells(line, it)));
    let rows = lines
        .into_iter()
        .map(|(line, number)| Row { line: Some(number), cells: cells(line, delimiter) });
    let mut rows = Vec::from_iter(rows.filter(|row| !row.cells.is_empty()));
    drop_padding(&mut rows);
    Ok(rows)
}

/// Whether `delimiter` parts the cells of `line`. A tab that only indents a line does not.
fn has_cells(line: &str, delimiter: char) -> bool {
    let is_indented = delimiter == '\t' && line.trim().chars().nth(2).is_some();
    if is_indented { line.trim() } else { line }.contains(delimiter) && !line.trim().is_empty()
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let is_space = |c: char| c.is_whitespace() || "|│\u{200b}\x1a".contains(c);
    match delimiter {
        Some(delimiter) if line.contains(delimiter) => {
            let is_quote = |c: char| "\"'“”".contains(c);
            line.split(delimiter)
                .map(|cell| cell.trim_matches(|c| is_space(c) || is_quote(c)))
                .collect()
        }
        _ => line.split(is_space).filter(|cell| !cell.is_empty()).collect(),
    }
}

/// A ruled line of a table, or the fence around a grid that was copied from a chat.
fn is_border(line: &str) -> bool {
    let is_rule = |c: char| "-=+".contains(c) || ('─'..='╿').contains(&c);
    line.trim_start().starts_with("```")
        || (line.contains(is_rule) && line.chars().all(|c| is_rule(c) || "|: ".contains(c)))
}

/// Whether a line above the grid is words. A row with a mistyped mark, or with a note beside
/// it, must not pass for that.
fn is_title(line: &str) -> bool {
    let is_foreign = |c: char| (c.is_alphabetic() || c == '�') && !"oxsOXS".contains(c);
    let mut words = line.split(|c: char| !c.is_alphabetic() && c != '�');
    let is_word = |word: &str| {
        word.matches(is_foreign).count() >= 2
            && !["miss", "hit", "sunk", "water"].iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    let Some((before, _)) = words.find(|word| is_word(word)).and_then(|it| line.split_once(it))
    else {
        return line.trim().is_empty() && !line.contains('\t');
    };
    let marks = before.matches(['.', '?', '~', 'o', 'O', 'x', 'X']).count();
    let is_row = marks >= if before.contains([',', ';', '\t']) { 1 } else { 3 };
    !is_row && line.matches(is_foreign).count() > line.matches(['.', '?', '~']).count()
}

/// Where `.` marks the unshot tiles, rows and outer columns of nothing but empty cells are only what a
/// spreadsheet adds. Elsewhere they are tiles.
fn drop_padding(rows: &mut Vec<Row<'_>>) {
    let is_dot =
        |cell: &&str| cell.chars().all(|c| ".?".contains(c)) && !cell.is_empty() || *cell == "-1";
    if !rows.iter().any(|row| row.cells.iter().any(is_dot)) {
        return;
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    let used = |row: &Row<'_>| {
        row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    };
    let unused = |row: &Row<'_>| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let (start, end) =
        (rows.iter().map(unused).min().unwrap_or(0), rows.iter().map(used).max().unwrap_or(0));
    for row in rows {
        row.cells.truncate(end);
        row.cells.drain(..start);
    }
}

/// The number of cells that most rows have. Of equals, it takes that of the first row.
pub(super) fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut counts = BTreeMap::new();
    rows.iter().for_each(|row| *counts.entry(row.cells.len()).or_insert(0_usize) += 1);
    rows.iter().rev().map(|row| row.cells.len()).max_by_key(|width| counts[width]).unwrap_or(0)
}
