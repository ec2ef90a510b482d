//! The one engine behind every mode and variant.

mod board;
mod deductions;
mod ending;
mod known;
mod moves;
mod observing;
mod refusal;
mod setup;
mod shot;
mod shot_log;
mod turn;
mod view;
mod volley;

pub use board::{Board, Unshot};
pub use deductions::Deductions;
pub use ending::{Ending, Forfeit};
pub use observing::{Impossibility, ObserveError};
pub use refusal::Refusal;
pub use setup::GameError;
pub use shot::Shot;
pub use turn::Turn;
pub use view::View;
pub use volley::Volley;

use crate::{
    FitError, Layout, LayoutSource, Mode, Player, Points, RandomSource, Rules, ShipId, Tile,
};
use alloc::{borrow::Cow, sync::Arc, vec::Vec};
use core::iter;
use known::{Aim, Known};
use shot_log::{NONE, lengths, refill, slot};

/// A game in progress or over.
///
/// [`Game::fire`] takes constant time and never allocates. Where moves come from outside, use
/// [`Game::fire_as`], which names the player. A game holds the hidden ships, in its `Debug` output
/// too, so hand players a [`View`].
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    known: Known,
    /// These two never change, so clones share them.
    layouts: Arc<[Layout]>,
    /// For each board and tile, the slot in `tiles_left` of the ship that lies there, or `NONE`.
    ship_at: Arc<[u16]>,
    /// For each board and ship, the tiles not yet hit.
    tiles_left: Vec<u8>,
}

