//! One line of text being typed.

use battleship_core::printable;
use ratatui::crossterm::event::KeyCode;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Debug, Default)]
pub struct TextField {
    before_caret: String,
    after_caret: String,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self { before_caret: text.into(), after_caret: String::new() }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret)
    }

    /// Applies `key`, and tells whether it was one for editing.
    pub fn edit(&mut self, key: KeyCode, most_chars: usize) -> bool {
        let (before, after) = (&mut self.before_caret, &mut self.after_caret);
        let last = before.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        let next = after.graphemes(true).next().map_or(0, str::len);
        match key {
            KeyCode::Char(c) if before.chars().count() + after.chars().count() < most_chars => {
                before.push(c)
            }
            KeyCode::Char(_) => {}
            KeyCode::Backspace => before.truncate(last),
            KeyCode::Delete => after.replace_range(..next, ""),
            KeyCode::Left => after.insert_str(0, &before.split_off(last)),
            KeyCode::Right => before.extend(after.drain(..next)),
            KeyCode::Home => after.insert_str(0, &std::mem::take(before)),
            KeyCode::End => before.extend(after.drain(..)),
            _ => return false,
        }
        true
    }

    /// The printable text to show in `width` cells, scrolled to the caret, and the caret's cell.
    pub fn visible(&self, width: u16) -> (String, u16) {
        let before = printable(&self.before_caret);
        let mut starts = before.grapheme_indices(true).map(|(start, _)| &before[start..]);
        let before = starts.find(|rest| rest.width() < width.into()).unwrap_or("");
        (format!("{before}{}", printable(&self.after_caret)), before.width() as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::{KeyCode::*, *};

    #[test]
    fn editing_goes_by_whole_letters_and_keeps_the_caret_in_view() {
        let mut field = TextField::new("Zoe\u{308}李");
        for key in [Left, Backspace, Char('é'), Home, Delete, Char('z'), End, Char('!'), Char('?')]
        {
            assert!(field.edit(key, 5));
        }
        assert_eq!(field.text(), "zoé李!");
        assert_eq!(field.visible(4), ("李!".into(), 3));
    }
}
