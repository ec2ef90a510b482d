//! All that an assistant stores.

use super::Assistant;
use alloc::vec::Vec;
use battleship_core::{Outcome, Rules, Tile};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A later form is a further variant, which an older reader refuses.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Versioned<N> {
    V1(N),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Notes {
    pub rules: Rules,
    /// Each with the advice that stood before it.
    pub answers: Vec<(Tile, Outcome, Vec<Tile>)>,
    pub volley_size: u16,
    /// The advised shot, or the tiles of the advised volley that are still to be answered.
    pub advised: Vec<Tile>,
}

impl Serialize for Assistant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned::V1(&self.notes).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Assistant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Versioned::V1(notes) = Versioned::deserialize(deserializer)?;
        Self::from_notes(notes).map_err(D::Error::custom)
    }
}
