//! The stored forms of the small types.

use crate::{Date, Fleet, GameId, Orientation, Placement, PlayerName, Ship, ShipId, Size, Tile};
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

#[derive(Deserialize)]
#[serde(rename = "Placement")]
struct PlacementForm {
    start: Tile,
    orientation: Orientation,
    length: u8,
}

stored_as!(
    Placement,
    PlacementForm,
    read: |form| Ok(Placement::new(form.start, form.orientation, form.length)),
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
struct ShipForm {
    name: String,
    length: u8,
}

fn ship_form(ship: &Ship) -> ShipForm {
    ShipForm { name: ship.name().into(), length: ship.length() }
}

stored_as!(
    Fleet,
    Vec<ShipForm>,
    write: |fleet| fleet.ships().iter().map(ship_form).collect(),
    read: |ships| Ok(Fleet::new(ships.into_iter().map(|ship| (ship.name, ship.length)))?),
);

stored_as!(PlayerName, String, read: |name| Ok(PlayerName::new(&name)?));

stored_as!(GameId, String, write: ToString::to_string, read: |text| Ok(text.parse()?));

stored_as!(Date, String, write: ToString::to_string, read: |text| Ok(text.parse()?));
