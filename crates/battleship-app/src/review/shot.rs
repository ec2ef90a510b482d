//! Each shot beside the best that was on offer.

use crate::hint::Hint;
use alloc::vec::Vec;
use battleship_bots::Tracker;
use battleship_core::{Game, Player, Shot, Tile, View};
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

/// Goes back move by move. All the shots of a volley are judged by the odds before it.
pub(super) fn judge_shots<E>(
    game: &Game,
    tracker: &mut Tracker,
    step: &mut impl FnMut(usize) -> Result<(), E>,
) -> Result<Vec<ReviewedShot>, E> {
    let (mut before, mut moves, mut shots) = (game.clone(), Vec::new(), Vec::new());
    let mut end = game.history().len();
    while before.undo().is_some() {
        moves.push(before.history().len()..end);
        end = before.history().len();
    }
    // A tracker follows one board, so each player's moves come together.
    for player in Player::BOTH.into_iter().take(game.rules().mode().boards()) {
        let mut so_far = before.clone();
        for range in moves.iter().rev() {
            let fired = &game.history()[range.clone()];
            let Some(shooter) = fired.first().map(|shot| shot.player()) else { continue };
            if shooter == player || game.rules().mode().boards() == 1 {
                judge_move(&so_far.view(shooter), fired, tracker, &mut shots);
                step(fired.len())?;
            }
            // A volley that ended the game is short of tiles, and nothing follows it.
            let _ = so_far.fire_as(shooter, &Vec::from_iter(fired.iter().map(|shot| shot.tile())));
        }
    }
    shots.sort_by_key(|shot| shot.number);
    Ok(shots)
}

fn judge_move(
    view: &View<'_>,
    fired: &[Shot],
    tracker: &mut Tracker,
    shots: &mut Vec<ReviewedShot>,
) {
    let hint = Hint::of(view, tracker);
    let mut on_offer: Vec<Tile> = view.target().unshot().collect();
    let information = view.rules().fleet().has_heads().then(|| hint.position().information());
    let merit = |tile: Tile| match &information {
        Some(bits) => bits.get(tile),
        None => hint.heat(tile) * hint.best_chance(),
    };
    on_offer.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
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
}
