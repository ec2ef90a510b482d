//! `odds`.

use crate::{args::OddsArgs, failure::Failure, typed::heat_map};
use battleship_bots::Odds;
use battleship_core::{Player, Tile, View};
use battleship_store::{SaveFile, console};
use serde_json::{Value, json};

pub fn show(args: OddsArgs) -> Result<String, Failure> {
    let view = match &args.saved_game {
        Some(path) => {
            let played = SaveFile::read(path)?;
            let player = played.game().turn().map_or(Player::First, |turn| turn.player());
            played.game().view(player).into_owned()
        }
        None => {
            let rules = args.board.choices().rules()?;
            let fleet = args.fleet.unwrap_or_else(|| rules.fleet().clone());
            View::opening(&rules.to_builder().fleet(fleet).build()?, Player::First)
        }
    };
    let odds = Odds::of(&view);
    if !args.json {
        return Ok(heat_map(&view, &odds, console::wants_colour(&std::io::stdout())));
    }
    let row = |row| (0..odds.size().columns()).map(|at| odds.chance(Tile::new(row, at))).collect();
    let rows: Vec<Vec<f64>> = (0..odds.size().rows()).map(row).collect();
    let exact = odds.layouts().exact().and_then(|count| u64::try_from(count).ok());
    let layouts = exact.map_or_else(|| odds.layouts().approximate().into(), Value::from);
    Ok(json!({ "layouts": layouts, "exact": odds.is_exact(), "odds": rows }).to_string())
}
