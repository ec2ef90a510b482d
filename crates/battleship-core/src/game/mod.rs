//! The one engine behind every mode and variant.

mod board;
mod known;
mod shot;
mod view;

pub use board::Board;
pub use shot::{Ending, Outcome, Refusal, Shot, Turn};
pub use view::{ObserveError, View};

use crate::{
    Faults, FitError, Layout, LayoutFault, LayoutSource, Mode, Orientation, Player, Points,
    PortError, RandomSource, Rules, ShipId, Size, Spacing, Tile,
};
use alloc::{borrow::Cow, sync::Arc, vec, vec::Vec};
use known::Known;

/// A game in progress or over.
///
/// [`Game::fire`] is the only way to act. It takes constant time and never allocates. A game
/// holds the hidden ships, in its `Debug` output too, so hand players a [`View`].
///
/// With the `serde` feature a game is stored as its record: the rules, the layouts and the tiles
/// shot. Loading replays the record, so a stored game cannot hold an impossible state.
///
/// ```
/// use battleship_core::{Game, Player, Refusal, Rules, SeededRandom, Tile};
///
/// let mut game = Game::random(&Rules::shared(), &mut SeededRandom::new(7))?;
/// let shot = game.fire(Tile::new(2, 3))?;
/// assert_eq!(game.score(Player::First), shot.points());
/// assert_eq!(game.fire(Tile::new(2, 3)), Err(Refusal::AlreadyShot(Tile::new(2, 3))));
/// assert_eq!(game.undo(), Some(shot));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Record")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    known: Known,
    /// Never changes, so clones share it.
    hidden: Arc<Hidden>,
    /// For each board and ship, the tiles not yet hit.
    tiles_left: Vec<u8>,
}

#[derive(Debug, PartialEq, Eq)]
struct Hidden {
    layouts: Vec<Layout>,
    /// For each board and tile, the ship that lies there.
    ship_at: Vec<Option<ShipId>>,
}

impl Game {
    /// A game with these layouts: one, or in a classic game the first player's own and then the
    /// second's.
    ///
    /// # Errors
    /// If their number, size, fleet or spacing does not suit `rules`.
    pub fn new(
        rules: &Rules,
        layouts: impl IntoIterator<Item = Layout>,
    ) -> Result<Self, GameError> {
        let needed = rules.mode().boards();
        let layouts: Vec<Layout> = layouts.into_iter().take(needed + 1).collect();
        if layouts.len() != needed {
            return Err(GameError::LayoutCount(rules.mode()));
        }
        for layout in &layouts {
            if layout.size() != rules.size() {
                return Err(GameError::WrongSize { found: layout.size(), needed: rules.size() });
            }
            if layout.fleet() != rules.fleet() {
                return Err(GameError::WrongFleet);
            }
            if rules.spacing() != Spacing::MayTouch {
                Layout::new(rules, layout.placements().iter().copied())?;
            }
        }
        Ok(Self::start(rules, layouts))
    }

