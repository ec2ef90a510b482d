//! The sentences that every front-end shares, in the game's own notation. All are printable.
//!
//! ```
//! use battleship_app::words;
//! use battleship_core::Rules;
//!
//! assert_eq!(words::variants(&Rules::classic()), "classic 10x10");
//! assert!(words::rules(&Rules::classic()).starts_with("Each player hides a fleet"));
//! ```

mod columns;
mod grammar;
mod odds;
mod play;
mod rules;
mod tiles;

pub use columns::{fit, pad, score_table};
pub(crate) use grammar::capitalised;
pub use grammar::{counted, one_of, sentence};
pub use odds::{basis, percent};
pub use play::{accuracy, last_turn, notation, outcome, result, scores, series, shot, turn};
pub(crate) use play::{misplacement, refusal};
pub(crate) use rules::{aim, points_line};
pub use rules::{game, rules, variants};
pub use tiles::read_tiles;
