//! What goes wrong without stopping play.

use battleship_core::PortError;

/// A failure that did not stop the game, such as a save that could not be written.
/// [`Table::take_warnings`](crate::Table::take_warnings) returns them.
///
/// ```
/// use battleship_app::{Ports, Setup, Table};
/// use battleship_core::{Match, MatchStore, MemoryScores, PortError, SeededRandom};
///
/// struct Full;
///
/// impl MatchStore for Full {
///     fn save(&mut self, _: &Match) -> Result<(), PortError> {
///         Err(PortError::new("the disk is full"))
///     }
/// }
///
/// let ports = Ports::new(Full, MemoryScores::new(), SeededRandom::new(7), || None);
/// let warnings = Table::new(&Setup::default(), ports)?.take_warnings();
/// assert_eq!(warnings[0].to_string(), "the game is not being saved: the disk is full");
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// Saving has begun to fail. It is told once, and tried again after each move.
    #[error("the game is not being saved: {0}")]
    NotSaved(PortError),
    /// A win was not entered. Resuming the finished game tries again.
    #[error("the high scores were not updated: {0}")]
    WinKeptOut(PortError),
    /// The high scores could not be read.
    #[error("the high scores could not be read: {0}")]
    NoScores(PortError),
}
