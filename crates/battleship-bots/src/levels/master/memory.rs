//! The recent games against one opponent.

use super::legacy;
use crate::levels::level::UnknownLevel;
use alloc::vec::Vec;
use battleship_core::{Layout, PastGame, Rules, Seat, Spacing, Tile, View};

const MOST_LESSONS: usize = 20;
/// Beyond these the master neither learns nor hides, so that a move stays under a second.
const MOST_TILES: usize = 26 * 26;
const MOST_SHIPS: usize = 40;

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
        self.0.iter().filter(move |Lesson { fleet, spacing, .. }| {
            (fleet.size(), *spacing) == (rules.size(), rules.spacing())
                && Layout::new(rules, fleet.placements().iter().copied()).is_ok()
        })
    }

    /// The games that matter under `rules`, to be kept in a seat.
    pub fn games(&self, rules: &Rules) -> Vec<PastGame> {
        let game = |it: &Lesson| PastGame::new(it.fleet.placements().into(), it.looks.clone());
        self.lessons(rules).map(game).collect()
    }

    pub fn of(seat: &Seat, rules: &Rules) -> Result<Self, RecallError> {
        let old = legacy::games(seat.bot().unwrap_or_default(), rules)?;
        let lesson = |(game, number): (&PastGame, usize)| {
            let is_sound = number <= MOST_LESSONS
                && is_in_reach(rules)
                && game.shots().iter().all(|&tile| rules.size().contains(tile));
            match Layout::new(rules, game.ships().iter().copied()) {
                Ok(fleet) if is_sound => {
                    Ok(Lesson { fleet, spacing: rules.spacing(), looks: game.shots().into() })
                }
                _ => Err(RecallError::Damaged(number)),
            }
        };
        old.iter().chain(seat.memory()).zip(1..).map(lesson).collect::<Result<_, _>>().map(Self)
    }
}

pub(super) fn is_in_reach(rules: &Rules) -> bool {
    rules.size().area() <= MOST_TILES && rules.fleet().ships().len() <= MOST_SHIPS
}

/// Why [`Computer::of`](crate::Computer::of) found no computer in a seat.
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
