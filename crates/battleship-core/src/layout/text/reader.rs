//! One pass over the lines after the titles: the size, then ships.

use super::{
    LayoutParser, ParseCause, ParseError,
    opening::{self, labelled_size, size_in},
    roster::Roster,
    run::Run,
    source::Source,
    words::{Line, Word, span},
};
use crate::{Draft, Layout, LayoutFault, Ship, Size, printable::excerpt};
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
    names: String,
    size: Option<Size>,
    /// Made at the first ship, where titles end.
    draft: Option<Draft>,
    strangers: Vec<Stranger>,
    faults: ParseError,
}

pub(super) fn read(parser: &LayoutParser, source: Source<'_>) -> Result<Layout, ParseError> {
    if source.lines().next().is_none() {
        return Err(ParseError::only(ParseCause::Empty));
    }
    if let Some(cause) = opening::other_format(source, &parser.fleet) {
        return Err(ParseError::only(cause));
    }
    let titles = opening::titles(source, parser);
    let mut reader = Reader {
        parser,
        names: source.roster.names(),
        roster: source.roster.clone(),
        size: None,
        draft: None,
        strangers: Vec::new(),
        faults: ParseError::none_yet(),
    };
    source.lines().skip(titles).for_each(|line| reader.line(&line));
    reader.finish()
}

impl Reader<'_> {
    fn line(&mut self, line: &Line<'_>) {
        let named = line.starts_with_letter(&line.words[0]);
        let is_heading =
            || !line.words.iter().any(|it| line.has_tile(it)) && !self.roster.knows(line);
        match (self.size, &self.draft, labelled_size(line)) {
            (None, None, Some(size)) => self.size_line(line, size),
            (None, None, None) if !named => self.size_line(line, &line.words),
            // A title, or the headings of a spreadsheet's columns.
            (_, None, _) if named && is_heading() => {}
            // The size, out of place: the first ship was blamed for that.
            (None, Some(_), size) if size_in(line, size.unwrap_or(&line.words)).is_ok() => {}
            _ => self.ship_line(line),
        }
    }

    fn size_line(&mut self, line: &Line<'_>, words: &[Word]) {
        let size = size_in(line, words);
        self.size = size.as_ref().ok().copied();
        let cause = match (size, self.parser.size) {
            (Err(error), _) => error.into(),
            (Ok(found), Some(needed)) if found != needed => ParseCause::WrongSize { found, needed },
            (Ok(_), _) => return,
        };
        self.faults.at(line, span(words), cause);
    }

    fn ship_line(&mut self, line: &Line<'_>) {
        if self.size.is_none() && self.faults.faults().is_empty() {
            self.size = self
                .parser
                .default_size
                .filter(|&it| self.parser.size.is_none_or(|only| it == only));
            if self.size.is_none() {
                self.faults.at(line, span(&line.words), ParseCause::NoSize);
            }
        }
        let mut draft = self.draft.take().unwrap_or_else(|| self.blank_draft());
        let (name_words, tile_words) = line.words.split_at(self.roster.name_words(line));
        let tile_words = &line.without_ranges(tile_words);
        if let Some((ship, run)) = self.identify(line, name_words, tile_words) {
            self.place(&mut draft, ship, line, tile_words, run);
        }
        self.draft = Some(draft);
    }

    fn blank_draft(&self) -> Draft {
        Draft::blank(
            self.size.unwrap_or(Size::LARGEST),
            &self.parser.fleet,
            self.parser.spacing,
            &self.parser.islands,
        )
    }

    /// The ship that `line` is about, and its tiles if they are readable.
    fn identify(
        &mut self,
        line: &Line<'_>,
        name_words: &[Word],
        tile_words: &[Word],
    ) -> Option<(Ship, Option<Run>)> {
        let name = &line.text[span(name_words)];
        // Read in silence first: faults are told left to right, but namesakes differ by length.
        let outline = Run::read(line, tile_words, self.size, &mut ParseError::none_yet());
        let tiles = tile_words.iter().filter(|word| line.coordinates(word).is_some()).count();
        let length = match &outline {
            Some(Run { direction: Some(_), .. }) => None,
            Some(Run { straight: Some(run), .. }) => Some(run.length()),
            _ => tiles.try_into().ok(),
        };
        let ship =
            match self.roster.claim(name, length, outline.as_ref().map_or(&[], |run| &run.tiles)) {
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
                            ParseCause::UnknownShip {
                                name: excerpt(name),
                                suggestion: None,
                                fleet: self.names.clone(),
                            },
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
            Run::read(line, tile_words, self.size, &mut self.faults);
        }
        let must_be_straight =
            ship.map_or(has_form && self.parser.fleet.is_straight(), Ship::is_straight);
        if must_be_straight && outline.as_ref().is_some_and(|run| run.straight.is_none()) {
            self.faults.at(line, span(tile_words), ParseCause::NotStraight);
            return None;
        }
        Some((ship?.clone(), outline))
    }

    fn place(
        &mut self,
        draft: &mut Draft,
        ship: Ship,
        line: &Line<'_>,
        tile_words: &[Word],
        run: Option<Run>,
    ) {
        let Some(run) = run else {
            if tile_words.is_empty() {
                self.faults.at(line, span(&line.words), LayoutFault::wrong_length(&ship, 0));
            }
            return;
        };
        let by_ends = run.tiles.len() == 2;
        let may_be_straight = ship.usual_shape().is_straight();
        let (placement, gap) = match (ship.placement_on(&run.tiles), run.straight, run.direction) {
            (Some(listed), _, None) => (Some(listed), None),
            (_, Some(start), Some(way)) if may_be_straight => {
                (way.run(start.start(), ship.length()), None)
            }
            (_, Some(straight), None) if may_be_straight => (Some(straight), run.gap()),
            _ => {
                let fault = match run.tiles.len() {
                    tiles if may_be_straight && tiles != ship.length().into() => {
                        LayoutFault::wrong_length(&ship, tiles)
                    }
                    _ => LayoutFault::wrong_shape(&ship),
                };
                self.faults.at(line, span(tile_words), fault);
                return;
            }
        };
        let Some(placement) = placement else {
            let fault = LayoutFault::OffBoard {
                ship: ship.name().into(),
                size: self.size.unwrap_or(Size::LARGEST),
            };
            self.faults.at(line, span(tile_words), fault);
            return;
        };
        if let Some(gap) = gap.filter(|_| !by_ends) {
            self.faults.at(line, span(tile_words), ParseCause::Gap(gap));
        } else if let Err(fault) = draft.put(ship.id(), placement) {
            let word = match fault {
                LayoutFault::Overlap { tile, .. }
                | LayoutFault::Touch { tile, .. }
                | LayoutFault::OnIsland { tile, .. } => {
                    run.tiles.iter().position(|&listed| listed == tile)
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
        for fault in LayoutFault::missing(self.roster.unlisted()) {
            self.faults.nowhere(fault);
        }
        match self.draft.map(|draft| draft.finish()) {
            Some(Ok(layout)) if self.faults.faults().is_empty() => Ok(layout),
            _ => Err(self.faults),
        }
    }
}
