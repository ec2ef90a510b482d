//! Who plays in `simulate`. A command is made here, from an argument, and nowhere else.

use battleship_bots::Level;
use battleship_core::printable;
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use std::{ffi::OsStr, fmt, process::Command};

const PREFIX: &str = "run:";

#[derive(Clone)]
pub enum Contender {
    Level(Level),
    Program(CommandLine),
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program(command) => command.fmt(f),
        }
    }
}

/// A program and its arguments. It has no serde form, so that no file or request can name one.
#[derive(Clone)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    fn split(typed: &str) -> Result<Self, &'static str> {
        let words =
            shell_words::split(typed).map_err(|_| "a quote in the command is not closed")?;
        let mut words = words.into_iter();
        let program = words.next().ok_or("give a command, as in 'run:python3 bot.py'")?;
        Ok(Self { typed: typed.trim().into(), program, arguments: words.collect() })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}", printable(&self.typed))
    }
}

#[derive(Clone)]
pub struct ContenderParser;

impl TypedValueParser for ContenderParser {
    type Value = Contender;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Contender, clap::Error> {
        if value.as_encoded_bytes().starts_with(PREFIX.as_bytes()) {
            let parser =
                StringValueParser::new().try_map(|it| CommandLine::split(&it[PREFIX.len()..]));
            return parser.parse_ref(command, arg, value).map(Contender::Program);
        }
        // The last name is there for the message that lists them.
        let names = Level::ALL.iter().map(|level| level.name()).chain(["run:COMMAND"]);
        let parser = PossibleValuesParser::new(names).try_map(|name| name.parse());
        parser.parse_ref(command, arg, value).map(Contender::Level)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.iter().map(|level| level.name().into())))
    }
}
