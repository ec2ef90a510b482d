//! The ships that a game is played with.

use crate::{
    Hull, Orientation, Placement, Shape, Size, Tile,
    printable::excerpt,
    spelling::{is_ship_name, name_key},
};
use alloc::{collections::BTreeMap, format, string::String, sync::Arc, vec::Vec};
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
#[cfg_attr(feature = "typescript", ts(type = "import('./shapes.js').Ship"))]
pub struct Ship {
    id: ShipId,
    name: String,
    length: u8,
    hull: Hull,
    shapes: Arc<[Shape]>,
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

    /// How it was given: by a length, or by a drawing.
    #[inline]
    pub fn hull(&self) -> Hull {
        self.hull
    }

    /// Each way in which it can lie. A straight ship has two, of which the horizontal one is first.
    #[inline]
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Its shape as it was drawn, or else in a row.
    pub fn usual_shape(&self) -> Shape {
        if let Hull::Drawn(shape) = self.hull { shape } else { self.shapes[0] }
    }

    /// The ship's different shapes, not counting turned or mirrored copies. Only a bent ship has
    /// more than one, and its first is straight.
    pub fn forms(&self) -> Vec<Shape> {
        let others = self.shapes.iter().copied().filter(|&shape| shape.images()[0] == shape);
        let is_other = |shape: &Shape| !shape.images().contains(&self.usual_shape());
        [self.usual_shape()].into_iter().chain(others.filter(is_other)).collect()
    }

    /// The ship's [usual shape](Ship::usual_shape) for `Horizontal`. For `Vertical`, the same shape
    /// after a quarter turn.
    pub fn shape_for(&self, orientation: Orientation) -> Shape {
        match orientation {
            Orientation::Horizontal => self.usual_shape(),
            Orientation::Vertical => self.usual_shape().turned(),
        }
    }

    /// Whether it always lies in a straight line, and has no head.
    #[inline]
    pub fn is_straight(&self) -> bool {
        self.shapes.len() <= 2 && self.shapes[0].is_straight()
    }

    /// Whether it has a head, where one hit sinks it.
    #[inline]
    pub fn has_head(&self) -> bool {
        self.shapes[0].head().is_some()
    }

    /// The placement that covers exactly `tiles`, or `None` if the ship cannot lie on them. If
    /// several of the tiles could be its head, the first tile is taken as the head.
    pub fn placement_on(&self, tiles: &[Tile]) -> Option<Placement> {
        if tiles.len() != self.length.into() {
            return None;
        }
        let least = |along: fn(Tile) -> u8| tiles.iter().map(|&tile| along(tile)).min();
        let start = Tile::new(least(Tile::row)?, least(Tile::column)?);
        let places = self.shapes.iter().map(|&shape| Placement::of(start, shape));
        let fitting = places.filter(|it| it.tiles().all(|tile| tiles.contains(&tile)));
        match Vec::from_iter(fitting)[..] {
            [only] => Some(only),
            ref several => several.iter().copied().find(|it| it.head() == tiles.first().copied()),
        }
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// The ships that hide on one board, in order. Cloning it is cheap.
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
        Self::of_hulls(ships.into_iter().map(|(name, length)| (name, Hull::Straight(length))))
    }

    /// As [`Fleet::new`], for ships of any shape.
    ///
    /// ```
    /// use battleship_core::Fleet;
    ///
    /// let fleet = Fleet::of_hulls([("Carrier", "xxx/.x./.x.".parse()?), ("Sloop", "2".parse()?)])?;
    /// assert_eq!((fleet.tile_count(), fleet.ships()[0].shapes().len()), (7, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Fleet::new`], or if a bent ship is too long.
    pub fn of_hulls<N: AsRef<str>>(
        ships: impl IntoIterator<Item = (N, Hull)>,
    ) -> Result<Self, FleetError> {
        let ships = Vec::from_iter(ships.into_iter().take(Self::MAX_SHIPS + 1));
        match ships.len() {
            0 => return Err(FleetError::Empty),
            1..=Self::MAX_SHIPS => {}
            _ => return Err(FleetError::TooManyShips),
        }
        for (name, hull) in &ships {
            if !is_ship_name(name.as_ref().trim()) {
                return Err(FleetError::Name(excerpt(name.as_ref().trim())));
            } else if !(1..=Size::MAX_SIDE).contains(&hull.length()) {
                return Err(FleetError::Length(hull.length()));
            } else if matches!(hull, Hull::Bent(length) if *length > Hull::MAX_BENT) {
                return Err(FleetError::BentLength(hull.length()));
            }
        }
        Ok(Self::unchecked(ships))
    }

