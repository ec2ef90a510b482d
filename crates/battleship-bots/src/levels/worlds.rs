//! Lists every layout that is left, late in a game, for looking ahead in all of them at once.

use crate::{
    bit_set::BitSet,
    evidence::{Beliefs, Evidence, Place},
    sorting::sort_by,
};
use alloc::vec::Vec;
use battleship_core::{Outcome, ShipId};

/// The most ships afloat that it deals with.
pub(super) const SHIPS: usize = 3;

/// One layout, as the unshot tiles of each ship afloat.
#[derive(Clone, Copy)]
pub(super) struct World {
    pub ships: [BitSet; SHIPS],
    /// All of them.
    pub tiles: BitSet,
    /// How likely it is, beside the others.
    pub weight: f32,
}

pub(super) struct Worlds<'a> {
    pub evidence: &'a Evidence,
    /// The ship in each slot of a world, with its length. The shortest is first.
    pub afloat: Vec<(u8, ShipId)>,
}

impl<'a> Worlds<'a> {
    /// `None` if there are too many ships afloat, too many tiles, or ships with heads.
    pub fn new(evidence: &'a Evidence) -> Option<Self> {
        let groups = evidence.groups.iter().filter(|group| !group.is_sunk);
        let mut afloat =
            Vec::from_iter(groups.flat_map(|it| it.ships.iter().map(|&ship| (it.length, ship))));
        sort_by(&mut afloat, |&(length, ship)| (usize::from(length) << 16 | ship.index()) as f64);
        (afloat.len() <= SHIPS && !evidence.has_heads() && evidence.size.area() <= BitSet::CAPACITY)
            .then_some(Self { evidence, afloat })
    }

    /// A world weighs the product of the `weights` of its places, or else 1.
    pub fn list(&self, weights: Option<&Beliefs>) -> Vec<World> {
        let evidence = self.evidence;
        let hits = evidence.hits();
        let mut tiles_left: usize =
            evidence.groups.iter().map(|group| group.ships.len() * usize::from(group.length)).sum();
        // Each partial layout, with the hits that it has yet to cover and the tiles that it closes.
        let empty = World { ships: [BitSet::EMPTY; SHIPS], tiles: BitSet::EMPTY, weight: 1.0 };
        let mut partial = Vec::from([(empty, hits, BitSet::EMPTY)]);
        for (index, group) in evidence.groups.iter().enumerate() {
            let masks = |(at, &place): (usize, &Place)| {
                let reach = BitSet::from_iter(place.reach(evidence.size, evidence.spacing));
                (
                    BitSet::from_iter(place.tiles()),
                    reach,
                    weights.map_or(1.0, |it| it[index][at] as f32),
                )
            };
            let places: Vec<_> = group.places.iter().enumerate().map(masks).collect();
            for ship in &group.ships {
                let slot = self.afloat.iter().position(|(_, afloat)| afloat == ship);
                tiles_left -= usize::from(group.length);
                for (world, uncovered, closed) in core::mem::take(&mut partial) {
                    for &(tiles, reach, weight) in
                        places.iter().filter(|(tiles, ..)| !tiles.meets(closed))
                    {
                        let (mut world, uncovered) = (world, uncovered - tiles);
                        if !uncovered.meets(reach) && uncovered.len() <= tiles_left {
                            slot.inspect(|&slot| world.ships[slot] = tiles - hits);
                            world.tiles |= tiles - hits;
                            world.weight *= weight;
                            partial.push((world, uncovered, closed | reach));
                        }
                    }
                }
            }
        }
        partial.into_iter().map(|(world, ..)| world).collect()
    }

    /// What `world` answers to `tile`, which is the last of those in `shot`.
    #[inline]
    pub fn answer(&self, world: &World, shot: BitSet, tile: usize) -> Outcome {
        let fired = BitSet::only(tile);
        let Some(slot) = world.ships.iter().position(|tiles| tiles.meets(fired)) else {
            return Outcome::Miss;
        };
        let tiles_left = u8::from(!(world.ships[slot] - shot).is_empty());
        self.evidence.disclosure.outcome(self.afloat[slot].1, tiles_left)
    }
}

/// Splits `worlds` into those that pass `test`, and the others.
#[inline]
pub(super) fn split<W>(worlds: &mut [W], test: impl Fn(&W) -> bool) -> (&mut [W], &mut [W]) {
    let mut passed = 0;
    for index in 0..worlds.len() {
        if test(&worlds[index]) {
            worlds.swap(passed, index);
            passed += 1;
        }
    }
    worlds.split_at_mut(passed)
}

/// The tiles that are worth looking ahead from, by `scores` with the best first. There are none if
/// one is certain to hit: that has to be fired at anyway, and costs nothing now. A score of
/// `f64::MIN` rules a tile out.
pub(super) fn candidates(worlds: &[World], scores: &[f64]) -> Vec<usize> {
    let possible = worlds.iter().fold(BitSet::EMPTY, |tiles, world| tiles | world.tiles);
    let certain = worlds.iter().fold(possible, |tiles, world| tiles & world.tiles);
    let mut tiles: Vec<_> =
        possible.iter().filter(|&at| certain.is_empty() && scores[at] > f64::MIN).collect();
    sort_by(&mut tiles, |&tile| -scores[tile]);
    tiles
}
