//! `odds`.

use crate::{args::OddsArgs, boards::heat_map, colours::Colours, failure::Failure};
use battleship_app::Hint;
use battleship_bots::Odds;
use battleship_core::Tile;
use battleship_store::SaveFile;
use serde::Serialize;

pub fn show(args: OddsArgs) -> Result<String, Failure> {
    let hint = match &args.saved_game {
        Some(path) => Hint::next_in(&SaveFile::read(path)?),
        None => Hint::at_start(&args.settings.setup().rules()?),
    };
    match args.json {
        true => {
            Ok(serde_json::to_string(&OddsJson::of(hint.odds())).map_err(std::io::Error::from)?)
        }
        false => Ok(heat_map(&hint, Colours::detect())),
    }
}

#[derive(Serialize)]
pub struct OddsJson {
    exact: bool,
    layouts: Layouts,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
    odds: Vec<Vec<f64>>,
}

/// serde_json's own values cannot hold every digit of a large count.
#[derive(Serialize)]
#[serde(untagged)]
enum Layouts {
    Exact(u128),
    About(Option<f64>),
}

impl OddsJson {
    pub fn of(odds: &Odds) -> Self {
        let row =
            |row| (0..odds.size().columns()).map(|at| odds.chance(Tile::new(row, at))).collect();
        Self {
            exact: odds.is_exact(),
            layouts: odds
                .layouts()
                .exact()
                .map_or(Layouts::About(odds.layouts().approximate()), Layouts::Exact),
            margin: (!odds.is_exact()).then(|| odds.margin()),
            odds: (0..odds.size().rows()).map(row).collect(),
        }
    }
}
