//! The expert's own games against the fleets of a finished game.

use alloc::{vec, vec::Vec};
use battleship_bots::{Contest, Level, Tally, Tracker};
use battleship_core::{Game, Player};

/// One game of the expert: the board that it fires at, and the game's number there.
type Task = (usize, u64);

pub(super) fn tasks(game: &Game) -> Vec<Task> {
    // The expert thinks longer where there are more ships.
    let games = if game.rules().fleet().ships().len() > 6 { 6 } else { 24 };
    let boards = game.rules().mode().boards();
    (0..games).flat_map(|number| (0..boards).map(move |board| (board, number))).collect()
}

/// A tally for each board. `step` is called after each game, and can stop the work.
pub(super) fn tallies<E>(
    game: &Game,
    tracker: &Tracker,
    mut step: impl FnMut() -> Result<(), E>,
) -> Result<Vec<Tally>, E> {
    let mut tallies = vec![Tally::default(); game.rules().mode().boards()];
    play_all(game, tracker, |(board, tally)| {
        tallies[board] = core::mem::take(&mut tallies[board]).merge(tally);
        step()
    })?;
    Ok(tallies)
}

#[cfg(not(feature = "std"))]
fn play_all<E>(
    game: &Game,
    tracker: &Tracker,
    take: impl FnMut((usize, Tally)) -> Result<(), E>,
) -> Result<(), E> {
    tasks(game).into_iter().map(expert(game, tracker.clone())).try_for_each(take)
}

/// On every core. A game's result does not depend on which thread plays it.
#[cfg(feature = "std")]
fn play_all<E>(
    game: &Game,
    tracker: &Tracker,
    take: impl FnMut((usize, Tally)) -> Result<(), E>,
) -> Result<(), E> {
    use std::{sync::Mutex, sync::mpsc, thread};

    let all = tasks(game);
    let threads = thread::available_parallelism().map_or(1, usize::from).min(all.len());
    let waiting = Mutex::new(all.into_iter());
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            let play = expert(game, tracker.clone());
            scope.spawn(move || {
                core::iter::from_fn(next).map(play).try_for_each(|it| sender.send(it).ok())
            });
        }
        results.into_iter().try_for_each(take)
    })
}

fn expert(game: &Game, tracker: Tracker) -> impl FnMut(Task) -> (usize, Tally) {
    let mut expert = Level::Expert.bot();
    *expert.tracker() = tracker;
    move |(board, number)| {
        let (layout, mut tally) = (game.reveal_target(Player::BOTH[board]), Tally::default());
        // The layout is this game's own, and the expert always has a legal shot.
        if let Ok(contest) = Contest::on_layouts(game.rules(), [layout.clone()], 0) {
            let _ = contest.play(number, &mut [&mut expert], &mut tally);
        }
        (board, tally)
    }
}
