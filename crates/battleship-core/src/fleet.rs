//! The ships that a game is played with.

use crate::{
    Size,
    printable::excerpt,
    spelling::{is_ship_name, name_key},
};
use alloc::{format, string::String, sync::Arc, vec::Vec};
use core::{fmt, num::NonZeroU16};

/// Names one ship of a [`Fleet`]. Get it from [`Ship::id`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "u16"))]
pub struct ShipId(NonZeroU16);

impl ShipId {
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16))
    }

    /// The ship's position in [`Fleet::ships`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Debug for ShipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ShipId({})", self.index())
    }
}

/// One ship of a [`Fleet`]. `Display` shows its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ship {
    #[cfg_attr(feature = "typescript", ts(skip))]
    id: ShipId,
    name: String,
    length: u8,
}

impl Ship {
    /// What shots and layouts call it by.
    #[inline]
    pub fn id(&self) -> ShipId {
        self.id
    }

    /// Its name, which other ships may share.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of tiles that it covers.
    #[inline]
    pub fn length(&self) -> u8 {
        self.length
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// The straight ships that hide on one board, in order. Cloning it is cheap.
///
/// ```
/// use battleship_core::Fleet;
///
/// let fleet = Fleet::new([("Galleon", 4), ("Sloop", 2), ("Sloop", 2)])?;
/// assert_eq!(fleet.tile_count(), 8);
/// assert_eq!(fleet.find("galleon").map(|ship| ship.length()), Some(4));
/// # Ok::<(), battleship_core::FleetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fleet(Arc<Vec<Ship>>);

impl Fleet {
    pub(crate) const MAX_SHIPS: usize = Size::LARGEST.area();

    /// A fleet of ships, each a name and a length from 1 to 99.
    ///
    /// A name has to survive in a layout file: it starts with a letter, has at most 40
    /// characters, and holds no control character and none of `; , : | / = * # "`.
    ///
    /// # Errors
    /// If there are no ships or more than any board holds, or a name or a length is not allowed.
    pub fn new<N: AsRef<str>>(
        ships: impl IntoIterator<Item = (N, u8)>,
    ) -> Result<Self, FleetError> {
        let fleet = Self::unchecked(ships.into_iter().take(Self::MAX_SHIPS + 1));
        match fleet.ships().len() {
            0 => return Err(FleetError::Empty),
            1..=Self::MAX_SHIPS => {}
            _ => return Err(FleetError::TooManyShips),
        }
        for ship in fleet.ships() {
            if !is_ship_name(&ship.name) {
                return Err(FleetError::Name(excerpt(&ship.name)));
            }
            if !(1..=Size::MAX_SIDE).contains(&ship.length) {
                return Err(FleetError::Length(ship.length));
            }
        }
        Ok(fleet)
    }

    /// A fleet of ships of these lengths, each named after its length: `Patrol Boat` (1),
    /// `Destroyer`, `Cruiser`, `Battleship`, `Carrier` (5), `Ship 6` and so on.
    ///
    /// # Errors
    /// As for [`Fleet::new`].
    pub fn from_lengths(lengths: impl IntoIterator<Item = u8>) -> Result<Self, FleetError> {
        Self::new(lengths.into_iter().map(Self::named_by_length))
    }

    pub(crate) fn named_by_length(length: u8) -> (String, u8) {
        let name = match length {
            1 => "Patrol Boat".into(),
            2 => "Destroyer".into(),
            3 => "Cruiser".into(),
            4 => "Battleship".into(),
            5 => "Carrier".into(),
            _ => format!("Ship {length}"),
        };
        (name, length)
    }

    pub(crate) fn unchecked<N: AsRef<str>>(ships: impl IntoIterator<Item = (N, u8)>) -> Self {
        let ship = |(index, (name, length)): (usize, (N, u8))| Ship {
            id: ShipId::new(index),
            name: name.as_ref().trim().into(),
            length,
        };
        Self(Arc::new(ships.into_iter().enumerate().map(ship).collect()))
    }

    /// The ships, in order.
    #[inline]
    pub fn ships(&self) -> &[Ship] {
        &self.0
    }

    /// The ship with this id, or `None` for an id from a larger fleet.
    #[inline]
    pub fn ship(&self, id: ShipId) -> Option<&Ship> {
        self.0.get(id.index())
    }

    /// The first ship called `name`, whatever the letter case and spaces.
    pub fn find(&self, name: &str) -> Option<&Ship> {
        let key = name_key(name);
        self.0.iter().find(|ship| name_key(&ship.name) == key)
    }

    /// The number of tiles that the ships cover together.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.0.iter().map(|ship| usize::from(ship.length)).sum()
    }
}

/// Each ship's name and length: `Galleon 4, Sloop 2`.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships: Vec<_> = self.0.iter().map(|ship| format!("{ship} {}", ship.length)).collect();
        f.write_str(&ships.join(", "))
    }
}

/// Why ships do not make a [`Fleet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// There are none.
    #[error("a fleet needs at least one ship")]
    Empty,
    /// There are more than the largest board has tiles.
    #[error("a fleet has at most {} ships", Fleet::MAX_SHIPS)]
    TooManyShips,
    /// A ship has this length, which is 0 or fits no board.
    #[error("a ship has from 1 to {max} tiles, not {0}", max = Size::MAX_SIDE)]
    Length(u8),
    /// A ship has this name, which a layout file could not hold.
    #[error(
        "`{0}` cannot name a ship: start with a letter, use at most 40 characters, \
         and leave out ; , : | / = * # \""
    )]
    Name(String),
}
