//! The odds, ready to show.

use crate::picture::BoardPicture;
use alloc::vec::Vec;
use battleship_bots::{Odds, Position, Tracker};
use battleship_core::{Match, Player, Rules, Tile, View};

/// A hint that is granted but not worked out yet. That can take a while, so a front-end may run it
/// on another thread.
///
/// ```
/// use battleship_app::{Action, Ports, Reply, Setup, Table};
/// use battleship_core::Player;
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let Reply::Hint(job) = table.act(Player::First, Action::Hint)? else { unreachable!() };
/// let hint = std::thread::spawn(|| job.run()).join().unwrap();
/// assert_eq!(hint.likeliest().count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintJob(pub(crate) View<'static>);

impl HintJob {
    /// Counts the layouts.
    pub fn run(self) -> Hint {
        self.run_with(&mut Tracker::new())
    }

    /// As [`HintJob::run`], with the help of what `tracker` has counted.
    pub fn run_with(self, tracker: &mut Tracker) -> Hint {
        Hint::of(&self.0, tracker)
    }
}

/// Each tile's chance of holding a ship and a move to suggest, with the board
/// as the shooter knows it.
///
/// ```
/// use battleship_app::Hint;
/// use battleship_core::{Rules, Tile};
///
/// let hint = Hint::at_start(&Rules::shared());
/// assert_eq!(hint.heat(Tile::new(3, 3)), 1.0);
/// assert_eq!(hint.advised(), [Tile::new(3, 3)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    position: Position,
    board: BoardPicture,
    best_chance: f64,
    advised: Vec<Tile>,
}

impl Hint {
    pub(crate) fn of(view: &View<'_>, tracker: &mut Tracker) -> Self {
        let position = tracker.position(view);
        let advised = position.advise(view.tiles_due());
        Self::new(position, BoardPicture::of(view, None), advised)
    }

    /// For a position that comes from no game. It advises one tile.
    pub fn of_position(position: Position) -> Self {
        let (board, advised) = (BoardPicture::of_position(&position), position.advise(1));
        Self::new(position, board, advised)
    }

    pub(crate) fn new(position: Position, board: BoardPicture, advised: Vec<Tile>) -> Self {
        let unshot = position.rules().size().tiles().filter(|&tile| !board.face(tile).is_shot());
        let best_chance = unshot.map(|tile| position.odds().chance(tile)).fold(0.0, f64::max);
        Self { position, board, best_chance, advised }
    }

    /// For the empty board of `rules`.
    pub fn at_start(rules: &Rules) -> Self {
        Self::of(&View::opening(rules, Player::First), &mut Tracker::new())
    }

    /// For the player whose turn it is in `played`, from what that player knows.
    pub fn next_in(played: &Match) -> Self {
        let game = played.game();
        Self::of(
            &game.view(game.turn().map_or(Player::First, |turn| turn.player())),
            &mut Tracker::new(),
        )
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// What is known, to ask more of it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The board that the odds are for.
    pub fn board(&self) -> &BoardPicture {
        &self.board
    }

    /// The chances, and the number of layouts.
    pub fn odds(&self) -> &Odds {
        self.position.odds()
    }

    /// The highest chance of any unshot tile.
    pub fn best_chance(&self) -> f64 {
        self.best_chance
    }

    /// The chance of an unshot `tile` as a share of the best, from 0 to 1.
    pub fn heat(&self, tile: Tile) -> f64 {
        match self.odds().chance(tile) / self.best_chance {
            share if share > 1.0 - 1e-9 => 1.0,
            share if share > 0.0 => share,
            _ => 0.0,
        }
    }

    /// A whole move to suggest: the likeliest tile and, in a volley, those that go best with it.
    pub fn advised(&self) -> &[Tile] {
        &self.advised
    }

    /// The unshot tiles that have the best chance, row by row. If ships sink by their heads, the likeliest
    /// tile is a poor shot, so these are the [advised](Hint::advised) ones.
    pub fn likeliest(&self) -> impl Iterator<Item = Tile> {
        let has_heads = self.rules().fleet().has_heads();
        self.rules().size().tiles().filter(move |tile| match has_heads {
            true => self.advised.contains(tile),
            false => !self.board.face(*tile).is_shot() && self.heat(*tile) == 1.0,
        })
    }
}
