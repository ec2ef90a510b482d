//! All that both players know of a game, and the rules of turns, points and winning.
//!
//! No hidden ship is stored here, so whatever is built from it cannot give one away.

use super::{Ending, Forfeit, Refusal, Shot, Turn};
use crate::{
    AfterHit, Firing, Mode, Outcome, PerPlayer, Player, Points, Rules, Salvo, Ship, ShipId, Size,
    Tile,
};
use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::cmp::Ordering;

/// An index past the end of every table. It stands in for `Option`, because a table of zeros comes
/// from `calloc`, which is slower than `malloc` for small blocks.
pub(super) const NONE: u16 = u16::MAX;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Known {
    pub rules: Rules,
    /// Two copies from the rules, which spare each shot a pointer to follow.
    size: Size,
    has_volleys: bool,
    pub history: Vec<Shot>,
    /// For each board and tile, the index in `history` of the shot that fell there, or `NONE`.
    shot_at: Vec<u16>,
    /// For each board and ship, its length less the hits that named it.
    unnamed_tiles: Vec<u8>,
    /// The board that each player fires at. Board `n` holds the ships of player `n`.
    targets: PerPlayer<u8>,
    pub tallies: [Tally; 2],
    pub scores: PerPlayer<Points>,
    /// The turn that follows when each player's shots are used up.
    following: PerPlayer<Turn>,
    /// `None` once the game is over.
    pub turn: Option<Turn>,
    /// The ending that a forfeit brought, and the turn that it cut short.
    forfeited: Option<(Ending, Turn)>,
}

/// The counters of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        self.turn.player()
    }
}

/// Where a tile or a ship of `board` lies in a table for both boards. Their entries alternate,
/// which spares each shot a multiplication.
#[inline]
pub(super) const fn slot(board: usize, index: usize) -> usize {
    2 * index + board
}

/// For each board and ship, its length.
#[inline]
pub(super) fn lengths(rules: &Rules) -> Vec<u8> {
    let pairs: Vec<_> = rules.fleet().ships().iter().map(|ship| [ship.length(); 2]).collect();
    pairs.into_flattened()
}

impl Known {
    #[inline]
    pub fn new(rules: &Rules) -> Self {
        let (boards, ships) = (rules.mode().boards(), rules.fleet().ships().len());
        let tally = Tally { unhit_tiles: rules.fleet().tile_count(), ships_afloat: ships as u16 };
        let mut known = Self {
            rules: rules.clone(),
            size: rules.size(),
            has_volleys: rules.firing() == Firing::Volley,
            history: Vec::with_capacity(boards * rules.size().area()),
            shot_at: vec![NONE; slot(0, rules.size().area())],
            unnamed_tiles: lengths(rules),
            targets: PerPlayer::new(boards as u8 - 1, 0),
            tallies: [tally; 2],
            scores: PerPlayer::default(),
            following: PerPlayer::from_fn(|player| Turn::new(player, 1)),
            turn: None,
            forfeited: None,
        };
        known.plan_turns();
        known.turn = Some(known.fresh_turn(Player::First));
        known
    }

    #[inline]
    pub fn target(&self, player: Player) -> usize {
        usize::from(self.targets[player] & 1)
    }

    #[inline]
    pub fn slot(&self, board: usize, tile: Tile) -> Option<usize> {
        Some(slot(board, self.size.index(tile)?))
    }

    #[inline]
    pub fn shot_at(&self, board: usize, tile: Tile) -> Option<Shot> {
        self.history.get(usize::from(self.shot_at[self.slot(board, tile)?])).copied()
    }

    #[inline]
    pub fn is_unshot(&self, board: usize, tile: Tile) -> bool {
        self.size.index(tile).is_some_and(|at| self.is_unshot_at(board, at))
    }

    #[inline]
    pub fn is_unshot_at(&self, board: usize, index: usize) -> bool {
        self.shot_at[slot(board, index)] == NONE
    }

    pub fn named_hits(&self, board: usize, ship: &Ship) -> u8 {
        ship.length() - self.unnamed_tiles[slot(board, ship.id().index())]
    }

    #[inline(always)]
    pub fn aim(&self, tile: Tile) -> Result<Aim, Refusal> {
        let turn = self.turn.ok_or(Refusal::GameOver)?;
        let board = self.target(turn.player());
        let slot = self.slot(board, tile).ok_or(Refusal::OffBoard(tile, self.size))?;
        match self.shot_at[slot] {
            NONE => Ok(Aim { turn, tile, board, slot }),
            _ => Err(Refusal::AlreadyShot(tile)),
        }
    }

    #[inline(always)]
    pub fn enter_miss(&mut self, aim: Aim) -> Shot {
        self.turn = Some(self.turn_after(aim.turn, Outcome::Miss));
        self.keep(aim, Shot::miss(aim.turn, aim.tile))
    }

    /// Unless `outcome` names it, `ship` may be any, and leaves no trace. Taking it all the same
    /// spares a branch on whether the ship sank, which a processor cannot predict.
    #[inline(always)]
    pub fn enter_hit(&mut self, aim: Aim, ship: ShipId, outcome: Outcome) -> Shot {
        let (Aim { turn, tile, board, .. }, player) = (aim, aim.player());
        let mut points = Points::default();
        if self.rules.scoring().is_some() {
            points = self.rules.points(player, outcome);
            self.scores[player] = self.scores[player] + points;
        }
        self.unnamed_tiles[slot(board, ship.index())] -= u8::from(outcome.ship().is_some());
        self.tallies[board].ships_afloat -= u16::from(matches!(outcome, Outcome::Sunk(_)));
        self.tallies[board].unhit_tiles -= 1;
        if self.rules.salvo() == Salvo::PerShipAfloat {
            self.plan_turns();
        }
        self.turn = (self.tallies[board].unhit_tiles > 0).then(|| self.turn_after(turn, outcome));
        self.keep(aim, Shot::hit(turn, tile, ship, outcome, points))
    }

