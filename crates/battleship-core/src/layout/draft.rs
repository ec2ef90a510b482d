//! Placing ships one at a time. All validation of layouts happens here.

use super::{FitError, Layout, LayoutFault, fit};
use crate::{
    Faults, Fleet, Orientation, Placement, RandomSource, Rules, Ship, ShipId, Size, Spacing, Tile,
};
use alloc::{sync::Arc, vec, vec::Vec};

/// A layout in the making. Its placed ships are always legal.
///
/// ```
/// use battleship_core::{Draft, Orientation, Rules, SeededRandom, Tile};
///
/// let rules = Rules::classic();
/// let carrier = rules.fleet().ships()[0].id();
/// let mut draft = Draft::new(&rules);
/// draft.place(carrier, Tile::new(0, 0), Orientation::Vertical)?;
/// draft.fill(&mut SeededRandom::new(1))?;
/// assert_eq!(draft.finish()?.ship_at(Tile::new(4, 0)), Some(carrier));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    size: Size,
    fleet: Fleet,
    spacing: Spacing,
    islands: Arc<[Tile]>,
    placements: Vec<Option<Placement>>,
    ship_at: Vec<Option<ShipId>>,
}

impl Draft {
    /// An empty board under `rules`.
    pub fn new(rules: &Rules) -> Self {
        Self::blank(rules.size(), rules.fleet(), rules.spacing(), rules.islands())
    }

    /// A draft with the ships where `layout` has them, ready to be moved. A ship that `rules` do
    /// not allow there stays unplaced.
    pub fn from_layout(rules: &Rules, layout: &Layout) -> Self {
        let mut draft = Self::new(rules);
        for (ship, placement) in layout.ships() {
            let _ = draft.put(ship.id(), placement);
        }
        draft
    }

    pub(super) fn blank(size: Size, fleet: &Fleet, spacing: Spacing, islands: &[Tile]) -> Self {
        Self {
            size,
            fleet: fleet.clone(),
            spacing,
            islands: islands.into(),
            placements: vec![None; fleet.ships().len()],
            ship_at: vec![None; size.area()],
        }
    }

    /// Puts `ship` with its top or left end on `start`, moving it if it was placed before. A drawn
    /// ship lies as it was drawn, or for `Vertical` after a quarter turn. [`Draft::put`] takes any shape.
    ///
    /// # Errors
    /// If it may not go there. Nothing changes then.
    pub fn place(
        &mut self,
        ship: ShipId,
        start: Tile,
        orientation: Orientation,
    ) -> Result<(), LayoutFault> {
        self.put(ship, Placement::of(start, self.ship(ship)?.shape_for(orientation)))
    }

    /// Asks whether [`Draft::place`] would succeed.
    ///
    /// # Errors
    /// With the reason why it would not.
    pub fn check(
        &self,
        ship: ShipId,
        start: Tile,
        orientation: Orientation,
    ) -> Result<(), LayoutFault> {
        self.check_put(ship, Placement::of(start, self.ship(ship)?.shape_for(orientation)))
    }

    /// Asks whether [`Draft::put`] would succeed.
    ///
    /// # Errors
    /// With the reason why it would not.
    pub fn check_put(&self, ship: ShipId, placement: Placement) -> Result<(), LayoutFault> {
        self.admit(self.ship(ship)?, placement)
    }

    /// Every place where `ship` may go now.
    pub fn places(&self, ship: ShipId) -> Vec<Placement> {
        let Some(ship) = self.fleet.ship(ship) else { return Vec::new() };
        self.size.placements(ship.shapes()).filter(|&at| self.admit(ship, at).is_ok()).collect()
    }

    /// Takes `ship` off the board, and tells where it was.
    pub fn remove(&mut self, ship: ShipId) -> Option<Placement> {
        let placement = self.placements.get_mut(ship.index())?.take()?;
        self.mark(placement, None);
        Some(placement)
    }

    /// Places the remaining ships at random around the placed ones, as [`Layout::random`] does.
    ///
    /// # Errors
    /// If they cannot fit, or the search gave up. Nothing changes then.
    pub fn fill(&mut self, random: &mut (impl RandomSource + ?Sized)) -> Result<(), FitError> {
        self.task().solve(random).map(|placements| self.take(placements))
    }

