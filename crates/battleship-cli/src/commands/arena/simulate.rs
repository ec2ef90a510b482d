//! `simulate`: one contest.

use super::{Arena, failure, heading, layouts, report};
use crate::{
    args::{Contender, SimulateArgs},
    failure::Failure,
    world::World,
};
use battleship_app::Pairing;
use battleship_arena::{Settings, Simulation};
use battleship_console as console;
use std::io::{self, Write};

pub fn simulate(args: &SimulateArgs, world: &World) -> Result<(), Failure> {
    let (rules, seed) =
        (args.run.settings.setup(world.letters()).rules()?, world.seed(args.run.seed));
    let (pairing, other) = match (&args.against, &args.compare) {
        (Some(who), _) => (Pairing::Against, Some(("--against", who))),
        (_, Some(who)) => (Pairing::Compared, Some(("--compare", who))),
        (None, None) => (Pairing::Alone, None),
    };
    let bots = Vec::from_iter([("--bot", &args.bot)].into_iter().chain(other));
    let layouts =
        args.layouts.as_ref().map(|folder| layouts::read(folder, &rules, world.letters()));
    let settings = Settings {
        games: args.run.games,
        series: args.run.series,
        alternate: args.alternate,
        layouts: layouts.transpose()?,
        ..Settings::new(pairing, seed)
    };
    let simulation = Simulation::new(&rules, settings).map_err(|error| failure(error, &rules))?;
    let games = simulation.games();
    let results =
        Arena::open(&args.run, &rules, world.letters(), games)?.play(&simulation, &bots)?;
    let mut out = io::stdout();
    if args.run.json {
        let json =
            serde_json::to_string(&results.json(seed, args.run.series)).map_err(io::Error::from)?;
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(
        out,
        "{}\n{}",
        heading(&args.run, games, &rules, seed),
        report::text(&results, args).trim_end()
    )?;
    let sides = Vec::from_iter(bots.iter().map(|&(_, who)| who));
    let times = format!("\n{}", report::times(&results, &sides));
    if sides.iter().any(|who| matches!(who, Contender::Program(_))) {
        write!(out, "{times}")?;
    } else {
        // Between levels, a seed promises the same text every time, and times are never the same.
        console::complain(&times);
    }
    Ok(())
}
