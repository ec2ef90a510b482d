//! The odds, and the tiles that they speak for.

use crate::{Odds, Position};
use alloc::vec::Vec;
use battleship_core::{Tile, View};

/// The odds of a view with a move to suggest to a person: the likeliest tile, and for a volley the
/// others that go best with it.
///
/// ```
/// use battleship_bots::Advice;
/// use battleship_core::{Player, Rules, View};
///
/// let advice = Advice::of(&View::opening(&Rules::shared(), Player::First), 3);
/// assert_eq!(advice.tiles()[0].to_string(), "4*4");
/// assert!(advice.tiles().len() == 3 && advice.odds().is_exact());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    odds: Odds,
    tiles: Vec<Tile>,
}

impl Advice {
    /// For a move of `count` tiles at the board that the view's player fires at.
    pub fn of(view: &View<'_>, count: usize) -> Self {
        let position = Position::of(view);
        let count = if view.ending().is_some() { 0 } else { count };
        Self { odds: position.odds().clone(), tiles: position.advise(count) }
    }

    /// The chances.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The move. It is empty once the game is over, or if no layout agrees with the view.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}
