//! Draws the whole fleet again and again until no ships clash, which makes every layout equally
//! likely. Redrawing only the ship that clashed would not.

use super::{FitError, Task, bounded};
use crate::{
    Placement, RandomSource, SeededRandom, Shape, Ship, Spacing, Tile,
    random::{Fraction, below},
};
use alloc::{vec, vec::Vec};
use core::num::NonZeroU64;

/// The attempts on a board where drawing is likely to succeed. They take up to a second.
const MANY_ATTEMPTS: usize = 30_000_000;
/// The attempts on any other board, where they are wasted as a rule.
const FEW_ATTEMPTS: usize = 10_000;
/// Drawing is likely to succeed where the free share of the board, to the power of the number of
/// ships, is above this. That number is a rough guess at the chance of one attempt. It is 2e-5 for
/// the German fleet.
const LEAST_PROMISE: f64 = 4e-6;
/// One random value serves as many ships as have their numbers of places within so many bits.
const BITS_A_VALUE: u32 = 48;

/// How long to keep redrawing on a large board, where attempts are slow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Patience {
    /// Well under a millisecond, because the Markov chain can take over.
    Little,
    Much,
}

/// A place for each loose ship of `task`.
pub(super) fn draw(
    task: &Task<'_>,
    patience: Patience,
    random: &mut dyn RandomSource,
) -> Result<Vec<Placement>, FitError> {
    let (tiles, spare) = task.room()?;
    let promise: f64 = task.ships.iter().map(|_| spare as f64 / tiles as f64).product();
    let attempts = if promise > LEAST_PROMISE { MANY_ATTEMPTS } else { FEW_ATTEMPTS };
    // A source of its own is quicker to call, and is sound even if the caller's is not.
    let mut random = SeededRandom::new(random.next_u64());
    match task.size.area() {
        // An attempt takes about four times as long there.
        ..=128 if task.spacing == Spacing::NoTouch => {
            bounded::draw(task, attempts / 4, &mut random)
        }
        ..=128 => on_a_small_board(task, attempts, &mut random),
        _ if patience == Patience::Little => on_a_large_board(task, FEW_ATTEMPTS / 10, &mut random),
        _ => on_a_large_board(task, FEW_ATTEMPTS.max(attempts / 200), &mut random),
    }
}

/// A shape as distances from its start, on a board with a margin of one tile all round.
struct Stamp {
    shape: Shape,
    starts: (usize, usize),
    tiles: Vec<usize>,
    /// Its own tiles too.
    reach: Vec<usize>,
}

/// Each tile holds the number of the last attempt that closed it, so nothing has to be cleared.
fn on_a_large_board(
    task: &Task<'_>,
    attempts: usize,
    random: &mut SeededRandom,
) -> Result<Vec<Placement>, FitError> {
    let width = usize::from(task.size.columns()) + 2;
    let at = |tile: Tile| usize::from(tile.row()) * width + usize::from(tile.column());
    let stamp = |&shape: &Shape| {
        let (rows, columns) = task.size.starts(shape);
        let inside = Placement::of(Tile::new(1, 1), shape);
        let around = (0..shape.rows() + 2)
            .flat_map(|row| (0..shape.columns() + 2).map(move |it| Tile::new(row, it)));
        let reach = around.filter(|&tile| inside.clashes(Placement::at(tile), task.spacing));
        let (tiles, reach) = (inside.tiles().map(at).collect(), reach.map(at).collect());
        Stamp { shape, starts: (rows.into(), columns.into()), tiles, reach }
    };
    let mut closed_in = vec![0; width * (usize::from(task.size.rows()) + 2)];
    let fixed = task.fixed.iter().flatten().flat_map(|it| it.reach(task.size, task.spacing));
    fixed
        .chain(task.islands.iter().copied())
        .for_each(|it| closed_in[at(it) + width + 1] = u32::MAX);
    let loose = task.loose();
    let kinds = loose.chunk_by(|one, other| one.shapes() == other.shapes()).map(|ships| {
        let stamps = Vec::from_iter(ships[0].shapes().iter().map(stamp));
        let starts = stamps.iter().zip(0..=u8::MAX).flat_map(|(stamp, which)| {
            let (rows, columns) = stamp.starts;
            (0..rows)
                .flat_map(move |row| (0..columns).map(move |it| ((row * width + it) as u16, which)))
        });
        (ships.len(), Vec::from_iter(starts), stamps)
    });
    let (kinds, mut found) = (Vec::from_iter(kinds), Vec::new());
    'attempts: for attempt in 1..=attempts as u32 {
        found.clear();
        for (ships, starts, stamps) in &kinds {
            for _ in 0..*ships {
                let (start, which) =
                    starts[below(random, starts.len()).ok_or(FitError::CannotFit)?];
                let (stamp, tiles) = (&stamps[usize::from(which)], &mut closed_in[start.into()..]);
                if stamp.tiles.iter().any(|&it| tiles[it] >= attempt) {
                    continue 'attempts;
                }
                stamp.reach.iter().for_each(|&it| tiles[it] = tiles[it].max(attempt));
                found.push((usize::from(start), stamp));
            }
        }
        let start = |at: usize| Tile::new((at / width) as u8, (at % width) as u8);
        return Ok(found
            .iter()
            .map(|&(at, stamp)| Placement::of(start(at), stamp.shape))
            .collect());
    }
    Err(FitError::GaveUp)
}

/// The free places of one ship, and for each its tiles and the tiles that it closes to others.
pub(super) struct Places {
    pub placements: Vec<Placement>,
    pub masks: Vec<(u128, u128)>,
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

pub(super) fn free_places(task: &Task<'_>, ship: &Ship) -> Places {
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
