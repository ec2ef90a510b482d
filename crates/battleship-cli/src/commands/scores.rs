//! `scores`.

use crate::{boards::WIDEST_NAME, failure::Failure, world::World};
use battleship_app::words;
use battleship_core::{HighScore, Size, printable};
use serde_json::{Value, json};

pub fn show(all: bool, size: Option<Size>, json: bool, world: &World) -> Result<String, Failure> {
    let ranking = world.high_scores(size)?;
    let shown = if all { ranking.all() } else { ranking.top() };
    if !json {
        return Ok(words::high_scores(&ranking, shown.len(), None, WIDEST_NAME));
    }
    let entries: Value = shown.iter().map(entry).collect();
    Ok(format!("{entries:#}").chars().map(escaped).collect())
}

fn entry(entry: &HighScore) -> Value {
    json!({
        "name": entry.name().as_str(),
        "points": entry.points().get(),
        "date": entry.date().to_string(),
        "size": entry.size().to_string(),
        "scoring": entry.scoring().to_string(),
        "game": entry.game().to_string(),
    })
}

/// JSON escapes only the lowest control characters. The others can act on a terminal too.
fn escaped(c: char) -> String {
    let text = c.to_string();
    if c == '\n' || printable(&text) == text { text } else { format!("\\u{:04x}", u32::from(c)) }
}
