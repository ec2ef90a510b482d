//! A computer's move, as work that can leave the table's thread.

use alloc::vec::Vec;
use battleship_bots::{Bot, Computer, Level};
use battleship_core::{GameId, Match, Player, SeededRandom, Tile, View};
use core::fmt;

/// One position of one game.
pub(super) type Moment = (GameId, usize);

pub(super) fn moment(played: &Match) -> Moment {
    (played.id(), played.game().history().len())
}

/// The thinking for a computer's next move. It holds that computer's ships, so keep it from
/// players.
///
/// ```
/// use battleship_app::{Action, Choice, Ports, Setup, Table};
/// use battleship_core::{Player, Tile};
///
/// let mut setup = Setup::default();
/// setup.choose(Choice::Opponent(Some(battleship_bots::Level::Expert)));
/// let mut table = Table::new(&setup, Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
///
/// let job = table.computer_job().unwrap();
/// let thought = std::thread::spawn(|| job.run()).join().unwrap();
/// assert_eq!(table.play_computer(thought).len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ComputerJob {
    pub(super) moment: Moment,
    pub(super) computer: Computer,
    pub(super) view: View<'static>,
    pub(super) random: SeededRandom,
}

impl ComputerJob {
    /// Who is to think, which tells how long that may take.
    pub fn level(&self) -> Level {
        self.computer.level()
    }

    /// Chooses the move.
    pub fn run(self) -> ComputerMove {
        let Self { moment, mut computer, view, mut random } = self;
        let tiles = computer.choose_move(&view, &mut random).unwrap_or_default();
        ComputerMove { moment, player: view.player(), computer, tiles }
    }
}

impl fmt::Debug for ComputerJob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ComputerJob").finish_non_exhaustive()
    }
}

/// What a [`ComputerJob`], which has an example, chose. Give it to
/// [`Table::play_computer`](crate::Table::play_computer).
pub struct ComputerMove {
    pub(super) moment: Moment,
    pub(super) player: Player,
    /// It comes back with what it remembers.
    pub(super) computer: Computer,
    pub(super) tiles: Vec<Tile>,
}

impl fmt::Debug for ComputerMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ComputerMove").finish_non_exhaustive()
    }
}
