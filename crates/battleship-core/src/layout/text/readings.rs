//! The ways to read a text, in the order in which they are tried.

use super::{
    LayoutParser, ParseCause, ParseError,
    columns::Columns,
    opening, reader,
    roster::Roster,
    source::{Form, Source},
    words::starred,
};
use crate::{Layout, Letters, TileError, printable::excerpt};

/// A text with more faults than this for each ship is wrong however it is read.
const MOST_FAULTS_A_SHIP: usize = 10;

pub(super) fn read_any_way(parser: &LayoutParser, text: &str) -> Result<Layout, ParseError> {
    let roster = &Roster::new(&parser.fleet);
    let source = Source { text, letters: parser.letters, roster, form: Form::Lines };
    read(parser, source).map_err(|faults| match is_hopeless(parser, &faults) {
        true => faults,
        false => with_other_letters(parser, source, faults),
    })
}

fn is_hopeless(parser: &LayoutParser, faults: &ParseError) -> bool {
    faults.omitted() > MOST_FAULTS_A_SHIP * parser.fleet.ships().len()
}

/// Reads a spreadsheet by its headings. Any other text is read line by line or, failing that, with
/// several ships on a line.
fn read(parser: &LayoutParser, plain: Source<'_>) -> Result<Layout, ParseError> {
    let mut above_the_ships = plain.lines().take_while(|it| !opening::is_ship(it, plain.roster));
    if let Some(columns) = above_the_ships.find_map(|line| Columns::named_by(&line)) {
        let table = reader::read(parser, Source { form: Form::Table(&columns), ..plain });
        return match table {
            Err(faults) if !columns.names_the_axes() => reader::read(parser, plain).or(Err(faults)),
            _ => table,
        };
    }
    reader::read(parser, plain).or_else(|faults| {
        if is_hopeless(parser, &faults) {
            return Err(faults);
        }
        let split = Source { form: Form::RunTogether, ..plain };
        match split.lines().count() - plain.lines().count() {
            0 => Err(faults),
            // One cut is as likely to be a slip, of which the first faults tell more.
            1 => reader::read(parser, split).or(Err(faults)),
            _ => reader::read(parser, split),
        }
    })
}

/// Says so if the `faults` may come from letters that mean something else than they were taken to.
fn with_other_letters(parser: &LayoutParser, source: Source<'_>, faults: ParseError) -> ParseError {
    let letters = if parser.letters == Letters::Rows { Letters::Columns } else { Letters::Rows };
    let has_letters = source
        .lines()
        .any(|line| line.words.iter().any(|word| line.has_tile(word) && !line.is_numbered(word)));
    if has_letters && read(parser, Source { letters, ..source }).is_ok() {
        return faults
            .only_first(|fault| ParseCause::OtherLetters { fault: fault.into(), letters });
    }
    other_alphabet(parser, source).unwrap_or(faults)
}

/// The first tile in the other alphabet. The text's other faults can wait.
fn other_alphabet(parser: &LayoutParser, source: Source<'_>) -> Option<ParseError> {
    let lines = Source { letters: parser.letters.foreign(), ..source }.lines();
    lines.filter(|line| source.roster.knows(line)).find_map(|line| {
        let words = line.without_ranges(&line.words[source.roster.name_words(&line)..]);
        let word = words.into_iter().find(|word| {
            word.pair.or(starred(line.word(word))).is_none() && line.coordinates(word).is_some()
        })?;
        let (mut error, tile) = (ParseError::none_yet(), excerpt(line.word(&word)));
        error.at(
            &line,
            word.span,
            ParseCause::Tile(TileError::OtherAlphabet(tile, parser.letters)),
        );
        Some(error)
    })
}
