//! A game together with who plays it, and the rule for which games enter the high scores.

use crate::{
    Date, Game, HighScore, PerPlayer, Player, PlayerName, RandomSource, Refusal, SeededRandom,
    Shot, Tile, ValueError,
};
use alloc::string::String;
use core::{fmt, str::FromStr};

/// Tells one started game from every other. It prints as, and parses from, hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u128);

impl GameId {
    /// The id with this number.
    pub const fn new(number: u128) -> Self {
        Self(number)
    }

    /// A fresh id. Draw it from real entropy, not from the game's seed, or two games with one
    /// seed will count as one.
    pub fn random(random: &mut (impl RandomSource + ?Sized)) -> Self {
        Self(u128::from(random.next_u64()) << 64 | u128::from(random.next_u64()))
    }

    /// Its number.
    pub const fn get(self) -> u128 {
        self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let wrong = |_| ValueError::new(text, "a game's id, of up to 32 hexadecimal digits");
        u128::from_str_radix(text, 16).map(Self).map_err(wrong)
    }
}

/// The person or computer who plays one side of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seat {
    name: PlayerName,
    bot: Option<String>,
}

impl Seat {
    /// A person.
    pub fn person(name: PlayerName) -> Self {
        Self { name, bot: None }
    }

    /// A computer. `bot` tells a front-end which one to run; the core does not read it.
    pub fn computer(name: PlayerName, bot: impl Into<String>) -> Self {
        Self { name, bot: Some(bot.into()) }
    }

    /// The name to show.
    pub fn name(&self) -> &PlayerName {
        &self.name
    }

    /// Which bot plays, or `None` for a person.
    pub fn bot(&self) -> Option<&str> {
        self.bot.as_deref()
    }
}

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
    /// Seats two players at `game`. The bots' seed starts as the low half of `id`.
    pub fn new(id: GameId, game: Game, seats: PerPlayer<Seat>) -> Self {
        Self { id, seats, hinted: false, bot_seed: id.0 as u64, game }
    }

    /// Sets the seed behind [`Match::bot_random`].
    #[must_use]
    pub fn with_bot_seed(self, bot_seed: u64) -> Self {
        Self { bot_seed, ..self }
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

    /// The entry that this match earns on `date`: only if it has points and no hints, and a
    /// person has won it.
    pub fn high_score(&self, date: Date) -> Option<HighScore> {
        let (winner, rules) = (self.game.ending()?.winner()?, self.game.rules());
        let (seat, scoring) = (&self.seats[winner], rules.scoring()?);
        let points = self.game.score(winner);
        (seat.bot.is_none() && !self.hinted).then(|| {
            HighScore::new(self.id, seat.name.clone(), points, date, rules.size(), scoring)
        })
    }
}
