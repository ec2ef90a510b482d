//! The app's JSON, as text, for `js/index.js` to wrap. An error is the text of a `Rejection`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod advice;
mod table;
mod text;

pub use advice::{Assistant, check_layout, consult, odds, panel};
pub use table::{Table, high_scores};
