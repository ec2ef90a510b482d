//! What a tile shows.

use battleship_core::ShipId;
use serde::Serialize;

/// What one tile shows to one viewer. A renderer has to draw each, so matching needs no wildcard.
///
/// ```
/// use battleship_app::{Face, Legend};
///
/// let legend = Legend::new(battleship_core::Rules::classic().fleet());
/// assert_eq!((legend.mark(Face::Miss), Face::Miss.is_shot()), ('~', true));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    /// Not shot, and nothing is known.
    Unshot,
    /// Not shot, but the spacing leaves no room for a ship here.
    Water,
    /// No ship lies here, and nobody fires here.
    Island,
    /// A shot fell in the water.
    Miss,
    /// A hit on a ship that is not known.
    Hit,
    /// A hit on this ship.
    Struck(ShipId),
    /// An unhit tile of a ship that the viewer may see.
    Afloat(ShipId),
}

impl Face {
    /// Whether a shot has fallen here.
    pub fn is_shot(self) -> bool {
        matches!(self, Self::Miss | Self::Hit | Self::Struck(_))
    }
}
