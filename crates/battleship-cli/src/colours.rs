//! How many colours standard output takes.

use battleship_console as console;
use std::{env, io};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    None,
    Sixteen,
    Full,
}

impl Colours {
    pub fn detect() -> Self {
        let term = env::var("TERM").unwrap_or_default();
        let is_rich =
            ["256", "direct", "kitty", "alacritty", "foot"].iter().any(|it| term.contains(it))
                || cfg!(windows)
                || env::var_os("COLORTERM").is_some_and(|it| !it.is_empty());
        match console::wants_colour(&io::stdout()) {
            false => Self::None,
            true if is_rich => Self::Full,
            true => Self::Sixteen,
        }
    }
}
