//! The interface between a game and a computer player.

use crate::Possibility;
use alloc::{boxed::Box, vec::Vec};
use battleship_core::{
    Ending, Firing, Game, Layout, Outcome, Player, RandomSource, Refusal, Rules, Tile, View, random,
};

/// A computer player. It sees only a [`View`], so it cannot cheat.
///
/// ```
/// use battleship_bots::{Bot, Level, play_out};
/// use battleship_core::{Game, RandomSource, Rules, SeededRandom, Tile, View};
///
/// struct RowByRow;
///
/// impl Bot for RowByRow {
///     fn choose(&mut self, view: &View<'_>, _: &mut dyn RandomSource) -> Option<Tile> {
///         view.legal_shots().next()
///     }
/// }
///
/// let mut random = SeededRandom::new(1);
/// let mut game = Game::random(&Rules::classic(), &mut random)?;
/// let ending = play_out(&mut game, &mut [&mut RowByRow, &mut Level::Hard.bot()], &mut random)?;
/// assert_eq!(ending.winner(), Some(battleship_core::Player::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot {
    /// The tile to fire at, when it is the turn of the view's player. `None` means that it has no
    /// shot: the game is over, or the turn is not its own.
    fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile>;

    /// The whole move: [`View::tiles_due`] different tiles, which is one unless it is a volley.
    ///
    /// Unless a bot knows better, this asks [`Bot::choose`] for each tile of a volley. It shows the
    /// bot a view in which the earlier tiles missed, or hit where they cannot have missed, so some
    /// layout always fits that view. Where the bot gives no new tile, it takes a random one.
    fn choose_move(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Vec<Tile>> {
        let mut tiles = Vec::from([self.choose(view, random)?]);
        let due = view.tiles_due();
        let mut supposed = (due > 1).then(|| one_by_one(view)).flatten();
        let mut free: Vec<Tile> = if due > 1 { view.legal_shots().collect() } else { Vec::new() };
        while let Some(&last) = tiles.last().filter(|_| tiles.len() < due) {
            supposed = supposed.and_then(|view| with_a_possible_answer(&view, last));
            free.retain(|&tile| tile != last);
            let chosen = supposed
                .as_ref()
                .and_then(|it| self.choose(it, random))
                .filter(|it| free.contains(it));
            tiles.push(chosen.or_else(|| random::choose(random, &free).copied())?);
        }
        Some(tiles)
    }

    /// Its own fleet, in a game that has one for each player. `None` leaves that to chance.
    fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
        let _ = (rules, random);
        None
    }

    /// Hears of a game that has ended: all that its seat saw, and the `layout` that it fired at.
    fn learn(&mut self, view: &View<'_>, layout: &Layout) {
        let _ = (view, layout);
    }

    /// Forgets what it has learnt, because it is about to meet another opponent.
    fn forget(&mut self) {}
}

/// The same position, in a game whose salvos are answered shot by shot.
fn one_by_one(view: &View<'_>) -> Option<View<'static>> {
    let rules = view.rules().to_builder().firing(Firing::OneByOne).build().ok()?;
    let mut copy = View::opening(&rules, view.player());
    for shot in view.history() {
        copy.observe_as(shot.player(), &[(shot.tile(), shot.outcome())]).ok()?;
    }
    match view.own_layout() {
        Some(layout) => copy.with_own_layout(layout.clone()).ok(),
        None => Some(copy),
    }
}

/// `view` after a miss at `tile` or, if no layout allows that, after a hit that one does. `None` if
/// that ends the game.
fn with_a_possible_answer(view: &View<'static>, tile: Tile) -> Option<View<'static>> {
    let disclosure = view.rules().disclosure();
    let hits =
        |tiles_left| view.target().afloat().map(move |it| disclosure.outcome(it.id(), tiles_left));
    let mut answers = Vec::from_iter([Outcome::Miss].into_iter().chain(hits(1)).chain(hits(0)));
    answers.dedup();
    let after = answers.into_iter().find_map(|answer| {
        let mut after = view.clone();
        after.observe(tile, answer).ok()?;
        (Possibility::of(&after) == Possibility::Possible).then_some(after)
    });
    after.filter(|after| after.ending().is_none())
}

macro_rules! forward_to_the_bot_in {
    ($pointer:ty) => {
        impl<B: Bot + ?Sized> Bot for $pointer {
            fn choose(&mut self, view: &View<'_>, random: &mut dyn RandomSource) -> Option<Tile> {
                (**self).choose(view, random)
            }

            fn choose_move(
                &mut self,
                view: &View<'_>,
                random: &mut dyn RandomSource,
            ) -> Option<Vec<Tile>> {
                (**self).choose_move(view, random)
            }

            fn hide(&mut self, rules: &Rules, random: &mut dyn RandomSource) -> Option<Layout> {
                (**self).hide(rules, random)
            }

            fn learn(&mut self, view: &View<'_>, layout: &Layout) {
                (**self).learn(view, layout);
            }

            fn forget(&mut self) {
                (**self).forget();
            }
        }
    };
}

forward_to_the_bot_in!(&mut B);
forward_to_the_bot_in!(Box<B>);

/// Lets `bots`, the first player's and then the second's, play `game` to its end.
/// A solo game needs only one.
///
/// # Errors
/// If a player has no bot, or its bot gives no legal shot. The game stays at that point.
pub fn play_out(
    game: &mut Game,
    bots: &mut [&mut dyn Bot],
    random: &mut dyn RandomSource,
) -> Result<Ending, PlayError> {
    loop {
        if let Some(ending) = game.ending() {
            return Ok(ending);
        }
        let player = game.turn().map_or(Player::First, |turn| turn.player());
        let bot = bots.get_mut(usize::from(player == Player::Second));
        let tiles = bot.and_then(|bot| bot.choose_move(&game.view(player), random));
        game.fire_as(player, &tiles.ok_or(PlayError::NoShot(player))?)
            .map_err(|refusal| PlayError::Refused(player, refusal))?;
    }
}

/// What a bot did wrong, so that its game could not be played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// This player has no bot, or its bot chose no tile.
    #[error("no bot chose a shot for {0}")]
    NoShot(Player),
    /// This player's bot chose a shot that the game refused.
    #[error("the bot of {0} chose an illegal shot: {1}")]
    Refused(Player, Refusal),
    /// This player's bot hid a fleet that does not suit the rules.
    #[error("the bot of {0} hid a fleet that does not suit the rules")]
    BadLayout(Player),
}

impl PlayError {
    /// Whose fault it is.
    pub(crate) fn player(self) -> Player {
        match self {
            Self::NoShot(player) | Self::Refused(player, _) | Self::BadLayout(player) => player,
        }
    }
}
