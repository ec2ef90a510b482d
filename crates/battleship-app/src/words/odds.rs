//! Chances and counts in words.

use alloc::{
    format,
    string::{String, ToString},
};
use battleship_bots::Odds;

/// How many layouts the odds are over, and whether they are exact.
pub fn layout_count(odds: &Odds) -> String {
    let noun = if odds.layouts().exact() == Some(1) { "layout" } else { "layouts" };
    format!("{} {noun} ({})", odds.layouts(), if odds.is_exact() { "exact" } else { "an estimate" })
}

/// A chance in whole percent. Only what is certain shows as 0 or 100.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance + 0.5) as u8 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 => "99".into(),
        rounded => rounded.to_string(),
    }
}
