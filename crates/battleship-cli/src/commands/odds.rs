//! `odds`.

use crate::{
    args::OddsArgs, boards::heat_map, colours::Colours, failure::Failure, files, world::World,
};
use battleship_app::{Hint, Setup, SetupError, json};
use battleship_bots::Grid;
use std::{
    io::{self, Read},
    path::Path,
};

pub fn show(args: OddsArgs, world: &World) -> Result<String, Failure> {
    let setup = args.settings.setup(world.letters());
    let hint = match (&args.saved_game, &args.grid) {
        (Some(path), _) => Hint::next_in(&world.read_game(path)?),
        (None, Some(path)) => of_grid(path, &setup)?,
        (None, None) => Hint::at_start(&setup.rules()?),
    };
    match args.json {
        true => Ok(serde_json::to_string(&json::odds(hint.position())).map_err(io::Error::from)?),
        false => Ok(heat_map(&hint, world.letters(), Colours::detect())),
    }
}

fn of_grid(path: &Path, setup: &Setup) -> Result<Hint, Failure> {
    let (limit, mut bytes) = (Grid::MAX_BYTES as u64, Vec::new());
    let source = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)?;
        "standard input".into()
    } else {
        bytes = battleship_store::read_file(path, limit)?;
        files::path(path)
    };
    match setup.position(|fleet, size| Grid::parse_bytes(&bytes, fleet, size)) {
        Ok(position) => Ok(Hint::of_position(position)),
        Err(error @ (SetupError::Grid(_) | SetupError::Position(_))) => {
            Err(Failure::Refused(format!("{source}: {error}")))
        }
        Err(error) => Err(error.into()),
    }
}
