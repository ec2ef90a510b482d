//! A text, and the way in which its lines are to be read.

use super::{
    roster::Roster,
    words::{self, Line},
};
use crate::Letters;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub letters: Letters,
    /// With a fleet, each of its names starts a new line, as in a layout that is all on one.
    pub split_by: Option<&'a Roster<'a>>,
}

impl<'a> Source<'a> {
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> {
        words::lines(self.text, self.letters).flat_map(move |line| {
            let (parts, whole) = match self.split_by {
                Some(roster) => (split(line, roster), None),
                None => (Vec::new(), Some(line)),
            };
            parts.into_iter().chain(whole)
        })
    }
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
