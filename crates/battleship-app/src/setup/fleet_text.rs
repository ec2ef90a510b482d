//! Reads a fleet as it is typed.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{Fleet, Hull, ShapeError};

const FORM: &str =
    "a fleet is a list of lengths from 1 to 99, like 5,4,3, or of shapes, like xxx/.x.";

/// Each ship is a length or a shape, with or without a name before it.
pub(super) fn parse(text: &str) -> Result<Fleet, String> {
    let text = text.trim_matches(',');
    let is_plain = !text.contains(',') && text.split(' ').all(|word| !is_name(word));
    // Commas or spaces part the ships, but not both: `3 2, 1 3` may mean counts of ships.
    let ships =
        text.split(if is_plain { ' ' } else { ',' }).map(str::trim).filter(|it| !it.is_empty());
    let ships = ships.zip(1..).map(|(text, number)| ship(text, number));
    Fleet::of_hulls(ships.collect::<Result<Vec<_>, _>>()?).map_err(|error| error.to_string())
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && matches!(word.parse::<Hull>(), Err(ShapeError::Malformed(_)))
}

fn ship(text: &str, number: usize) -> Result<(String, Hull), String> {
    let (name, hull) = text.rsplit_once(' ').unwrap_or(("", text));
    let hull = match hull.parse() {
        Ok(Hull::Straight(u8::MAX)) | Err(ShapeError::Malformed(_)) => return Err(FORM.into()),
        Ok(_) if name.starts_with(|it: char| it.is_ascii_digit()) => return Err(FORM.into()),
        Ok(hull) => hull,
        Err(why) => return Err(format!("ship {number}: {why}")),
    };
    Ok((if name.is_empty() { Fleet::usual_name(hull) } else { name.into() }, hull))
}