    /// A game with each board drawn by [`Layout::random`].
    ///
    /// # Errors
    /// If the fleet cannot be placed.
    pub fn random(
        rules: &Rules,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Self, FitError> {
        let mut layouts = Vec::with_capacity(rules.mode().boards());
        for _ in 0..rules.mode().boards() {
            layouts.push(Layout::random(rules, random)?);
        }
        Ok(Self::start(rules, layouts))
    }

    /// A game with a layout from `source` for each board.
    ///
    /// # Errors
    /// If the source fails, or as for [`Game::new`].
    pub fn from_source(
        rules: &Rules,
        source: &mut (impl LayoutSource + ?Sized),
    ) -> Result<Self, GameError> {
        let layouts = (0..rules.mode().boards()).map(|_| source.layout(rules));
        Self::new(rules, layouts.collect::<Result<Vec<_>, _>>()?)
    }

    /// The game with this record: [`Game::new`], and then each of `shots` fired in order.
    ///
    /// # Errors
    /// As for [`Game::new`], or with the first shot that is refused.
    pub fn replay(
        rules: &Rules,
        layouts: impl IntoIterator<Item = Layout>,
        shots: impl IntoIterator<Item = Tile>,
    ) -> Result<Self, GameError> {
        let mut game = Self::new(rules, layouts)?;
        for (tile, number) in shots.into_iter().zip(1..) {
            game.fire(tile).map_err(|refusal| GameError::Shot { number, refusal })?;
        }
        Ok(game)
    }

    fn start(rules: &Rules, layouts: Vec<Layout>) -> Self {
        let size = rules.size();
        let mut ship_at = vec![None; layouts.len() * size.area()];
        let mut tiles_left = Vec::with_capacity(layouts.len() * rules.fleet().ships().len());
        for (layout, board) in layouts.iter().zip(ship_at.chunks_mut(size.area())) {
            for (ship, placement) in layout.ships() {
                let start = size.index(placement.start()).unwrap_or_default();
                let is_vertical = placement.orientation() == Orientation::Vertical;
                let stride = 1 + usize::from(is_vertical) * usize::from(size.columns() - 1);
                for offset in 0..usize::from(ship.length()) {
                    board[start + offset * stride] = Some(ship.id());
                }
                tiles_left.push(ship.length());
            }
        }
        Self { known: Known::new(rules), hidden: Arc::new(Hidden { layouts, ship_at }), tiles_left }
    }

    /// Fires the next shot, for the player whose turn it is.
    ///
    /// # Errors
    /// If `tile` is off the board or already shot, or the game is over. Nothing changes then.
    #[inline]
    pub fn fire(&mut self, tile: Tile) -> Result<Shot, Refusal> {
        let aim = self.known.aim(tile)?;
        // Entering a miss apart from a hit lets the compiler strip the common case bare.
        let Some(ship) = self.hidden.ship_at[aim.slot] else {
            return Ok(self.known.enter(aim, Outcome::Miss));
        };
        let tiles_left = &mut self.tiles_left[self.known.ship_slot(aim.board, ship.index())];
        *tiles_left -= 1;
        let outcome = self.known.rules.disclosure().outcome(ship, *tiles_left);
        Ok(self.known.enter(aim, outcome))
    }

    /// Asks whether [`Game::fire`] would take a shot at `tile`.
    ///
    /// # Errors
    /// With the reason why it would not.
    pub fn check(&self, tile: Tile) -> Result<(), Refusal> {
        self.known.aim(tile).map(drop)
    }

    /// Takes back the last shot, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Shot> {
        let shot = self.known.undo()?;
        let board = self.known.target(shot.player());
        if let Some(ship) = self.hidden.ship_at[self.known.slot(board, shot.tile())?] {
            self.tiles_left[self.known.ship_slot(board, ship.index())] += 1;
        }
        Some(shot)
    }

    /// The rules that it runs under.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.known.rules
    }

    /// Who fires next, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Turn> {
        self.known.turn
    }

    /// The tiles at which the next shot may be fired, row by row.
    pub fn legal_shots(&self) -> impl Iterator<Item = Tile> + Clone {
        self.known.legal_shots()
    }

    /// The shots of both players, oldest first.
    #[inline]
    pub fn history(&self) -> &[Shot] {
        &self.known.history
    }

    /// The points of `player`.
    pub fn score(&self, player: Player) -> Points {
        self.known.scores[player]
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.known.ending()
    }

    /// What `player` may know. It copies nothing.
    #[inline]
    pub fn view(&self, player: Player) -> View<'_> {
        let owns_ships = self.rules().mode() == Mode::Classic;
        let own_layout = owns_ships.then(|| Cow::Borrowed(self.reveal_target(player.other())));
        View { player, known: Cow::Borrowed(&self.known), own_layout }
    }

    /// Shows the hidden ships that `player` fires at.
    #[inline]
    pub fn reveal_target(&self, player: Player) -> &Layout {
        &self.hidden.layouts[self.known.target(player)]
    }

    /// Shows every hidden layout, in the order that [`Game::new`] takes them.
    pub fn reveal_layouts(&self) -> &[Layout] {
        &self.hidden.layouts
    }
}

/// Why a game could not be set up or replayed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A game of this mode needs another number of layouts.
    #[error("a {} game needs exactly {}", .0, if .0.boards() == 1 { "one layout" } else { "two layouts" })]
    LayoutCount(Mode),
    /// A layout is for a board of another size.
    #[error("the layout is {found}, but this game needs {needed}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the layout.
        found: Size,
        /// The size in the rules.
        needed: Size,
    },
    /// A layout holds other ships than the rules' fleet.
    #[error("the layout holds another fleet than this game needs")]
    WrongFleet,
    /// A layout breaks the rules' spacing.
    #[error(transparent)]
    Layout(#[from] Faults<LayoutFault>),
    /// The [`LayoutSource`] failed.
    #[error(transparent)]
    Source(#[from] PortError),
    /// A shot of the record was refused.
    #[error("shot {number}: {refusal}")]
    #[non_exhaustive]
    Shot {
        /// Which shot, counted from 1.
        number: usize,
        /// Why.
        refusal: Refusal,
    },
}
