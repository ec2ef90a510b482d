//! Somebody's program as a bot: the protocol of docs/arena.md.

mod fault;
mod log;
mod pipes;
mod process;
mod supervisor;

pub use supervisor::Supervisor;

use super::Arena;
use crate::args::CommandLine;
use battleship_app::{Picture, words};
use battleship_arena::Entrant;
use battleship_bots::Bot;
use battleship_core::{
    Layout, LayoutParser, Player, PlayerName, RandomSource, Rules, Seat, Tile, View,
};
use fault::{Cause, Fault, Quote};
use log::Log;
use process::{Process, TimeLimits};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::io;

#[derive(Serialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask<'a> {
    Place { rules: &'a Rules },
    Fire { count: usize, legal: Vec<Tile>, picture: &'a Picture },
}

#[derive(Serialize)]
#[serde(tag = "tell", rename_all = "kebab-case")]
enum Tell<'a> {
    Series,
    End { picture: &'a Picture },
}

/// After a fault it has no process and gives no move, which loses the game.
pub struct Program<'a> {
    flag: &'static str,
    command: &'a CommandLine,
    arena: &'a Arena<'a>,
    process: Option<Process<'a>>,
    fault: Option<Fault>,
    log: Option<Log>,
}

impl<'a> Program<'a> {
    pub(super) fn new(flag: &'static str, command: &'a CommandLine, arena: &'a Arena<'a>) -> Self {
        let log = arena.recorder.is_some().then(Log::default);
        Self { flag, command, arena, process: None, fault: None, log }
    }

    /// Stops the process if `talk` goes wrong.
    fn with<T>(&mut self, talk: impl FnOnce(&mut Process<'a>) -> Result<T, Cause>) -> Option<T> {
        talk(self.process.as_mut()?)
            .map_err(|cause| self.fault = self.process.take().map(|it| it.fail(cause)))
            .ok()
    }
}

impl Entrant for Program<'_> {
    fn seat(&self, player: Player) -> Seat {
        let name = words::fit(&self.command.to_string(), PlayerName::MAX_CHARS);
        Seat::person(name.parse().unwrap_or(player.into()))
    }

    fn start(&mut self) -> io::Result<()> {
        if self.process.is_none() {
            let (Self { flag, command, .. }, Arena { args, supervisor, .. }) = (&*self, self.arena);
            let limits = TimeLimits { answer: args.move_time, start: args.start_time };
            let started = Process::start(command.command(), limits, supervisor, self.log.clone());
            let named = |error| io::Error::other(format!("cannot start {flag} {command}: {error}"));
            self.process = Some(started.map_err(named)?);
        }
        Ok(())
    }

    fn is_starting(&self) -> bool {
        self.process.as_ref().is_some_and(Process::is_starting)
    }

    fn take_fault(&mut self) -> Option<String> {
        self.fault.take().map(|fault| format!("{} {} {fault}", self.flag, self.command))
    }

    fn take_log(&mut self) -> Option<Vec<u8>> {
        self.log.as_ref().map(Log::take)
    }

    /// Closes its input, and waits a while for it to end.
    fn end(&mut self) {
        self.process = None;
    }
}

impl Bot for Program<'_> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.choose_move(view, random)?.first().copied()
    }

    fn choose_move(&mut self, view: &View<'_>, _: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        self.with(|process| {
            let (count, picture) = (view.tiles_due(), &Picture::of_view(view, None));
            let ask = Ask::Fire { count, legal: view.legal_shots().collect(), picture };
            let answer = process.ask(&ask)?;
            let tiles: Vec<Tile> = field(&answer, "tiles", r#"{"tiles": [[ROW, COLUMN], ...]}"#)?;
            if tiles.len() != count {
                return Err(Cause::TileCount { named: tiles.len(), due: count });
            }
            view.check_tiles(&tiles).map_err(|why| Cause::IllegalShot(Quote::of(&answer), why))?;
            Ok(tiles)
        })
    }

    fn hide(&mut self, rules: &Rules, _: &mut dyn RandomSource) -> Option<Layout> {
        let parser =
            LayoutParser::for_rules(rules).default_size(rules.size()).letters(self.arena.letters);
        self.with(|process| {
            let answer = process.ask(&Ask::Place { rules })?;
            let text: Option<String> = field(&answer, "layout", r#"{"layout": TEXT or null}"#)?;
            text.map(|text| parser.parse(&text)).transpose().map_err(Cause::IllegalLayout)
        })?
    }

    fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        self.with(|it| it.tell(&Tell::End { picture: &Picture::of_view(view, Some(fleet)) }));
    }

    fn forget(&mut self) {
        self.with(|process| process.tell(&Tell::Series));
    }
}

/// The field `name` of `answer`, which should look like `expected`.
fn field<T: DeserializeOwned>(
    answer: &[u8],
    name: &str,
    expected: &'static str,
) -> Result<T, Cause> {
    let object = serde_json::from_slice::<Map<String, Value>>(answer).ok();
    let value = object.and_then(|mut it| serde_json::from_value(it.remove(name)?).ok());
    value.ok_or_else(|| Cause::Garbled { answer: Quote::of(answer), expected })
}
