//! Random placing, with bounded work.
//!
//! Seeds are promised to give the same layout for good, so the order and number of draws made
//! here, and the bounds, cannot change.

mod masks;
mod packing;

use crate::{Placement, RandomSource, Ship, Size, Spacing, random::below};
use alloc::vec::Vec;
use packing::Packing;

/// The comparisons of two ships that uniform drawing may spend.
const UNIFORM_WORK: usize = 6_000_000;
/// The ships that are drawn between two looks at whether any clash. A look is a branch that no
/// processor can predict, and costs more than the draws that it would save.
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
        packing.scatter(&mut random).map_or_else(|| packing.search(spare_tiles, &mut random), Ok)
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
        let (mut work, mut has_clash) = (0, false);
        while let Some(ship) = self.ships.get(placed.len()) {
            work += 1 + placed.len();
            if work > UNIFORM_WORK {
                return Ok(None);
            }
            let placement = match self.fixed(ship) {
                Some(placement) => placement,
                None => {
                    let index = below(random, self.size.placement_count(ship.length()));
                    self.size.placement(ship.length(), index.ok_or(FitError::CannotFit)?)
                }
            };
            for other in &placed {
                has_clash |= other.clashes(placement, self.spacing);
            }
            placed.push(placement);
            let is_due = placed.len() == self.ships.len() || placed.len().is_multiple_of(BATCH);
            if is_due && has_clash {
                placed.clear();
                has_clash = false;
            }
        }
        Ok(Some(placed))
    }
}
