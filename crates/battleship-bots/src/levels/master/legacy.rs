//! The master's memory as the releases up to 0.2 stored it. It is only read.
//!
//! It followed the level's name, as in `master; memory 1; 1*1h 3*2v / 5*5 4*4; ...`. Each game has
//! the opponent's ships in fleet order, and then its shots.

use super::RecallError;
use alloc::vec::Vec;
use battleship_core::{PastGame, Placement, Rules, Ship, Tile};

/// The games in the `bot` of a seat.
pub(super) fn games(bot: &str, rules: &Rules) -> Result<Vec<PastGame>, RecallError> {
    let mut parts = bot.split(';').skip(1);
    if parts.next().is_some_and(|header| header.trim() != "memory 1") {
        return Err(RecallError::Version);
    }
    parts
        .zip(1..)
        .map(|(text, number)| game(text, rules).ok_or(RecallError::Damaged(number)))
        .collect()
}

fn game(text: &str, rules: &Rules) -> Option<PastGame> {
    let (ships, shots) = text.split_once('/')?;
    let tile = |word: &str| word.parse::<Tile>().ok();
    let mut lengths = rules.fleet().ships().iter().map(Ship::length);
    let placement = |word: &str| {
        let (start, way) = word.split_at_checked(word.len() - 1)?;
        Some(Placement::new(tile(start)?, way.parse().ok()?, lengths.next()?))
    };
    let ships: Option<_> = ships.split_whitespace().map(placement).collect();
    Some(PastGame::new(ships?, shots.split_whitespace().map(tile).collect::<Option<_>>()?))
}
