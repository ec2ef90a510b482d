//! A computer's move, as work that can leave the table's thread.

use super::{Stage, Table, learning};
use alloc::vec::Vec;
use battleship_bots::{Bot, Computer, Level, SharedCache};
use battleship_core::{GameId, Match, MatchStore, Player, SeededRandom, Shot, Tile, View};
use core::{fmt, mem};

/// One position of one game.
type Moment = (GameId, usize);

fn moment(played: &Match) -> Moment {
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
/// setup.choose(Choice::Bot(Some(battleship_bots::Level::Expert)));
/// let mut table = Table::new(&setup, Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
///
/// let job = table.computer_job().unwrap();
/// let thought = std::thread::spawn(|| job.run()).join().unwrap();
/// assert_eq!(table.play_computer(thought).len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ComputerJob {
    moment: Moment,
    computer: Computer,
    view: View<'static>,
    random: SeededRandom,
}

impl ComputerJob {
    /// Who is to think, which tells how long that may take.
    pub fn level(&self) -> Level {
        self.computer.level()
    }

    /// Whether it may take tenths of a second and tens of megabytes, as the best levels do on a large
    /// board or with many ships. Any other takes a few milliseconds.
    pub fn is_heavy(&self) -> bool {
        let rules = self.view.rules();
        let is_plain = rules.fleet().ships().len() <= 5 && rules.size().area() <= 100;
        self.level() >= Level::Expert && !is_plain
    }

    /// Lets the computer keep early positions in `cache`, beside those of other games.
    #[must_use]
    pub fn sharing(mut self, cache: SharedCache) -> Self {
        *self.computer.tracker() = mem::take(self.computer.tracker()).sharing(cache);
        self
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

/// What a [`ComputerJob`] chose. Give it to [`Table::play_computer`].
///
/// ```
/// use battleship_app::{Action, Choice, ComputerMove, Ports, Setup, Table};
/// use battleship_core::Player;
///
/// let mut setup = Setup::default();
/// setup.choose(Choice::Bot(Some(battleship_bots::Level::Easy)));
/// setup.set_host(Player::Second);
/// let mut table = Table::new(&setup, Ports::in_memory(7))?;
/// let chosen: ComputerMove = table.computer_job().unwrap().run();
/// table.act(Player::Second, Action::Resign)?;
/// assert!(table.play_computer(chosen).is_empty(), "it came too late");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ComputerMove {
    moment: Moment,
    player: Player,
    /// It comes back with what it remembers.
    computer: Computer,
    tiles: Vec<Tile>,
}

impl fmt::Debug for ComputerMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ComputerMove").finish_non_exhaustive()
    }
}

impl<S: MatchStore> Table<S> {
    /// The thinking for the next move, if that is a computer's.
    pub fn computer_job(&mut self) -> Option<ComputerJob> {
        let Stage::Started(played) = &self.stage else { return None };
        let player = played.game().turn()?.player();
        let seated = || learning::computer(played.seat(player), played.game().rules()).ok()?;
        Some(ComputerJob {
            moment: moment(played),
            computer: self.computers[player].take().or_else(seated)?,
            view: played.game().view(player).into_owned(),
            random: played.bot_random(),
        })
    }

    /// Makes a computer's move, and returns its shots. One that was chosen for another position
    /// is dropped.
    pub fn play_computer(&mut self, chosen: ComputerMove) -> Vec<Shot> {
        let Stage::Started(played) = &mut self.stage else { return Vec::new() };
        if chosen.moment != moment(played) {
            return Vec::new();
        }
        self.computers[chosen.player] = Some(chosen.computer);
        let Ok(shots) = played.fire_as(chosen.player, &chosen.tiles).map(Vec::from) else {
            return Vec::new();
        };
        self.keeper.keep(played);
        shots
    }

    /// Thinks and moves for computers until a person is due or the game ends. Returns their shots.
    pub fn let_computers_move(&mut self) -> Vec<Shot> {
        let mut shots = Vec::new();
        while let Some(job) = self.computer_job() {
            match self.play_computer(job.run()) {
                fired if fired.is_empty() => break,
                fired => shots.extend(fired),
            }
        }
        shots
    }
}
