//! What makes an action safe to send twice.

use super::{Party, Side};
use crate::table::{TableCause, TableError};
use battleship_core::Player;

/// The position that an action was meant for. With it, a message that comes late or twice is refused,
/// where it could count for the next player or the next game. The default holds anywhere.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Precondition {
    pub round: Option<u32>,
    /// Whose action it would be.
    pub player: Option<Player>,
    /// How many the game has.
    pub shots: Option<usize>,
}

impl Precondition {
    /// Refuses an action of `side` with the part that does not hold.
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
