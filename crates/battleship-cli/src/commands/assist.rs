//! `assist`: opens the assistant's file, and picks the front-end.

use super::{front_end::FrontEnd, odds::OddsJson};
use crate::{
    advisor::Advisor,
    args::AssistArgs,
    failure::Failure,
    screen::{self, Opening},
    typed,
    world::World,
};
use battleship_app::{Assistant, Setup, SetupError, words};
use battleship_core::{FitError, Rules, Tile};
use battleship_store::{StateFile, console::read_line};
use serde::Serialize;
use std::io::{self, Write};

pub fn run(args: AssistArgs, world: &World) -> Result<(), Failure> {
    let mut advisor = open(&args)?;
    advisor.save()?;
    match FrontEnd::choose(args.plain) {
        _ if args.json => in_json(advisor),
        FrontEnd::Screen => screen::run(Opening::Assist(advisor.into()), world),
        front_end => front_end.with_console(world, |console| typed::assist(console, advisor)),
    }
}

fn open(args: &AssistArgs) -> Result<Advisor, Failure> {
    let rules = args.settings.setup_from(Setup::from(Rules::classic())).rules()?;
    let file =
        args.save.as_ref().map(|path| StateFile::hold(path, "battleship-assist")).transpose()?;
    let assistant = match file.as_ref().map(StateFile::contents::<Assistant>).transpose()?.flatten()
    {
        Some(kept) if args.settings.is_empty() || *kept.hint().rules() == rules => kept,
        Some(kept) => {
            return Err(Failure::Refused(format!(
                "the file holds a game under other rules ({}); leave the options out, or save to another file",
                words::variants(kept.hint().rules())
            )));
        }
        None => Assistant::new(&rules)
            .map_err(|_| SetupError::NoRoom(rules.size(), FitError::CannotFit))?,
    };
    Ok(Advisor { assistant, file })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Advice {
        #[serde(flatten)]
        odds: OddsJson,
        best: Option<Tile>,
        #[serde(skip_serializing_if = "Option::is_none")]
        volley: Option<&'a [Tile]>,
    },
    Error {
        error: String,
    },
}

fn in_json(mut advisor: Advisor) -> Result<(), Failure> {
    let mut refused = None;
    loop {
        let assistant = &advisor.assistant;
        let line = match refused.take() {
            Some(error) => Line::Error { error },
            None => Line::Advice {
                odds: OddsJson::of(assistant.hint().odds()),
                best: assistant.best(),
                volley: assistant.volley(),
            },
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&line).map_err(io::Error::from)?)?;
        let Some(line) = read_line(&mut io::stdin().lock())?.filter(|line| !typed::is_quit(line))
        else {
            return Ok(());
        };
        match advisor.assistant.tell(&line) {
            Ok(()) => advisor.save()?,
            Err(why) => refused = Some(words::sentence(why)),
        }
    }
}
