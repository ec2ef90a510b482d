//! Where the ships of one board lie, and the ways to decide it.

mod draft;
mod fault;
mod fit;
mod source;
mod text;

pub use draft::Draft;
pub use fault::LayoutFault;
pub use fit::FitError;
pub use source::{LayoutSource, RandomLayouts, TextLayout};
pub use text::{LayoutParser, ParseCause, ParseError, ParseFault};

use crate::{Faults, Fleet, Placement, RandomSource, Rules, Ship, ShipId, Size, Spacing, Tile};
use alloc::vec::Vec;
use core::fmt;

/// A whole fleet on a board, with no ship off the edge or on top of another.
///
/// Draw one with [`Layout::random`], read one with [`Layout::parse`] or place one by hand with a
/// [`Draft`]. `Display` writes the layout format, which parses back to an equal layout.
///
/// ```
/// use battleship_core::{Layout, Rules, SeededRandom};
///
/// let rules = Rules::shared();
/// let layout = Layout::random(&rules, &mut SeededRandom::new(7))?;
/// assert_eq!(Layout::parse(&layout.to_string(), rules.fleet())?, layout);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    fleet: Fleet,
    placements: Vec<Placement>,
}

impl Layout {
    /// The layout with these placements, one for each ship in fleet order.
    ///
    /// # Errors
    /// With every ship that is missing, surplus or in a place that `rules` forbid.
    pub fn new(
        rules: &Rules,
        placements: impl IntoIterator<Item = Placement>,
    ) -> Result<Self, Faults<LayoutFault>> {
        Self::checked(rules.size(), rules.fleet(), rules.spacing(), rules.islands(), placements)
    }

    pub(crate) fn checked(
        size: Size,
        fleet: &Fleet,
        spacing: Spacing,
        islands: &[Tile],
        placements: impl IntoIterator<Item = Placement>,
    ) -> Result<Self, Faults<LayoutFault>> {
        /// Up to so many ships, comparing them in pairs is quicker than a draft.
        const FEW_SHIPS: usize = 16;
        let ships = fleet.ships();
        let placements = Vec::from_iter(placements.into_iter().take(ships.len() + 1));
        let is_legal = |(at, (ship, &placement)): (usize, (&Ship, &Placement))| {
            ship.shapes().contains(&placement.shape())
                && size.contains(placement.end())
                && !placements[..at].iter().any(|other| other.clashes(placement, spacing))
        };
        if placements.len() == ships.len()
            && ships.len() <= FEW_SHIPS
            && islands.is_empty()
            && ships.iter().zip(&placements).enumerate().all(is_legal)
        {
            return Ok(Self { size, fleet: fleet.clone(), placements });
        }
        let (mut draft, mut placements) =
            (Draft::blank(size, fleet, spacing, islands), placements.into_iter());
        let (mut faults, mut missing) = (Vec::new(), Vec::new());
        for ship in fleet.ships() {
            match placements.next() {
                Some(placement) => faults.extend(draft.put(ship.id(), placement).err()),
                None => missing.push(ship),
            }
        }
        faults.extend(LayoutFault::missing(missing));
        faults.extend(placements.next().map(|_| LayoutFault::NoSuchShip));
        Faults::none_in(faults)?;
        draft.finish()
    }

    /// A random layout. The same values from `random` give the same layout on every platform.
    ///
    /// In every [`RuleSet`](crate::RuleSet) but the Brazilian one, and on any board with as much room, all layouts are
    /// exactly equally likely. On a more crowded board the fleet is packed and then mixed by a Markov
    /// chain, which comes close to that. `UniformLayouts` in `battleship-bots` is exact on more boards.
    ///
    /// # Errors
    /// If the fleet cannot fit, or the search gave up.
    #[inline]
    pub fn random(
        rules: &Rules,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Self, FitError> {
        let (size, fleet) = (rules.size(), rules.fleet());
        let task = fit::Task {
            size,
            ships: fleet.ships(),
            spacing: rules.spacing(),
            islands: rules.islands(),
            fixed: &[],
        };
        Ok(Self { size, placements: task.solve(random)?, fleet: fleet.clone() })
    }

    /// Reads the layout format. The text gives the size, and ships may touch.
    /// [`LayoutParser`] is stricter on request, and reads bytes.
    ///
    /// # Errors
    /// With the line and place of each fault.
    pub fn parse(text: &str, fleet: &Fleet) -> Result<Self, ParseError> {
        LayoutParser::new(fleet).parse(text)
    }

    /// The size of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships.
    #[inline]
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// Each ship with its place, in fleet order.
    #[inline]
    pub fn ships(&self) -> impl ExactSizeIterator<Item = (&Ship, Placement)> + Clone {
        self.fleet.ships().iter().zip(self.placements.iter().copied())
    }

    /// The place of `ship`, or `None` for an id from a larger fleet.
    pub fn placement(&self, ship: ShipId) -> Option<Placement> {
        self.placements.get(ship.index()).copied()
    }

    /// The ship on `tile`, if any.
    pub fn ship_at(&self, tile: Tile) -> Option<ShipId> {
        self.placements.iter().position(|placement| placement.contains(tile)).map(ShipId::new)
    }

    /// The places of the ships, in fleet order, as [`Layout::new`] takes them.
    #[inline]
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.rows() == self.size.columns() {
            writeln!(f, "{}", self.size.rows())?;
        } else {
            writeln!(f, "{}", self.size)?;
        }
        for (ship, placement) in self.ships() {
            f.write_str(ship.name())?;
            // The head comes first, because the tiles alone may not tell which it is.
            let body = placement.tiles().filter(|&tile| Some(tile) != placement.head());
            placement.head().into_iter().chain(body).try_for_each(|tile| write!(f, ";{tile}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
