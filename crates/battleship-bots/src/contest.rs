//! Numbered games between bots, in series that depend on their numbers alone.

use crate::{
    Bot, Comparison, PlayError, Tally, UniformLayouts, figure::SeriesId, play_out, tally::Played,
};
use alloc::vec::Vec;
use battleship_core::{
    Ending, Firing, FitError, Forfeit, Game, Layout, Mode, Player, RandomSource, Rules, Salvo,
    SeededRandom, View,
};
use core::{num::NonZeroU64, ops::Range};

/// A run of games. The games of one [series](Contest::series) are played in order by the same
/// bots. Any series can be played on any thread, in any order, and the tallies merge to the same
/// result.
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
#[derive(Clone, Debug)]
#[must_use]
pub struct Contest {
    rules: Rules,
    seed: u64,
    alternates: bool,
    series_length: NonZeroU64,
    starts: Starts,
}

/// How the games of a contest start.
#[derive(Clone, Debug)]
enum Starts {
    Random(UniformLayouts),
    /// In turn. There is at least one.
    Given(Vec<Game>),
}

impl Contest {
    fn new(rules: Rules, seed: u64, starts: Starts) -> Self {
        Self { rules, seed, alternates: false, series_length: NonZeroU64::MIN, starts }
    }

    fn on_random_layouts(rules: Rules, seed: u64) -> Self {
        let starts = Starts::Random(UniformLayouts::prepared(&rules));
        Self::new(rules, seed, starts)
    }

    /// A run in which one bot fires at random fleets, with no opponent. If the rules have volleys,
    /// every volley is as large as the first. With one seed, every bot meets the same layouts.
    pub fn alone(rules: &Rules, seed: u64) -> Self {
        Self::on_random_layouts(for_one_shooter(rules), seed)
    }

    /// One bot sinks these fleets, a game each, and starts on them again after the last.
    ///
    /// # Errors
    /// If there is none, or one does not suit `rules`.
    pub fn on_layouts(
        rules: &Rules,
        layouts: impl IntoIterator<Item = Layout>,
        seed: u64,
    ) -> Result<Self, ContestError> {
        let rules = for_one_shooter(rules);
        let starts = layouts.into_iter().zip(1..).map(|(layout, number)| {
            Game::new(&rules, [layout]).map_err(|_| ContestError::BadLayout(number))
        });
        match starts.collect::<Result<Vec<_>, _>>()? {
            starts if starts.is_empty() => Err(ContestError::NoLayouts),
            starts => Ok(Self::new(rules, seed, Starts::Given(starts))),
        }
    }

    /// Two bots play each other under `rules`.
    ///
    /// # Errors
    /// If the rules are for one player.
    pub fn between(rules: &Rules, seed: u64) -> Result<Self, ContestError> {
        match rules.mode() {
            Mode::Solo => Err(ContestError::NoSecondPlayer),
            _ => Ok(Self::on_random_layouts(rules.clone(), seed)),
        }
    }

    /// Lets two bots swap seats in the games with odd numbers.
    pub fn alternating(self) -> Self {
        Self { alternates: self.rules.mode() != Mode::Solo, ..self }
    }

    /// Lets bots remember their opponent for `games` games, and then start afresh. Without this,
    /// each game is a series of its own.
    ///
    /// ```
    /// use battleship_bots::Contest;
    ///
    /// let contest = Contest::alone(&battleship_core::Rules::classic(), 7).in_series_of(20.try_into()?);
    /// assert_eq!(Vec::from_iter(contest.series(50)), [0..20, 20..40, 40..50]);
    /// # Ok::<(), std::num::TryFromIntError>(())
    /// ```
    pub fn in_series_of(self, games: NonZeroU64) -> Self {
        Self { series_length: games, ..self }
    }

    /// The game with this `number`, before any bot has hidden a fleet of its own.
    ///
    /// # Errors
    /// If the fleet does not fit.
    pub fn start(&self, number: u64) -> Result<Game, FitError> {
        self.drawn(number, &mut SeededRandom::with_stream(self.seed, number))
    }

    fn drawn(&self, number: u64, random: &mut SeededRandom) -> Result<Game, FitError> {
        match &self.starts {
            Starts::Given(games) => Ok(games[(number % games.len() as u64) as usize].clone()),
            Starts::Random(layouts) => layouts.game(random),
        }
    }

    /// The rules of its games, which for one shooter are those of a solo game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The numbers of the games in each series, in a run of `games` games.
    pub fn series(&self, games: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let length = self.series_length.get();
        (0..games.div_ceil(length))
            .map(move |series| series * length..games.min((series + 1).saturating_mul(length)))
    }

    /// Plays the game with this `number`, and adds its result to `tally`, as the first of `bots`
    /// sees it. A run with one shooter uses only the first bot.
    ///
    /// The bots [forget](Bot::forget) before the first game of a series, [hide](Bot::hide) their
    /// fleets if each has one, and [learn](Bot::learn) at the end. Of two bots, one that makes a
    /// fault forfeits the game.
    ///
    /// # Errors
    /// If the fleet cannot be placed, or a bot that plays alone makes a fault.
    pub fn play(
        &self,
        number: u64,
        bots: &mut [&mut dyn Bot],
        tally: &mut Tally,
    ) -> Result<(), ContestError> {
        self.played(number, bots).map(|played| tally.add(played))
    }

