//! Text to lines, and lines to words.

use crate::{geometry::number, printable};
use alloc::{string::String, vec::Vec};
use core::{iter, ops::Range};

pub(super) const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Ends a field, and so a ship's name.
    Separator,
    /// Ends a word, except beside a star.
    Space,
    Star,
    Text,
}

/// Maps the full-width forms, which East Asian keyboards type, to ASCII.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

fn kind(c: char) -> Kind {
    match narrow(c) {
        ';' | ',' | ':' | '|' | '/' | '=' | '"' | '“' | '”' | '„' | '、' => Kind::Separator,
        '*' => Kind::Star,
        // Single quotes, invisible marks, the byte-order mark and the end-of-file mark of DOS.
        '\'' | '‘' | '’' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a' => {
            Kind::Space
        }
        c if c.is_whitespace() => Kind::Space,
        _ => Kind::Text,
    }
}

/// `text` without its spaces and full-width forms.
pub(super) fn compact(text: &str) -> String {
    text.chars().filter(|&c| kind(c) != Kind::Space).map(narrow).collect()
}

/// What two spellings of one ship's name have in common.
pub(crate) fn name_key(name: &str) -> String {
    compact(name).to_uppercase().to_lowercase()
}

/// Whether `name` reads back as itself from a layout.
pub(crate) fn is_ship_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().count() <= MAX_NAME_CHARS
        && name.chars().all(|c| matches!(kind(c), Kind::Text | Kind::Space))
        && without_comment(name) == name
        && printable(name) == name
}

/// The row and column in a word such as `3*2`.
pub(super) fn coordinates(word: &str) -> Option<(u32, u32)> {
    let word = compact(word);
    let (row, column) = word.split_once('*')?;
    number(row).zip(number(column))
}

#[derive(Clone)]
pub(super) struct Word {
    pub span: Range<usize>,
    pub follows_separator: bool,
}

/// One line that holds more than spaces, separators and a comment.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub words: Vec<Word>,
}

impl<'a> Line<'a> {
    pub fn word(&self, word: &Word) -> &'a str {
        &self.text[word.span.clone()]
    }

    pub fn has_star(&self, word: &Word) -> bool {
        self.word(word).contains(|c| kind(c) == Kind::Star)
    }

    pub fn starts_with_letter(&self, word: &Word) -> bool {
        self.word(word).starts_with(char::is_alphabetic)
    }
}

/// From the start of the first of `words` to the end of the last.
pub(super) fn span(words: &[Word]) -> Range<usize> {
    words.first().zip(words.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = Some(text.strip_prefix('\u{feff}').unwrap_or(text));
    let raw_lines = iter::from_fn(move || {
        let text = rest.take()?;
        let ends = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
        let Some((line, after)) = text.split_once(ends) else { return Some(text) };
        rest = Some(text[line.len()..].strip_prefix("\r\n").unwrap_or(after));
        Some(line)
    });
    raw_lines
        .zip(1..)
        .map(|(text, number)| Line { number, text, words: words(without_comment(text)) })
        .filter(|line| !line.words.is_empty())
}

fn without_comment(line: &str) -> &str {
    // A code fence comes along when a layout is copied from a chat.
    let marks = ["#", "＃", "//", "```"];
    &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}

fn words(line: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut last, mut spaced) = (Kind::Separator, false);
    for (start, c) in line.char_indices() {
        let (this, end) = (kind(c), start + c.len_utf8());
        if this == Kind::Space {
            spaced = true;
            continue;
        }
        let follows_separator = last == Kind::Separator;
        let joins = !follows_separator && (!spaced || this == Kind::Star || last == Kind::Star);
        match words.last_mut() {
            _ if this == Kind::Separator => {}
            Some(word) if joins => word.span.end = end,
            _ => words.push(Word { span: start..end, follows_separator }),
        }
        (last, spaced) = (this, false);
    }
    words
}
