#![doc = include_str!("../README.md")]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod autosave;
mod data_dir;
mod error;
mod layout_file;
mod lock;
mod reading;
mod report;
mod save_file;
mod saves;
mod score_file;
mod settings_file;
mod state_file;
mod system;
mod versioned;

pub use autosave::Autosave;
pub use data_dir::DataDir;
pub use error::{FileCause, FileError};
pub use layout_file::LayoutFile;
pub use reading::read_file;
pub use save_file::SaveFile;
pub use saves::{SavedGame, Saves};
pub use score_file::ScoreFile;
pub use settings_file::SettingsFile;
pub use state_file::StateFile;
pub use system::{SystemRandom, today};
