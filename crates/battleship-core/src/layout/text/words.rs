//! Text to lines, and lines to words.

use crate::{
    Letters,
    geometry::number,
    spelling::{Kind, compact, is_dash, kind, narrow, without_comment},
};
use alloc::vec::Vec;
use core::{iter, ops::Range};

/// The row and column in a word such as `3*2` or `C2`.
fn coordinates(word: &str, letters: Letters) -> Option<(u32, u32)> {
    starred(word).or_else(|| {
        let word = compact(word);
        let (label, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
        letters.coordinates(label, number(digits)?)
    })
}

/// The row and column in a word such as `3*2`, which unlike `C2` can be no part of a title.
pub(super) fn starred(word: &str) -> Option<(u32, u32)> {
    let word = compact(word);
    let (row, column) = word.split_once('*')?;
    number(row).zip(number(column))
}

#[derive(Clone)]
pub(super) struct Word {
    pub span: Range<usize>,
    pub follows_separator: bool,
    /// The row and the column, if the word is a tile that was written as two, such as `(2, 3)`.
    pub pair: Option<(u32, u32)>,
}

impl Word {
    /// This word and `other` as one tile.
    pub fn joined(&self, other: &Self, pair: (u32, u32)) -> Self {
        Self { span: span(&[self.clone(), other.clone()]), pair: Some(pair), ..*self }
    }
}

/// One line that holds more than spaces, separators and a comment.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub words: Vec<Word>,
    pub letters: Letters,
}

impl<'a> Line<'a> {
    pub fn word(&self, word: &Word) -> &'a str {
        &self.text[word.span.clone()]
    }

    /// Whether `word` is meant as a tile of two numbers, and so can be no part of a name.
    pub fn is_numbered(&self, word: &Word) -> bool {
        word.pair.is_some() || self.word(word).contains(|c| kind(c) == Kind::Star)
    }

    /// The row and the column of the tile that `word` is, counted from 1.
    pub fn coordinates(&self, word: &Word) -> Option<(u32, u32)> {
        word.pair.or_else(|| coordinates(self.word(word), self.letters))
    }

    /// Whether `word` is a tile, or a range of them.
    pub fn has_tile(&self, word: &Word) -> bool {
        let mut parts = self.word(word).split(is_dash);
        word.pair.is_some() || parts.any(|part| coordinates(part, self.letters).is_some())
    }

    /// `words`, with each range such as `3*2-3*6` or `C2 to C6` as its two ends.
    pub fn without_ranges(&self, words: &[Word]) -> Vec<Word> {
        let mut plain: Vec<Word> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let text = self.word(word);
            let joint = match text.eq_ignore_ascii_case("to") {
                true => Some(("", "")),
                false => text.split_once(is_dash).filter(|_| word.pair.is_none()),
            };
            // An end that is not in this word is the word before or after it.
            let has_start = index > 0 && !word.follows_separator;
            let is_end = |end: &str, is_beside: bool| {
                if end.is_empty() { is_beside } else { coordinates(end, self.letters).is_some() }
            };
            match joint
                .filter(|(from, to)| is_end(from, has_start) && is_end(to, index + 1 < words.len()))
            {
                Some((from, to)) => {
                    let Range { start, end } = word.span;
                    let spans = [start..start + from.len(), end - to.len()..end];
                    let ends = spans.into_iter().filter(|span| !span.is_empty());
                    plain.extend(ends.map(|span| Word { span, ..*word }));
                }
                None => plain.push(word.clone()),
            }
        }
        plain
    }

    pub fn starts_with_letter(&self, word: &Word) -> bool {
        // A byte that did not decode is most likely a letter, unless it clings to a number.
        let text = self.word(word);
        text.starts_with(char::is_alphabetic)
            || (text.starts_with(char::REPLACEMENT_CHARACTER) && !text.contains(char::is_numeric))
    }
}

/// The part of the line that holds all of `words`.
pub(super) fn span(words: &[Word]) -> Range<usize> {
    let spans = words.iter().map(|word| word.span.clone());
    spans.reduce(|all, it| all.start.min(it.start)..all.end.max(it.end)).unwrap_or(0..0)
}

pub(super) fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text.strip_prefix('\u{feff}').unwrap_or(text));
    iter::from_fn(move || {
        let text = rest.take()?;
        let ends = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
        let Some((line, after)) = text.split_once(ends) else { return Some(text) };
        rest = Some(text[line.len()..].strip_prefix("\r\n").unwrap_or(after));
        Some(line)
    })
}

pub(super) fn lines(text: &str, letters: Letters) -> impl Iterator<Item = Line<'_>> {
    raw_lines(text)
        .zip(1..)
        .map(move |(text, number)| Line {
            number,
            text,
            letters,
            words: words(without_comment(text)),
        })
        .filter(|line| !line.words.is_empty())
}

fn words(line: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut last, mut spaced) = (Kind::Separator, false);
    for (start, c) in line.char_indices() {
        let (this, end) = (kind(c), start + c.len_utf8());
        if words.last().is_some_and(|word| start < word.span.end) {
            continue;
        }
        if this == Kind::Space {
            spaced = true;
            continue;
        }
        let follows_separator = last == Kind::Separator;
        let joins = !follows_separator && (!spaced || this == Kind::Star || last == Kind::Star);
        match (bracketed_pair(&line[start..]), words.last_mut()) {
            (Some((pair, bytes)), _) => {
                words.push(Word {
                    span: start..start + bytes,
                    follows_separator,
                    pair: Some(pair),
                });
            }
            _ if this == Kind::Separator => {}
            (None, Some(word)) if joins && word.pair.is_none() => word.span.end = end,
            _ => words.push(Word { span: start..end, follows_separator, pair: None }),
        }
        (last, spaced) = (this, false);
    }
    words
}

/// The numbers of a tile such as `(2, 3)` at the start of `text`, and its length in bytes.
#[inline]
fn bracketed_pair(text: &str) -> Option<((u32, u32), usize)> {
    const LONGEST: usize = 16;
    let mut chars = text.char_indices();
    let (_, open) = chars.next().filter(|&(_, c)| matches!(narrow(c), '(' | '['))?;
    let (end, close) = chars.take(LONGEST).find(|&(_, c)| matches!(narrow(c), ')' | ']'))?;
    let mut numbers = text[open.len_utf8()..end].split(|c| kind(c) != Kind::Text);
    let mut next = || numbers.find(|it| !it.is_empty()).map(|it| number(&compact(it)));
    let pair = next()?.zip(next()?)?;
    next().is_none().then_some((pair, end + close.len_utf8()))
}
