//! Draws the whole fleet again and again until no ships clash, which makes every layout equally
//! likely. Redrawing only the ship that clashed would not.

use super::{FitError, Task, grid::Grid};
use crate::{Placement, RandomSource, SeededRandom, Ship, Tile, random::Fraction};
use alloc::{vec, vec::Vec};
use core::num::NonZeroU64;

/// The attempts on a board where drawing is likely to succeed. The German fleet needs 1.3 million
/// on average, so it runs out once in 10^10 times.
const MANY_ATTEMPTS: usize = 30_000_000;
/// The attempts on any other board, where they are wasted as a rule.
const FEW_ATTEMPTS: usize = 10_000;
/// Drawing is likely to succeed where the free share of the board, to the power of the number of
/// ships, is above this. That number is a rough guess at the chance of one attempt. It is 2e-5 for
/// the German fleet.
const LEAST_PROMISE: f64 = 4e-6;
/// One random value serves as many ships as have their numbers of places within so many bits.
const BITS_A_VALUE: u32 = 48;

/// A place for each loose ship of `task`.
pub(super) fn draw(
    task: &Task<'_>,
    random: &mut dyn RandomSource,
) -> Result<Vec<Placement>, FitError> {
    let (tiles, spare) = task.room()?;
    let promise: f64 = task.ships.iter().map(|_| spare as f64 / tiles as f64).product();
    let attempts = if promise > LEAST_PROMISE { MANY_ATTEMPTS } else { FEW_ATTEMPTS };
    // A source of its own is quicker to call, and is sound even if the caller's is not.
    let mut random = SeededRandom::new(random.next_u64());
    match task.size.area() {
        ..=128 => on_a_small_board(task, attempts, &mut random),
        _ => on_a_large_board(task, FEW_ATTEMPTS.max(attempts / 1000), &mut random),
    }
}

fn on_a_large_board(
    task: &Task<'_>,
    attempts: usize,
    random: &mut SeededRandom,
) -> Result<Vec<Placement>, FitError> {
    let loose = task.loose();
    let (mut grid, mut found) = (Grid::new(task), Vec::new());
    for _ in 0..attempts {
        for ship in &loose {
            let placement = task.any_place(ship, random).ok_or(FitError::CannotFit)?;
            if !grid.try_put(&[placement]) {
                break;
            }
            found.push(placement);
        }
        if found.len() == loose.len() {
            return Ok(found);
        }
        found.drain(..).for_each(|placement| grid.toggle_ship(placement));
    }
    Err(FitError::GaveUp)
}

/// The free places of one ship, and for each its tiles and the tiles that it closes to others.
struct Places {
    placements: Vec<Placement>,
    masks: Vec<(u128, u128)>,
}

/// With a bit for each tile and several ships from each random value, an attempt takes 25 ns.
fn on_a_small_board(
    task: &Task<'_>,
    attempts: usize,
    random: &mut SeededRandom,
) -> Result<Vec<Placement>, FitError> {
    let loose = task.loose();
    let alike = Vec::from_iter(loose.chunk_by(|one, other| one.shapes() == other.shapes()));
    let places = Vec::from_iter(alike.iter().map(|ships| free_places(task, ships[0])));
    let bits =
        places.iter().map(|it| usize::BITS - it.masks.len().leading_zeros()).fold(8, u32::max);
    let batch = (BITS_A_VALUE / bits) as usize;
    let ships = alike.iter().zip(&places).flat_map(|(ships, it)| ships.iter().map(move |_| it));
    let ships = Vec::from_iter(ships);
    let combinations =
        |batch: &[&Places]| NonZeroU64::new(batch.iter().map(|it| it.masks.len() as u64).product());
    let combinations: Option<Vec<_>> = ships.chunks(batch).map(combinations).collect();
    let (combinations, mut picks) =
        (combinations.ok_or(FitError::CannotFit)?, vec![0; ships.len()]);
    let mut attempt = || {
        let mut closed = 0;
        let batches = ships.chunks(batch).zip(picks.chunks_mut(batch));
        batches.zip(&combinations).all(|((ships, picks), &combinations)| {
            let (mut fraction, mut clashes) = (Fraction::fair_for(random, combinations), 0);
            for (places, pick) in ships.iter().zip(picks) {
                *pick = fraction.take(places.masks.len());
                let (tiles, reach) = places.masks[*pick];
                clashes |= closed & tiles;
                closed |= reach;
            }
            clashes == 0
        })
    };
    // By then, even a board with a single layout would almost surely have shown it.
    let enough = combinations.iter().fold(30, |all: u64, it| all.saturating_mul(it.get()));
    (0..enough.min(attempts as u64)).find(|_| attempt()).ok_or(FitError::GaveUp)?;
    Ok(ships.iter().zip(picks).map(|(places, pick)| places.placements[pick]).collect())
}

fn free_places(task: &Task<'_>, ship: &Ship) -> Places {
    let Task { size, spacing, .. } = *task;
    let mask = |tiles: &mut dyn Iterator<Item = Tile>| {
        tiles.filter_map(|tile| size.index(tile)).fold(0, |mask: u128, at| mask | 1 << at)
    };
    let is_free = |it: &Placement| {
        task.fixed.iter().flatten().all(|fixed| !fixed.clashes(*it, spacing))
            && !task.islands.iter().any(|&island| it.contains(island))
    };
    let placements = Vec::from_iter(size.placements(ship.shapes()).filter(is_free));
    let masks = |it: &Placement| (mask(&mut it.tiles()), mask(&mut it.reach(size, spacing)));
    Places { masks: placements.iter().map(masks).collect(), placements }
}
