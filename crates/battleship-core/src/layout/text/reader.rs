//! One pass over the lines: titles, then the size, then ships.

use super::{
    LayoutParser, ParseCause, ParseError,
    roster::Roster,
    shape::Shape,
    words::{Line, Word, coordinates, lines, span},
};
use crate::{
    Draft, Layout, LayoutFault, Ship, Size, SizeError, printable::excerpt, spelling::compact,
};
use alloc::{string::String, vec::Vec};

/// A line whose name the fleet does not have. What it meant is clear only at the end.
struct Stranger {
    fault: usize,
    name: String,
    length: Option<u8>,
}

struct Reader<'a> {
    parser: &'a LayoutParser,
    roster: Roster<'a>,
    size: Option<Size>,
    /// Made at the first ship, where titles end.
    draft: Option<Draft>,
    strangers: Vec<Stranger>,
    faults: ParseError,
}

pub(super) fn read(parser: &LayoutParser, text: &str) -> Result<Layout, ParseError> {
    let mut lines = lines(text).peekable();
    if lines.peek().is_none() {
        return Err(ParseError::only(ParseCause::Empty));
    }
    let mut reader = Reader {
        parser,
        roster: Roster::new(&parser.fleet),
        size: None,
        draft: None,
        strangers: Vec::new(),
        faults: ParseError::none_yet(),
    };
    lines.for_each(|line| reader.line(&line));
    reader.finish()
}

fn size_on(line: &Line<'_>) -> Result<Size, SizeError> {
    let words: Vec<_> = line.words.iter().map(|word| compact(line.word(word))).collect();
    words.join(" ").parse()
}

impl Reader<'_> {
    fn line(&mut self, line: &Line<'_>) {
        let named = line.starts_with_letter(&line.words[0]);
        let has_tile = || line.words.iter().any(|word| coordinates(line.word(word)).is_some());
        match (self.size, &self.draft) {
            (None, None) if !named => self.size_line(line),
            (None, None) if !has_tile() => {}
            // The size, out of place: the first ship was blamed for that.
            (None, Some(_)) if size_on(line).is_ok() => {}
            _ => self.ship_line(line),
        }
    }

    fn size_line(&mut self, line: &Line<'_>) {
        let size = size_on(line);
        self.size = size.as_ref().ok().copied();
        let cause = match (size, self.parser.size) {
            (Err(error), _) => error.into(),
            (Ok(found), Some(needed)) if found != needed => ParseCause::WrongSize { found, needed },
            (Ok(_), _) => return,
        };
        self.faults.at(line, span(&line.words), cause);
    }

    fn ship_line(&mut self, line: &Line<'_>) {
        if self.size.is_none() && self.faults.faults().is_empty() {
            self.faults.at(line, span(&line.words), ParseCause::NoSize);
        }
        let mut draft = self.draft.take().unwrap_or_else(|| self.blank_draft());
        let (name_words, tile_words) = line.words.split_at(self.roster.name_words(line));
        if let Some((ship, shape)) = self.identify(line, name_words, tile_words) {
            self.place(&mut draft, ship, line, tile_words, shape);
        }
        self.draft = Some(draft);
    }

    fn blank_draft(&self) -> Draft {
        Draft::blank(self.size.unwrap_or(Size::LARGEST), &self.parser.fleet, self.parser.spacing)
    }

    /// The ship that `line` is about, and its tiles if they are readable.
    fn identify(
        &mut self,
        line: &Line<'_>,
        name_words: &[Word],
        tile_words: &[Word],
    ) -> Option<(Ship, Option<Shape>)> {
        let name = &line.text[span(name_words)];
        // Read in silence first: faults are told left to right, but namesakes differ by length.
        let outline = Shape::read(line, tile_words, self.size, &mut ParseError::none_yet());
        let tiles = tile_words.iter().filter(|word| coordinates(line.word(word)).is_some()).count();
        let length = outline.as_ref().map(|shape| shape.run.length()).or(tiles.try_into().ok());
        let ship = match self.roster.claim(name, length) {
            Some(Ok(ship)) => Some(ship),
            Some(Err(extra)) => {
                self.faults.at(line, span(name_words), extra);
                None
            }
            None => {
                let (at, cause) = match name_words {
                    [] => (line.words[0].span.clone(), ParseCause::NoName),
                    _ => (
                        span(name_words),
                        ParseCause::UnknownShip { name: excerpt(name), suggestion: None },
                    ),
                };
                let fault = self.faults.at(line, at, cause);
                self.strangers.extend(fault.map(|fault| Stranger {
                    fault,
                    name: excerpt(name),
                    length,
                }));
                None
            }
        };
        // A line that is not a name and then tiles is one fault, not one for each word.
        let has_form = !name_words.is_empty() && tiles > 0;
        if outline.is_none() && (ship.is_some() || has_form) {
            Shape::read(line, tile_words, self.size, &mut self.faults);
        }
        Some((ship?.clone(), outline))
    }

    fn place(
        &mut self,
        draft: &mut Draft,
        ship: Ship,
        line: &Line<'_>,
        tile_words: &[Word],
        shape: Option<Shape>,
    ) {
        let Some(shape) = shape else {
            if tile_words.is_empty() {
                self.faults.at(line, span(&line.words), LayoutFault::wrong_length(&ship, 0));
            }
            return;
        };
        let by_ends = shape.tiles.len() == 2 && ship.length() > 2;
        if let Some(gap) = shape.gap().filter(|_| !by_ends) {
            self.faults.at(line, span(tile_words), ParseCause::Gap(gap));
        } else if let Err(fault) = draft.put(ship.id(), shape.run) {
            let word = match fault {
                LayoutFault::Overlap { tile, .. } | LayoutFault::Touch { tile, .. } => {
                    shape.tiles.iter().position(|&listed| listed == tile)
                }
                _ => None,
            };
            let at = word.map_or_else(|| span(tile_words), |word| tile_words[word].span.clone());
            self.faults.at(line, at, fault);
        }
    }

    fn finish(mut self) -> Result<Layout, ParseError> {
        if self.size.is_none() && self.draft.is_none() {
            let only_titles = self.faults.faults().is_empty();
            return Err(if only_titles {
                ParseError::only(ParseCause::NoSize)
            } else {
                self.faults
            });
        }
        for stranger in &self.strangers {
            if let Some(ship) = self.roster.guess(&stranger.name, stranger.length) {
                self.faults.suggest(stranger.fault, ship.name());
            }
        }
        for ship in self.roster.unlisted() {
            self.faults.nowhere(LayoutFault::missing(ship));
        }
        match self.draft.map(|draft| draft.finish()) {
            Some(Ok(layout)) if self.faults.faults().is_empty() => Ok(layout),
            _ => Err(self.faults),
        }
    }
}
