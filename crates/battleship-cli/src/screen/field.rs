//! The controls of the start panel.

use battleship_app::Setting;
use battleship_core::Player;

/// What can have the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Setting(Setting),
    Name(Player),
    Pace,
    Rows,
    Columns,
    /// The first player's are those of a shared board.
    Ships(Player),
    Path(Player),
    Browse(Player),
    Details,
    Start,
    Continue,
    Rules,
    Scores,
    Quit,
}
