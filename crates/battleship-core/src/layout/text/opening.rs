//! What kind of text this is, and where its titles end.

use super::{
    LayoutParser, ParseCause,
    roster::Roster,
    run::Direction,
    source::Source,
    words::{Line, Word, raw_lines, starred},
};
use crate::{
    Fleet, Size, SizeError, Tile,
    spelling::{Kind, compact, is_dash, kind, name_key},
};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

const SIZE_LABELS: [&str; 5] = ["size", "board", "grid", "boardsize", "gridsize"];

pub(super) fn size_in(line: &Line<'_>, words: &[Word]) -> Result<Size, SizeError> {
    let words: Vec<_> = words.iter().map(|word| compact(line.word(word))).collect();
    words.join(" ").parse()
}

/// The words after the label, on a line such as `Size: 8`.
pub(super) fn labelled_size<'a>(line: &'a Line<'_>) -> Option<&'a [Word]> {
    let (label, size) =
        line.words.split_at(line.words.iter().position(|it| !line.starts_with_letter(it))?);
    let label: String = label.iter().map(|word| name_key(line.word(word))).collect();
    SIZE_LABELS.contains(&label.as_str()).then_some(size)
}

fn has_starred_tile(line: &Line<'_>) -> bool {
    line.words.iter().any(|word| word.pair.or_else(|| starred(line.word(word))).is_some())
}

pub(super) fn is_ship(line: &Line<'_>, roster: &Roster<'_>) -> bool {
    let has_starred_range = |word| line.word(word).split(is_dash).any(|it| starred(it).is_some());
    line.words.iter().any(|word| word.pair.is_some() || has_starred_range(word))
        || (line.words.iter().any(|word| line.has_tile(word)) && roster.knows(line))
}

/// The number of lines before the size, or before the first ship if the size is missing.
///
/// A size that stands alone comes first. Above it, a line such as `Size 10 final` or `Carrier B2`
/// is a title.
pub(super) fn titles(source: Source<'_>, parser: &LayoutParser) -> usize {
    let roster = source.roster;
    let is_named = |line: &Line<'_>| line.starts_with_letter(&line.words[0]);
    let first_other =
        source.lines().enumerate().find(|(_, it)| !is_named(it) || has_starred_tile(it));
    let mut rest = source.lines().skip(first_other.as_ref().map_or(0, |(count, _)| *count));
    match first_other {
        Some((count, line)) if !is_named(&line) && rest.any(|it| is_ship(&it, roster)) => count,
        _ => {
            let is_title =
                |it: &Line<'_>| is_named(it) && !is_ship(it, roster) && labelled_size(it).is_none();
            let count = source.lines().take_while(is_title).count();
            if source.lines().nth(count).is_some_and(|it| labelled_size(&it).is_some()) {
                return count;
            }
            // With no size to mark their end, a ship that the fleet lacks must not pass for a title.
            source.lines().take(count).take_while(|it| !has_a_place(it, roster, parser)).count()
        }
    }
}

/// Whether the words after a name say where a ship lies, as those of `Frigate A8 V` do.
fn has_a_place(line: &Line<'_>, roster: &Roster<'_>, parser: &LayoutParser) -> bool {
    let size = parser.default_size.unwrap_or(Size::LARGEST);
    let is_tile = |word: &Word| {
        let tile = line.coordinates(word).map(|(row, column)| size.tile_from_one(row, column, ""));
        matches!(tile, Some(Ok(_)))
    };
    match &line.without_ranges(&line.words[roster.name_words(line)..])[..] {
        [only] => is_tile(only) && parser.fleet.ships().iter().any(|ship| ship.length() == 1),
        [first, second, ..] => {
            is_tile(first)
                && (line.has_tile(second) || Direction::read(line.word(second)).is_some())
        }
        [] => false,
    }
}

/// The one fault of a text that holds more than a size, and yet no ship.
pub(super) fn other_format(source: Source<'_>, fleet: &Fleet) -> Option<ParseCause> {
    let is_size = |line: Line<'_>| {
        !matches!(
            size_in(&line, labelled_size(&line).unwrap_or(&line.words)),
            Err(SizeError::Malformed(_))
        )
    };
    let is_bare_size = source.lines().nth(1).is_none() && source.lines().all(is_size);
    if is_bare_size || source.lines().any(|line| is_ship(&line, source.roster)) {
        return None;
    }
    let ship = fleet.ships().first()?;
    let sample = match ship.length() {
        length if length == 1 || !ship.usual_shape().is_straight() => {
            format!(
                "{ship}{}",
                String::from_iter(ship.usual_shape().tiles().take(12).map(|it| format!(";{it}")))
            )
        }
        length => format!("{ship};1*1;{}", Tile::new(0, length - 1)),
    };
    Some(if is_picture(source.text) {
        ParseCause::Picture(sample)
    } else {
        ParseCause::OtherFormat(sample)
    })
}

/// Most lines have one number of marks, and much of them is one mark: the water.
fn is_picture(text: &str) -> bool {
    let (mut widths, mut marks) = (BTreeMap::new(), BTreeMap::new());
    for line in raw_lines(text).filter(|line| !line.trim().is_empty()) {
        let mut width = 0_usize;
        for mark in line.chars().filter(|&c| matches!(kind(c), Kind::Text | Kind::Star)) {
            *marks.entry(mark).or_insert(0_usize) += 1;
            width += 1;
        }
        *widths.entry(width).or_insert(0_usize) += 1;
    }
    let rows = widths.range(4..).map(|(_, &lines)| lines).max().unwrap_or(0);
    let water = marks.values().copied().max().unwrap_or(0);
    rows >= 4
        && 3 * rows >= 2 * widths.values().sum::<usize>()
        && 5 * water >= 2 * marks.values().sum::<usize>()
}
