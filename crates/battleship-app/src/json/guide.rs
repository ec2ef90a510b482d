//! How to read the page's board, and play on it by keyboard.

use alloc::{format, string::String, vec::Vec};
use battleship_core::{Disclosure, Firing, Rules, Spacing};
use serde::Serialize;

/// It leaves out whatever these rules do not have.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Guide {
    /// Each kind of tile, and what it means.
    faces: Vec<(&'static str, &'static str)>,
    keys: String,
}

impl Guide {
    pub fn of(rules: &Rules) -> Self {
        let hit = match rules.disclosure() {
            Disclosure::HitsOnly => "A hit",
            _ => "A hit. A letter and a colour name its ship, where that is known.",
        };
        let water = ("water", "Known water: the rules leave no room for a ship there.");
        let faces = [
            Some(("unshot", "Not shot")),
            Some(("miss", "A miss")),
            Some(("hit", hit)),
            (rules.spacing() != Spacing::MayTouch).then_some(water),
            (!rules.islands().is_empty()).then_some(("island", "An island")),
        ];
        let firing = match rules.firing() {
            Firing::Volley => "Enter or Space marks a tile for your volley, and F fires it.",
            _ => "Enter or Space fires.",
        };
        Self {
            faces: faces.into_iter().flatten().collect(),
            keys: format!("Tab reaches a board, and the arrows move on it. {firing}"),
        }
    }
}
