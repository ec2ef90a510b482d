//! Which moves the rules allow.

use super::{
    Refusal,
    known::{Aim, Known},
};
use crate::{Player, Tile};
use alloc::collections::BTreeSet;

impl Known {
    /// Checks one shot, which may be part of a volley.
    #[inline(always)]
    pub fn aim(&self, tile: Tile) -> Result<Aim, Refusal> {
        let turn = self.turn.ok_or(Refusal::GameOver)?;
        let board = self.target(turn.player());
        let slot = self.log.slot(board, tile).ok_or(Refusal::OffBoard(tile, self.log.size))?;
        if self.log.is_free(slot) {
            Ok(Aim { turn, tile, board, slot })
        } else if self.log.is_island(slot) {
            Err(Refusal::Island(tile))
        } else {
            Err(Refusal::AlreadyShot(tile))
        }
    }

    /// How many tiles the next move names, or 0 once the game is over.
    #[inline(always)]
    pub fn tiles_due(&self) -> usize {
        match self.turn {
            None => 0,
            Some(turn) if self.has_volleys => {
                self.log.count_unshot(self.target(turn.player()), turn.shots_left().into())
            }
            Some(_) => 1,
        }
    }

    /// As `aim`, for a shot that is a whole move.
    #[inline(always)]
    pub fn aim_alone(&self, tile: Tile) -> Result<Aim, Refusal> {
        let aim = self.aim(tile)?;
        if self.has_volleys {
            crate::cold_path();
            self.check_count(1)?;
        }
        Ok(aim)
    }

    #[inline(always)]
    fn check_count(&self, named: usize) -> Result<(), Refusal> {
        let needed = self.tiles_due();
        if named == needed { Ok(()) } else { Err(Refusal::tile_count(needed, named)) }
    }

    /// Checks that `player` may fire at all of `tiles` as one move.
    pub fn check_move(&self, player: Player, tiles: &[Tile]) -> Result<(), Refusal> {
        self.check_part(player, tiles)?;
        self.check_count(tiles.len())
    }

    /// Checks that `tiles` may be part of the next move, and that this is `player`'s.
    pub fn check_part(&self, player: Player, tiles: &[Tile]) -> Result<(), Refusal> {
        if self.turn.ok_or(Refusal::GameOver)?.player() != player {
            return Err(Refusal::OutOfTurn(player));
        }
        if tiles.len() > self.tiles_due() {
            return self.check_count(tiles.len());
        }
        let mut named = BTreeSet::new();
        tiles.iter().try_for_each(|&tile| {
            self.aim(tile)?;
            if tiles.len() == 1 || named.insert(tile) {
                Ok(())
            } else {
                Err(Refusal::NamedTwice(tile))
            }
        })
    }

    /// Refuses a record that stops in the middle of a volley, which no game can.
    pub fn check_whole(&self) -> Result<(), Refusal> {
        let Some(turn) = self.turn.filter(|_| self.is_within_volley()) else { return Ok(()) };
        let named =
            self.log.shots().iter().rev().take_while(|shot| shot.turn().has_more_shots()).count();
        Err(Refusal::tile_count(named + usize::from(turn.shots_left()), named))
    }

    pub fn is_within_volley(&self) -> bool {
        self.has_volleys && self.log.shots().last().is_some_and(|shot| shot.turn().has_more_shots())
    }
}
