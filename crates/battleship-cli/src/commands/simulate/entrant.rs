//! A contender as one thread has it: a level or a program, on the clock.

use super::{
    program::{Fault, Limits, Program, Supervisor},
    results::Times,
};
use crate::args::Contender;
use battleship_bots::{Bot, Computer};
use battleship_core::{Layout, RandomSource, Rules, Tile, View};
use std::{io, time::Instant};

pub struct Entrant<'a> {
    /// Its flag and value, which tell it from the other even if both run one command.
    name: String,
    kind: Kind<'a>,
    times: Times,
}

enum Kind<'a> {
    Level(Box<Computer>),
    Program(Box<Program<'a>>),
}

impl<'a> Entrant<'a> {
    pub fn new(flag: &str, who: &'a Contender, limits: Limits, supervisor: &'a Supervisor) -> Self {
        let kind = match who {
            Contender::Level(level) => Kind::Level(level.bot().into()),
            Contender::Program(line) => {
                Kind::Program(Program::new(line, limits, supervisor).into())
            }
        };
        Self { name: format!("{flag} {who}"), kind, times: Times::default() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn times(&self) -> Times {
        self.times
    }

    /// Starts its program, if it has one that is not running.
    pub fn get_ready(&mut self) -> io::Result<()> {
        match &mut self.kind {
            Kind::Level(_) => Ok(()),
            Kind::Program(program) => program.start(),
        }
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
        self.bot().learn(view, fleet);
    }

    fn forget(&mut self) {
        self.bot().forget();
    }
}
