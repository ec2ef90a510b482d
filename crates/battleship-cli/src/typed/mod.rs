//! Typed play: one move or command a line.

mod boards;
mod console;
mod menu;
mod placing;
mod playing;
mod replaying;
mod resuming;
#[cfg(test)]
mod tests;

pub use boards::heat_map;
pub use console::Console;
pub use menu::menu;
pub use playing::play;
pub use replaying::replay;
pub use resuming::choose_game;
