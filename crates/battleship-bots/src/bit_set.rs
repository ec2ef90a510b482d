//! Sets of small numbers, such as the tiles of a board, with a bit for each.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub};

/// A set of numbers below [`BitSet::CAPACITY`]. Tiles go by their index, so on a board of four
/// columns a shift by 1 moves along a row, and one by 4 along a column:
///
/// ```text
///  ship       ship << 1   ship << 4   ship - (ship << 1)
///  # # . .    . # # .     . . . .     # . . .
///  . . . .    . . . .     # # . .     . . . .
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BitSet(u128);

impl BitSet {
    pub const CAPACITY: usize = u128::BITS as usize;
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(u128::MAX);

    #[inline]
    pub const fn only(member: usize) -> Self {
        Self(1 << member)
    }

    /// All numbers below `end`, which is at most the capacity.
    #[inline]
    pub const fn below(end: usize) -> Self {
        Self(!u128::MAX.unbounded_shl(end as u32))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn contains(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn with(self, member: usize) -> Self {
        Self(self.0 | 1 << member)
    }

    /// The lowest member.
    #[inline]
    pub const fn first(self) -> Option<usize> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as usize) }
    }

    /// One past the highest member, or 0.
    #[inline]
    pub const fn end(self) -> usize {
        Self::CAPACITY - self.0.leading_zeros() as usize
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || {
            let lowest = self.first();
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }

    /// As `>>`, by any distance.
    #[inline]
    pub const fn lowered_by(self, distance: usize) -> Self {
        Self(self.0.unbounded_shr(distance as u32))
    }

    /// Eight numbers to a byte, lowest first.
    #[inline]
    pub const fn to_bytes(self) -> [u8; Self::CAPACITY / 8] {
        self.0.to_le_bytes()
    }
}

impl FromIterator<usize> for BitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($set:ident, $other:ident: $type:ty) = $bits:expr;)*) => {$(
        impl $name<$type> for BitSet {
            type Output = Self;

            #[inline]
            fn $method(self, $other: $type) -> Self {
                let $set = self;
                Self($bits)
            }
        }
    )*};
}

operators! {
    BitAnd bitand(set, other: BitSet) = set.0 & other.0;
    BitOr bitor(set, other: BitSet) = set.0 | other.0;
    BitXor bitxor(set, other: BitSet) = set.0 ^ other.0;
    Sub sub(set, other: BitSet) = set.0 & !other.0;
    Shl shl(set, distance: usize) = set.0 << distance;
    Shr shr(set, distance: usize) = set.0 >> distance;
}

impl BitAndAssign for BitSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for BitSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_keep_their_members_up_to_the_last() {
        let ship = BitSet::from_iter([0, 1]);
        assert_eq!(ship - (ship << 1), BitSet::only(0));
        assert!((ship << 126).iter().eq([126, 127]));
        assert_eq!((BitSet::below(2), BitSet::below(BitSet::CAPACITY)), (ship, BitSet::FULL));
        assert_eq!(BitSet::FULL.lowered_by(BitSet::CAPACITY).first(), None);
    }
}