    /// Lets each of two bots play one game alone, at the same fleet, and adds both to `comparison`.
    ///
    /// # Errors
    /// As for [`Contest::play`], or if the contest is one [between](Contest::between) two bots.
    pub fn compare(
        &self,
        number: u64,
        [first, second]: [&mut dyn Bot; 2],
        comparison: &mut Comparison,
    ) -> Result<(), ContestError> {
        comparison.add(self.played(number, &mut [first])?, self.played(number, &mut [second])?);
        Ok(())
    }

    /// For the first of `bots`.
    fn played(&self, number: u64, bots: &mut [&mut dyn Bot]) -> Result<Played, ContestError> {
        let (seat, (ending, shots)) = match bots {
            [bot, opponent, ..] if self.alternates && number % 2 == 1 => {
                (Player::Second, self.play_seated(number, &mut [opponent, bot])?)
            }
            [bot, opponent, ..] if self.rules.mode() != Mode::Solo => {
                (Player::First, self.play_seated(number, &mut [bot, opponent])?)
            }
            [bot, ..] if self.rules.mode() == Mode::Solo => {
                (Player::First, self.play_seated(number, &mut [bot])?)
            }
            [] => return Err(PlayError::NoShot(Player::First).into()),
            _ => return Err(PlayError::NoShot(Player::Second).into()),
        };
        let series = SeriesId { number: number / self.series_length, length: self.series_length };
        Ok(Played { series, seat, ending, shots: shots as i64 })
    }

    /// How the game ended, and after how many shots.
    fn play_seated(
        &self,
        number: u64,
        bots: &mut [&mut dyn Bot],
    ) -> Result<(Ending, usize), ContestError> {
        if number % self.series_length == 0 {
            bots.iter_mut().for_each(|bot| bot.forget());
        }
        let mut random = SeededRandom::with_stream(self.seed, number);
        // Drawn even for bots that hide their own, so that one's choice never moves the other's.
        let mut game = self.drawn(number, &mut random)?;
        let played = hide_fleets(&mut game, bots, &mut random)
            .and_then(|()| play_out(&mut game, bots, &mut random));
        let ending = match played {
            Ok(ending) => ending,
            Err(fault) if self.rules.mode() == Mode::Solo => return Err(fault.into()),
            Err(fault) => game.forfeit(fault.player(), Forfeit::Resigned).map_err(|_| fault)?,
        };
        for (bot, player) in bots.iter_mut().zip(Player::BOTH) {
            bot.learn(&game.view(player), game.reveal_target(player));
        }
        Ok((ending, game.history().len()))
    }
}

/// The solo game with the board and answers of `rules`, and volleys as large as their first.
fn for_one_shooter(rules: &Rules) -> Rules {
    let (solo, shots) = (rules.to_solo(), View::opening(rules, Player::First).tiles_due() as u16);
    let in_volleys = solo.to_builder().salvo(Salvo::Fixed(shots)).firing(Firing::Volley);
    in_volleys.build().ok().filter(|_| shots > 1).unwrap_or(solo)
}

/// Where each player has a fleet, lets each bot put its own in place of the one in `game`.
fn hide_fleets(
    game: &mut Game,
    bots: &mut [&mut dyn Bot],
    random: &mut dyn RandomSource,
) -> Result<(), PlayError> {
    if game.rules().mode() != Mode::Classic {
        return Ok(());
    }
    for (board, (bot, player)) in bots.iter_mut().zip(Player::BOTH).enumerate() {
        if let Some(layout) = bot.hide(game.rules(), random) {
            let mut layouts = game.reveal_layouts().to_vec();
            layouts[board] = layout;
            *game = Game::new(game.rules(), layouts).map_err(|_| PlayError::BadLayout(player))?;
        }
    }
    Ok(())
}

/// Why a [`Contest`] was not set up, or a game of it not played.
///
/// ```
/// use battleship_bots::{Contest, ContestError};
///
/// let solo = battleship_core::Rules::solo();
/// assert_eq!(Contest::between(&solo, 7).unwrap_err(), ContestError::NoSecondPlayer);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// Two bots were to play the solo game.
    #[error("the solo game has no second player")]
    NoSecondPlayer,
    /// A bot was to sink given layouts, and there is none.
    #[error("there is no layout to sink")]
    NoLayouts,
    /// The layout with this number, from 1, does not suit the rules. [`Layout::check`] tells why.
    #[error("layout {0} does not suit the rules")]
    BadLayout(usize),
    /// The fleet was not placed.
    #[error(transparent)]
    NoRoom(#[from] FitError),
    /// A bot is missing, or one that played alone gave no legal shot.
    #[error(transparent)]
    Play(#[from] PlayError),
}
