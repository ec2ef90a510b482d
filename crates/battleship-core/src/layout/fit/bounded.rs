//! Redrawing for ships that may not touch, on a small board. It is as uniform as plain redrawing,
//! and needs about a hundredth of the attempts for the German fleet.
//!
//! Plain redrawing picks each ship from all its places. Here a ship picks a number below a bound
//! that its free places can never pass, and the attempt fails if there are not so many. Every layout
//! still has the same chance in an attempt, which is 1 over the product of the bounds.

use super::{
    FitError, Task,
    grid::footprint_area,
    redrawing::{Places, free_places},
};
use crate::{Placement, SeededRandom, Ship, random::below};
use alloc::{vec, vec::Vec};

/// The places of equal ships. Those of straight ones are also kept by orientation and first tile.
struct Kind {
    places: Places,
    length: usize,
    starts: [u128; 2],
    index_at: [[u8; 128]; 2],
}

/// A place for each loose ship of `task`.
pub(super) fn draw(
    task: &Task<'_>,
    attempts: usize,
    random: &mut SeededRandom,
) -> Result<Vec<Placement>, FitError> {
    let loose = task.loose();
    let alike = Vec::from_iter(loose.chunk_by(|one, other| one.shapes() == other.shapes()));
    let kinds = Vec::from_iter(alike.iter().map(|ships| Kind::of(task, ships[0])));
    let area = |ship: &Ship| {
        ship.shapes().iter().map(|&shape| footprint_area(shape, task.spacing)).min().unwrap_or(0)
    };
    let (_, spare) = task.room()?;
    let mut free_tiles = spare + loose.iter().map(|ship| area(ship)).sum::<usize>();
    let mut steps = Vec::new();
    for (ships, kind) in alike.iter().zip(&kinds) {
        for ship in *ships {
            let all = kind.places.masks.len();
            let bound = if ship.is_straight() { most_places(free_tiles, kind.length) } else { all };
            steps.push((kind, bound.min(all)));
            free_tiles -= area(ship);
        }
    }
    if steps.iter().any(|&(_, bound)| bound == 0) {
        return Err(FitError::CannotFit);
    }
    let (columns, mut picks) = (usize::from(task.size.columns()), vec![0; steps.len()]);
    let mut attempt = || {
        let mut closed = 0;
        for (&(kind, bound), pick) in steps.iter().zip(&mut picks) {
            let number = below(random, bound)?;
            *pick = match bound == kind.places.masks.len() {
                true => Some(number).filter(|&it| kind.places.masks[it].0 & closed == 0)?,
                false => kind.free_place(number, closed, columns)?,
            };
            closed |= kind.places.masks[*pick].1;
        }
        Some(())
    };
    // By then, even a board with a single layout would almost surely have shown it.
    let enough = steps.iter().fold(30, |all: usize, step| all.saturating_mul(step.1));
    (0..enough.min(attempts)).find_map(|_| attempt()).ok_or(FitError::GaveUp)?;
    Ok(steps.iter().zip(picks).map(|((kind, _), pick)| kind.places.placements[pick]).collect())
}

/// The most places that a straight ship can have among `free_tiles` of the widened board.
///
/// Widened, it is a block of 2 by `length + 1`. If `n` such blocks start in `r` rows and `c`
/// columns, they cover at least `n + r * length + c + length` tiles. As `r * c >= n`, that is at
/// least `(√n + √length)²`.
fn most_places(free_tiles: usize, length: usize) -> usize {
    let fits = |n: &usize| n + length + (4 * n * length).isqrt() <= free_tiles;
    length.min(2) * (1..=free_tiles).take_while(fits).count()
}

impl Kind {
    fn of(task: &Task<'_>, ship: &Ship) -> Self {
        let (places, mut starts, mut index_at) = (free_places(task, ship), [0; 2], [[0; 128]; 2]);
        let straight = places.placements.iter().zip(&places.masks).filter(|_| ship.is_straight());
        for ((placement, (tiles, _)), index) in straight.zip(0..=u8::MAX) {
            let (way, at) = (placement.orientation() as usize, tiles.trailing_zeros());
            starts[way] |= 1 << at;
            index_at[way][at as usize] = index;
        }
        Self { places, length: ship.length().into(), starts, index_at }
    }

    /// The index of the place that comes at `number` among those that keep off the `closed` tiles.
    #[inline]
    fn free_place(&self, mut number: usize, closed: u128, columns: usize) -> Option<usize> {
        for (way, stride) in [1, columns].into_iter().enumerate() {
            let shifted = (0..self.length).map(|at| closed.unbounded_shr((at * stride) as u32));
            let free = shifted.fold(self.starts[way], |free, taken| free & !taken);
            for (half, mut bits) in [free as u64, (free >> 64) as u64].into_iter().enumerate() {
                if let Some(rest) = number.checked_sub(bits.count_ones() as usize) {
                    number = rest;
                    continue;
                }
                (0..number).for_each(|_| bits &= bits - 1);
                return Some(self.index_at[way][64 * half + bits.trailing_zeros() as usize].into());
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::most_places;

    /// Rectangles hold the most blocks for their area, so they come closest to the bound.
    #[test]
    fn no_rectangle_has_more_places_than_the_bound() {
        for (rows, columns, length) in
            (2..13).flat_map(|r| (2..13).flat_map(move |c| (1..7).map(move |l| (r, c, l))))
        {
            let along = |side: usize, across: usize| side.saturating_sub(length) * (across - 1);
            let places = along(columns, rows) + if length > 1 { along(rows, columns) } else { 0 };
            assert!(places <= most_places(rows * columns, length), "{rows}x{columns}, {length}");
        }
        assert_eq!((most_places(121, 1), most_places(47, 2)), (100, 60));
    }
}
