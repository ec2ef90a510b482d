//! A game as one player may know it.

use super::{Board, Ending, GameError, Refusal, Shot, Turn, Unshot, known::Known};
use crate::{Layout, Mode, Outcome, Player, Points, RandomSource, Rules, Ship, Tile};
use alloc::{borrow::Cow, vec::Vec};

/// All that one player may know of a game, and nothing else: the rules, every shot with its
/// answer and, in a classic game, the player's own layout. Give this to screens and bots.
///
/// [`Game::view`](crate::Game::view) borrows one for free. [`View::opening`] and
/// [`View::observe`] follow a game whose ships are elsewhere, on paper or across a network;
/// [`View::with_own_layout`] shows how to play one.
///
/// A "classic game" here is any of [`Mode::Classic`], which most named sets are.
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

    /// Gives the player of a classic game their own ships, so that [`View::receive`] can answer
    /// the other's shots.
    ///
    /// ```
    /// use battleship_core::{Layout, Outcome, Player, Rules, SeededRandom, View};
    ///
    /// let rules = Rules::classic();
    /// let mine = Layout::random(&rules, &mut SeededRandom::new(7))?;
    /// let bow = mine.placements()[0].start();
    /// let mut view = View::opening(&rules, Player::Second).with_own_layout(mine)?;
    /// assert_eq!(view.receive(&[bow])?[0].outcome(), Outcome::Hit(None));
    /// view.observe_as(Player::Second, &[("E5".parse()?, Outcome::Miss)])?;
    /// assert_eq!(view.undo().map(|shot| shot.player()), Some(Player::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not classic, or the layout does not suit its rules or the answers so far.
    pub fn with_own_layout(self, layout: Layout) -> Result<Self, GameError> {
        self.home().ok_or(GameError::NoOwnLayout)?;
        layout.check(self.rules())?;
        self.check_answers(self.player.other(), &layout)?;
        Ok(Self { own_layout: Some(Cow::Owned(layout)), ..self })
    }

    /// Checks that `layout` gives every answer that was given on the board that `player` fires at.
    pub(super) fn check_answers(&self, player: Player, layout: &Layout) -> Result<(), GameError> {
        let mut tiles_left: Vec<u8> = layout.fleet().ships().iter().map(Ship::length).collect();
        let board = self.known.target(player);
        for (shot, number) in self.history().iter().zip(1..) {
            if self.known.target(shot.player()) == board {
                let answer = layout.ship_at(shot.tile()).map_or(Outcome::Miss, |ship| {
                    tiles_left[ship.index()] -= 1;
                    let head = layout.placements()[ship.index()].head();
                    let to_sink =
                        head.map_or(tiles_left[ship.index()], |it| u8::from(it != shot.tile()));
                    self.rules().disclosure().outcome(ship, to_sink)
                });
                if answer != shot.outcome() {
                    return Err(GameError::Contradicted { number });
                }
            }
        }
        Ok(())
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

    /// What this player would answer to a shot at `tile` of their own board. `None` without an own
    /// layout, and for a tile that is off the board or already shot. [`View::receive`] takes the
    /// other's move for real.
    pub fn answer(&self, tile: Tile) -> Option<Outcome> {
        let (layout, home) = self.own_layout().zip(self.home())?;
        let is_unshot = |tile: &Tile| self.known.log.is_unshot(home.index, *tile);
        let Some(ship) = layout.ship_at(Some(tile).filter(is_unshot)?) else {
            return Some(Outcome::Miss);
        };
        let sinks = layout.placement(ship)?.is_sunk_by(tile, |other| !is_unshot(&other));
        Some(self.rules().disclosure().outcome(ship, (!sinks).into()))
    }

    /// Who fires next, or `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        self.known.turn
    }

    /// How many tiles the next move names: 1 unless it is a volley, and 0 once the game is over.
    pub fn tiles_due(&self) -> usize {
        self.known.tiles_due()
    }

    /// Checks that this player could fire at each of `tiles` in the next move. They may be only
    /// part of a volley.
    ///
    /// # Errors
    /// If the turn is not this player's, they are too many, or one is off the board, already shot or
    /// named twice.
    pub fn check_tiles(&self, tiles: &[Tile]) -> Result<(), Refusal> {
        self.known.check_part(self.player, tiles)
    }

    /// Tells whose turn it would be if a shot in `turn` had this `outcome`. A search can use it to
    /// look ahead without knowing the rules for turns. The size of a salvo is worked out from the
    /// ships that are afloat now.
    pub fn turn_after(&self, turn: Turn, outcome: Outcome) -> Turn {
        self.known.turn_after(turn, outcome)
    }

    /// The tiles at which this player may fire, now or when the turn comes, row by row.
    pub fn legal_shots(&self) -> Unshot<'_> {
        self.target().legal_shots()
    }

    /// Picks one of [`View::legal_shots`] at random. It is much quicker than listing them.
    #[inline]
    pub fn random_shot(&self, random: &mut (impl RandomSource + ?Sized)) -> Option<Tile> {
        self.target().random_shot(random)
    }

    /// The shots of both players, oldest first.
    pub fn history(&self) -> &[Shot] {
        self.known.log.shots()
    }

    /// The points of `player`.
    pub fn score(&self, player: Player) -> Points {
        self.known.scores[player]
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.known.ending()
    }
}