    /// As [`Draft::fill`], but it gives up on a board that is too crowded to make all layouts
    /// exactly equally likely.
    ///
    /// # Errors
    /// As for [`Draft::fill`]. It gives up on any board that is too crowded for that.
    pub fn fill_uniformly(
        &mut self,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<(), FitError> {
        self.task().solve_uniformly(random).map(|placements| self.take(placements))
    }

    fn task(&self) -> fit::Task<'_> {
        let (size, spacing) = (self.size, self.spacing);
        fit::Task {
            size,
            ships: self.fleet.ships(),
            spacing,
            islands: &self.islands,
            fixed: &self.placements,
        }
    }

    fn take(&mut self, placements: Vec<Placement>) {
        for (index, placement) in placements.into_iter().enumerate() {
            self.placements[index] = Some(placement);
            self.mark(placement, Some(ShipId::new(index)));
        }
    }

    /// The place of `ship`, if it has one.
    pub fn placement(&self, ship: ShipId) -> Option<Placement> {
        *self.placements.get(ship.index())?
    }

    /// The ship on `tile`, if any.
    pub fn ship_at(&self, tile: Tile) -> Option<ShipId> {
        self.ship_at[self.size.index(tile)?]
    }

    /// The ships still to place, in fleet order.
    pub fn unplaced(&self) -> impl Iterator<Item = &Ship> {
        self.fleet.ships().iter().filter(|ship| self.placement(ship.id()).is_none())
    }

    /// The finished layout.
    ///
    /// # Errors
    /// With each ship that is still to place.
    pub fn finish(&self) -> Result<Layout, Faults<LayoutFault>> {
        Faults::none_in(LayoutFault::missing(self.unplaced()))?;
        let placements = self.placements.iter().flatten().copied().collect();
        Ok(Layout { size: self.size, fleet: self.fleet.clone(), placements })
    }

    /// Puts `ship` on `placement`, moving it if it was placed before.
    ///
    /// # Errors
    /// If it may not go there, or cannot take that shape. Nothing changes then.
    pub fn put(&mut self, ship: ShipId, placement: Placement) -> Result<(), LayoutFault> {
        self.admit(self.ship(ship)?, placement)?;
        self.remove(ship);
        self.placements[ship.index()] = Some(placement);
        self.mark(placement, Some(ship));
        Ok(())
    }

    fn ship(&self, ship: ShipId) -> Result<&Ship, LayoutFault> {
        self.fleet.ship(ship).ok_or(LayoutFault::NoSuchShip)
    }

    fn admit(&self, ship: &Ship, placement: Placement) -> Result<(), LayoutFault> {
        if placement.length() != ship.length() {
            return Err(LayoutFault::wrong_length(ship, placement.length().into()));
        }
        if !ship.shapes().contains(&placement.shape()) {
            return Err(LayoutFault::wrong_shape(ship));
        }
        if !self.size.contains(placement.end()) {
            return Err(LayoutFault::OffBoard { ship: ship.name().into(), size: self.size });
        }
        if let Some(tile) = placement.tiles().find(|tile| self.islands.binary_search(tile).is_ok())
        {
            return Err(LayoutFault::OnIsland { ship: ship.name().into(), tile });
        }
        let other_at = |tile| {
            let other = self.ship_at(tile).filter(|&other| other != ship.id())?;
            self.fleet.ship(other).map(|other| (ship.name().into(), other.name().into()))
        };
        for tile in placement.tiles() {
            if let Some((ship, other)) = other_at(tile) {
                return Err(LayoutFault::Overlap { ship, other, tile });
            }
        }
        for tile in placement.tiles() {
            let mut around = Placement::at(tile).reach(self.size, self.spacing);
            if let Some((ship, other)) = around.find_map(other_at) {
                return Err(LayoutFault::Touch { ship, other, tile, spacing: self.spacing });
            }
        }
        Ok(())
    }

    fn mark(&mut self, placement: Placement, ship: Option<ShipId>) {
        for index in placement.tiles().filter_map(|tile| self.size.index(tile)) {
            self.ship_at[index] = ship;
        }
    }
}
