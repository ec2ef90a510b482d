//! `play`, `resume` and `replay`: picks the front-end and starts it.

use crate::{
    args::PlayArgs,
    colours::Colours,
    failure::Failure,
    files,
    pace::Pace,
    plan::Plan,
    saved::{Purpose, Saved},
    screen::{self, Opening},
    typed::{self, Console},
    world::World,
};
use battleship_app::Replay;
use battleship_store::{SaveFile, console};
use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

/// How many other saves piped play names.
const MOST_NAMED: usize = 5;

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
        } else if plain || !console::takes_escapes(&io::stdout()) {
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
            colours: Colours::detect(),
            takes_escapes: console::takes_escapes(&io::stdout()),
            world,
        })
    }
}

pub fn play(args: PlayArgs, world: &World) -> Result<(), Failure> {
    let (front_end, is_set_up, files) =
        (FrontEnd::choose(args.plain), args.sets_up(), args.layout.len());
    let (pace, plan) = (args.pace, args.plan());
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
    let file = match file
        .map_or_else(|| pick(Purpose::Resume, front_end, world), |it| Ok(Pick::File(it)))?
    {
        Pick::File(file) => file,
        Pick::OnScreen => return screen::run(Opening::SavedGames(Purpose::Resume), world),
        Pick::Nothing => return Ok(()),
    };
    let table = world.resume(&file)?;
    match front_end {
        FrontEnd::Screen => screen::run(
            Opening::Table(table.into(), Plan { pace, ..Plan::default() }.into()),
            world,
        ),
        _ => front_end.with_console(world, |console| typed::play(console, table)),
    }
}

pub fn replay(
    file: Option<PathBuf>,
    shows_ships: bool,
    front_end: FrontEnd,
    world: &World,
) -> Result<(), Failure> {
    let file = match file
        .map_or_else(|| pick(Purpose::Replay, front_end, world), |it| Ok(Pick::File(it)))?
    {
        Pick::File(file) => file,
        Pick::OnScreen => return screen::run(Opening::SavedGames(Purpose::Replay), world),
        Pick::Nothing => return Ok(()),
    };
    let mut replay = Replay::new(SaveFile::read(&file)?);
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

enum Pick {
    File(PathBuf),
    /// The full screen is to offer the choice.
    OnScreen,
    Nothing,
}

/// The saved game to use when none is named.
fn pick(purpose: Purpose, front_end: FrontEnd, world: &World) -> Result<Pick, Failure> {
    let Saved { games, has_running, warnings } = Saved::find(world, purpose);
    warnings.iter().for_each(|warning| console::complain(&format!("warning: {warning}")));
    match (&games[..], front_end) {
        ([], _) => Err(Failure::Refused(String::from(match purpose {
            Purpose::Replay => "there is no saved game",
            Purpose::Resume if has_running => "every unfinished game is in use in another terminal",
            Purpose::Resume => "there is no unfinished game to resume",
        }))),
        ([only], _) => Ok(Pick::File(only.path().into())),
        (_, FrontEnd::Screen) => Ok(Pick::OnScreen),
        (_, FrontEnd::Typed) => {
            let chosen =
                front_end.with_console(world, |console| typed::choose_game(console, games))?;
            Ok(chosen.map_or(Pick::Nothing, Pick::File))
        }
        ([latest, ..], FrontEnd::Piped) => {
            console::complain("Taking the latest of these. For another, name its file.");
            for game in games.iter().take(MOST_NAMED) {
                console::complain(&format!(
                    "  {}\n    {}",
                    files::saved_game(game),
                    files::path(game.path())
                ));
            }
            if games.len() > MOST_NAMED {
                console::complain(&format!("  and {} more", games.len() - MOST_NAMED));
            }
            Ok(Pick::File(latest.path().into()))
        }
    }
}
