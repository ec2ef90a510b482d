/// How far a [`Review`](crate::Review) has come.
///
/// ```
/// # use battleship_app::{Action, Ports, Setup, Table};
/// # use battleship_core::{Player, Tile};
/// use battleship_app::{Review, ReviewError};
/// use std::ops::ControlFlow;
///
/// # let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// # table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
/// # table.act(Player::Second, Action::Resign)?;
/// # let played = table.finished_match().unwrap();
/// let review = Review::of(played, |progress| match 2 * progress.done() < progress.total() {
///     true => ControlFlow::Continue(()),
///     false => ControlFlow::Break(()),
/// });
/// assert_eq!(review.unwrap_err(), ReviewError::BrokenOff);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Progress {
    pub(super) done: usize,
    pub(super) total: usize,
}

impl Progress {
    /// The steps that are done.
    pub fn done(self) -> usize {
        self.done
    }

    /// The steps in all.
    pub fn total(self) -> usize {
        self.total
    }
}
