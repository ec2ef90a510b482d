//! `odds`.

use crate::{args::OddsArgs, colours::Colours, failure::Failure, typed::heat_map};
use battleship_app::{Hint, SetupError};
use battleship_core::Tile;
use battleship_store::SaveFile;
use serde_json::{Value, json};

pub fn show(args: OddsArgs) -> Result<String, Failure> {
    let hint = match &args.saved_game {
        Some(path) => Hint::next_in(&SaveFile::read(path)?),
        None => {
            let rules = args.settings.setup().rules()?;
            let fleet = args.fleet.unwrap_or_else(|| rules.fleet().clone());
            Hint::at_start(&rules.to_builder().fleet(fleet).build().map_err(SetupError::from)?)
        }
    };
    if !args.json {
        return Ok(heat_map(&hint, Colours::detect()));
    }
    let odds = hint.odds();
    let row = |row| (0..odds.size().columns()).map(|at| odds.chance(Tile::new(row, at))).collect();
    let rows: Vec<Vec<f64>> = (0..odds.size().rows()).map(row).collect();
    let exact = odds.layouts().exact().and_then(|count| u64::try_from(count).ok());
    let layouts = exact.map_or_else(|| odds.layouts().approximate().into(), Value::from);
    Ok(json!({ "layouts": layouts, "exact": odds.is_exact(), "odds": rows }).to_string())
}
