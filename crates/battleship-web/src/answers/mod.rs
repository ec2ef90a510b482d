//! What the page is sent. Every sentence about the game comes from the app.

pub mod form;
pub mod odds;
pub mod scene;
pub mod scores;
mod wording;
