//! `play`, `resume` and `replay`: picks the front-end and starts it.

use crate::{
    args::PlayArgs,
    failure::Failure,
    ports::Ports,
    replay::Replay,
    screen::{self, Opening},
    session::Session,
    typed::{self, Console},
    unfinished::Unfinished,
    wording,
};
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

    fn with_console<T>(self, mut ports: Ports, run: impl FnOnce(&mut Console<'_>) -> T) -> T {
        run(&mut Console {
            input: &mut io::stdin().lock(),
            out: &mut io::stdout(),
            err: &mut io::stderr(),
            is_interactive: self == Self::Typed,
            has_colour: console::wants_colour(&io::stdout()),
            ports: &mut ports,
        })
    }
}

pub fn play(args: PlayArgs, mut ports: Ports) -> Result<(), Failure> {
    let (front_end, is_set_up, files) =
        (FrontEnd::choose(args.plain), args.sets_up(), args.layout.len());
    let setup = args.setup();
    if files > setup.boards().len() {
        return Err(Failure::Usage(
            "give --layout once, or in the classic game once for each player",
        ));
    }
    let lineup = (is_set_up || front_end == FrontEnd::Piped)
        .then(|| setup.line_up(&mut ports))
        .transpose()?;
    if front_end == FrontEnd::Screen {
        return screen::run(
            lineup.map_or(Opening::Panel, |it| Opening::Lineup(it, setup.into())),
            ports,
        );
    }
    front_end.with_console(ports, |console| {
        let lineup = if lineup.is_some() { lineup } else { typed::menu(console)? };
        lineup.map_or(Ok(()), |lineup| typed::start(console, lineup))
    })
}

pub fn resume(file: Option<PathBuf>, front_end: FrontEnd, mut ports: Ports) -> Result<(), Failure> {
    let session = match file {
        Some(file) => Session::resume(&file, &mut ports)?,
        None => {
            let Unfinished { games, has_running, warnings } = Unfinished::find(&ports);
            warnings.iter().for_each(|warning| console::complain(&format!("warning: {warning}")));
            match front_end {
                FrontEnd::Screen if games.len() > 1 => {
                    return screen::run(Opening::SavedGames(games), ports);
                }
                FrontEnd::Typed if games.len() > 1 => {
                    return front_end
                        .with_console(ports, |console| typed::choose_game(console, &games));
                }
                _ if games.len() > 1 => {
                    console::complain("Resuming the latest of these. For another, name its file.");
                    for game in &games {
                        let file = wording::path(game.path());
                        console::complain(&format!("  {}\n    {file}", wording::saved_game(game)));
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
            Session::resume(latest.path(), &mut ports)?
        }
    };
    match front_end {
        FrontEnd::Screen => screen::run(Opening::Session(session), ports),
        _ => front_end.with_console(ports, |console| typed::play(console, session)),
    }
}

pub fn replay(file: &Path, front_end: FrontEnd, ports: Ports) -> Result<(), Failure> {
    let replay = Replay::new(SaveFile::read(file)?);
    match front_end {
        FrontEnd::Screen => screen::run(Opening::Replay(replay), ports),
        _ => front_end.with_console(ports, |console| Ok(typed::replay(console, replay)?)),
    }
}
