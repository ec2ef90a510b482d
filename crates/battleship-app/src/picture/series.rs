//! The running score over rematches.

use battleship_core::{Ending, PerPlayer, Player};
use serde::{Deserialize, Serialize};

/// The finished games of one [`Table`](crate::Table), by the seats of the present game.
///
/// ```
/// use battleship_app::{Action, Ports, Setup, Table};
/// use battleship_core::Player;
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// table.act(Player::First, Action::Resign)?;
/// table.rematch()?;
/// assert_eq!(table.picture(Player::First).series().wins(Player::First), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Series {
    wins: PerPlayer<u32>,
    ties: u32,
}

impl Series {
    /// How many games the person who now plays as `player` has won. In the solo game, the second
    /// player's count is the games that were given up.
    pub fn wins(self, player: Player) -> u32 {
        self.wins[player]
    }

    /// The games that ended in a tie.
    pub fn ties(self) -> u32 {
        self.ties
    }

    pub(crate) fn games(self) -> u32 {
        self.wins[Player::First].wrapping_add(self.wins[Player::Second]).wrapping_add(self.ties)
    }

    pub(crate) fn with(mut self, ending: Option<Ending>) -> Self {
        let Some(ending) = ending else { return self };
        let count = match ending.winner().or(ending.forfeit().map(|(loser, _)| loser.other())) {
            Some(winner) => &mut self.wins[winner],
            None => &mut self.ties,
        };
        *count = count.saturating_add(1);
        self
    }

    pub(crate) fn swapped(self) -> Self {
        Self { wins: PerPlayer::from_fn(|player| self.wins[player.other()]), ..self }
    }
}
