//! The games that the server holds.

mod keys;
mod record;
mod reviews;
mod room;
mod rooms;
mod services;
mod state;

pub use keys::{Holder, Role};
pub use record::Record;
pub use reviews::Part as ReviewPart;
pub use room::Room;
pub use rooms::Rooms;
