//! The recent games against one opponent, and their stored form.

use crate::levels::level::UnknownLevel;
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Layout, Orientation, Placement, Rules, Ship, Spacing, Tile, View};

const MOST_LESSONS: usize = 20;
/// Beyond these the master neither learns nor hides, so that a move stays under a second.
const MOST_TILES: usize = 26 * 26;
const MOST_SHIPS: usize = 40;
const HEADER: &str = "memory 1";

/// What one finished game showed of the opponent.
#[derive(Clone)]
pub(super) struct Lesson {
    pub fleet: Layout,
    spacing: Spacing,
    /// Its shots in order, but for those that followed up a hit.
    pub looks: Vec<Tile>,
}

#[derive(Clone, Default)]
pub(in crate::levels) struct Memory(Vec<Lesson>);

impl Memory {
    pub(super) fn add(&mut self, view: &View<'_>, fleet: &Layout) {
        let (mut looks, mut hits) = (Vec::new(), Vec::<Tile>::new());
        for shot in view.history().iter().filter(|shot| shot.player() != view.player()) {
            let tile = shot.tile();
            let is_beside = |hit: &Tile| {
                hit.row().abs_diff(tile.row()) + hit.column().abs_diff(tile.column()) == 1
            };
            looks.extend((!hits.iter().any(is_beside)).then_some(tile));
            hits.extend(shot.outcome().is_hit().then_some(tile));
        }
        self.0.push(Lesson { fleet: fleet.clone(), spacing: view.rules().spacing(), looks });
        self.0.drain(..self.0.len().saturating_sub(MOST_LESSONS));
    }

    /// Those in which the same ships were hidden under the same conditions, oldest first.
    pub(super) fn lessons<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a Lesson> {
        let lengths = || rules.fleet().ships().iter().map(Ship::length);
        self.0.iter().filter(move |Lesson { fleet, spacing, .. }| {
            (fleet.size(), *spacing) == (rules.size(), rules.spacing())
                && fleet.placements().iter().map(|it| it.length()).eq(lengths())
        })
    }

    /// Nothing, or `; memory 1; 1*1h 3*2v / 5*5 4*4; ...` with each game's ships and looks.
    pub fn to_text(&self, rules: &Rules) -> String {
        let game = |lesson: &Lesson| {
            let ships = lesson.fleet.placements().iter().map(|it| {
                format!(
                    " {}{}",
                    it.start(),
                    if it.orientation() == Orientation::Vertical { 'v' } else { 'h' }
                )
            });
            let looks = lesson.looks.iter().map(|tile| format!(" {tile}"));
            format!(";{} /{}", String::from_iter(ships), String::from_iter(looks))
        };
        match String::from_iter(self.lessons(rules).map(game)) {
            games if games.is_empty() => games,
            games => format!("; {HEADER}{games}"),
        }
    }

    pub fn from_text(text: &str, rules: &Rules) -> Result<Self, RecallError> {
        let mut parts = text.split(';').skip(1);
        if parts.next().is_some_and(|header| header.trim() != HEADER) {
            return Err(RecallError::Version);
        }
        let lesson = |(text, number): (&str, usize)| {
            let is_expected = number <= MOST_LESSONS && is_in_reach(rules);
            is_expected
                .then(|| Lesson::from_text(text, rules))
                .flatten()
                .ok_or(RecallError::Damaged(number))
        };
        parts.zip(1..).map(lesson).collect::<Result<_, _>>().map(Self)
    }
}

impl Lesson {
    fn from_text(text: &str, rules: &Rules) -> Option<Self> {
        let (ships, looks) = text.split_once('/')?;
        let tile = |word: &str| Tile::parse(word, rules.size()).ok();
        let mut lengths = rules.fleet().ships().iter().map(Ship::length);
        let placement = |word: &str| {
            let (start, way) = word.split_at_checked(word.len() - 1)?;
            Some(Placement::new(tile(start)?, way.parse().ok()?, lengths.next()?))
        };
        let placements: Option<Vec<_>> = ships.split_whitespace().map(placement).collect();
        let looks: Option<Vec<_>> = looks.split_whitespace().map(tile).collect();
        let fleet = Layout::new(rules, placements?).ok()?;
        Some(Self { fleet, spacing: rules.spacing(), looks: looks? })
    }
}

pub(super) fn is_in_reach(rules: &Rules) -> bool {
    rules.size().area() <= MOST_TILES && rules.fleet().ships().len() <= MOST_SHIPS
}

/// Why [`Computer::from_text`](crate::Computer::from_text) read no computer.
///
/// ```
/// use battleship_bots::{Computer, RecallError};
///
/// let read = Computer::from_text("master; memory 9", &battleship_core::Rules::classic());
/// assert_eq!(read.unwrap_err(), RecallError::Version);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecallError {
    /// It names no level.
    #[error("unknown computer player; {0}")]
    Level(#[from] UnknownLevel),
    /// Its memory has a form that this release does not know.
    #[error("the computer's memory is from a newer version")]
    Version,
    /// The remembered game with this number, from 1, is no game under the rules.
    #[error("game {0} in the computer's memory is damaged")]
    Damaged(usize),
}
