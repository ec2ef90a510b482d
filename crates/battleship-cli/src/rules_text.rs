//! The rules, with what the master remembers on the terminal.

use battleship_app::words;
use battleship_core::Rules;

pub fn rules_text(rules: &Rules) -> String {
    words::rules_with_master(rules, "the recent games of your name, unless a seed is given")
}
