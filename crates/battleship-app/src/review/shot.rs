//! Each shot beside the best that was on offer.

use crate::hint::Hint;
use alloc::vec::Vec;
use battleship_core::{Game, Shot, Tile};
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
pub struct ReviewedShot {
    number: usize,
    #[serde(flatten)]
    shot: Shot,
    chance: f64,
    best: Tile,
    best_chance: f64,
    /// That of the odds: 0 unless they are an estimate.
    margin: f64,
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

    /// The likeliest tile on offer: not shot, and not named earlier in the same volley.
    pub fn best(&self) -> Tile {
        self.best
    }

    /// How far it fell short of the best, if that is more than the odds can be off.
    pub(super) fn loss(&self) -> Option<f64> {
        Some(self.best_chance - self.chance).filter(|&loss| loss > 2.0 * self.margin + 1e-9)
    }

    /// The chance of that tile.
    pub fn best_chance(&self) -> f64 {
        self.best_chance
    }
}

/// Goes back move by move. All the shots of a volley are judged by the odds before it.
pub(super) fn judge_shots<E>(
    game: &Game,
    step: &mut impl FnMut(usize) -> Result<(), E>,
) -> Result<Vec<ReviewedShot>, E> {
    let (mut before, mut shots, mut end) = (game.clone(), Vec::new(), game.history().len());
    while let Some(last) = before.undo() {
        let (view, start) = (before.view(last.player()), before.history().len());
        let hint = Hint::of(&view);
        let mut on_offer: Vec<Tile> = view.target().unshot().collect();
        on_offer.sort_by(|&one, &other| hint.heat(other).total_cmp(&hint.heat(one)));
        for (&shot, number) in game.history()[start..end].iter().zip(start + 1..) {
            let (chance, margin) = (hint.odds().chance(shot.tile()), hint.odds().margin());
            let best = on_offer
                .first()
                .copied()
                .filter(|&it| hint.heat(it) > hint.heat(shot.tile()))
                .unwrap_or(shot.tile());
            shots.push(ReviewedShot {
                number,
                shot,
                chance,
                best,
                best_chance: hint.odds().chance(best),
                margin,
            });
            on_offer.retain(|&tile| tile != shot.tile());
        }
        step(end - start)?;
        end = start;
    }
    shots.sort_by_key(|shot| shot.number);
    Ok(shots)
}
