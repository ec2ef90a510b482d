//! Following a game whose ships are elsewhere.

use super::{Board, Ending, Forfeit, Refusal, Shot, view::View};
use crate::{Disclosure, Outcome, Player, Ship, ShipId, Tile};
use alloc::vec::Vec;

impl View<'_> {
    /// Enters this player's next shot with its answer. A borrowed view is copied first, so its game
    /// does not change. [`View::observe_as`] enters the other player's shots, and volleys. To ask
    /// "what if" about several shots in a row, use [`View::to_solo`] first.
    ///
    /// The answer is checked against the rules, the counts of tiles and hits, and the player's own
    /// layout. Whether some hidden layout explains all the answers together is not. It must name a
    /// ship exactly where the rules' [`Disclosure`] does. Where every hit names its ship, players
    /// must tell ships of one name apart, by number say.
    ///
    /// # Errors
    /// If it is the other player's turn, the shot would be refused, or the answer is impossible.
    /// Nothing changes then.
    pub fn observe(&mut self, tile: Tile, outcome: Outcome) -> Result<Shot, ObserveError> {
        self.known.check_part(self.player, &[])?;
        self.known.aim_alone(tile)?;
        self.enter(tile, outcome)
    }

    /// Enters the move of `player`, one shot or a whole volley, with the answers. A volley stops at
    /// the shot that ends the game: the misses after that may be given or left out.
    ///
    /// ```
    /// use battleship_core::{Outcome, Player, RuleSet, Tile, View};
    ///
    /// let mut view = View::opening(&RuleSet::Salvo.rules(), Player::First);
    /// let misses = [0, 1, 2, 3, 4].map(|at| (Tile::new(at, at), Outcome::Miss));
    /// assert!(view.observe_as(Player::First, &misses[..4]).is_err());
    /// assert_eq!(view.observe_as(Player::First, &misses)?.len(), 5);
    /// # Ok::<(), battleship_core::ObserveError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`View::observe`], if it is not the turn of `player`, or if that is not the whole
    /// move. Nothing changes then.
    pub fn observe_as(
        &mut self,
        player: Player,
        shots: &[(Tile, Outcome)],
    ) -> Result<&[Shot], ObserveError> {
        let (before, needed) = (self.history().len(), self.tiles_due());
        self.known.check_part(player, &Vec::from_iter(shots.iter().map(|&(tile, _)| tile)))?;
        let miscounted = Refusal::tile_count(needed, shots.len());
        if shots.is_empty() {
            return Err(miscounted.into());
        }
        let mut entered = shots.iter().try_for_each(|&(tile, outcome)| match self.turn() {
            Some(_) => self.enter(tile, outcome).map(drop),
            None if outcome.is_hit() => {
                Err(ObserveError::Impossible { tile, reason: Impossibility::FleetSunk })
            }
            None => Ok(()),
        });
        if entered.is_ok() && self.known.check_whole().is_err() {
            entered = Err(miscounted.into());
        }
        if entered.is_err() && self.history().len() > before {
            self.undo();
        }
        entered.map(|()| &self.history()[before..])
    }

    /// Enters the other player's move, one shot or a whole volley, and returns its shots with the
    /// answers that this player must give. [`View::with_own_layout`] has an example.
    ///
    /// # Errors
    /// As for [`Game::fire_as`](crate::Game::fire_as), or if the view has no own layout. Nothing
    /// changes then.
    pub fn receive(&mut self, tiles: &[Tile]) -> Result<&[Shot], ObserveError> {
        self.own_layout().ok_or(ObserveError::NoOwnLayout)?;
        self.known.check_move(self.player.other(), tiles)?;
        let before = self.history().len();
        for &tile in tiles {
            // Once the tiles are checked, only the end of the game can refuse one.
            let Some(outcome) = self.answer(tile).filter(|_| self.turn().is_some()) else { break };
            self.enter(tile, outcome)?;
        }
        Ok(&self.history()[before..])
    }

    /// Turns the board that this player fires at into a view of a solo game. It has the same
    /// answers, but no opponent, turns or volleys, so a rollout can fire shot after shot.
    pub fn to_solo(&self) -> View<'static> {
        let mut solo = View::opening(&self.rules().to_solo(), Player::First);
        for shot in self.target().shots() {
            let entered = solo.enter(shot.tile(), shot.outcome());
            debug_assert!(entered.is_ok(), "the same board took that answer");
        }
        solo
    }

    /// Enters a stored record, in which the shots of a volley follow each other.
    #[cfg(feature = "serde")]
    pub(crate) fn enter_all(
        &mut self,
        shots: &[(Tile, Outcome)],
    ) -> Result<(), (usize, ObserveError)> {
        for (&(tile, outcome), number) in shots.iter().zip(1..) {
            self.enter(tile, outcome).map_err(|error| (number, error))?;
        }
        self.known.check_whole().map_err(|refusal| (shots.len(), refusal.into()))
    }

    fn enter(&mut self, tile: Tile, outcome: Outcome) -> Result<Shot, ObserveError> {
        let aim = self.known.aim(tile)?;
        let board = Board { known: &self.known, index: aim.board };
        let own_answer = self.answer(tile).filter(|_| aim.player() != self.player);
        let checked = match (own_answer, outcome) {
            (Some(answer), _) if answer != outcome => Err(Impossibility::OwnLayout),
            (_, Outcome::Miss) => {
                let spare = board.unshot().nth(self.known.remaining[aim.board].unhit_tiles);
                spare.map(drop).ok_or(Impossibility::NoWaterLeft)
            }
            (_, hit) => self.check_hit(board, hit),
        };
        checked.map_err(|reason| ObserveError::Impossible { tile, reason })?;
        let known = self.known.to_mut();
        Ok(match outcome {
            Outcome::Miss => known.enter_miss(aim),
            hit => known.enter_hit(aim, hit.ship().unwrap_or(ShipId::new(0)), hit),
        })
    }

    /// Enters that `player` forfeited.
    ///
    /// # Errors
    /// As for [`Game::forfeit`](crate::Game::forfeit).
    pub fn observe_forfeit(&mut self, player: Player, forfeit: Forfeit) -> Result<Ending, Refusal> {
        self.known.to_mut().forfeit(player, forfeit)
    }

    /// Takes back the last move, as [`Game::undo`](crate::Game::undo) does. A borrowed view is
    /// copied first.
    pub fn undo(&mut self) -> Option<Shot> {
        self.known.to_mut().undo(drop)
    }

    /// Checks that a hit on some ship afloat has this answer, and leaves the counts adding up.
    fn check_hit(&self, board: Board<'_>, outcome: Outcome) -> Result<(), Impossibility> {
        let disclosure = self.rules().disclosure();
        let sinks = matches!(outcome, Outcome::Sunk(_));
        let explains = |ship: &Ship| {
            let (damage, is_sunk) = (board.damage(ship.id()), board.is_sunk(ship.id()));
            let tiles_left = match disclosure {
                // The other tiles of a ship with a head can be hit before and after it sinks.
                _ if ship.has_head() && sinks => is_sunk.into(),
                _ if ship.has_head() && damage + u8::from(!is_sunk) == ship.length() => {
                    return false;
                }
                _ if ship.has_head() => 1,
                Disclosure::Sinkings if sinks => 0,
                _ => ship.length() - damage - 1,
            };
            disclosure.outcome(ship.id(), tiles_left) == outcome
        };
        let left = board.afloat().filter(|ship| outcome != Outcome::Sunk(ship.id()));
        let fewest = if disclosure == Disclosure::HitsOnly { 0 } else { left.count() };
        let ships = self.rules().fleet().ships().iter();
        let mut able = ships.filter(|ship| ship.has_head() || !board.is_sunk(ship.id()));
        let spare = |ship: &Ship| match outcome == Outcome::Sunk(ship.id()) {
            true => usize::from(ship.has_head()) * usize::from(ship.length() - 1),
            false => ship.length().into(),
        };
        let most = able.clone().map(spare).sum();
        let unhit = self.known.remaining[board.index].unhit_tiles - 1;
        let is_told = |tiles_left| {
            disclosure.outcome(outcome.ship().unwrap_or(ShipId::new(0)), tiles_left) == outcome
        };
        if !is_told(0) && !is_told(1) {
            Err(Impossibility::Disclosure)
        } else if outcome.ship().is_some_and(|id| able.clone().all(|ship| ship.id() != id)) {
            Err(Impossibility::NotAfloat)
        } else if able.any(explains) && (fewest..=most).contains(&unhit) {
            Ok(())
        } else {
            Err(Impossibility::HitCount)
        }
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
    #[error("the answer to the shot at {tile} is impossible in this game: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// Where the shot fell.
        tile: Tile,
        /// Why.
        reason: Impossibility,
    },
    /// The view has no layout of its own to answer from.
    #[error("this view has no ships of its own")]
    NoOwnLayout,
}

