//! A game together with who plays it, and the rule for which games enter the high scores.

use crate::{
    Date, Ending, Forfeit, Game, GameId, HighScore, PerPlayer, Player, Refusal, Seat, SeededRandom,
    Shot, Tile,
};

/// A [`Game`] between named players: what a front-end runs, saves and takes high scores from.
///
/// ```
/// use battleship_core::*;
///
/// let game = Game::random(&Rules::shared(), &mut SeededRandom::new(3))?;
/// let seats = PerPlayer::new(Seat::person("Ada".parse()?), Seat::person("Bo".parse()?));
/// let mut played = Match::new(GameId::new(1), game, seats);
/// while let Some(tile) = played.game().legal_shots().next() {
///     played.fire(tile)?;
/// }
/// let entry = played.high_score(Date::new(2026, 12, 25).unwrap());
/// assert_eq!(entry.is_none(), played.game().ending() == Some(Ending::Tie));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Match {
    id: GameId,
    seats: PerPlayer<Seat>,
    hinted: bool,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::hex"))]
    bot_seed: u64,
    game: Game,
}

impl Match {
    /// Seats two players at `game`.
    ///
    /// **The bots' seed starts as the low half of `id`,** so whoever sees the id can predict every
    /// shot of a computer. If a player may see it, draw a seed apart for [`Match::with_bot_seed`].
    pub fn new(id: GameId, game: Game, seats: PerPlayer<Seat>) -> Self {
        Self { id, seats, hinted: false, bot_seed: id.get() as u64, game }
    }

    /// Sets the seed behind [`Match::bot_random`].
    #[must_use]
    pub fn with_bot_seed(self, bot_seed: u64) -> Self {
        Self { bot_seed, ..self }
    }

    /// Puts others in the seats.
    #[must_use]
    pub fn with_seats(self, seats: PerPlayer<Seat>) -> Self {
        Self { seats, ..self }
    }

    /// Its id.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who plays as `player`.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player]
    }

    /// Fires the next shot.
    ///
    /// # Errors
    /// As for [`Game::fire`].
    pub fn fire(&mut self, tile: Tile) -> Result<Shot, Refusal> {
        self.game.fire(tile)
    }

    /// Makes the move of `player`.
    ///
    /// # Errors
    /// As for [`Game::fire_as`].
    pub fn fire_as(&mut self, player: Player, tiles: &[Tile]) -> Result<&[Shot], Refusal> {
        self.game.fire_as(player, tiles)
    }

    /// Ends the game as a loss for `player`.
    ///
    /// # Errors
    /// As for [`Game::forfeit`].
    pub fn forfeit(&mut self, player: Player, forfeit: Forfeit) -> Result<Ending, Refusal> {
        self.game.forfeit(player, forfeit)
    }

    /// The randomness for a computer's next shot. It depends only on the seed and the number of
    /// shots, so a match that is saved and resumed goes on as it would have.
    pub fn bot_random(&self) -> SeededRandom {
        SeededRandom::with_stream(self.bot_seed, self.game.history().len() as u64 + 1)
    }

    /// Notes that a player was shown a hint. One shown after the end changes nothing.
    pub fn note_hint(&mut self) {
        self.hinted |= self.game.turn().is_some();
    }

    /// Whether a player was shown a hint.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// The `format` in the header of a saved game.
    pub const STORED_FORMAT: &str = "battleship-save";
    /// The `version` in the header of a saved game.
    pub const STORED_VERSION: u64 = 3;

    /// The high score that this match earns, dated `date`. It is `None` unless a person won a game
    /// with points, without hints and without a forfeit.
    pub fn high_score(&self, date: Date) -> Option<HighScore> {
        let Ending::Won(winner) = self.game.ending()? else { return None };
        let rules = self.game.rules();
        let (seat, scoring) = (&self.seats[winner], rules.scoring()?);
        let points = self.game.score(winner);
        (seat.bot().is_none() && !self.hinted).then(|| {
            HighScore::new(self.id, seat.name().clone(), points, date, rules.size(), scoring)
        })
    }
}
