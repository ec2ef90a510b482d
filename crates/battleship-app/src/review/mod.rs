//! A look back at a finished game: how good each shot was, and how lucky.

mod progress;
mod shot;
mod verdict;

pub use progress::Progress;
pub use shot::ReviewedShot;
pub use verdict::Verdict;

use crate::picture::{BoardPicture, Picture, Series, Viewer};
use alloc::vec::Vec;
use battleship_bots::{Contest, Level, Tally, Tracker};
use battleship_core::{Game, Letters, Match, Player};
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
    /// Works it out, which takes seconds, and for the largest fleets tens of them. `report` hears of
    /// each step, and can break it off.
    ///
    /// # Errors
    /// As for [`Review::check`], or if `report` says so.
    pub fn of(
        played: &Match,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, ReviewError> {
        Self::with_tracker(played, Tracker::new(), report)
    }

    /// As [`Review::of`], with the help of what `tracker` has counted.
    ///
    /// # Errors
    /// As for [`Review::of`].
    pub fn with_tracker(
        played: &Match,
        mut tracker: Tracker,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, ReviewError> {
        let (game, rules) = (played.game(), played.game().rules());
        Self::check(played)?;
        // The expert thinks longer where there are more ships.
        let expert_games: u64 = if rules.fleet().ships().len() > 6 { 6 } else { 24 };
        let total = game.history().len() + rules.mode().boards() * expert_games as usize;
        let mut progress = Progress { done: 0, total };
        let mut step = |steps: usize| {
            progress.done += steps;
            report(progress).continue_value().ok_or(ReviewError::BrokenOff)
        };
        step(0)?;
        let shots = judge_shots(game, &mut tracker, &mut step)?;
        let (mut expert, mut tallies) = (Level::Expert.bot(), Vec::new());
        *expert.tracker() = tracker;
        for &player in &Player::BOTH[..rules.mode().boards()] {
            let (contest, mut tally) = (
                Contest::on_layouts(rules, [game.reveal_target(player).clone()], 0),
                Tally::default(),
            );
            for number in 0..expert_games {
                // The layout is this game's own, and the expert always has a legal shot.
                let _ = contest.as_ref().map(|it| it.play(number, &mut [&mut expert], &mut tally));
                step(1)?;
            }
            tallies.push(tally);
        }
        let players = rules.mode().players().iter().copied().zip(tallies.iter().cycle());
        Ok(Self {
            players: players.map(|(player, expert)| Verdict::new(player, &shots, expert)).collect(),
            shots,
            picture: Picture::of_game(played, game, Viewer::Spectator, Series::default()),
            game: game.clone(),
        })
    }

    /// For a reader to whom a letter in a tile means this.
    #[must_use]
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { picture: self.picture.with_letters(letters), ..self }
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
