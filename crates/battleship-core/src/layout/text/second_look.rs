//! Other ways to read a text that has faults. One that reads as it stands never comes here.

use super::{
    LayoutParser, ParseCause, ParseError, reader,
    roster::Roster,
    source::Source,
    words::{coordinates, starred},
};
use crate::{Layout, Letters, TileError, printable::excerpt};

/// A text with more faults than this for each ship is wrong however it is read.
const MOST_FAULTS_A_SHIP: usize = 10;

pub(super) fn read_any_way(parser: &LayoutParser, text: &str) -> Result<Layout, ParseError> {
    read(parser, text, parser.letters).map_err(|faults| match is_hopeless(parser, &faults) {
        true => faults,
        false => other_letters(parser, text).unwrap_or(faults),
    })
}

fn is_hopeless(parser: &LayoutParser, faults: &ParseError) -> bool {
    faults.omitted() > MOST_FAULTS_A_SHIP * parser.fleet.ships().len()
}

/// Reads `text` line by line or, failing that, with several ships on a line.
fn read(parser: &LayoutParser, text: &str, letters: Letters) -> Result<Layout, ParseError> {
    let plain = Source { text, letters, split_by: None };
    reader::read(parser, plain).or_else(|faults| {
        if is_hopeless(parser, &faults) {
            return Err(faults);
        }
        let roster = Roster::new(&parser.fleet);
        let split = Source { split_by: Some(&roster), ..plain };
        match split.lines().count() - plain.lines().count() {
            0 => Err(faults),
            // One cut is as likely to be a slip, of which the first faults tell more.
            1 => reader::read(parser, split).or(Err(faults)),
            _ => reader::read(parser, split),
        }
    })
}

/// The one fault of a text whose letters mean something else than they were taken to.
fn other_letters(parser: &LayoutParser, text: &str) -> Option<ParseError> {
    let others = Letters::ALL.iter().copied().filter(|&letters| letters != parser.letters);
    let has_letters = |letters| {
        let source = Source { text, letters, split_by: None };
        source
            .lines()
            .any(|line| line.words.iter().any(|word| line.has_tile(word) && !line.has_star(word)))
    };
    let mut right =
        others.filter(|&letters| has_letters(letters) && read(parser, text, letters).is_ok());
    if let (Some(letters), None) = (right.next(), right.next()) {
        return Some(ParseError::only(ParseCause::OtherLetters(letters)));
    }
    // It has other faults too, and those can wait.
    let (roster, foreign) = (Roster::new(&parser.fleet), parser.letters.foreign());
    Source { text, letters: foreign, split_by: None }
        .lines()
        .filter(|line| roster.knows(line))
        .find_map(|line| {
            let words = line.without_ranges(&line.words[roster.name_words(&line)..]);
            let is_foreign =
                |text: &str| starred(text).is_none() && coordinates(text, foreign).is_some();
            let word = words.into_iter().find(|word| is_foreign(line.word(word)))?;
            let (mut error, tile) = (ParseError::none_yet(), excerpt(line.word(&word)));
            error.at(
                &line,
                word.span,
                ParseCause::Tile(TileError::OtherAlphabet(tile, parser.letters)),
            );
            Some(error)
        })
}
