//! `assist`: opens the assistant's file, and picks the front-end.

use super::front_end::FrontEnd;
use crate::{
    advisor::Advisor,
    args::AssistArgs,
    failure::Failure,
    screen::{self, Opening},
    typed,
    world::World,
};
use battleship_app::{Assistant, Setup, SetupError, json, words};
use battleship_console::read_line;
use battleship_core::{FitError, Mode, Player, Rules};
use battleship_store::{LayoutFile, StateFile};
use std::io::{self, Write};

pub fn run(args: AssistArgs, world: &World) -> Result<(), Failure> {
    let mut advisor = open(&args, world)?;
    advisor.save()?;
    match FrontEnd::choose(args.plain) {
        _ if args.json => in_json(advisor),
        FrontEnd::Screen => screen::run(Opening::Assist(advisor.into()), world),
        front_end => front_end.with_console(world, |console| typed::assist(console, advisor)),
    }
}

fn open(args: &AssistArgs, world: &World) -> Result<Advisor, Failure> {
    let file =
        args.save.as_ref().map(|path| StateFile::hold(path, "battleship-assist")).transpose()?;
    let kept = file.as_ref().map(StateFile::contents::<Assistant>).transpose()?.flatten();
    let usual = kept.as_ref().filter(|_| args.settings.is_empty());
    let usual = usual.map_or_else(Rules::classic, |kept| kept.rules().clone());
    let mut setup = args.settings.setup_from(Setup::from(usual), world.letters());
    let parser = setup.parser()?.default_size(setup.rules()?.size());
    let named = args.layout.as_ref().map(|path| LayoutFile::new(path).read(&parser)).transpose()?;
    setup.set_layout(Player::First, named.clone());
    let rules = setup.rules()?;
    let Some(kept) = kept else {
        let fleet = match named {
            None if args.own_fleet => Some(setup.random_layout(world.seed(args.seed))?),
            named => named,
        };
        let assistant = match fleet {
            Some(_) if rules.mode() != Mode::Classic => {
                return Err(Failure::Usage("under these rules nobody has a fleet of their own"));
            }
            Some(fleet) => Assistant::with_own_fleet(&rules, fleet, None),
            None => Assistant::new(&rules),
        };
        let no_room = |_| SetupError::NoRoom(rules.size(), FitError::CannotFit);
        return Ok(Advisor {
            assistant: assistant.map_err(no_room)?,
            letters: world.letters(),
            file,
        });
    };
    let kept_rules = kept.rules();
    let other = match (named, kept.own_fleet()) {
        _ if !args.settings.is_empty() && *kept_rules != rules => {
            format!("under other rules ({})", words::variants(kept_rules))
        }
        (named, None) if named.is_some() || args.own_fleet => "without your fleet".into(),
        (Some(named), Some(own)) if named != *own => "with another fleet".into(),
        _ => return Ok(Advisor { assistant: kept, letters: world.letters(), file }),
    };
    Err(Failure::Refused(format!(
        "the file holds a game {other}; leave the options out, or save to another file"
    )))
}

fn in_json(mut advisor: Advisor) -> Result<(), Failure> {
    let mut told = Ok(());
    loop {
        let line = match told {
            Ok(()) => serde_json::to_string(&json::advice(&advisor.assistant, advisor.letters)),
            Err(refused) => serde_json::to_string(&json::not_taken(&refused, advisor.letters)),
        };
        writeln!(io::stdout(), "{}", line.map_err(io::Error::from)?)?;
        let Some(line) = read_line(&mut io::stdin().lock())?.filter(|line| !typed::is_quit(line))
        else {
            return Ok(());
        };
        told = advisor.assistant.tell(&line, advisor.letters).map(drop);
        if told.is_ok() {
            advisor.save()?;
        }
    }
}
