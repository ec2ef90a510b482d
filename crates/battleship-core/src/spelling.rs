//! What each character that people type stands for, and when two names are the same.

use crate::printable;
use alloc::string::String;

pub(crate) const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// Ends a field, and so a ship's name.
    Separator,
    /// Ends a word, except beside a star.
    Space,
    Star,
    Text,
}

/// Maps the full-width forms, which East Asian keyboards type, to ASCII.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

pub(crate) fn kind(c: char) -> Kind {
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

/// Word processors and East Asian keyboards turn a hyphen into one of these.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(narrow(c), '-' | '\u{2010}'..='\u{2015}' | '−' | 'ー')
}

/// `text` without its spaces and full-width forms.
pub(crate) fn compact(text: &str) -> String {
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

pub(crate) fn without_comment(line: &str) -> &str {
    // A code fence comes along when a layout is copied from a chat.
    let marks = ["#", "＃", "//", "```"];
    &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}
