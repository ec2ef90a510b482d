//! The reader, the writers and the world of typed play, and the commands that work everywhere.

use crate::rules_text::rules_text;
use crate::{boards::WIDEST_NAME, colours::Colours, table::Table, world::World};
use battleship_app::{Screen, Viewer, words};
use battleship_console::read_line;
use battleship_core::Rules;
use std::{
    fmt::Display,
    io::{self, BufRead, Write},
};

pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
    pub err: &'a mut dyn Write,
    /// Whether a person is typing, who can be asked questions.
    pub is_interactive: bool,
    pub colours: Colours,
    pub takes_escapes: bool,
    pub world: &'a World,
}

impl Console<'_> {
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    pub fn warn(&mut self, warning: impl Display) {
        let _ = writeln!(self.err, "warning: {warning}");
    }

    /// One line, or `None` at the end of input.
    pub fn read(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.is_interactive {
            write!(self.out, "{prompt}> ")?;
        }
        self.out.flush()?;
        let line = read_line(self.input)?;
        if line.is_none() && self.is_interactive {
            self.say("")?;
        }
        Ok(line)
    }

    /// Answers `rules`, `scores` and `help` until another line comes. `None` means quit.
    pub fn ask(&mut self, prompt: &str, rules: &Rules, help: &str) -> io::Result<Option<String>> {
        while let Some(line) = self.read(prompt)? {
            match line.to_lowercase().as_str() {
                _ if is_quit(&line) => break,
                "rules" => self.say(textwrap::fill(&rules_text(rules), 78))?,
                "help" | "?" => self.say(help)?,
                lower if lower.split(' ').next() == Some("scores") => {
                    self.scores(lower.trim_start_matches("scores").trim())?
                }
                _ => return Ok(Some(line)),
            }
        }
        Ok(None)
    }

    /// Shows the high scores on boards of `size`, or all if that is empty.
    fn scores(&mut self, size: &str) -> io::Result<()> {
        match (!size.is_empty())
            .then(|| size.parse())
            .transpose()
            .map(|it| self.world.high_scores(it))
        {
            Ok(Ok(all)) => {
                self.say(words::high_scores(&all, all.top().len(), None, WIDEST_NAME))?
            }
            Ok(Err(error)) => self.warn(error),
            Err(error) => self.say(words::sentence(error))?,
        }
        Ok(())
    }

    /// Wipes the terminal and what has scrolled off it, so that the next player finds no fleet.
    /// One that takes no escape codes can only be scrolled.
    pub fn wipe(&mut self) -> io::Result<()> {
        const TALLEST_SCREEN: usize = 200;
        match self.takes_escapes {
            true => write!(self.out, "\x1b[H\x1b[2J\x1b[3J"),
            false => write!(self.out, "{}", "\n".repeat(TALLEST_SCREEN)),
        }
    }

    /// Waits until whoever is due has `screen` to themselves, if they need that. `None` means quit.
    pub fn hand_over(&mut self, screen: Screen, table: &Table) -> io::Result<Option<Screen>> {
        let Some(player) = screen.awaited(table).filter(|_| self.is_interactive) else {
            return Ok(Some(screen));
        };
        let name = table.picture(Viewer::Spectator).name(player).to_owned();
        // Not a bare Enter: pressed twice to fire, that would show the next fleet.
        let help = format!("Hand over to {name}. Type y when only you can see the screen.");
        loop {
            self.say(&help)?;
            match self.ask("", table.rules(), &help)? {
                Some(line) if !["y", "yes"].contains(&line.to_lowercase().as_str()) => {}
                answer => return Ok(answer.and(Screen::held_by(player, table).ok())),
            }
        }
    }
}

pub fn is_quit(line: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| line.eq_ignore_ascii_case(word))
}

/// The one of `items` whose number, from 1, is typed on `line`.
pub fn numbered<'a, T>(items: &'a [T], line: &str) -> Option<&'a T> {
    items.get(line.parse::<usize>().ok()?.checked_sub(1)?)
}
