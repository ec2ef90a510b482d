//! `simulate`: one contest.

use super::{Arena, Bout, failure, heading, layouts, report};
use crate::{
    args::{Contender, SimulateArgs},
    failure::Failure,
    world::World,
};
use battleship_app::{Pairing, Results};
use battleship_bots::Contest;
use battleship_core::{Letters, Rules};
use battleship_store::console;
use std::io::{self, Write};

pub fn simulate(args: &SimulateArgs, world: &World) -> Result<(), Failure> {
    let (rules, seed) =
        (args.run.settings.setup(world.letters()).rules()?, world.seed(args.run.seed));
    let bout = bout(args, &rules, seed, world.letters())?;
    let (results, mut out) = (Arena::open(&args.run, bout.games)?.play(&bout)?, io::stdout());
    if args.run.json {
        let json =
            serde_json::to_string(&results.json(seed, args.run.series)).map_err(io::Error::from)?;
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(
        out,
        "{}\n{}",
        heading(&args.run, bout.games, &rules, seed),
        report::text(&results, args).trim_end()
    )?;
    let sides = Vec::from_iter(bout.sides.iter().map(|&(_, who)| who));
    let times = format!("\n{}", report::times(&results, &sides));
    if sides.iter().any(|who| matches!(who, Contender::Program(_))) {
        write!(out, "{times}")?;
    } else {
        // Between levels, a seed promises the same text every time, and times are never the same.
        console::complain(&times);
    }
    Ok(())
}

fn bout<'a>(
    args: &'a SimulateArgs,
    rules: &Rules,
    seed: u64,
    letters: Letters,
) -> Result<Bout<'a>, Failure> {
    let mut games = args.run.games.unwrap_or(Results::USUAL_GAMES);
    let contest = if let Some(folder) = &args.layouts {
        let layouts = layouts::read(folder, rules, letters)?;
        games = args.run.games.unwrap_or(u64::MAX).min(layouts.len() as u64);
        Contest::on_layouts(rules, layouts, seed)
    } else if args.against.is_some() {
        Contest::between(rules, seed)
    } else {
        Ok(Contest::alone(rules, seed))
    };
    let contest = contest.map_err(|error| failure(error, rules))?.in_series_of(args.run.series);
    let (pairing, other) = match (&args.against, &args.compare) {
        (Some(who), _) => (Pairing::Against, Some(("--against", who))),
        (_, Some(who)) => (Pairing::Compared, Some(("--compare", who))),
        (None, None) => (Pairing::Alone, None),
    };
    let sides = [("--bot", &args.bot)].into_iter().chain(other).collect();
    let contest = if args.alternate { contest.alternating() } else { contest };
    Ok(Bout { contest, pairing, sides, games, earlier_games: 0 })
}
