//! What makes an action safe to send twice.

use super::{Party, Side};
use crate::table::{TableCause, TableError};
use battleship_core::Player;
use serde::Deserialize;

/// The position that an action was meant for. With it, a message that comes late or twice is refused,
/// where it could count for the next player or the next game. The default holds anywhere.
///
/// It is read from the fields `round`, `player` and `shots`, each of which may be left out.
///
/// ```
/// use battleship_app::{Action, Party, Ports, Precondition, Setup, Side, Table};
/// use battleship_core::{Player, Tile};
///
/// let mut party = Party::new(Table::new(&Setup::default(), Ports::in_memory(7))?);
/// let opening = Precondition::default().player(Player::First).shots(0);
/// opening.check(&party, Side::Host)?;
/// party.act(Side::Host, Action::Fire(vec![Tile::new(0, 0)]))?;
/// assert!(opening.check(&party, Side::Host).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[must_use]
pub struct Precondition {
    round: Option<u32>,
    player: Option<Player>,
    shots: Option<usize>,
}

impl Precondition {
    /// Holds only in this [round](crate::Table::round).
    pub fn round(self, round: u32) -> Self {
        Self { round: Some(round), ..self }
    }

    /// Holds only if the action would be that of `player`.
    pub fn player(self, player: Player) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Holds only while the game has exactly so many shots.
    pub fn shots(self, shots: usize) -> Self {
        Self { shots: Some(shots), ..self }
    }

    /// Asks whether it holds for an action of `side`.
    ///
    /// # Errors
    /// With the part that does not.
    pub fn check<S>(self, party: &Party<S>, side: Side) -> Result<(), TableError> {
        let table = party.table();
        let cause = if self.round.is_some_and(|round| round != table.round()) {
            TableCause::OtherRound
        } else if let Some(meant) = self.player.filter(|&player| player != party.player(side)) {
            TableCause::OtherPlayer(meant)
        } else if self.shots.is_some_and(|shots| shots != table.shots().len()) {
            TableCause::OtherPosition
        } else {
            return Ok(());
        };
        Err(table.refused(cause))
    }
}
