//! Random placing, with bounded work.
//!
//! Seeds are promised to give the same layout for good, so the order and number of draws made
//! here, and the bounds, cannot change. Only a layout that was packed may be bettered.

mod crowded;
mod masks;
mod packing;

use crate::{Placement, RandomSource, Ship, Size, Spacing, random::below};
use alloc::vec::Vec;
use packing::Packing;

/// The pairs of ships that uniform drawing may go through.
const UNIFORM_WORK: usize = 6_000_000;
/// After a clash, ships are still drawn up to a multiple of this. Seeds depend on it.
const BATCH: usize = 8;

/// Why a fleet was not placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FitError {
    /// It is proven that no layout exists.
    #[error("the fleet cannot fit on the board")]
    CannotFit,
    /// The search reached its bound. A layout may exist.
    #[error("gave up looking for room for the fleet; the board is very tight")]
    GaveUp,
}

/// Ships to place, around those that `fixed` already gives a place.
pub(super) struct Task<'a> {
    pub size: Size,
    pub ships: &'a [Ship],
    pub spacing: Spacing,
    pub fixed: &'a [Option<Placement>],
}

impl Task<'_> {
    /// A place for every ship, in fleet order.
    #[inline]
    pub fn solve(
        &self,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Vec<Placement>, FitError> {
        masks::draw(self, random).map_or_else(|| self.solve_any(random), Ok)
    }

    fn solve_any(
        &self,
        mut random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Vec<Placement>, FitError> {
        let spare_tiles = packing::spare_tiles(self).ok_or(FitError::CannotFit)?;
        if let Some(placements) = self.draw_uniformly(random)? {
            return Ok(placements);
        }
        let packing = Packing::new(self);
        let scattered = packing.scatter(&mut random);
        let packed = scattered.map_or_else(|| packing.search(spare_tiles, &mut random), Ok)?;
        // Only now that a layout is known to exist is a longer wait for a uniform one worth it.
        Ok(crowded::draw(self, &mut random).unwrap_or(packed))
    }

    #[inline]
    fn fixed(&self, ship: &Ship) -> Option<Placement> {
        *self.fixed.get(ship.id().index())?
    }

    /// Starts again from the first ship after a clash: redrawing only one would be biased.
    fn draw_uniformly(
        &self,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Option<Vec<Placement>>, FitError> {
        let mut placed: Vec<Placement> = Vec::with_capacity(self.ships.len());
        let (mut work, mut drawn) = (0, 0);
        while let Some(ship) = self.ships.get(drawn) {
            work += 1 + drawn;
            if work > UNIFORM_WORK {
                return Ok(None);
            }
            let (fixed, length) = (self.fixed(ship), ship.length());
            let index = match fixed {
                Some(_) => 0,
                None => {
                    below(random, self.size.placement_count(length)).ok_or(FitError::CannotFit)?
                }
            };
            if placed.len() == drawn {
                let placement = fixed.unwrap_or_else(|| self.size.placement(length, index));
                if !placed.iter().any(|other| other.clashes(placement, self.spacing)) {
                    placed.push(placement);
                }
            }
            drawn += 1;
            if placed.len() < drawn && (drawn == self.ships.len() || drawn.is_multiple_of(BATCH)) {
                placed.clear();
                drawn = 0;
            }
        }
        Ok(Some(placed))
    }
}
