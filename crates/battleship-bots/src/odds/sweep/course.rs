//! The order in which the tiles are swept, and the places that start on each.

use super::parts::{Numbering, Step};
use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Mark, Place},
};
use alloc::{vec, vec::Vec};
use battleship_core::Size;

/// Tiles, numbered from the present one on.
pub(super) type Window = BitSet;

/// A place, seen from the tile on which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub group: u16,
    /// Its index among the places of its group.
    pub place: u32,
    pub step: Step,
    pub tiles: Window,
    pub reach: Window,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stop {
    pub starts: Vec<Start>,
    pub is_hit: bool,
    /// The tiles on which there is something to decide: a ship can start there, or it is a hit.
    open_ahead: Window,
    /// The tiles that a ship from here on can cover, or must.
    needed_ahead: Window,
}

impl Stop {
    /// That of a start, or of the water for an index past them all.
    #[inline]
    pub fn step(&self, start: usize) -> Step {
        self.starts.get(start).map_or(Step::NONE, |start| start.step)
    }
}

/// When the tile with this index is swept. The course runs along the shorter side, which keeps a
/// ship's reach within the window.
fn swept(size: Size, at: usize) -> usize {
    let (rows, columns) = (usize::from(size.rows()), usize::from(size.columns()));
    if columns > rows { at % columns * rows + at / columns } else { at }
}

/// When the first tile of `place` is swept.
pub(super) fn first_swept(size: Size, place: Place) -> usize {
    match place.placement.shape().is_straight() {
        true => swept(size, place.start.into()),
        false => place.tiles().map(|at| swept(size, at)).min().unwrap_or(0),
    }
}

#[derive(Clone, Debug)]
pub(super) struct Course {
    /// One for each tile, and one for the end.
    pub stops: Vec<Stop>,
}

impl Course {
    /// `None` if a ship reaches beyond the window.
    pub fn new(evidence: &Evidence, numbering: &Numbering) -> Option<Self> {
        let (size, area) = (evidence.size, evidence.size.area());
        let swept = |at: usize| swept(size, at);
        let mut stops = vec![Stop::default(); area + 1];
        let has_hits = evidence.marks.contains(&Mark::Hit);
        for (group, (places, &step)) in
            evidence.groups.iter().map(|it| &it.places).zip(&numbering.steps).enumerate()
        {
            for (index, place) in places.iter().enumerate() {
                // The hit of a miss that is taken off still has such places beside it.
                if has_hits && evidence.crowds_a_hit(*place) {
                    continue;
                }
                let first = first_swept(size, *place);
                let window = |tiles: &mut dyn Iterator<Item = usize>| {
                    let mut ahead = tiles.filter_map(|at| swept(at).checked_sub(first));
                    ahead.try_fold(Window::EMPTY, |window, at| {
                        (at < Window::CAPACITY).then(|| window.with(at))
                    })
                };
                let (tiles, reach) = (
                    window(&mut place.tiles())?,
                    window(&mut place.reach(size, evidence.spacing))?,
                );
                stops[first].starts.push(Start {
                    group: group as u16,
                    place: index as u32,
                    step,
                    tiles,
                    reach,
                });
            }
        }
        (0..area).for_each(|at| stops[swept(at)].is_hit = evidence.marks[at] == Mark::Hit);
        let here_if = |is_member: bool| if is_member { Window::only(0) } else { Window::EMPTY };
        let (mut open, mut needed) = (Window::only(0), Window::EMPTY);
        stops[area].open_ahead = open;
        for stop in stops[..area].iter_mut().rev() {
            open = open << 1 | here_if(stop.is_hit || !stop.starts.is_empty());
            needed = stop
                .starts
                .iter()
                .fold(needed << 1 | here_if(stop.is_hit), |all, start| all | start.tiles);
            (stop.open_ahead, stop.needed_ahead) = (open, needed);
        }
        Some(Self { stops })
    }

    /// The first tile on which there is something to decide.
    pub fn first(&self) -> usize {
        self.advance(0, Window::EMPTY).0
    }

    /// From tile `at` with the tiles in `closed` taken, to the next tile on which there is something
    /// to decide, and what still matters of `closed` there.
    #[inline]
    pub fn advance(&self, mut at: usize, mut closed: Window) -> (usize, Window) {
        loop {
            match (self.stops[at].open_ahead - closed).first() {
                Some(skipped) => {
                    return (
                        at + skipped,
                        closed >> skipped & self.stops[at + skipped].needed_ahead,
                    );
                }
                None => (at, closed) = (at + Window::CAPACITY, Window::EMPTY),
            }
        }
    }
}
