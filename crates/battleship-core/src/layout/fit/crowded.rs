//! Uniform drawing on boards of up to 128 tiles where one draw in millions is legal, as with the
//! German fleet. It too redraws the whole fleet, but with a bit for each tile and several ships
//! from each random value.

use super::Task;
use crate::{Placement, RandomSource, SeededRandom, Tile, random::Fraction};
use alloc::vec::Vec;
use core::{cmp::Reverse, num::NonZeroU64};

/// The German fleet needs 1.3 million on average, so it runs out once in 10^10 times.
const ATTEMPTS: usize = 30_000_000;
/// A ship has fewer than 256 places, so this many picks from one value leave it bits to spare.
const PICKS_A_VALUE: usize = 6;
/// More ships than this hardly ever miss each other on a board that is crowded.
const MOST_SHIPS: usize = 2 * PICKS_A_VALUE;

#[derive(Clone, Copy)]
struct Masks {
    tiles: u128,
    reach: u128,
}

/// A ship's position in the fleet, and its places.
type Loose = (usize, Vec<Placement>, Vec<Masks>);

/// A layout, or `None` if the task is too large or every attempt clashed.
pub(super) fn draw(task: &Task<'_>, random: &mut dyn RandomSource) -> Option<Vec<Placement>> {
    if task.size.area() > 128 || task.ships.len() > MOST_SHIPS {
        return None;
    }
    let ships = with_places(task);
    let batch =
        |ships: &[Loose]| NonZeroU64::new(ships.iter().map(|it| it.2.len() as u64).product());
    let combinations: Vec<_> = ships.chunks(PICKS_A_VALUE).map(batch).collect::<Option<_>>()?;
    // A source of its own is quicker to call, and as good whatever the caller's is.
    let (mut random, mut picks) = (SeededRandom::new(random.next_u64()), [0; MOST_SHIPS]);
    let mut attempt = || {
        let mut closed = 0;
        let batches = ships.chunks(PICKS_A_VALUE).zip(picks.chunks_mut(PICKS_A_VALUE));
        batches.zip(&combinations).all(|((ships, picks), &combinations)| {
            let (mut fraction, mut clashes) = (Fraction::fair_for(&mut random, combinations), 0);
            for ((_, _, places), pick) in ships.iter().zip(picks) {
                *pick = fraction.take(places.len());
                clashes |= closed & places[*pick].tiles;
                closed |= places[*pick].reach;
            }
            clashes == 0
        })
    };
    (0..ATTEMPTS).find(|_| attempt())?;
    let mut placed: Vec<_> =
        ships.iter().zip(picks).map(|(ship, pick)| (ship.0, ship.1[pick])).collect();
    placed.sort_unstable();
    Some(placed.into_iter().map(|(_, placement)| placement).collect())
}

/// The ships, longest first, because those clash soonest.
fn with_places(task: &Task<'_>) -> Vec<Loose> {
    let Task { size, spacing, .. } = *task;
    let mask = |tiles: &mut dyn Iterator<Item = Tile>| {
        tiles.filter_map(|tile| size.index(tile)).fold(0, |mask: u128, at| mask | 1 << at)
    };
    let place = |it: &Placement| Masks {
        tiles: mask(&mut it.tiles()),
        reach: mask(&mut it.reach(size, spacing)),
    };
    let is_free =
        |it: &Placement| task.fixed.iter().flatten().all(|fixed| !fixed.clashes(*it, spacing));
    let mut ships = Vec::from_iter(task.ships);
    ships.sort_by_cached_key(|ship| Reverse(ship.length()));
    let loose = ships.into_iter().map(|ship| {
        let placements = match task.fixed(ship) {
            Some(fixed) => [fixed].into(),
            None => Vec::from_iter(size.placements(ship.length()).filter(is_free)),
        };
        let places = placements.iter().map(place).collect();
        (ship.id().index(), placements, places)
    });
    loose.collect()
}
