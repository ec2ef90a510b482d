use serde::Serialize;

/// How far a game has come.
///
/// ```
/// use battleship_app::{Phase, Ports, Setup, Table};
///
/// assert_eq!(Table::new(&Setup::default(), Ports::in_memory(7))?.phase(), Phase::Playing);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A player has ships to place, or has yet to join.
    Placing,
    /// Shots are being fired.
    Playing,
    /// It has ended or was called off. Every ship shows, unless no shot was fired.
    Over,
}
