//! Each shot beside the best that was on offer.

use super::workers::{self, Sink};
use crate::hint::Hint;
use alloc::vec::Vec;
use battleship_bots::Tracker;
use battleship_core::{Game, Player, Shot, Tile, View};
use core::ops::ControlFlow;
use serde::Serialize;

/// One shot of a [`Review`](crate::Review).
///
/// ```
/// # use battleship_app::{Action, Ports, Setup, Table};
/// # use battleship_core::{Player, Tile};
/// use battleship_app::{Review, words};
/// use std::ops::ControlFlow;
///
/// # let mut table = Table::new(&Setup::default(), Ports::in_memory(7))?;
/// # table.act(Player::First, Action::Fire(vec![Tile::new(0, 0)]))?;
/// # table.act(Player::Second, Action::Resign)?;
/// # let played = table.finished_match().unwrap();
/// let review = Review::of(played, |_| ControlFlow::Continue(()))?;
/// let corner = review.worst(1)[0];
/// assert!(corner.chance() < corner.best_chance());
/// assert!(words::reviewed_shot(&review, corner).starts_with("Shot 1: Player 1 fired at 1*1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedShot {
    number: usize,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    shot: Shot,
    chance: f64,
    best: Tile,
    best_chance: f64,
    /// That of the odds: 0 unless they are an estimate.
    margin: f64,
    #[serde(skip)]
    loss: f64,
}

impl ReviewedShot {
    /// Its place in the game, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The shot, with its answer.
    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// The chance that it would hit.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The best tile that was on offer. That is the likeliest or, where ships sink by their heads,
    /// the one whose answer would have told the most.
    pub fn best(&self) -> Tile {
        self.best
    }

    /// How far it fell short of the best, if that is more than the odds can be off.
    pub(super) fn loss(&self) -> Option<f64> {
        Some(self.loss).filter(|&loss| loss > 2.0 * self.margin + 1e-9)
    }

    /// The chance of that tile.
    pub fn best_chance(&self) -> f64 {
        self.best_chance
    }
}

/// Every shot of the game, or `None` if `step` stops the work. It hears how many shots each move had.
pub(super) fn judge_shots(
    game: &Game,
    mut step: impl FnMut(usize) -> ControlFlow<()>,
) -> Option<Vec<ReviewedShot>> {
    let (mut start, mut moves, mut rest) = (game.clone(), Vec::new(), game.history());
    while start.undo().is_some() {
        let (earlier, fired) = rest.split_at(start.history().len());
        moves.push(fired);
        rest = earlier;
    }
    let (start, moves, boards) = (&start, &moves, game.rules().mode().boards());
    // A tracker follows one board, so a task is all the moves at one board.
    let hire = |mut tracker| {
        move |player: Player, send: Sink<'_, Vec<ReviewedShot>>| {
            let mut so_far = start.clone();
            for fired in moves.iter().rev() {
                let Some(shooter) = fired.first().map(|shot| shot.player()) else { continue };
                if shooter == player || boards == 1 {
                    send(judge_move(&so_far.view(shooter), fired, &mut tracker))?;
                }
                // A volley that ended the game is short of tiles, and nothing follows it.
                let _ = so_far.fire_as(shooter, &Vec::from_iter(fired.iter().map(|it| it.tile())));
            }
            ControlFlow::Continue(())
        }
    };
    let mut shots = Vec::new();
    let flow = workers::run(Player::BOTH[..boards].to_vec(), hire, &mut |judged| {
        shots.extend_from_slice(&judged);
        step(judged.len())
    });
    shots.sort_by_key(|shot| shot.number);
    flow.is_continue().then_some(shots)
}

/// All the shots of a volley are judged by the odds before it.
fn judge_move(view: &View<'_>, fired: &[Shot], tracker: &mut Tracker) -> Vec<ReviewedShot> {
    let hint = Hint::of(view, tracker);
    let mut on_offer: Vec<Tile> = view.target().unshot().collect();
    let information = view.rules().fleet().has_heads().then(|| hint.position().information());
    let merit = |tile: Tile| match &information {
        Some(bits) => bits.get(tile),
        None => hint.heat(tile) * hint.best_chance(),
    };
    on_offer.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
    let mut shots = Vec::new();
    for (&shot, number) in fired.iter().zip(view.history().len() + 1..) {
        let (chance, margin) = (hint.odds().chance(shot.tile()), hint.odds().margin());
        let best = on_offer
            .first()
            .copied()
            .filter(|&it| merit(it) > merit(shot.tile()))
            .unwrap_or(shot.tile());
        shots.push(ReviewedShot {
            number,
            shot,
            chance,
            best,
            best_chance: hint.odds().chance(best),
            margin,
            loss: merit(best) - merit(shot.tile()),
        });
        on_offer.retain(|&tile| tile != shot.tile());
    }
    shots
}
