//! A look back at a finished game: how good each shot was, and how lucky.

mod comparison;
mod progress;
mod shot;
mod verdict;
mod workers;

pub use progress::Progress;
pub use shot::ReviewedShot;
pub use verdict::Verdict;

use crate::picture::{BoardPicture, Picture, Series, Viewer};
use alloc::vec::Vec;
use battleship_core::{Game, Letters, Match};
use core::ops::ControlFlow;
use serde::Serialize;
use shot::judge_shots;

/// Each shot of a finished game, judged by what its player knew at the time.
///
/// ```
/// use battleship_app::{Action, Ports, Review, Setup, Table, words};
/// use battleship_core::{Player, Tile};
/// use std::ops::ControlFlow;
///
/// let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
/// table.act(Player::Second, Action::Resign)?;
/// let review = Review::of(table.finished_match().unwrap(), |progress| {
///     println!("{} of {}", progress.done(), progress.total());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(review.shots().len(), 1);
/// println!("{}", words::verdict(&review, &review.verdicts()[0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    shots: Vec<ReviewedShot>,
    players: Vec<Verdict>,
    #[serde(skip)]
    picture: Picture,
    #[serde(skip)]
    game: Game,
}

/// Why there is no [`Review`].
///
/// ```
/// use battleship_app::{Ports, Review, ReviewError, Setup, Table};
///
/// let table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// let review = Review::of(table.reveal_match().unwrap(), |_| std::ops::ControlFlow::Continue(()));
/// assert_eq!(review.unwrap_err(), ReviewError::Unfinished);
/// # Ok::<(), battleship_app::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The game is still going on, so a review would be a hint.
    #[error("the game is unfinished; a review would give its odds away")]
    Unfinished,
    /// The caller broke it off.
    #[error("the review was broken off")]
    BrokenOff,
    /// The game was forfeited before its first shot.
    #[error("no shot was fired in this game, so there is nothing to review")]
    NoShots,
}

impl Review {
    /// Asks whether `played` can be reviewed, without doing the work.
    ///
    /// # Errors
    /// If it is not over, or has no shots.
    pub fn check(played: &Match) -> Result<(), ReviewError> {
        match (played.game().ending(), played.game().history()) {
            (None, _) => Err(ReviewError::Unfinished),
            (_, []) => Err(ReviewError::NoShots),
            _ => Ok(()),
        }
    }

    /// Judges every shot, and then has the expert play against the same fleets. That can take some
    /// seconds, so `report` hears of each step and can break the work off.
    ///
    /// # Errors
    /// As for [`Review::check`], or if `report` breaks it off.
    pub fn of(
        played: &Match,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, ReviewError> {
        Self::of_shots(played, &mut report)?.with_expert(report)
    }

    /// The quick first part of [`Review::of`], which can be shown while [`Review::with_expert`] is
    /// at work.
    ///
    /// # Errors
    /// As for [`Review::of`].
    pub fn of_shots(
        played: &Match,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, ReviewError> {
        Self::check(played)?;
        let (game, mut step) = (played.game(), stepper(played.game(), 0, report));
        step(0).continue_value().ok_or(ReviewError::BrokenOff)?;
        let shots = judge_shots(game, step).ok_or(ReviewError::BrokenOff)?;
        let players = game.rules().mode().players().iter();
        Ok(Self {
            players: players.map(|&player| Verdict::new(player, &shots)).collect(),
            shots,
            picture: Picture::of_game(played, game, Viewer::Spectator, Series::default()),
            game: game.clone(),
        })
    }

    /// Adds how many shots the expert needs for each fleet.
    ///
    /// # Errors
    /// If `report` breaks the work off.
    pub fn with_expert(
        mut self,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, ReviewError> {
        let mut step = stepper(&self.game, self.shots.len(), report);
        let tallies = comparison::tallies(&self.game, || step(1)).ok_or(ReviewError::BrokenOff)?;
        for (verdict, tally) in self.players.iter_mut().zip(tallies.iter().cycle()) {
            verdict.compare_with(tally);
        }
        Ok(self)
    }

    /// Sets how the sentences about this review name tiles.
    #[must_use]
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { picture: self.picture.with_letters(letters), ..self }
    }

    /// With letters in its tiles' names even if the game has one board.
    pub(crate) fn lettered(self) -> Self {
        Self { picture: self.picture.lettered(), ..self }
    }

    /// The game at its end, for its names and rules.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Every shot, in order.
    pub fn shots(&self) -> &[ReviewedShot] {
        &self.shots
    }

    /// The `count` shots that fell furthest short of the best, worst first.
    pub fn worst(&self, count: usize) -> Vec<&ReviewedShot> {
        let mut losses = Vec::from_iter(self.shots.iter().filter_map(|it| Some((it.loss()?, it))));
        losses.sort_by(|one, other| other.0.total_cmp(&one.0));
        losses.into_iter().take(count).map(|(_, shot)| shot).collect()
    }

    /// The board as the player of `shot` knew it when choosing that.
    pub fn board_before(&self, shot: &ReviewedShot) -> BoardPicture {
        let mut game = self.game.clone();
        while game.history().len() >= shot.number() && game.undo().is_some() {}
        BoardPicture::of(&game.view(shot.shot().player()), None)
    }

    /// One for each player.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.players
    }
}

/// Counts further steps on from those that are `done`, and tells `report`.
fn stepper<R: FnMut(Progress) -> ControlFlow<()>>(
    game: &Game,
    done: usize,
    mut report: R,
) -> impl FnMut(usize) -> ControlFlow<()> + use<R> {
    let mut progress =
        Progress { done, total: game.history().len() + comparison::tasks(game).len() };
    move |steps| {
        progress.done += steps;
        report(progress)
    }
}
