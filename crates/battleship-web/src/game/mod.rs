//! The games that the server holds.

mod keys;
mod party;
mod presence;
mod room;
mod rooms;
mod services;

pub use keys::{Holder, Role, Side};
pub use party::{Company, Party};
pub use room::{Attendance, Room};
pub use rooms::Rooms;
