//! All that both players know of a game, and the rules of turns, points and winning.
//!
//! No hidden ship is stored here, so whatever is built from it cannot give one away.

use super::{Ending, Outcome, Refusal, Shot, Turn};
use crate::{AfterHit, Mode, PerPlayer, Player, Points, Rules, Salvo, Size, Tile};
use alloc::{vec, vec::Vec};
use core::{cmp::Ordering, num::NonZeroU16};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Known {
    pub rules: Rules,
    /// A copy from the rules, which spares each shot a pointer to follow.
    size: Size,
    pub history: Vec<Shot>,
    /// For each board and tile, the number of the shot that fell there, from 1.
    shot_at: Vec<Option<NonZeroU16>>,
    /// For each board and ship, the hits that are known to have struck it.
    damage: Vec<u8>,
    /// The board that each player fires at. Board `n` holds the ships of player `n`.
    targets: PerPlayer<u8>,
    pub tallies: [Tally; 2],
    pub scores: PerPlayer<Points>,
    /// `None` once the game is over.
    pub turn: Option<Turn>,
}

/// The counters of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    pub unhit_tiles: usize,
    pub ships_afloat: u16,
}

/// A shot that the rules allow, before it is answered.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    turn: Turn,
    tile: Tile,
    pub board: usize,
    /// Its index in tables that have an entry for each board and tile.
    pub slot: usize,
}

impl Aim {
    pub fn player(self) -> Player {
        self.turn.player
    }
}

impl Known {
    #[inline]
    pub fn new(rules: &Rules) -> Self {
        let (boards, ships) = (rules.mode().boards(), rules.fleet().ships().len());
        let slots = boards * rules.size().area();
        let tally = Tally { unhit_tiles: rules.fleet().tile_count(), ships_afloat: ships as u16 };
        let mut known = Self {
            rules: rules.clone(),
            size: rules.size(),
            history: Vec::with_capacity(slots),
            shot_at: vec![None; slots],
            damage: vec![0; boards * ships],
            targets: PerPlayer::new(boards as u8 - 1, 0),
            tallies: [tally; 2],
            scores: PerPlayer::default(),
            turn: None,
        };
        known.turn = Some(known.fresh_turn(Player::First));
        known
    }

    #[inline]
    pub fn target(&self, player: Player) -> usize {
        usize::from(self.targets[player] & 1)
    }

    #[inline]
    pub fn slot(&self, board: usize, tile: Tile) -> Option<usize> {
        Some(board * self.size.area() + self.size.index(tile)?)
    }

    /// The index of a ship in tables that have an entry for each board and ship.
    #[inline]
    pub fn ship_slot(&self, board: usize, ship: usize) -> usize {
        board * self.rules.fleet().ships().len() + ship
    }

    #[inline]
    pub fn shot_at(&self, board: usize, tile: Tile) -> Option<Shot> {
        let number = self.shot_at[self.slot(board, tile)?]?;
        Some(self.history[usize::from(number.get()) - 1])
    }

    pub fn damage(&self, board: usize, ship: usize) -> u8 {
        self.damage[self.ship_slot(board, ship)]
    }

    #[inline]
    pub fn aim(&self, tile: Tile) -> Result<Aim, Refusal> {
        let turn = self.turn.ok_or(Refusal::GameOver)?;
        let board = self.target(turn.player);
        let slot = self.slot(board, tile).ok_or(Refusal::OffBoard(tile, self.size))?;
        match self.shot_at[slot] {
            Some(_) => Err(Refusal::AlreadyShot(tile)),
            None => Ok(Aim { turn, tile, board, slot }),
        }
    }

    /// Enters the answer to a shot. The history has room for every shot, so it never allocates.
    #[inline(always)]
    pub fn enter(&mut self, aim: Aim, outcome: Outcome) -> Shot {
        let Aim { turn, tile, board, slot } = aim;
        let points = self.rules.points(turn.player, outcome);
        let shot = Shot { turn, tile, outcome, points };
        self.history.push(shot);
        self.shot_at[slot] = NonZeroU16::new(self.history.len() as u16);
        if outcome.is_hit() {
            self.scores[turn.player] = self.scores[turn.player] + points;
            if let Some(ship) = outcome.ship() {
                let ship_slot = self.ship_slot(board, ship.index());
                self.damage[ship_slot] += 1;
            }
            let tally = &mut self.tallies[board];
            tally.ships_afloat -= u16::from(matches!(outcome, Outcome::Sunk(_)));
            tally.unhit_tiles -= 1;
            if tally.unhit_tiles == 0 {
                self.turn = None;
                return shot;
            }
        }
        self.turn = Some(self.turn_after(turn, outcome));
        shot
    }

    /// Takes back the last shot.
    pub fn undo(&mut self) -> Option<Shot> {
        let shot = self.history.pop()?;
        let (player, board) = (shot.player(), self.target(shot.player()));
        let slot = self.slot(board, shot.tile)?;
        self.shot_at[slot] = None;
        self.scores[player] = Points::new(self.scores[player].get() - shot.points.get());
        if let Some(ship) = shot.outcome.ship() {
            let ship_slot = self.ship_slot(board, ship.index());
            self.damage[ship_slot] -= 1;
        }
        self.tallies[board].ships_afloat += u16::from(matches!(shot.outcome, Outcome::Sunk(_)));
        self.tallies[board].unhit_tiles += usize::from(shot.outcome.is_hit());
        self.turn = Some(shot.turn);
        Some(shot)
    }

    #[inline]
    pub fn turn_after(&self, turn: Turn, outcome: Outcome) -> Turn {
        if outcome.is_hit() && self.rules.after_hit() == AfterHit::FireAgain {
            turn
        } else if turn.shots_left > 1 {
            Turn { shots_left: turn.shots_left - 1, ..turn }
        } else if self.rules.mode() == Mode::Solo {
            self.fresh_turn(turn.player)
        } else {
            self.fresh_turn(turn.player.other())
        }
    }

    #[inline]
    fn fresh_turn(&self, player: Player) -> Turn {
        let shots_left = match self.rules.salvo() {
            Salvo::Off => 1,
            Salvo::Fixed(shots) => shots,
            Salvo::PerShipAfloat => self.tallies[self.target(player.other())].ships_afloat,
        };
        Turn { player, shots_left }
    }

    pub fn ending(&self) -> Option<Ending> {
        let last = self.history.last().filter(|_| self.turn.is_none())?;
        if self.rules.scoring().is_none() {
            return Some(Ending::Won(last.player()));
        }
        Some(match self.scores[Player::First].cmp(&self.scores[Player::Second]) {
            Ordering::Greater => Ending::Won(Player::First),
            Ordering::Less => Ending::Won(Player::Second),
            Ordering::Equal => Ending::Tie,
        })
    }

    pub fn legal_shots(&self) -> impl Iterator<Item = Tile> + Clone {
        self.size.tiles().filter(|&tile| self.aim(tile).is_ok())
    }
}

impl Clone for Known {
    fn clone(&self) -> Self {
        // A derived clone would drop the spare room that keeps shots from allocating.
        let mut history = Vec::with_capacity(self.shot_at.len());
        history.extend_from_slice(&self.history);
        Self {
            rules: self.rules.clone(),
            history,
            shot_at: self.shot_at.clone(),
            damage: self.damage.clone(),
            ..*self
        }
    }
}
