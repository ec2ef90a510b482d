//! One board, as both players know it.

use super::{Shot, known::Known, shot_log::slot};
use crate::{
    Outcome, RandomSource, Ship, ShipId, Size, Tile,
    random::{self, Fraction},
};
use core::{fmt, hint::select_unpredictable, iter::FusedIterator, num::NonZeroU64};

/// The shots that have fallen on one board. Get it from [`View::target`](crate::View::target)
/// or [`View::home`](crate::View::home).
///
/// `Display` draws it, with `.` for a tile not yet shot, `o` for a miss, `#` for a hit and `^` for an island.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(super) known: &'a Known,
    pub(super) index: usize,
}

impl<'a> Board<'a> {
    /// Its rows and columns.
    #[inline]
    pub fn size(self) -> Size {
        self.known.rules.size()
    }

    /// What the shot at `tile` did, or `None` if there was none.
    #[inline]
    pub fn outcome(self, tile: Tile) -> Option<Outcome> {
        self.known.log.shot_at(self.index, tile).map(Shot::outcome)
    }

    /// The tiles that have not been shot and are no islands, row by row.
    pub fn unshot(self) -> Unshot<'a> {
        Unshot { board: self, next: Tile::new(0, 0) }
    }

    /// The tiles at which the rules allow a shot: none once the game is over.
    pub(super) fn legal_shots(self) -> Unshot<'a> {
        let first_row = if self.known.turn.is_some() { 0 } else { self.size().rows() };
        Unshot { board: self, next: Tile::new(first_row, 0) }
    }

    /// Tries tiles at random, several from each value, and takes the last that is not shot. Only
    /// where hardly any is left does it count them.
    #[inline]
    pub(super) fn random_shot(self, random: &mut (impl RandomSource + ?Sized)) -> Option<Tile> {
        const VALUES: usize = 32;
        const TRIES_A_VALUE: u32 = 4;
        self.known.turn?;
        let (area, columns) = (self.size().area(), u32::from(self.size().columns()));
        let combinations = NonZeroU64::new((area as u64).pow(TRIES_A_VALUE))?;
        for _ in 0..VALUES {
            let (mut fraction, mut found) = (Fraction::fair_for(random, combinations), area);
            for _ in 0..TRIES_A_VALUE {
                let at = fraction.take(area);
                found =
                    select_unpredictable(self.known.log.is_free(slot(self.index, at)), at, found);
            }
            if found < area {
                return Some(Tile::new(
                    (found as u32 / columns) as u8,
                    (found as u32 % columns) as u8,
                ));
            }
        }
        self.unshot().nth(random::below(random, self.unshot().count())?)
    }

    /// The shots that fell on it, oldest first.
    pub fn shots(self) -> impl DoubleEndedIterator<Item = Shot> + Clone + 'a {
        let fell_here = move |shot: &Shot| self.known.target(shot.player()) == self.index;
        self.known.log.shots().iter().copied().filter(fell_here)
    }

    /// The number of shots that struck a ship.
    pub fn hits(self) -> usize {
        self.known.rules.fleet().tile_count() - self.known.remaining[self.index].unhit_tiles
    }

    /// How many tiles of `ship` are known to be hit. If the rules name a ship only when it sinks,
    /// this is 0 until then.
    pub fn damage(self, ship: ShipId) -> u8 {
        let Some(ship) = self.known.rules.fleet().ship(ship) else { return 0 };
        let named_hits = self.known.named_hits(self.index, ship);
        let names_every_hit = self.known.rules.disclosure().outcome(ship.id(), 1).ship().is_some();
        let is_cleared = self.known.remaining[self.index].unhit_tiles == 0;
        let is_all_hit = named_hits > 0 && !names_every_hit && !ship.has_head();
        if is_cleared || is_all_hit { ship.length() } else { named_hits }
    }

    /// Whether `ship` is known to be sunk.
    pub fn is_sunk(self, ship: ShipId) -> bool {
        self.known.rules.fleet().ship(ship).is_some_and(|it| match it.has_head() {
            true => self.shots().any(|shot| shot.outcome() == Outcome::Sunk(ship)),
            false => self.damage(ship) == it.length(),
        })
    }

    /// The ships that are not known to be sunk, in fleet order.
    pub fn afloat(self) -> impl Iterator<Item = &'a Ship> + Clone {
        self.known.rules.fleet().ships().iter().filter(move |ship| !self.is_sunk(ship.id()))
    }
}

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().tiles().try_for_each(|tile| {
            let mark = match self.outcome(tile) {
                None if self.known.rules.is_island(tile) => '^',
                None => '.',
                Some(Outcome::Miss) => 'o',
                Some(_) => '#',
            };
            write!(
                f,
                "{mark}{}",
                if tile.column() + 1 == self.size().columns() { '\n' } else { ' ' }
            )
        })
    }
}

impl fmt::Debug for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.shots()).finish()
    }
}

/// Tiles of a board that have not been shot, row by row.
// A named type, because a loop can then fire at what `next` gave it. The borrow of an opaque one
// would last to the end of the loop's body.
#[derive(Clone, Debug)]
#[must_use]
pub struct Unshot<'a> {
    board: Board<'a>,
    next: Tile,
}

impl Iterator for Unshot<'_> {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let size = self.board.size();
        while size.contains(self.next) {
            let tile = self.next;
            self.next = size.step(tile, 0, 1).unwrap_or(Tile::new(tile.row() + 1, 0));
            if self.board.known.log.is_unshot(self.board.index, tile) {
                return Some(tile);
            }
        }
        None
    }
}

impl FusedIterator for Unshot<'_> {}
