//! A text, and the way in which its lines are to be read.

use super::{
    columns::Columns,
    roster::Roster,
    run::Direction,
    words::{self, Line},
};
use crate::{Letters, geometry::number, spelling::compact};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub letters: Letters,
    pub roster: &'a Roster<'a>,
    pub form: Form<'a>,
}

/// How the ships are laid out in a text.
#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    /// Each has a line, with its name first.
    Lines,
    /// Each name of the fleet starts a new ship, as in a layout that is all on one line.
    RunTogether,
    Table(&'a Columns),
}

impl<'a> Source<'a> {
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> {
        words::lines(self.text, self.letters).flat_map(move |line| {
            let (parts, whole) = match self.form {
                Form::Lines => (Vec::new(), Some(line)),
                Form::RunTogether => (split(line, self.roster), None),
                Form::Table(columns) => (Vec::new(), Some(columns.arrange(line))),
            };
            let lines = parts.into_iter().chain(whole).filter(|line| !line.words.is_empty());
            lines.map(move |line| match self.form {
                Form::Table(columns) if columns.names_the_axes() => line,
                _ => pair_numbers(line, self.roster),
            })
        })
    }
}

/// Reads the numbers of a line such as `Carrier 2 3 H` as rows and columns. A line that is not
/// plainly a ship's stays as it is, because a title or a size may end in numbers too.
fn pair_numbers<'a>(mut line: Line<'a>, roster: &Roster<'_>) -> Line<'a> {
    let value = |word: &words::Word| number(&compact(line.word(word)));
    let has_direction =
        line.words.last().is_some_and(|it| Direction::read(line.word(it)).is_some());
    let end = line.words.len() - usize::from(has_direction);
    let numbers = line.words[..end].iter().rev().map_while(value).count();
    if numbers < 2 {
        return line;
    }
    let name_words = match roster.name_at(&line, 0) {
        Some(name_words) => name_words,
        None if has_direction => 1,
        None => return line,
    };
    // An odd number at the start is the ship's own, as in `Cruiser 2 5 5 H`.
    let start = end - numbers.min(end.saturating_sub(name_words)) / 2 * 2;
    let tile = |pair: &[words::Word]| {
        Some(pair[0].joined(&pair[1], value(&pair[0]).zip(value(&pair[1]))?))
    };
    let tiles = Vec::from_iter(line.words[start..end].chunks(2).filter_map(tile));
    line.words.splice(start..end, tiles);
    line
}

/// Cuts before each name that follows a size or a tile.
fn split<'a>(line: Line<'a>, roster: &Roster<'_>) -> Vec<Line<'a>> {
    let part = |words: &[words::Word]| Line { words: words.into(), ..line };
    let (mut parts, mut start, mut at, mut has_number) = (Vec::new(), 0, 0, false);
    while let Some(word) = line.words.get(at) {
        let name_words = roster.name_at(&line, at);
        if name_words.is_some() && has_number {
            parts.push(part(&line.words[start..at]));
            start = at;
        }
        has_number =
            name_words.is_none() && (has_number || line.word(word).contains(char::is_numeric));
        at += name_words.unwrap_or(1);
    }
    parts.push(part(&line.words[start..]));
    parts
}