    #[inline(always)]
    fn keep(&mut self, aim: Aim, shot: Shot) -> Shot {
        // Asserting this removes the call that would grow the history, and with no call left that
        // returns, a caller's loop can keep the game in registers.
        assert!(self.history.len() < self.history.capacity(), "there is room for every shot");
        self.shot_at[aim.slot] = self.history.len() as u16;
        self.history.push(shot);
        shot
    }

    /// How many tiles the next move names, or 0 once the game is over.
    #[inline(always)]
    pub fn tiles_due(&self) -> usize {
        match self.turn {
            None => 0,
            Some(turn) if self.has_volleys => {
                let board = self.target(turn.player());
                // A plain loop, so that `fire` holds no call.
                let mut due = 0;
                for at in 0..self.size.area() {
                    due += usize::from(self.is_unshot_at(board, at));
                    if due == usize::from(turn.shots_left()) {
                        break;
                    }
                }
                due
            }
            Some(_) => 1,
        }
    }

    /// As `aim`, for a shot that is a whole move.
    #[inline(always)]
    pub fn aim_alone(&self, tile: Tile) -> Result<Aim, Refusal> {
        let aim = self.aim(tile)?;
        if self.has_volleys {
            core::hint::cold_path();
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
            self.history.iter().rev().take_while(|shot| shot.turn().has_more_shots()).count();
        Err(Refusal::tile_count(named + usize::from(turn.shots_left()), named))
    }

    fn is_within_volley(&self) -> bool {
        self.has_volleys && self.history.last().is_some_and(|shot| shot.turn().has_more_shots())
    }

    pub fn forfeit(&mut self, player: Player, forfeit: Forfeit) -> Result<Ending, Refusal> {
        let turn = self.turn.ok_or(Refusal::GameOver)?;
        let ending = match (self.rules.mode(), player) {
            (Mode::Solo, Player::First) => Ending::Abandoned(forfeit),
            (Mode::Solo, Player::Second) => return Err(Refusal::OutOfTurn(player)),
            (Mode::Shared | Mode::Classic, _) => Ending::Forfeited(player, forfeit),
        };
        (self.turn, self.forfeited) = (None, Some((ending, turn)));
        Ok(ending)
    }

    pub fn undo_forfeit(&mut self) -> bool {
        let Some((_, turn)) = self.forfeited.take() else { return false };
        self.turn = Some(turn);
        true
    }

    /// Takes back the last move, and a forfeit after it. Returns the move's last shot.
    /// `cleared` hears the slot of each tile that is unshot again.
    pub fn undo(&mut self, mut cleared: impl FnMut(usize)) -> Option<Shot> {
        self.undo_forfeit();
        let last = self.undo_shot(&mut cleared);
        while self.is_within_volley() {
            self.undo_shot(&mut cleared);
        }
        last
    }

    fn undo_shot(&mut self, cleared: &mut impl FnMut(usize)) -> Option<Shot> {
        let shot = self.history.pop()?;
        let (player, board) = (shot.player(), self.target(shot.player()));
        let shot_slot = self.slot(board, shot.tile())?;
        self.shot_at[shot_slot] = NONE;
        cleared(shot_slot);
        self.scores[player] = Points::new(self.scores[player].get() - shot.points().get());
        if let Some(ship) = shot.outcome().ship() {
            self.unnamed_tiles[slot(board, ship.index())] += 1;
        }
        self.tallies[board].ships_afloat += u16::from(matches!(shot.outcome(), Outcome::Sunk(_)));
        self.tallies[board].unhit_tiles += usize::from(shot.outcome().is_hit());
        self.plan_turns();
        self.turn = Some(shot.turn());
        Some(shot)
    }

    #[inline]
    pub fn turn_after(&self, turn: Turn, outcome: Outcome) -> Turn {
        if outcome.is_hit() && self.rules.after_hit() == AfterHit::FireAgain {
            turn
        } else if turn.has_more_shots() {
            turn.less_a_shot()
        } else {
            self.following[turn.player()]
        }
    }

    #[inline(always)]
    fn plan_turns(&mut self) {
        let is_solo = self.rules.mode() == Mode::Solo;
        let first = self.fresh_turn(Player::First);
        self.following =
            PerPlayer::new(if is_solo { first } else { self.fresh_turn(Player::Second) }, first);
    }

    #[inline(always)]
    fn fresh_turn(&self, player: Player) -> Turn {
        let shots_left = match self.rules.salvo() {
            Salvo::Off => 1,
            Salvo::Fixed(shots) => shots,
            Salvo::PerShipAfloat => self.tallies[self.target(player.other())].ships_afloat,
        };
        Turn::new(player, shots_left)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some((ending, _)) = self.forfeited {
            return Some(ending);
        }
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
}

impl Clone for Known {
    fn clone(&self) -> Self {
        // A derived clone would drop the spare room that keeps shots from allocating.
        let mut history = Vec::with_capacity(self.history.capacity());
        history.extend_from_slice(&self.history);
        Self {
            rules: self.rules.clone(),
            history,
            shot_at: self.shot_at.clone(),
            unnamed_tiles: self.unnamed_tiles.clone(),
            ..*self
        }
    }
}
