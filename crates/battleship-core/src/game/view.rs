//! A game as one player may know it.

use super::{Board, Ending, Outcome, Refusal, Shot, Turn, Unshot, known::Known};
use crate::{Disclosure, Layout, Mode, Player, Points, Rules, Ship, ShipId, Tile};
use alloc::borrow::Cow;

/// All that one player may know of a game, and nothing else: the rules, every shot with its
/// answer and, in a classic game, the player's own layout. Give this to screens and bots.
///
/// [`Game::view`](crate::Game::view) borrows one for free. [`View::opening`] and
/// [`View::observe`] follow a game whose ships are elsewhere, on paper or across a network.
///
/// ```
/// use battleship_core::{Outcome, Player, Rules, Tile, View};
///
/// let mut view = View::opening(&Rules::solo(), Player::First);
/// view.observe(Tile::new(4, 4), Outcome::Hit(None))?;
/// assert_eq!(view.target().hits(), 1);
/// assert_eq!(view.legal_shots().count(), 99);
/// # Ok::<(), battleship_core::ObserveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View<'a> {
    pub(super) player: Player,
    pub(super) known: Cow<'a, Known>,
    pub(super) own_layout: Option<Cow<'a, Layout>>,
}

impl View<'_> {
    /// What `player` knows before the first shot, without a layout of their own.
    pub fn opening(rules: &Rules, player: Player) -> View<'static> {
        View { player, known: Cow::Owned(Known::new(rules)), own_layout: None }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn with_own_layout(self, layout: Option<Layout>) -> Self {
        Self { own_layout: layout.map(Cow::Owned), ..self }
    }

    /// A copy that outlives its game.
    pub fn into_owned(self) -> View<'static> {
        View {
            player: self.player,
            known: Cow::Owned(self.known.into_owned()),
            own_layout: self.own_layout.map(|layout| Cow::Owned(layout.into_owned())),
        }
    }

    /// Whose view it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.known.rules
    }

    /// The board that this player fires at.
    #[inline]
    pub fn target(&self) -> Board<'_> {
        Board { known: &self.known, index: self.known.target(self.player) }
    }

    /// In a classic game, the board that the other player fires at.
    pub fn home(&self) -> Option<Board<'_>> {
        let index = self.known.target(self.player.other());
        (self.rules().mode() == Mode::Classic).then_some(Board { known: &self.known, index })
    }

    /// In a classic game, this player's own ships.
    pub fn own_layout(&self) -> Option<&Layout> {
        self.own_layout.as_deref()
    }

    /// Who fires next, or `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        self.known.turn
    }

    /// The turn that follows a shot with `outcome` in `turn`, if the game goes on. It lets a
    /// search look ahead without knowing the variants. Ships afloat are counted as of now.
    pub fn turn_after(&self, turn: Turn, outcome: Outcome) -> Turn {
        self.known.turn_after(turn, outcome)
    }

    /// The tiles at which this player may fire, now or when the turn comes, row by row.
    pub fn legal_shots(&self) -> Unshot<'_> {
        self.target().legal_shots()
    }

    /// The shots of both players, oldest first.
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

    /// Enters the next shot with its answer. A borrowed view is copied first: its game is safe.
    ///
    /// The answer is checked against the rules, the counts of tiles and hits, and the player's own
    /// layout. Whether some hidden layout explains all the answers together is not.
    ///
    /// # Errors
    /// If the shot would be refused, or the answer is impossible. Nothing changes then.
    pub fn observe(&mut self, tile: Tile, outcome: Outcome) -> Result<Shot, ObserveError> {
        let aim = self.known.aim(tile)?;
        let board = Board { known: &self.known, index: aim.board };
        let own_ship = self.own_layout().filter(|_| aim.player() != self.player);
        let fits_own_layout = own_ship.is_none_or(|layout| {
            let answer = layout.ship_at(tile).map_or(Outcome::Miss, |ship| {
                let tiles = layout.placement(ship).into_iter().flat_map(|place| place.tiles());
                let unhit = tiles.filter(|&tile| board.outcome(tile).is_none()).count();
                self.rules().disclosure().outcome(ship, unhit as u8 - 1)
            });
            answer == outcome
        });
        let adds_up = match outcome {
            Outcome::Miss => {
                board.unshot().nth(self.known.tallies[aim.board].unhit_tiles).is_some()
            }
            hit => self.could_hit(board, hit),
        };
        if !fits_own_layout || !adds_up {
            return Err(ObserveError::Impossible { tile });
        }
        let known = self.known.to_mut();
        Ok(match outcome {
            Outcome::Miss => known.enter_miss(aim),
            hit => known.enter_hit(aim, hit.ship().unwrap_or(ShipId::new(0)), hit),
        })
    }

    /// Whether a hit on some ship afloat has this answer, and leaves the counts adding up.
    fn could_hit(&self, board: Board<'_>, outcome: Outcome) -> bool {
        let disclosure = self.rules().disclosure();
        let sinks = matches!(outcome, Outcome::Sunk(_));
        let explains = |ship: &Ship| {
            let tiles_left = match disclosure {
                Disclosure::Sinkings if sinks => 0,
                _ => ship.length() - board.damage(ship.id()) - 1,
            };
            disclosure.outcome(ship.id(), tiles_left) == outcome
        };
        let left = board.afloat().filter(|ship| outcome != Outcome::Sunk(ship.id()));
        let fewest = if disclosure == Disclosure::HitsOnly { 0 } else { left.clone().count() };
        let most = left.map(|ship| usize::from(ship.length())).sum();
        let unhit = self.known.tallies[board.index].unhit_tiles - 1;
        board.afloat().any(explains) && (fewest..=most).contains(&unhit)
    }
}

/// Why [`View::observe`] refused a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ObserveError {
    /// The shot itself is not allowed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// No shot at this tile could have had that answer.
    #[error("the answer to the shot at {tile} is impossible in this game")]
    #[non_exhaustive]
    Impossible {
        /// Where the shot fell.
        tile: Tile,
    },
}
