//! A ship, as a program names it.

use crate::{assistant::called, setup::SetupError, words};
use alloc::{format, string::String, vec::Vec};
use battleship_core::{Fleet, ShipId, printable};
use serde::Deserialize;

/// A ship by its number or its name, as Python and JavaScript programs give it.
///
/// ```
/// use battleship_app::ShipQuery;
/// use battleship_core::Rules;
///
/// let find = |query: ShipQuery| query.find(Rules::classic().fleet()).ok();
/// assert_eq!(find(ShipQuery::Name("carrier".into())), find(ShipQuery::Number(0)));
/// assert!(find(ShipQuery::Number(5)).is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "expected a ship's number from 0, or its name")]
pub enum ShipQuery {
    /// Its place in the fleet, from 0.
    Number(usize),
    /// Its name, or the start of that, in any letter case.
    Name(String),
}

impl ShipQuery {
    /// The ships that it can mean. There are several if they have the same name.
    ///
    /// # Errors
    /// If `fleet` has no such ship.
    pub fn find(&self, fleet: &Fleet) -> Result<Vec<ShipId>, SetupError> {
        let (ships, asked) = match self {
            Self::Number(number) => {
                let ship = fleet.ships().get(*number).map(|ship| ship.id());
                (
                    Vec::from_iter(ship),
                    format!("{number}; its ships are 0 to {}", fleet.ships().len() - 1),
                )
            }
            Self::Name(name) => {
                (called(fleet, name), format!("called `{}`", words::fit(&printable(name), 40)))
            }
        };
        match ships.is_empty() {
            true => Err(SetupError::Value(format!("the fleet has no ship {asked}"))),
            false => Ok(ships),
        }
    }
}
