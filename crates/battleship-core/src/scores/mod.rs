//! High scores: the entry, the [`HighScoreStore`] port and the ranking.

mod date;

pub use date::Date;

use crate::{GameId, PlayerName, Points, PortError, Scoring, Size};
use alloc::{boxed::Box, collections::BTreeSet, vec::Vec};
use core::cmp::Reverse;

/// The winner of one game. [`Match::high_score`](crate::Match::high_score) makes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct HighScore {
    game: GameId,
    name: PlayerName,
    points: Points,
    date: Date,
    size: Size,
    scoring: Scoring,
}

impl HighScore {
    /// An entry from its parts. A store that can should keep its serde form instead, which will
    /// also carry whatever an entry gains later.
    pub fn new(
        game: GameId,
        name: PlayerName,
        points: Points,
        date: Date,
        size: Size,
        scoring: Scoring,
    ) -> Self {
        Self { game, name, points, date, size, scoring }
    }

    /// The game that was won.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// Who won.
    pub fn name(&self) -> &PlayerName {
        &self.name
    }

    /// The winner's points.
    pub fn points(&self) -> Points {
        self.points
    }

    /// The day on which the game ended.
    pub fn date(&self) -> Date {
        self.date
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The scoring system.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }
}

/// The port that keeps high scores. A store only keeps them: [`HighScores`] ranks them and counts
/// each game once. [`MemoryScores`] is the one for tests.
pub trait HighScoreStore {
    /// Every entry, in the order in which they were added.
    ///
    /// # Errors
    /// With the adapter's own error.
    fn entries(&self) -> Result<Vec<HighScore>, PortError>;

    /// Keeps `entry`. A store may drop it if it holds one for the same game.
    ///
    /// # Errors
    /// With the adapter's own error.
    fn add(&mut self, entry: HighScore) -> Result<(), PortError>;
}

/// Has none and takes none, for a front-end that enters high scores at a time of its own.
impl HighScoreStore for () {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        Err(PortError::new("no high scores are kept here"))
    }

    fn add(&mut self, _: HighScore) -> Result<(), PortError> {
        self.entries().map(drop)
    }
}

impl<S: HighScoreStore + ?Sized> HighScoreStore for &mut S {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        (**self).entries()
    }

    fn add(&mut self, entry: HighScore) -> Result<(), PortError> {
        (**self).add(entry)
    }
}

impl<S: HighScoreStore + ?Sized> HighScoreStore for Box<S> {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        (**self).entries()
    }

    fn add(&mut self, entry: HighScore) -> Result<(), PortError> {
        (**self).add(entry)
    }
}

/// A [`HighScoreStore`] in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryScores(Vec<HighScore>);

impl MemoryScores {
    /// An empty store.
    pub fn new() -> Self {
        Self::default()
    }
}

impl HighScoreStore for MemoryScores {
    fn entries(&self) -> Result<Vec<HighScore>, PortError> {
        Ok(self.0.clone())
    }

    fn add(&mut self, entry: HighScore) -> Result<(), PortError> {
        self.0.push(entry);
        Ok(())
    }
}

/// The ranking: most points first, the earlier entry first among equals, and each game once.
/// It compares all the entries of a store, so give games with other points a store of their own.
///
/// ```
/// use battleship_core::*;
///
/// let (date, size) = (Date::new(2026, 12, 25).unwrap(), Size::new(8, 8)?);
/// let mut store = MemoryScores::new();
/// for (id, points) in [(1, 340), (2, 410), (1, 340)] {
///     let (id, points) = (GameId::new(id), Points::new(points));
///     let entry = HighScore::new(id, "Ada".parse()?, points, date, size, Scoring::Equal);
///     HighScores::enter(&mut store, entry)?;
/// }
/// let ranking = HighScores::load(&store)?;
/// assert_eq!((ranking.all().len(), ranking.rank(GameId::new(2))), (2, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HighScores(Vec<HighScore>);

impl HighScores {
    /// Ranks the entries of `store`.
    ///
    /// # Errors
    /// If the store fails.
    pub fn load(store: &(impl HighScoreStore + ?Sized)) -> Result<Self, PortError> {
        let mut entries = store.entries()?;
        let mut games = BTreeSet::new();
        entries.retain(|entry| games.insert(entry.game));
        entries.sort_by_key(|entry| Reverse(entry.points));
        Ok(Self(entries))
    }

    /// Adds `entry` to `store` unless its game is there already, and returns the new ranking.
    ///
    /// # Errors
    /// If the store fails.
    pub fn enter(
        store: &mut (impl HighScoreStore + ?Sized),
        entry: HighScore,
    ) -> Result<Self, PortError> {
        let ranking = Self::load(store)?;
        if ranking.rank(entry.game).is_some() {
            return Ok(ranking);
        }
        store.add(entry)?;
        Self::load(store)
    }

    /// The ranking of the games on boards of `size`.
    #[must_use]
    pub fn of_size(&self, size: Size) -> Self {
        Self(self.0.iter().filter(|entry| entry.size == size).cloned().collect())
    }

    /// Every entry, best first.
    pub fn all(&self) -> &[HighScore] {
        &self.0
    }

    /// The best ten.
    pub fn top(&self) -> &[HighScore] {
        &self.0[..self.0.len().min(10)]
    }

    /// The place of `game`, counted from 1.
    pub fn rank(&self, game: GameId) -> Option<usize> {
        self.0.iter().position(|entry| entry.game == game).map(|index| index + 1)
    }
}
