//! One player's luck, and what the expert needs.

use super::shot::ReviewedShot;
use battleship_bots::Tally;
use battleship_core::Player;
use serde::Serialize;

/// One player's game in a [`Review`](crate::Review).
///
/// ```
/// # use battleship_app::{Action, Ports, Setup, Table};
/// # use battleship_core::{Player, Tile};
/// use battleship_app::{Review, Verdict};
/// use std::ops::ControlFlow;
///
/// # let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// # table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
/// # table.act(Player::Second, Action::Resign)?;
/// # let played = table.finished_match().unwrap();
/// let review = Review::of(played, |_| ControlFlow::Continue(()))?;
/// let luck = |it: &Verdict| it.hits() as f64 - it.expected_hits();
/// assert_eq!(luck(&review.verdicts()[1]), 0.0, "the second player fired no shot");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    player: Player,
    shots: usize,
    hits: usize,
    expected_hits: f64,
    /// The mean over `expert_games`, and its standard error.
    expert_shots: f64,
    pub(crate) expert_std_error: f64,
    pub(crate) expert_games: u64,
}

impl Verdict {
    pub(super) fn new(player: Player, shots: &[ReviewedShot]) -> Self {
        let own = shots.iter().filter(|it| it.shot().player() == player);
        Self {
            player,
            shots: own.clone().count(),
            hits: own.clone().filter(|it| it.shot().outcome().is_hit()).count(),
            expected_hits: own.fold(0.0, |sum, it| sum + it.chance()),
            expert_shots: 0.0,
            expert_std_error: 0.0,
            expert_games: 0,
        }
    }

    pub(super) fn compare_with(&mut self, expert: &Tally) {
        self.expert_shots = expert.shots().value();
        self.expert_std_error = expert.shots().std_error();
        self.expert_games = expert.games();
    }

    /// Whose game it is about.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The shots that were fired.
    pub fn shots(&self) -> usize {
        self.shots
    }

    /// The hits that were made.
    pub fn hits(&self) -> usize {
        self.hits
    }

    /// How many hits the player's shots make on average: the sum of their chances.
    pub fn expected_hits(&self) -> f64 {
        self.expected_hits
    }

    /// How many shots the expert needs on average to sink the fleet that this player fired at. It
    /// is 0 until [`Review::with_expert`](crate::Review::with_expert) has run.
    pub fn expert_shots(&self) -> f64 {
        self.expert_shots
    }
}