impl Game {
    /// Starts a game on these layouts. A solo or shared game takes one. A classic game takes two:
    /// the first player's own fleet, and then the second player's.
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
        layouts.iter().try_for_each(|layout| layout.check(rules))?;
        Ok(Self::start(rules, layouts.into()))
    }

    /// A game with each board drawn by [`Layout::random`].
    ///
    /// # Errors
    /// If the fleet cannot be placed.
    pub fn random(
        rules: &Rules,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Self, FitError> {
        let first = Layout::random(rules, random)?;
        let layouts: Arc<[Layout]> = match rules.mode().boards() {
            1 => Arc::new([first]),
            _ => Arc::new([first, Layout::random(rules, random)?]),
        };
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

    /// Builds a full game from a player's view and a guess at the opponent's layout. Use it for
    /// rollouts.
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules, SeededRandom, Tile};
    ///
    /// let mut game = Game::random(&Rules::classic(), &mut SeededRandom::new(7))?;
    /// game.fire(Tile::new(4, 4))?;
    /// let hidden = game.reveal_target(Player::First).clone();
    /// assert_eq!(Game::from_view(&game.view(Player::First), hidden)?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `hidden` does not suit the rules or the answers, or a classic view has no own layout.
    pub fn from_view(view: &View<'_>, hidden: Layout) -> Result<Self, GameError> {
        hidden.check(view.rules())?;
        view.check_answers(view.player, &hidden)?;
        let mut layouts: Vec<Layout> = view.own_layout().cloned().into_iter().collect();
        layouts.insert(view.known.target(view.player).min(layouts.len()), hidden);
        let mut game =
            Self::replay(view.rules(), layouts, view.history().iter().map(|it| it.tile()))?;
        if let Some((player, forfeit)) = view.ending().and_then(Ending::forfeit) {
            let number = game.history().len();
            game.forfeit(player, forfeit).map_err(|refusal| GameError::Shot { number, refusal })?;
        }
        Ok(game)
    }

    /// Starts a game as [`Game::new`] does, and fires each of `shots` in order.
    ///
    /// # Errors
    /// As for [`Game::new`], with the first shot that is refused, or if `shots` stop in the middle
    /// of a volley.
    pub fn replay(
        rules: &Rules,
        layouts: impl IntoIterator<Item = Layout>,
        shots: impl IntoIterator<Item = Tile>,
    ) -> Result<Self, GameError> {
        let mut game = Self::new(rules, layouts)?;
        for (tile, number) in shots.into_iter().zip(1..) {
            let aim =
                game.known.aim(tile).map_err(|refusal| GameError::Shot { number, refusal })?;
            game.answer(aim);
        }
        let number = game.history().len();
        game.known.check_whole().map_err(|refusal| GameError::Shot { number, refusal })?;
        Ok(game)
    }

    fn start(rules: &Rules, layouts: Arc<[Layout]>) -> Self {
        let mut ship_at: Arc<[u16]> = iter::repeat_n(NONE, slot(0, rules.size().area())).collect();
        chart(&layouts, Arc::make_mut(&mut ship_at));
        Self { known: Known::new(rules), layouts, ship_at, tiles_left: lengths(rules) }
    }

    /// Starts this game again with new random layouts. It reuses the game's memory, which makes it
    /// quicker than [`Game::random`] in a training loop.
    ///
    /// ```
    /// use battleship_core::{Game, Rules, SeededRandom};
    ///
    /// let mut game = Game::random(&Rules::classic(), &mut SeededRandom::new(1))?;
    /// game.fire("B7".parse()?)?;
    /// game.restart(&mut SeededRandom::new(2))?;
    /// assert_eq!(game, Game::random(&Rules::classic(), &mut SeededRandom::new(2))?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Game::random`]. Nothing changes then.
    pub fn restart(&mut self, random: &mut (impl RandomSource + ?Sized)) -> Result<(), FitError> {
        let mut draw = || Layout::random(&self.known.rules, random);
        let drawn = [Some(draw()?), (self.layouts.len() > 1).then(draw).transpose()?];
        for (layout, drawn) in
            Arc::make_mut(&mut self.layouts).iter_mut().zip(drawn.into_iter().flatten())
        {
            *layout = drawn;
        }
        let ship_at = Arc::make_mut(&mut self.ship_at);
        ship_at.fill(NONE);
        chart(&self.layouts, ship_at);
        refill(&mut self.tiles_left, &self.known.rules);
        self.known.clear();
        Ok(())
    }

    /// Fires the next shot, for the player whose turn it is.
    ///
    /// # Errors
    /// If `tile` is off the board or already shot, the game is over, or the turn is a volley of
    /// more than one tile. Nothing changes then.
    #[inline(always)]
    pub fn fire(&mut self, tile: Tile) -> Result<Shot, Refusal> {
        let aim = self.known.aim_alone(tile)?;
        Ok(self.answer(aim))
    }

    #[inline(always)]
    fn answer(&mut self, aim: Aim) -> Shot {
        let ship_slot = usize::from(self.ship_at[aim.slot]);
        let Some(tiles_left) = self.tiles_left.get_mut(ship_slot) else {
            return self.known.enter_miss(aim);
        };
        *tiles_left -= 1;
        let ship = ShipId::new(ship_slot / 2);
        let mut to_sink = *tiles_left;
        if self.known.has_heads {
            crate::cold_path();
            let head = self.layouts[aim.board].placements()[ship.index()].head();
            to_sink = head.map_or(to_sink, |head| u8::from(head != aim.tile));
        }
        self.known.enter_hit(aim, ship, self.known.rules.disclosure().outcome(ship, to_sink))
    }

    /// Fires one shot or a whole volley for `player`, and returns the shots. Unlike [`Game::fire`],
    /// it checks whose turn it is, so a move that a network delivers twice is refused.
    ///
    /// # Errors
    /// If the turn is the other player's, `tiles` are not [`Game::tiles_due`] different ones, or
    /// one is off the board or already shot. Nothing changes then.
    pub fn fire_as(&mut self, player: Player, tiles: &[Tile]) -> Result<&[Shot], Refusal> {
        self.known.check_move(player, tiles)?;
        let before = self.history().len();
        for &tile in tiles {
            // Once the tiles are checked, only the end of the game can refuse one.
            let Ok(aim) = self.known.aim(tile) else { break };
            self.answer(aim);
        }
        Ok(&self.history()[before..])
    }

    /// Ends the game as a loss for `player`, whoever has the turn.
    ///
    /// # Errors
    /// If the game is over, or `player` is not in it.
    pub fn forfeit(&mut self, player: Player, forfeit: Forfeit) -> Result<Ending, Refusal> {
        self.known.forfeit(player, forfeit)
    }

    /// Asks whether [`Game::fire`] would take a shot at `tile`.
    ///
    /// # Errors
    /// With the reason why it would not.
    pub fn check(&self, tile: Tile) -> Result<(), Refusal> {
        self.known.aim_alone(tile).map(drop)
    }

    /// Takes back the last shot, if there is one, and returns it. The rest of its volley, and a
    /// forfeit after it, are taken back too.
    pub fn undo(&mut self) -> Option<Shot> {
        self.known.undo(|slot| {
            if let Some(tiles_left) = self.tiles_left.get_mut(usize::from(self.ship_at[slot])) {
                *tiles_left += 1;
            }
        })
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

    /// How many tiles the next move names: 1 unless it is a volley, and 0 once the game is over.
    pub fn tiles_due(&self) -> usize {
        self.known.tiles_due()
    }

    /// The tiles at which the next shot may be fired, row by row.
    pub fn legal_shots(&self) -> Unshot<'_> {
        self.next_target().legal_shots()
    }

    /// Picks one of [`Game::legal_shots`] at random. It is much quicker than listing them.
    #[inline]
    pub fn random_shot(&self, random: &mut (impl RandomSource + ?Sized)) -> Option<Tile> {
        self.next_target().random_shot(random)
    }

    #[inline]
    fn next_target(&self) -> Board<'_> {
        let player = self.turn().map_or(Player::First, Turn::player);
        Board { known: &self.known, index: self.known.target(player) }
    }

    /// The shots of both players, oldest first.
    #[inline]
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
        &self.layouts[self.known.target(player)]
    }

    /// Shows every hidden layout, in the order that [`Game::new`] takes them.
    pub fn reveal_layouts(&self) -> &[Layout] {
        &self.layouts
    }
}

/// Enters the slot of the ship on each tile that has one.
#[inline]
fn chart(layouts: &[Layout], ship_at: &mut [u16]) {
    for (board, layout) in layouts.iter().enumerate() {
        let columns = usize::from(layout.size().columns());
        for (ship, placement) in layout.placements().iter().enumerate() {
            for tile in placement.tiles() {
                let at = usize::from(tile.row()) * columns + usize::from(tile.column());
                ship_at[slot(board, at)] = slot(board, ship) as u16;
            }
        }
    }
}
