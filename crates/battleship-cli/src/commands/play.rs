//! `play`, `resume` and `replay`: picks the front-end and starts it.

use super::{
    front_end::FrontEnd,
    picking::{Pick, pick},
};
use crate::{
    args::PlayArgs,
    failure::Failure,
    files,
    pace::Pace,
    plan::Plan,
    saved::Purpose,
    screen::{self, Opening},
    typed,
    world::World,
};
use battleship_app::Replay;

use std::path::PathBuf;

pub fn play(args: PlayArgs, world: &World) -> Result<(), Failure> {
    let (front_end, is_set_up, files) =
        (FrontEnd::choose(args.plain), args.sets_up(), args.layout.len());
    let (pace, plan) = (args.pace, args.plan(world.letters()));
    if files > plan.setup.owners().len() {
        return Err(Failure::Usage(
            "give --layout once, or in the classic game once for each player",
        ));
    }
    let table =
        (is_set_up || front_end == FrontEnd::Piped).then(|| plan.open(world)).transpose()?;
    if front_end == FrontEnd::Screen {
        let opening =
            table.map_or(Opening::Panel(pace), |it| Opening::Table(it.into(), plan.into()));
        return screen::run(opening, world);
    }
    front_end.with_console(world, |console| {
        let table = if table.is_some() { table } else { typed::menu(console)? };
        table.map_or(Ok(()), |table| typed::play(console, table))
    })
}

pub fn resume(
    file: Option<PathBuf>,
    pace: Pace,
    front_end: FrontEnd,
    world: &World,
) -> Result<(), Failure> {
    let file = match pick(file, Purpose::Resume, front_end, world)? {
        Pick::File(file) => file,
        Pick::OnScreen => return screen::run(Opening::SavedGames(Purpose::Resume), world),
        Pick::Nothing => return Ok(()),
    };
    let table = world.resume(&file, world.letters())?;
    let plan = Plan { pace, ..Plan::with_letters(world.letters()) };
    match front_end {
        FrontEnd::Screen => screen::run(Opening::Table(table.into(), plan.into()), world),
        _ => front_end.with_console(world, |console| typed::play(console, table)),
    }
}

pub fn replay(
    file: Option<PathBuf>,
    shows_ships: bool,
    front_end: FrontEnd,
    world: &World,
) -> Result<(), Failure> {
    let file = match pick(file, Purpose::Replay, front_end, world)? {
        Pick::File(file) => file,
        Pick::OnScreen => return screen::run(Opening::SavedGames(Purpose::Replay), world),
        Pick::Nothing => return Ok(()),
    };
    let mut replay = Replay::new(world.read_game(&file)?).with_letters(world.letters());
    if shows_ships && !replay.is_finished() {
        return Err(Failure::Refused(format!(
            "{}: the ships of an unfinished game stay hidden",
            files::path(&file)
        )));
    } else if shows_ships {
        replay.toggle_ships();
    }
    match front_end {
        FrontEnd::Screen => screen::run(Opening::Replay(replay.into()), world),
        _ => front_end.with_console(world, |console| Ok(typed::replay(console, replay)?)),
    }
}
