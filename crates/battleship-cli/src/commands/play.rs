//! `play`, `resume` and `replay`: picks the front-end and starts it.

use crate::{
    args::PlayArgs,
    failure::Failure,
    files,
    screen::{self, Opening},
    typed::{self, Console},
    unfinished::Unfinished,
    world::World,
};
use battleship_app::Replay;
use battleship_store::{SaveFile, console};
use std::{
    env,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, PartialEq)]
pub enum FrontEnd {
    Screen,
    /// Typed by a person at a terminal, who can be asked questions.
    Typed,
    Piped,
}

impl FrontEnd {
    pub fn choose(plain: bool) -> Self {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            Self::Piped
        } else if plain || env::var_os("TERM").is_some_and(|term| term == "dumb") {
            Self::Typed
        } else {
            Self::Screen
        }
    }

    fn with_console<T>(self, world: &World, run: impl FnOnce(&mut Console<'_>) -> T) -> T {
        run(&mut Console {
            input: &mut io::stdin().lock(),
            out: &mut io::stdout(),
            err: &mut io::stderr(),
            is_interactive: self == Self::Typed,
            has_colour: console::wants_colour(&io::stdout()),
            world,
        })
    }
}

pub fn play(args: PlayArgs, world: &World) -> Result<(), Failure> {
    let (front_end, is_set_up, files) =
        (FrontEnd::choose(args.plain), args.sets_up(), args.layout.len());
    let plan = args.plan();
    if files > plan.setup.owners().len() {
        return Err(Failure::Usage(
            "give --layout once, or in the classic game once for each player",
        ));
    }
    let table =
        (is_set_up || front_end == FrontEnd::Piped).then(|| plan.open(world)).transpose()?;
    if front_end == FrontEnd::Screen {
        let opening = table.map_or(Opening::Panel, |it| Opening::Table(it.into(), plan.into()));
        return screen::run(opening, world);
    }
    front_end.with_console(world, |console| {
        let table = if table.is_some() { table } else { typed::menu(console)? };
        table.map_or(Ok(()), |table| typed::play(console, table))
    })
}

pub fn resume(file: Option<PathBuf>, front_end: FrontEnd, world: &World) -> Result<(), Failure> {
    let table = match file {
        Some(file) => world.resume(&file)?,
        None => {
            let Unfinished { games, has_running, warnings } = Unfinished::find(world);
            warnings.iter().for_each(|warning| console::complain(&format!("warning: {warning}")));
            match front_end {
                FrontEnd::Screen if games.len() > 1 => {
                    return screen::run(Opening::SavedGames(games), world);
                }
                FrontEnd::Typed if games.len() > 1 => {
                    return front_end
                        .with_console(world, |console| typed::choose_game(console, &games));
                }
                _ if games.len() > 1 => {
                    console::complain("Resuming the latest of these. For another, name its file.");
                    for game in &games {
                        let file = files::path(game.path());
                        console::complain(&format!("  {}\n    {file}", files::saved_game(game)));
                    }
                }
                _ => {}
            }
            let why_not = if has_running {
                "every unfinished game is in use in another terminal"
            } else {
                "there is no unfinished game to resume"
            };
            let latest = games.first().ok_or_else(|| Failure::Refused(why_not.into()))?;
            world.resume(latest.path())?
        }
    };
    match front_end {
        FrontEnd::Screen => screen::run(Opening::Table(table.into(), Box::default()), world),
        _ => front_end.with_console(world, |console| typed::play(console, table)),
    }
}

pub fn replay(file: &Path, front_end: FrontEnd, world: &World) -> Result<(), Failure> {
    let replay = Replay::new(SaveFile::read(file)?);
    match front_end {
        FrontEnd::Screen => screen::run(Opening::Replay(replay.into()), world),
        _ => front_end.with_console(world, |console| Ok(typed::replay(console, replay)?)),
    }
}
