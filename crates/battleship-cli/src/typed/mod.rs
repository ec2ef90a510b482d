//! Typed play: one move or command a line.

mod assisting;
mod choosing;
mod console;
mod menu;
mod placing;
mod playing;
mod replaying;
#[cfg(test)]
mod tests;

pub use assisting::assist;
pub use choosing::choose_game;
pub use console::{Console, is_quit};
pub use menu::menu;
pub use playing::play;
pub use replaying::replay;
