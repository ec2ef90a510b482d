//! Which front-end a command runs in.

use crate::{colours::Colours, typed::Console, world::World};
use battleship_console as console;
use std::io::{self, IsTerminal};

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

    pub fn with_console<T>(self, world: &World, run: impl FnOnce(&mut Console<'_>) -> T) -> T {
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
