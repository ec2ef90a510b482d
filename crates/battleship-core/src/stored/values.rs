//! The stored forms of the small types.

use super::growing::{Form, Growing};
use crate::{
    Date, Fleet, GameId, Hull, Orientation, Placement, PlayerName, Shape, ShapeError, Ship, ShipId,
    Size, Tile,
};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use serde::{Deserialize, Serialize};

stored_as!(
    Tile,
    (u8, u8),
    write: |tile| (tile.row(), tile.column()),
    read: |(row, column)| Ok(Tile::new(row, column)),
);

/// Wider than a size can be, so that an absurd one is refused in the game's own words.
#[derive(Serialize, Deserialize)]
struct SizeForm {
    rows: u64,
    columns: u64,
}

stored_as!(
    Size,
    SizeForm,
    write: |size| SizeForm { rows: size.rows().into(), columns: size.columns().into() },
    read: |form| Ok(Size::from_wide(form.rows, form.columns)?),
);

stored_as!(Shape, String, write: ToString::to_string, read: |text| Ok(text.parse()?));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Placement")]
pub(super) struct PlacementForm {
    pub start: Tile,
    pub orientation: Orientation,
    pub length: u8,
    /// Only if it is not straight. The orientation and the length then follow from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
}

impl Form for PlacementForm {
    const FIELDS: usize = 4;

    fn written(&self) -> usize {
        Self::FIELDS - usize::from(self.shape.is_none())
    }
}

stored_as!(
    Placement,
    Growing<PlacementForm>,
    write: |place| Growing(PlacementForm {
        start: place.start(),
        orientation: place.orientation(),
        length: place.length(),
        shape: Some(place.shape()).filter(|shape| !shape.is_straight()),
    }),
    read: |Growing(form)| {
        Ok(Placement::of(form.start, form.shape.unwrap_or(Shape::line(form.length, form.orientation))))
    },
);

stored_as!(
    ShipId,
    u16,
    write: |ship| ship.index() as u16,
    read: |index| match usize::from(index) {
        index @ ..Fleet::MAX_SHIPS => Ok(ShipId::new(index)),
        _ => Err("no fleet has that many ships".into()),
    },
);

#[derive(Serialize, Deserialize)]
pub(super) struct ShipForm {
    pub name: String,
    pub length: u8,
    /// A drawing, or `BENT`. A straight ship has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
}

const BENT: &str = "bent";

impl Form for ShipForm {
    const FIELDS: usize = 3;

    fn written(&self) -> usize {
        Self::FIELDS - usize::from(self.shape.is_none())
    }
}

fn write_ship(ship: &Ship) -> Growing<ShipForm> {
    let shape = match ship.hull() {
        Hull::Straight(_) => None,
        Hull::Bent(_) => Some(BENT.into()),
        Hull::Drawn(shape) => Some(shape.to_string()),
    };
    Growing(ShipForm { name: ship.name().into(), length: ship.length(), shape })
}

fn read_ship(Growing(form): Growing<ShipForm>) -> Result<(String, Hull), ShapeError> {
    let hull = match form.shape.as_deref() {
        None => Hull::Straight(form.length),
        Some(BENT) => Hull::Bent(form.length),
        Some(drawing) => Hull::Drawn(drawing.parse()?),
    };
    Ok((form.name, hull))
}

stored_as!(
    Fleet,
    Vec<Growing<ShipForm>>,
    write: |fleet| fleet.ships().iter().map(write_ship).collect(),
    read: |ships| Ok(Fleet::of_hulls(ships.into_iter().map(read_ship).collect::<Result<Vec<_>, _>>()?)?),
);

stored_as!(PlayerName, String, read: |name| Ok(PlayerName::new(&name)?));

stored_as!(GameId, String, write: ToString::to_string, read: |text| Ok(text.parse()?));

stored_as!(Date, String, write: ToString::to_string, read: |text| Ok(text.parse()?));
