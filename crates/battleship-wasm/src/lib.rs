//! The app's JSON, as text, for `js/index.js` and `site/worker.js` to wrap. An error is the text of
//! a `Rejection`.

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod assistant;
mod layout;
mod position;
mod site;
mod table;
mod text;

pub use assistant::Assistant;
pub use layout::check_layout;
pub use position::Position;
pub use site::{Call, Listener, review};
pub use table::Table;
