//! Whose move it is.

use crate::{AfterHit, Outcome, Player, Rules, Salvo};
use core::{fmt, num::NonZeroU32};

/// Who fires next, and how often.
// The player is the lowest bit, and the shots left are the rest. Every shot reads the turn that
// the last one wrote, and a processor does that fastest with a single word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn(NonZeroU32);

impl Turn {
    /// The start of a turn of `player`, with as many shots as the rules give for this number of
    /// ships afloat.
    ///
    /// ```
    /// use battleship_core::{Outcome, Player, RuleSet, Turn};
    ///
    /// let rules = RuleSet::Salvo.rules();
    /// let turn = Turn::whole(&rules, Player::First, 2).after(&rules, Outcome::Miss);
    /// assert_eq!(turn.map(Turn::shots_left), Some(1));
    /// ```
    #[inline(always)]
    pub fn whole(rules: &Rules, player: Player, ships_afloat: u16) -> Self {
        let shots = match rules.salvo() {
            Salvo::Off => 1,
            Salvo::Fixed(shots) => shots,
            Salvo::PerShipAfloat => ships_afloat.max(1),
        };
        Self::new(player, shots)
    }

    /// The rest of this turn after a shot with `outcome`, or `None` if the other player is next.
    #[inline(always)]
    pub fn after(self, rules: &Rules, outcome: Outcome) -> Option<Self> {
        if outcome.is_hit() && rules.after_hit() == AfterHit::FireAgain {
            Some(self)
        } else {
            self.has_more_shots().then(|| self.less_a_shot())
        }
    }
    /// `shots` is at least 1.
    #[inline]
    pub(crate) fn new(player: Player, shots: u16) -> Self {
        Self::from_bits(u32::from(shots) << 1 | player as u32)
    }

    /// All of it, in the lowest 17 bits.
    #[inline]
    pub(super) const fn bits(self) -> u32 {
        self.0.get()
    }

    #[inline]
    pub(super) const fn from_bits(bits: u32) -> Self {
        match NonZeroU32::new(bits) {
            Some(bits) => Self(bits),
            None => Self(NonZeroU32::MIN),
        }
    }

    #[inline]
    pub(super) const fn has_more_shots(self) -> bool {
        self.0.get() >= 4
    }

    #[inline]
    pub(super) fn less_a_shot(self) -> Self {
        Self(NonZeroU32::new(self.0.get() - 2).unwrap_or(self.0))
    }

    /// The player who fires.
    #[inline]
    pub const fn player(self) -> Player {
        if self.0.get() & 1 == 0 { Player::First } else { Player::Second }
    }

    /// The shots left in this turn, the next one included.
    #[inline]
    pub const fn shots_left(self) -> u16 {
        (self.0.get() >> 1) as u16
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut turn = f.debug_struct("Turn");
        turn.field("player", &self.player()).field("shots_left", &self.shots_left()).finish()
    }
}
