use alloc::string::String;
use battleship_bots::{GridError, PositionError, RecallError};
use battleship_core::{Faults, FitError, GameError, LayoutFault, RulesFault, Size};

/// Why a choice was not read, or a game cannot start.
///
/// ```
/// use battleship_app::Setting;
///
/// assert_eq!(Setting::Size.parse("0").unwrap_err().to_string(), "the size must be positive");
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A text is no value of its setting, for this reason.
    #[error("{0}")]
    Value(String),
    /// The choices make no sense together.
    #[error(transparent)]
    Rules(#[from] Faults<RulesFault>),
    /// The fleet was not placed on a board of this size.
    #[error("{1} ({0}); choose a larger size")]
    NoRoom(Size, FitError),
    /// A layout does not suit the rules.
    #[error(transparent)]
    Layout(#[from] GameError),
    /// A [`Snapshot`](crate::Snapshot) holds ships where they cannot be.
    #[error("the ships that were being placed are damaged: {0}")]
    Draft(#[from] LayoutFault),
    /// A grid was not read.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// No layout fits a grid.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A saved game names a computer that this release does not have, or its memory is damaged.
    #[error(transparent)]
    Computer(#[from] RecallError),
}
