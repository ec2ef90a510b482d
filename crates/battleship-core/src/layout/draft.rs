//! Placing ships one at a time. All validation of layouts happens here.

use super::{FitError, Layout, fit};
use crate::{
    Faults, Fleet, Orientation, Placement, RandomSource, Rules, Ship, ShipId, Size, Spacing, Tile,
};
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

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
    placements: Vec<Option<Placement>>,
    ship_at: Vec<Option<ShipId>>,
}

impl Draft {
    /// An empty board under `rules`.
    pub fn new(rules: &Rules) -> Self {
        Self::blank(rules.size(), rules.fleet(), rules.spacing())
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

    pub(super) fn blank(size: Size, fleet: &Fleet, spacing: Spacing) -> Self {
        Self {
            size,
            fleet: fleet.clone(),
            spacing,
            placements: vec![None; fleet.ships().len()],
            ship_at: vec![None; size.area()],
        }
    }

    /// Puts `ship` with its top or left end on `start`, moving it if it was placed before.
    ///
    /// # Errors
    /// If it may not go there. Nothing changes then.
    pub fn place(
        &mut self,
        ship: ShipId,
        start: Tile,
        orientation: Orientation,
    ) -> Result<(), LayoutFault> {
        self.put(ship, Placement::new(start, orientation, self.ship(ship)?.length()))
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
        let ship = self.ship(ship)?;
        self.admit(ship, Placement::new(start, orientation, ship.length()))
    }

    /// Every place where `ship` may go now.
    pub fn places(&self, ship: ShipId) -> Vec<Placement> {
        let Some(ship) = self.fleet.ship(ship) else { return Vec::new() };
        self.size.placements(ship.length()).filter(|&at| self.admit(ship, at).is_ok()).collect()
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

    /// As [`Draft::fill`], but only if every result can be made exactly as likely as any other.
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
        fit::Task { size, ships: self.fleet.ships(), spacing, fixed: &self.placements }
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

    pub(super) fn put(&mut self, ship: ShipId, placement: Placement) -> Result<(), LayoutFault> {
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
        if !self.size.contains(placement.end()) {
            return Err(LayoutFault::OffBoard { ship: ship.name().into(), size: self.size });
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

/// Why a ship may not lie somewhere, or why ships do not make a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutFault {
    /// An id or a placement belongs to no ship of this fleet.
    #[error("the fleet has no such ship")]
    NoSuchShip,
    /// One or more ships of one name have no place.
    #[error("{}", if *count == 1 { format!("the {ship} is missing") } else { format!("{count} ships called {ship} are missing") })]
    #[non_exhaustive]
    Missing {
        /// Their name.
        ship: String,
        /// How many they are.
        count: usize,
    },
    /// A ship was given too few tiles or too many.
    #[error("{ship} has {found} tile{}, needs {needed}", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    WrongLength {
        /// Its name.
        ship: String,
        /// The tiles that it was given.
        found: usize,
        /// Its length.
        needed: u8,
    },
    /// A ship does not lie wholly on the board.
    #[error("{ship} sticks out of the {size} board")]
    #[non_exhaustive]
    OffBoard {
        /// Its name.
        ship: String,
        /// The size of the board.
        size: Size,
    },
    /// Two ships share a tile.
    #[error("{ship} and {other} share {tile}")]
    #[non_exhaustive]
    Overlap {
        /// The ship being placed.
        ship: String,
        /// The ship that was there.
        other: String,
        /// The first tile that they share.
        tile: Tile,
    },
    /// Two ships lie closer than the spacing allows.
    #[error("{ship} touches {other} at {tile}, and ships may {}", if *spacing == Spacing::Corners { "meet only at a corner" } else { "not touch" })]
    #[non_exhaustive]
    Touch {
        /// The ship being placed.
        ship: String,
        /// The ship that was there.
        other: String,
        /// The first tile of `ship` that touches `other`.
        tile: Tile,
        /// The rule that they break.
        spacing: Spacing,
    },
}

impl LayoutFault {
    /// One fault for each name among `ships`, in their order.
    pub(super) fn missing<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> Vec<Self> {
        let mut namesakes: BTreeMap<&str, (ShipId, usize)> = BTreeMap::new();
        for ship in ships {
            namesakes.entry(ship.name()).or_insert((ship.id(), 0)).1 += 1;
        }
        let mut namesakes = Vec::from_iter(namesakes);
        namesakes.sort_by_cached_key(|(_, (first, _))| *first);
        namesakes
            .into_iter()
            .map(|(name, (_, count))| Self::Missing { ship: name.into(), count })
            .collect()
    }

    pub(super) fn wrong_length(ship: &Ship, found: usize) -> Self {
        Self::WrongLength { ship: ship.name().into(), found, needed: ship.length() }
    }
}
