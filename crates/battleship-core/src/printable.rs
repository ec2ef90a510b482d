//! Keeps users' text from acting on a terminal.

use alloc::{borrow::Cow, format, string::String};

/// Makes text safe to show on one line of a terminal.
///
/// A tab becomes a space. Other control characters, line separators and the marks that override
/// writing direction become `�`. Every message of this crate is already printable.
///
/// ```
/// assert_eq!(battleship_core::printable("Zoë\x1b[2J"), "Zoë�[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(acts_on_terminal) {
        return Cow::Borrowed(text);
    }
    let tame = |c| match c {
        '\t' => ' ',
        c if acts_on_terminal(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    Cow::Owned(text.chars().map(tame).collect())
}

fn acts_on_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The printable start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}