    /// A copy of the fleet in which the ships that were given by a length may bend, or must be
    /// straight. Drawn ships stay as they are.
    ///
    /// # Errors
    /// If a ship is too long to bend.
    pub fn bent(&self, may_bend: bool) -> Result<Self, FleetError> {
        let hull = |ship: &Ship| match ship.hull {
            drawn @ Hull::Drawn(_) => drawn,
            _ if may_bend => Hull::Bent(ship.length),
            _ => Hull::Straight(ship.length),
        };
        Self::of_hulls(self.0.iter().map(|ship| (&ship.name, hull(ship))))
    }

    /// Whether some ship of it may bend.
    pub fn is_bent(&self) -> bool {
        self.0.iter().any(|ship| matches!(ship.hull, Hull::Bent(_)))
    }

    /// Whether all its ships are [straight](Ship::is_straight).
    #[inline]
    pub fn is_straight(&self) -> bool {
        self.0.iter().all(Ship::is_straight)
    }

    /// Whether some ship of it has a head.
    #[inline]
    pub fn has_heads(&self) -> bool {
        self.0.iter().any(Ship::has_head)
    }

    /// A fleet of ships of these lengths, each named after its length: `Patrol Boat` (1),
    /// `Destroyer`, `Cruiser`, `Battleship`, `Carrier` (5), `Ship 6` and so on.
    ///
    /// # Errors
    /// As for [`Fleet::new`].
    pub fn from_lengths(lengths: impl IntoIterator<Item = u8>) -> Result<Self, FleetError> {
        Self::of_hulls(lengths.into_iter().map(Hull::Straight).map(|it| (Self::usual_name(it), it)))
    }

    /// The name of a ship that was given none: `Plane` if it has a head, and otherwise as in
    /// [`Fleet::from_lengths`].
    pub fn usual_name(hull: Hull) -> String {
        match hull.length() {
            _ if matches!(hull, Hull::Drawn(shape) if shape.head().is_some()) => "Plane".into(),
            1 => "Patrol Boat".into(),
            2 => "Destroyer".into(),
            3 => "Cruiser".into(),
            4 => "Battleship".into(),
            5 => "Carrier".into(),
            length => format!("Ship {length}"),
        }
    }

    pub(crate) fn unchecked<N: AsRef<str>>(ships: impl IntoIterator<Item = (N, Hull)>) -> Self {
        let mut shapes = BTreeMap::new();
        let ship = |(index, (name, hull)): (usize, (N, Hull))| Ship {
            id: ShipId::new(index),
            name: name.as_ref().trim().into(),
            length: hull.length(),
            hull,
            shapes: Arc::clone(shapes.entry(hull).or_insert_with(|| hull.shapes().into())),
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

/// Each ship's name, and its length or drawing: `Galleon 4, Sloop 2`.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships: Vec<_> = self.0.iter().map(|ship| format!("{ship} {}", ship.hull)).collect();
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
    /// A ship of this length was to bend.
    #[error("a bent ship has at most {max} tiles, not {0}", max = Hull::MAX_BENT)]
    BentLength(u8),
    /// A ship has this name, which a layout file could not hold.
    #[error(
        "`{0}` cannot name a ship: start with a letter, use at most 40 characters, \
         and leave out ; , : | / = * # \""
    )]
    Name(String),
}
