//! All that both players know of a game, and the rules of turns, points and winning.
//!
//! No hidden ship is stored here, so whatever is built from it cannot give one away.

use super::{
    Ending, Forfeit, Refusal, Shot, Turn,
    shot_log::{ShotLog, lengths, refill, slot},
};
use crate::{Firing, Mode, Outcome, PerPlayer, Player, Points, Rules, Salvo, Ship, ShipId, Tile};
use alloc::vec::Vec;
use core::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Known {
    pub rules: Rules,
    pub has_volleys: bool,
    pub has_heads: bool,
    pub log: ShotLog,
    /// For each board and ship, its length less the hits that named it.
    unnamed_tiles: Vec<u8>,
    /// The board that each player fires at. Board `n` holds the ships of player `n`.
    targets: PerPlayer<u8>,
    pub remaining: [Remaining; 2],
    pub scores: PerPlayer<Points>,
    /// The turn that follows when each player's shots are used up.
    following: PerPlayer<Turn>,
    /// `None` once the game is over.
    pub turn: Option<Turn>,
    /// The ending that a forfeit brought, and the turn that it cut short.
    forfeited: Option<(Ending, Turn)>,
}

/// What is left of the fleet on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Remaining {
    pub unhit_tiles: usize,
    pub ships_afloat: u16,
}

impl Remaining {
    #[inline]
    fn all(rules: &Rules) -> Self {
        let fleet = rules.fleet();
        Self { unhit_tiles: fleet.tile_count(), ships_afloat: fleet.ships().len() as u16 }
    }
}

/// A shot that the rules allow, before it is answered.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub turn: Turn,
    pub tile: Tile,
    pub board: usize,
    /// Its index in tables that have an entry for each board and tile.
    pub slot: usize,
}

impl Aim {
    pub fn player(self) -> Player {
        self.turn.player()
    }
}

impl Known {
    #[inline]
    pub fn new(rules: &Rules) -> Self {
        let boards = rules.mode().boards();
        let mut known = Self {
            rules: rules.clone(),
            has_volleys: rules.firing() == Firing::Volley,
            has_heads: rules.fleet().has_heads(),
            log: ShotLog::new(rules),
            unnamed_tiles: lengths(rules),
            targets: PerPlayer::new(boards as u8 - 1, 0),
            remaining: [Remaining::all(rules); 2],
            scores: PerPlayer::default(),
            following: PerPlayer::from_fn(|player| Turn::new(player, 1)),
            turn: None,
            forfeited: None,
        };
        known.begin();
        known
    }

    /// Goes back to before the first shot.
    pub fn clear(&mut self) {
        self.log.clear(&self.rules);
        refill(&mut self.unnamed_tiles, &self.rules);
        (self.remaining, self.scores, self.forfeited) =
            ([Remaining::all(&self.rules); 2], PerPlayer::default(), None);
        self.begin();
    }

    #[inline]
    fn begin(&mut self) {
        self.plan_turns();
        self.turn = Some(self.fresh_turn(Player::First));
    }

    #[inline]
    pub fn target(&self, player: Player) -> usize {
        usize::from(self.targets[player] & 1)
    }

    pub fn named_hits(&self, board: usize, ship: &Ship) -> u8 {
        ship.length() - self.unnamed_tiles[slot(board, ship.id().index())]
    }

    #[inline(always)]
    pub fn enter_miss(&mut self, aim: Aim) -> Shot {
        self.turn = Some(self.turn_after(aim.turn, Outcome::Miss));
        self.log.push(aim.slot, Shot::miss(aim.turn, aim.tile))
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
        self.remaining[board].ships_afloat -= u16::from(matches!(outcome, Outcome::Sunk(_)));
        self.remaining[board].unhit_tiles -= 1;
        if self.rules.salvo() == Salvo::PerShipAfloat {
            self.plan_turns();
        }
        // Where sinkings are not told, only the tiles count. A ship with a head sinks with tiles to spare.
        let Remaining { unhit_tiles, ships_afloat } = self.remaining[board];
        self.turn =
            ((unhit_tiles > 0) & (ships_afloat > 0)).then(|| self.turn_after(turn, outcome));
        self.log.push(aim.slot, Shot::hit(turn, tile, ship, outcome, points))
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

    /// Takes back the last move, and a forfeit after it. Returns the move's last shot.
    /// `cleared` hears the slot of each tile that is unshot again.
    pub fn undo(&mut self, mut cleared: impl FnMut(usize)) -> Option<Shot> {
        if let Some((_, turn)) = self.forfeited.take() {
            self.turn = Some(turn);
        }
        let last = self.undo_shot(&mut cleared);
        while self.is_within_volley() {
            self.undo_shot(&mut cleared);
        }
        last
    }

    fn undo_shot(&mut self, cleared: &mut impl FnMut(usize)) -> Option<Shot> {
        let shot = *self.log.shots().last()?;
        let (player, board) = (shot.player(), self.target(shot.player()));
        let shot_slot = self.log.slot(board, shot.tile())?;
        self.log.pop(shot_slot);
        cleared(shot_slot);
        self.scores[player] = Points::new(self.scores[player].get() - shot.points().get());
        if let Some(ship) = shot.outcome().ship() {
            self.unnamed_tiles[slot(board, ship.index())] += 1;
        }
        self.remaining[board].ships_afloat += u16::from(matches!(shot.outcome(), Outcome::Sunk(_)));
        self.remaining[board].unhit_tiles += usize::from(shot.outcome().is_hit());
        self.plan_turns();
        self.turn = Some(shot.turn());
        Some(shot)
    }

    #[inline]
    pub fn turn_after(&self, turn: Turn, outcome: Outcome) -> Turn {
        turn.after(&self.rules, outcome).unwrap_or_else(|| self.following[turn.player()])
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
        Turn::whole(&self.rules, player, self.remaining[self.target(player.other())].ships_afloat)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some((ending, _)) = self.forfeited {
            return Some(ending);
        }
        let last = self.log.shots().last().filter(|_| self.turn.is_none())?;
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
