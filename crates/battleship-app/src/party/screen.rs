//! Who may see a fleet at a screen that two people share. That is decided here, and nowhere else.

use crate::{
    picture::{Phase, Viewer},
    table::{Table, TableCause, TableError},
};
use battleship_core::{Player, Refusal};

/// One screen that two people share. If each has a fleet to hide, a curtain hides both fleets. The
/// player whose turn it is can lift it to see their own, until the turn ends.
///
/// The default is behind the curtain. It has no stored form, so that a game comes back that way.
///
/// ```
/// use battleship_app::{Action, Ports, Screen, Setup, Table, Viewer};
/// use battleship_core::{Player, Rules};
///
/// let mut table = Table::new(&Setup::from(Rules::classic()), Ports::in_memory(7))?;
/// assert_eq!(Screen::default().awaited(&table), Some(Player::First));
/// let screen = Screen::held_by(Player::First, &table)?;
/// assert_eq!(screen.viewer(&table), Player::First.into());
///
/// table.act(Player::First, Action::Place(None))?;
/// assert_eq!(screen.viewer(&table), Viewer::Spectator);
/// assert_eq!(screen.awaited(&table), Some(Player::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Screen(Option<ScreenTurn>);

/// One person's placing, or one turn of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ScreenTurn {
    player: Player,
    round: u32,
    phase: Phase,
    others_shots: usize,
}

impl ScreenTurn {
    fn now<S>(table: &Table<S>) -> Option<Self> {
        let player = table.person_due()?;
        let others_shots = table.shots().iter().filter(|shot| shot.player() != player).count();
        Some(Self { player, round: table.round(), phase: table.phase(), others_shots })
    }
}

impl Screen {
    /// The screen once `player` has said that nobody else can see it.
    ///
    /// # Errors
    /// If there is no curtain in this game, or that player is not due.
    pub fn held_by<S>(player: Player, table: &Table<S>) -> Result<Self, TableError> {
        match ScreenTurn::now(table).filter(|_| Self::has_curtain(table)) {
            Some(turn) if turn.player == player => Ok(Self(Some(turn))),
            Some(_) => Err(table.refused(Refusal::OutOfTurn(player).into())),
            None => Err(table.refused(TableCause::NoCurtain)),
        }
    }

    /// Whether the two people at `table` share a screen, and have fleets to hide from each other.
    pub fn has_curtain<S>(table: &Table<S>) -> bool {
        table.shown_player().is_none() && !table.sits_apart()
    }

    /// Whose picture it may show now.
    pub fn viewer<S>(self, table: &Table<S>) -> Viewer {
        let holder = self.0.filter(|&turn| ScreenTurn::now(table) == Some(turn));
        table
            .shown_player()
            .or(holder.map(|turn| turn.player))
            .map_or(Viewer::Spectator, Into::into)
    }

    /// The person who has to take the screen next, or `None` if the curtain is not drawn.
    pub fn awaited<S>(self, table: &Table<S>) -> Option<Player> {
        let is_covered = Self::has_curtain(table) && self.viewer(table) == Viewer::Spectator;
        table.person_due().filter(|_| is_covered)
    }
}
