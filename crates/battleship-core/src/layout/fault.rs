//! Why a ship may not lie somewhere.

use crate::{Hull, Shape, Ship, ShipId, Size, Spacing, Tile};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// Why a ship may not lie somewhere, or why ships do not make a [`Layout`](crate::Layout).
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
    /// A ship was given tiles in a shape that it cannot take.
    #[error("{ship} {}", match needed {
        Hull::Drawn(shape) => shape_needed(*shape),
        Hull::Bent(_) => "needs tiles that join at their edges".into(),
        Hull::Straight(_) => "needs tiles in one row or column".into(),
    })]
    #[non_exhaustive]
    WrongShape {
        /// Its name.
        ship: String,
        /// Its form.
        needed: Hull,
    },
    /// A ship lies on an island.
    #[error("{ship} lies on the island {tile}")]
    #[non_exhaustive]
    OnIsland {
        /// Its name.
        ship: String,
        /// The island.
        tile: Tile,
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

fn shape_needed(shape: Shape) -> String {
    let head = if shape.head().is_some() { "; list its head first" } else { "" };
    format!("needs the shape {shape}, which may be turned or mirrored{head}")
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

    pub(super) fn wrong_shape(ship: &Ship) -> Self {
        Self::WrongShape { ship: ship.name().into(), needed: ship.hull() }
    }

    pub(super) fn wrong_length(ship: &Ship, found: usize) -> Self {
        Self::WrongLength { ship: ship.name().into(), found, needed: ship.length() }
    }
}