/// The reason in [`ObserveError::Impossible`].
///
/// ```
/// use battleship_core::{Impossibility, ObserveError, Outcome, Player, Rules, Tile, View};
///
/// let rules = Rules::classic();
/// let sunk = Outcome::Sunk(rules.fleet().ships()[0].id());
/// let refused = View::opening(&rules, Player::First).observe(Tile::new(0, 0), sunk);
/// assert!(matches!(refused, Err(ObserveError::Impossible { reason: Impossibility::HitCount, .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossibility {
    /// It tells more or less than the rules' [`Disclosure`] does.
    #[error("it must name a ship exactly where these rules do")]
    Disclosure,
    /// It names a ship that is sunk already, or is not in the fleet.
    #[error("that ship is not afloat")]
    NotAfloat,
    /// A ship would sink with too few hits, or stay afloat with too many.
    #[error("the hits so far do not add up to that")]
    HitCount,
    /// It is a miss, and the ships need every tile that is left.
    #[error("every tile that is left holds a ship")]
    NoWaterLeft,
    /// The shot was at the view's own ships, which answer otherwise.
    #[error("the player's own ships answer otherwise")]
    OwnLayout,
    /// It is a hit, later in a volley than the one that ended the game.
    #[error("the whole fleet was sunk before it")]
    FleetSunk,
}
