//! Random placing, with bounded work.
//!
//! Drawing the whole fleet again until no ships clash is exactly uniform. On a board too crowded
//! for that, the fleet is packed in any way and then mixed by a Markov chain.

mod bounded;
mod grid;
mod masks;
mod mixing;
mod packing;
mod redrawing;

use crate::{Placement, RandomSource, Ship, Size, Spacing, Tile, random::below};
use alloc::vec::Vec;
use core::cmp::Reverse;
use redrawing::Patience;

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
    pub islands: &'a [Tile],
    pub fixed: &'a [Option<Placement>],
}

impl Task<'_> {
    /// A place for every ship, in fleet order.
    #[inline]
    pub fn solve(
        &self,
        mut random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Vec<Placement>, FitError> {
        match self.redraw(Patience::Little, random) {
            Err(FitError::GaveUp) => self.pack_and_mix(&mut random),
            solved => solved,
        }
    }

    /// As `solve`, but it gives up where it cannot be exactly uniform.
    #[inline]
    pub fn solve_uniformly(
        &self,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Vec<Placement>, FitError> {
        self.redraw(Patience::Much, random)
    }

    #[inline]
    fn redraw(
        &self,
        patience: Patience,
        mut random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Vec<Placement>, FitError> {
        match masks::draw(self, random) {
            Some(placements) => Ok(placements),
            None => Ok(self.with_fixed(redrawing::draw(self, patience, &mut random)?)),
        }
    }

    fn pack_and_mix(&self, random: &mut dyn RandomSource) -> Result<Vec<Placement>, FitError> {
        let packed = packing::pack(self, random)?;
        Ok(self.with_fixed(mixing::mix(self, packed, random)))
    }

    fn fixed(&self, ship: &Ship) -> Option<Placement> {
        *self.fixed.get(ship.id().index())?
    }

    /// The ships without a place. The longest come first, because they are the hardest to fit.
    /// Ships with the same shapes follow each other.
    fn loose(&self) -> Vec<&Ship> {
        let mut loose = Vec::from_iter(self.ships.iter().filter(|it| self.fixed(it).is_none()));
        loose.sort_by_cached_key(|&ship| (Reverse(ship.length()), ship.shapes()));
        loose
    }

    /// Any place on the empty board for `ship`, or `None` if it has none.
    fn any_place(&self, ship: &Ship, random: &mut dyn RandomSource) -> Option<Placement> {
        self.size.placement(ship.shapes(), below(random, self.size.placement_count(ship.shapes()))?)
    }

    /// Joins the places `found` for the loose ships with the fixed ones, in fleet order.
    fn with_fixed(&self, found: Vec<Placement>) -> Vec<Placement> {
        let mut all: Vec<_> = self.ships.iter().map(|ship| self.fixed(ship)).collect();
        for (ship, placement) in self.loose().into_iter().zip(found) {
            all[ship.id().index()] = Some(placement);
        }
        all.into_iter().flatten().collect()
    }

    /// The tiles of the board, widened as a [`Grid`](grid::Grid) is, and how many of them the fleet
    /// leaves free.
    fn room(&self) -> Result<(usize, usize), FitError> {
        let widened = |tiles: u8| usize::from(tiles + self.spacing.gap());
        let all = widened(self.size.rows()) * widened(self.size.columns());
        let least_tiles = |ship: &Ship| {
            let tiles = |&shape| grid::footprint_area(shape, self.spacing);
            ship.shapes().iter().map(tiles).min().unwrap_or(0)
        };
        let needed = self.ships.iter().map(least_tiles).sum();
        Ok((all, all.checked_sub(needed).ok_or(FitError::CannotFit)?))
    }
}
