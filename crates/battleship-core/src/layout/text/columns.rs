//! A spreadsheet whose headings say what each column holds, in any order.

use super::words::{Line, Word};
use crate::{
    geometry::number,
    spelling::{compact, name_key},
};
use alloc::{string::String, vec::Vec};

/// What a column holds. A ship's line has its words in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Name,
    Row,
    Column,
    Tiles,
    Direction,
    Remark,
}

impl Role {
    fn of(heading: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
        let is_axis = |axis: &str| {
            ["start", "end", "from", "to", ""]
                .iter()
                .any(|it| heading.strip_prefix(it) == Some(axis))
        };
        match heading {
            "ship" | "ships" | "name" | "shipname" | "type" | "shiptype" | "vessel" => Self::Name,
            _ if has(&["note", "comment", "remark", "description"]) => Self::Remark,
            _ if has(&["dir", "orient", "facing"]) => Self::Direction,
            _ if has(&["row"]) || is_axis("y") => Self::Row,
            _ if has(&["col"]) || is_axis("x") => Self::Column,
            _ => Self::Tiles,
        }
    }
}

pub(super) struct Columns {
    /// The number of the line with the headings.
    line: usize,
    delimiter: char,
    roles: Vec<Role>,
}

impl Columns {
    /// The columns that `line` names, if it is a line of headings that differ from the usual order.
    pub fn named_by(line: &Line<'_>) -> Option<Self> {
        let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&it| line.text.contains(it))?;
        let letters =
            |heading: &str| String::from_iter(name_key(heading).matches(char::is_alphabetic));
        let roles = Vec::from_iter(line.text.split(delimiter).map(|it| Role::of(&letters(it))));
        let is_usual = roles.first() == Some(&Role::Name)
            && roles.iter().all(|it| matches!(it, Role::Name | Role::Tiles | Role::Direction))
            && roles.is_sorted();
        (roles.contains(&Role::Name) && !is_usual).then_some(Self {
            line: line.number,
            delimiter,
            roles,
        })
    }

    /// Whether the headings say which number is the row, so that no other reading is safe.
    pub fn names_the_axes(&self) -> bool {
        self.roles.contains(&Role::Row) || self.roles.contains(&Role::Column)
    }

    /// `line` with its words in the usual order. The headings and any remarks are left out.
    pub fn arrange<'a>(&self, mut line: Line<'a>) -> Line<'a> {
        if line.number == self.line {
            line.words.clear();
        }
        if line.number <= self.line {
            return line;
        }
        let mut cells = self.cells(&line);
        if cells.iter().all(|(role, _)| *role != Role::Name) || cells.len() == 1 {
            return line;
        }
        cells.sort_by_cached_key(|(role, _)| *role);
        let take = |wanted: Role| {
            Vec::from_iter(cells.iter().filter(|it| it.0 == wanted).map(|it| it.1.clone()))
        };
        let (rows, columns) = (take(Role::Row), take(Role::Column));
        let tiles: Option<Vec<Word>> =
            rows.iter().zip(&columns).map(|(row, column)| tile(&line, row, column)).collect();
        let tiles = match tiles {
            Some(tiles) if rows.len() == columns.len() => tiles,
            // They stay as they are, to be blamed for being no tiles.
            _ => [rows, columns].concat(),
        };
        line.words = [take(Role::Name), tiles, take(Role::Tiles), take(Role::Direction)].concat();
        line
    }

    /// Each word with the role of its cell. A delimiter between quotes does not end a cell.
    fn cells(&self, line: &Line<'_>) -> Vec<(Role, Word)> {
        let (mut cell, mut is_quoted, mut from) = (0, false, 0);
        let with_role = |word: &Word| {
            let cell_before = cell;
            for c in line.text[from..word.span.start].chars() {
                is_quoted ^= c == '"';
                cell += usize::from(c == self.delimiter && !is_quoted);
            }
            from = word.span.start;
            let role = self.roles.get(cell).or(self.roles.last()).copied().unwrap_or(Role::Tiles);
            let follows_separator = word.follows_separator || cell != cell_before;
            (role, Word { follows_separator, ..word.clone() })
        };
        line.words.iter().map(with_role).collect()
    }
}

/// The tile whose row and column have a cell each. Either may be a letter.
fn tile(line: &Line<'_>, row: &Word, column: &Word) -> Option<Word> {
    let index = |word: &Word| {
        let text = compact(line.word(word));
        // The letter is the one coordinate that is not 0.
        number(&text).or_else(|| line.letters.coordinates(&text, 0).map(|(a, b)| a + b))
    };
    Some(row.joined(column, (index(row)?, index(column)?)))
}
