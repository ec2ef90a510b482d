//! Chances and counts in words.

use alloc::{
    format,
    string::{String, ToString},
};
use battleship_bots::Odds;

/// What the odds rest on: `over 36 layouts (exact)`, with the margin of an estimate.
///
/// # Errors
/// With a sentence to show in the place of the odds, if they rest on no layout.
pub fn basis(odds: &Odds) -> Result<String, &'static str> {
    let (layouts, points) = (odds.layouts(), 100.0 * odds.margin());
    match layouts.exact() {
        Some(0) => Err("No layout fits: there are 0 layouts (exact)."),
        Some(1) => Ok("over 1 layout (exact)".into()),
        Some(_) => Ok(format!("over {layouts} layouts (exact)")),
        None if odds.margin() == 0.0 => Ok(format!("over {layouts} layouts (all counted)")),
        None if odds.margin() < 1.0 => {
            Ok(format!("over {layouts} layouts (an estimate, within {:.1} points)", points + 0.05))
        }
        None => Ok("as a rough guess: too few layouts were found to say how far off".into()),
    }
}

/// A chance in whole percent, without the sign so that it fits a tile. Only what is certain shows as 0 or 100.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance + 0.5) as u8 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 => "99".into(),
        rounded => rounded.to_string(),
    }
}
