//! Numbered games between bots, each of which depends on its number alone.

use crate::{Bot, PlayError, Tally, play_out};
use battleship_core::{
    Firing, FitError, Game, GameError, Layout, Mode, Player, Rules, Salvo, SeededRandom, View,
};

/// A run of games on random layouts. Any game can be played on any thread, in any order, and the
/// tallies merge to the same result.
///
/// ```
/// use battleship_bots::{Contest, Level, Tally};
/// use battleship_core::Rules;
///
/// let contest = Contest::between(&Rules::classic(), 7)?.alternating();
/// let (mut hard, mut easy, mut tally) = (Level::Hard.bot(), Level::Easy.bot(), Tally::default());
/// for number in 0..20 {
///     contest.play(number, &mut [&mut hard, &mut easy], &mut tally)?;
/// }
/// assert_eq!((tally.wins(), tally.first_players_share().value()), (20, 0.5));
/// # Ok::<(), battleship_bots::ContestError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Contest {
    rules: Rules,
    seed: u64,
    alternates: bool,
    /// How every game starts, if its ships are not random.
    start: Option<Game>,
}

impl Contest {
    /// One bot sinks fleets that are hidden, and answer, as under `rules`. Where those have volleys,
    /// each is as large as the first. With one seed, every bot meets the same layouts.
    pub fn alone(rules: &Rules, seed: u64) -> Self {
        let (solo, shots) =
            (rules.to_solo(), View::opening(rules, Player::First).tiles_due() as u16);
        let in_volleys = solo.to_builder().salvo(Salvo::Fixed(shots)).firing(Firing::Volley);
        Self {
            rules: in_volleys.build().ok().filter(|_| shots > 1).unwrap_or(solo),
            seed,
            alternates: false,
            start: None,
        }
    }

    /// One bot sinks this one fleet in every game, and only its luck differs.
    ///
    /// # Errors
    /// If `layout` does not suit `rules`.
    pub fn on_layout(rules: &Rules, layout: Layout, seed: u64) -> Result<Self, GameError> {
        let alone = Self::alone(rules, seed);
        Ok(Self { start: Some(Game::new(&alone.rules, [layout])?), ..alone })
    }

    /// Two bots play each other under `rules`.
    ///
    /// # Errors
    /// If the rules are for one player.
    pub fn between(rules: &Rules, seed: u64) -> Result<Self, ContestError> {
        match rules.mode() {
            Mode::Solo => Err(ContestError::NoSecondPlayer),
            _ => Ok(Self { rules: rules.clone(), seed, alternates: false, start: None }),
        }
    }

    /// Lets two bots swap seats in the games with odd numbers.
    pub fn alternating(self) -> Self {
        Self { alternates: self.rules.mode() != Mode::Solo, ..self }
    }

    /// Plays one game, and adds it to `tally` from the side of the first of `bots`.
    ///
    /// # Errors
    /// If the fleet cannot be placed, or as for [`play_out`].
    pub fn play(
        &self,
        number: u64,
        bots: &mut [&mut dyn Bot],
        tally: &mut Tally,
    ) -> Result<(), ContestError> {
        let mut random = SeededRandom::with_stream(self.seed, number);
        let mut game =
            self.start.clone().map_or_else(|| Game::random(&self.rules, &mut random), Ok)?;
        let (seat, ending) = match bots {
            [bot, rival] if self.alternates && number % 2 == 1 => {
                (Player::Second, play_out(&mut game, &mut [rival, bot], &mut random)?)
            }
            bots => (Player::First, play_out(&mut game, bots, &mut random)?),
        };
        tally.add(ending, seat, game.history().len());
        Ok(())
    }
}

/// Why a game of a [`Contest`] was not played.
///
/// ```
/// use battleship_bots::{Contest, ContestError};
///
/// let solo = battleship_core::Rules::solo();
/// assert_eq!(Contest::between(&solo, 7), Err(ContestError::NoSecondPlayer));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// Two bots were to play the solo game.
    #[error("the solo game has no second player")]
    NoSecondPlayer,
    /// The fleet was not placed.
    #[error(transparent)]
    NoRoom(#[from] FitError),
    /// A bot gave no legal shot.
    #[error(transparent)]
    Play(#[from] PlayError),
}
