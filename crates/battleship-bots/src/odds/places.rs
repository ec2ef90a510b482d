//! What every method of counting comes to: how many layouts there are, and how many use each place.

use super::layout_count::LayoutCount;
use crate::evidence::{Beliefs, Evidence};
use alloc::vec::Vec;

/// The number of layouts, and how many ships are expected on each place of each group.
#[derive(Clone, Debug)]
pub(crate) struct PlaceOdds {
    pub layouts: LayoutCount,
    pub beliefs: Beliefs,
}

impl PlaceOdds {
    /// For `evidence` that no layout fits.
    pub fn none(evidence: &Evidence) -> Self {
        Self { layouts: LayoutCount::exactly(0), beliefs: evidence.blank_beliefs() }
    }

    pub fn has_layouts(&self) -> bool {
        self.layouts.exact() != Some(0)
    }
}

/// The number of layouts, and of those with a ship on each place of each group.
#[derive(Clone, Debug)]
pub(crate) struct PlaceCounts {
    pub layouts: u64,
    pub on_places: Vec<Vec<u64>>,
}

/// The result of an exact method.
#[derive(Clone, Debug)]
pub(crate) enum Exact {
    /// Whole numbers, from which those of the next position can be had.
    Whole(PlaceCounts),
    /// There are too many layouts for that.
    Shares(PlaceOdds),
}

impl Exact {
    pub fn odds(&self) -> PlaceOdds {
        match self {
            Self::Whole(PlaceCounts { layouts, on_places }) => {
                let share = |&on_place: &u64| on_place as f64 / (*layouts).max(1) as f64;
                let beliefs = on_places.iter().map(|counts| counts.iter().map(share).collect());
                let layouts = LayoutCount::exactly((*layouts).into());
                PlaceOdds { layouts, beliefs: beliefs.collect() }
            }
            Self::Shares(odds) => odds.clone(),
        }
    }
}
