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

pub use columns::{fit, pad, score_table};
pub(crate) use grammar::capitalised;
pub use grammar::{counted, one_of, sentence};
pub use odds::{layout_count, percent};
pub(crate) use play::{misplacement, refusal};
pub use play::{notation, outcome, result, scores, shot, turn};
pub use rules::{points_line, rules, variants};
