//! The sentences that every front-end shares, in the game's own notation. All are printable.
//!
//! ```
//! use battleship_app::words;
//! use battleship_core::Rules;
//!
//! assert_eq!(words::variants(&Rules::classic()), "classic 10x10");
//! assert!(words::rules(&Rules::classic()).starts_with("Each player hides a fleet"));
//! ```

mod boards;
mod columns;
mod grammar;
mod odds;
mod play;
mod review;
mod rules;
mod tiles;

pub use crate::picture::notation;
pub use boards::{afloat, board, boards, grid};
pub use columns::{fit, high_scores, pad};
pub(crate) use grammar::capitalised;
pub use grammar::{counted, one_of, sentence};
pub use odds::{basis, percent};
pub(crate) use play::{CALLED_OFF, misplacement, refused_move, turn_of};
pub use play::{
    accuracy, known_water, last_turn, outcome, points, refusal, result, series, shot, status, turn,
};
pub use review::{LUCK, ReviewColumn, review_row, reviewed_shot, verdict};
pub(crate) use rules::{aim, points_line, title};
pub use rules::{game, rules, rules_with_master, variants};
pub use tiles::{PRINTED_PAIR, has_printed_pair, read_tiles};
