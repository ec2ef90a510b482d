//! The expert's own games against the fleets of a finished game.

use super::workers::{self, Sink};
use alloc::{vec, vec::Vec};
use battleship_bots::{Contest, Level, Tally};
use battleship_core::{Game, Player};
use core::{mem, ops::ControlFlow};

/// One game of the expert: the board that it fires at, and the game's number there.
type Task = (usize, u64);

pub(super) fn tasks(game: &Game) -> Vec<Task> {
    // The expert thinks longer where there are more ships.
    let games = if game.rules().fleet().ships().len() > 6 { 6 } else { 24 };
    let boards = game.rules().mode().boards();
    (0..games).flat_map(|number| (0..boards).map(move |board| (board, number))).collect()
}

/// A tally for each board, or `None` if `step` stops the work. It is called after each game.
pub(super) fn tallies(
    game: &Game,
    mut step: impl FnMut() -> ControlFlow<()>,
) -> Option<Vec<Tally>> {
    let hire = |tracker| {
        let mut expert = Level::Expert.bot();
        *expert.tracker() = tracker;
        move |(board, number): Task, send: Sink<'_, (usize, Tally)>| {
            let (layout, mut tally) = (game.reveal_target(Player::BOTH[board]), Tally::default());
            // The layout is this game's own, and the expert always has a legal shot.
            if let Ok(contest) = Contest::on_layouts(game.rules(), [layout.clone()], 0) {
                let _ = contest.play(number, &mut [&mut expert], &mut tally);
            }
            send((board, tally))
        }
    };
    let mut tallies = vec![Tally::default(); game.rules().mode().boards()];
    let flow = workers::run(tasks(game), hire, &mut |(board, tally)| {
        tallies[board] = mem::take(&mut tallies[board]).merge(tally);
        step()
    });
    flow.is_continue().then_some(tallies)
}
