//! `odds`.

use crate::{args::OddsArgs, boards::heat_map, colours::Colours, failure::Failure, world::World};
use battleship_app::{Hint, json};
use std::io;

pub fn show(args: OddsArgs, world: &World) -> Result<String, Failure> {
    let hint = match &args.saved_game {
        Some(path) => Hint::next_in(&world.read_game(path)?),
        None => Hint::at_start(&args.settings.setup(world.letters()).rules()?),
    };
    match args.json {
        true => Ok(serde_json::to_string(&json::odds(hint.odds())).map_err(io::Error::from)?),
        false => Ok(heat_map(&hint, world.letters(), Colours::detect())),
    }
}
