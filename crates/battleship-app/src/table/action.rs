//! What a player asks for, and what came of it.

use crate::hint::HintJob;
use alloc::vec::Vec;
use battleship_core::{Ending, Layout, Placement, ShipId, Shot, Tile};

/// What a person does at a [`Table`](crate::Table).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Hides the whole fleet afresh, as the layout says or with `None` at random, and is ready.
    Place(Option<Layout>),
    /// Puts one ship on a place, moving it if it was placed.
    Put(ShipId, Placement),
    /// Takes one ship off the board.
    Lift(ShipId),
    /// Places the other ships at random. Asked again, it places those same ships anew.
    Fill,
    /// Takes every ship off the board.
    Clear,
    /// Puts the ships where the layout says, but still free to be moved.
    Load(Layout),
    /// Keeps the ships where they are. The game starts when every fleet is ready.
    Ready,
    /// Fires at these tiles, as many as the turn takes at once.
    Fire(Vec<Tile>),
    /// Asks for the odds, on the player's own turn. The game then enters no high score.
    Hint,
    /// Gives the game up, whoever has the turn, or before it starts. Ships that are not placed yet
    /// are then placed at random, to make its record.
    Resign,
}

/// What an [`Action`] did.
///
/// ```
/// use battleship_app::{Action, Ports, Reply, Setup, Table};
/// use battleship_core::Player;
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let reply = table.act(Player::First, Action::Resign)?;
/// assert!(matches!(reply, Reply::Forfeited(ending) if ending.winner() == Some(Player::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The player's ships were put, lifted or moved.
    Placed,
    /// The player's fleet is ready.
    Ready,
    /// These shots were fired and answered.
    Fired(Vec<Shot>),
    /// The hint is granted.
    Hint(HintJob),
    /// The game was given up.
    Forfeited(Ending),
    /// The game was given up before its guest joined, and nobody wins.
    CalledOff,
}
