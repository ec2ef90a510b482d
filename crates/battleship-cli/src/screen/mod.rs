//! Full-screen play.
//!
//! [`app::App`] is the state, with `update` and `draw`. Drawing also notes what a click on each
//! cell and each key means, so what is shown and what acts cannot drift apart.

mod action;
mod app;
mod assisting;
mod canvas;
mod dialogs;
mod field;
mod fleet_list;
mod grid;
mod message;
mod placing;
mod playing;
mod replaying;
mod runtime;
mod scoreboard;
mod sixteen;
mod stage;
mod start;
mod terminal;
#[cfg(test)]
mod tests;
mod text_field;
mod theme;
mod tile_entry;
mod window;

pub use app::Opening;
pub use runtime::run;
