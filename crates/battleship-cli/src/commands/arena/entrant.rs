//! A contender as one thread has it: a level or a program, on the clock.

use super::{
    Arena,
    program::{Fault, Log, Program},
};
use crate::{args::Contender, failure::Failure};
use battleship_app::{MoveTimes, words};
use battleship_bots::{Bot, Computer, Tracker};
use battleship_core::{Layout, Player, PlayerName, RandomSource, Rules, Seat, Tile, View};
use battleship_store::SharedCache;
use std::time::Instant;

pub struct Entrant<'a> {
    flag: &'static str,
    who: &'a Contender,
    kind: Kind<'a>,
    times: MoveTimes,
    is_recorded: bool,
    /// For the record: its last view, and at the end of a game the fleet that it fired at.
    last_seen: Option<(View<'static>, Option<Layout>)>,
}

enum Kind<'a> {
    Level(Box<Computer>),
    Program(Box<Program<'a>>),
}

impl<'a> Entrant<'a> {
    pub fn new(flag: &'static str, who: &'a Contender, arena: &'a Arena) -> Self {
        let is_recorded = arena.recorder.is_some();
        let kind = match who {
            Contender::Level(level) => {
                let mut computer = level.bot();
                *computer.tracker() = Tracker::new().sharing(SharedCache::get());
                Kind::Level(computer.into())
            }
            Contender::Program(line) => Kind::Program(
                Program::new(line, arena.limits, &arena.supervisor, is_recorded.then(Log::default))
                    .into(),
            ),
        };
        Self { flag, who, kind, times: MoveTimes::default(), is_recorded, last_seen: None }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.flag, self.who)
    }

    pub fn seat(&self, player: Player) -> Seat {
        let name = words::fit(&self.who.to_string(), PlayerName::MAX_CHARS)
            .parse()
            .unwrap_or(player.into());
        match self.who {
            Contender::Level(level) => Seat::computer(name, level.name()),
            Contender::Program(_) => Seat::person(name),
        }
    }

    pub fn times(&self) -> MoveTimes {
        self.times
    }

    /// Starts its program, if it has one that is not running.
    pub fn get_ready(&mut self) -> Result<(), Failure> {
        if let Kind::Program(program) = &mut self.kind
            && let Err(error) = program.start()
        {
            return Err(Failure::Refused(format!("cannot start {}: {error}", self.name())));
        }
        Ok(())
    }

    /// Lets its program end.
    pub fn end(&mut self) {
        if let Kind::Program(program) = &mut self.kind {
            program.end();
        }
    }

    pub fn take_last_seen(&mut self) -> Option<(View<'static>, Option<Layout>)> {
        self.last_seen.take()
    }

    /// What its program has written to standard error since the last call.
    pub fn take_log(&self) -> Option<Vec<u8>> {
        let Kind::Program(program) = &self.kind else { return None };
        program.log.as_ref().map(Log::take)
    }

    fn see(&mut self, view: &View<'_>, target: Option<&Layout>) {
        self.last_seen = self.is_recorded.then(|| (view.clone().into_owned(), target.cloned()));
    }

    /// What its program did wrong in the last game.
    pub fn take_fault(&mut self) -> Option<Fault> {
        match &mut self.kind {
            Kind::Level(_) => None,
            Kind::Program(program) => program.take_fault(),
        }
    }

    fn bot(&mut self) -> &mut dyn Bot {
        match &mut self.kind {
            Kind::Level(computer) => computer,
            Kind::Program(program) => program,
        }
    }
}

impl Bot for Entrant<'_> {
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
        self.bot().choose(view, random)
    }

    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        let is_starting = matches!(&self.kind, Kind::Program(program) if program.is_starting());
        self.see(view, None);
        let asked = Instant::now();
        let tiles = self.bot().choose_move(view, random)?;
        if !is_starting {
            self.times.add(asked.elapsed());
        }
        Some(tiles)
    }

    fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
        self.bot().hide(rules, random)
    }

    fn learn(&mut self, view: &View<'_>, fleet: &Layout) {
        self.see(view, Some(fleet));
        self.bot().learn(view, fleet);
    }

    fn forget(&mut self) {
        self.bot().forget();
    }
}
