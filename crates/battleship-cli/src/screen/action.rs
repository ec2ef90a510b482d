//! What a click or a key asks for.

use super::field::Field;
use crate::saved::Purpose;
use battleship_app::{Answer, Command};
use battleship_core::{ShipId, Size, Tile};
use battleship_store::SavedGame;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Rows down and columns right.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // Anywhere.
    Move(Direction),
    /// By a notch of the wheel.
    Scroll(Direction),
    /// By a screenful.
    Page(Direction),
    Confirm,
    Rules,
    /// Of one size of board, or of all.
    Scores(Option<Size>),
    AskToQuit,
    Quit,
    CloseWindow,

    // The start panel.
    Focus(Field),
    /// Sets a field to the option with this index.
    Choose(Field, usize),
    Adjust(Field, isize),
    /// Opens the file browser, in this folder or the current one.
    Browse(Option<PathBuf>),
    UseFile(PathBuf),
    Details,
    Start,
    SavedGames(Purpose),
    Open(Purpose, Box<SavedGame>),
    /// Of the game that is selected in a list.
    DeleteSelected,
    AskToDelete(Purpose, Box<SavedGame>),
    Delete(Purpose, Box<SavedGame>),

    // Placing ships.
    Select(ShipId),
    /// The mouse button came up on this tile, after a drag.
    Drop(Tile),
    NextShip,
    Rotate,
    Mirror,
    NextShape,
    Fill,
    Clear,
    Done,

    // Playing, and afterwards.
    Tile(Tile),
    /// Fires at the marked tiles.
    FireVolley,
    SkipWait,
    AskForHint,
    Hint,
    /// Shows the own fleet in the place of the target, or the target again.
    SwapBoards,
    TakeOver,
    AskToResign,
    Resign,
    Results,
    Rematch,
    NewGame,
    Review,
    Replay,
    Step(isize),
    ShowShips,
    /// From a replay to where it was opened.
    Back,

    // The assistant.
    /// Gives this answer for the tile under the cursor.
    Answer(Answer),
    /// Gives a whole line.
    Tell(String),
    Apply(Vec<Command>),
    History,
    /// Starts a volley with so many more shots.
    ResizeVolley(i16),
}

impl Action {
    /// Whether a window that gives this has done its job.
    pub fn ends_windows(&self) -> bool {
        matches!(
            self,
            Self::Browse(_)
                | Self::UseFile(_)
                | Self::Hint
                | Self::AskToResign
                | Self::Resign
                | Self::Delete(..)
                | Self::Tell(_)
                | Self::Apply(_)
        )
    }
}
