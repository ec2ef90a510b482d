//! Sets of small numbers, such as the tiles of a board, with a bit for each.

use core::{
    array,
    hash::{Hash, Hasher},
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Shl, Shr, Sub},
};

/// A set of numbers below [`Bits::CAPACITY`]. Tiles go by their index, so on a board of four
/// columns a shift by 1 moves along a row, and one by 4 along a column:
///
/// ```text
///  ship       ship << 1   ship << 4   ship - (ship << 1)
///  # # . .    . # # .     . . . .     # . . .
///  . . . .    . . . .     # # . .     . . . .
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const WORDS: usize>([u128; WORDS]);

/// One word, which holds the tiles of all the usual boards.
pub(crate) type BitSet = Bits<1>;

const WORD: usize = u128::BITS as usize;

impl<const WORDS: usize> Bits<WORDS> {
    pub const CAPACITY: usize = WORDS * WORD;
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const FULL: Self = Self([u128::MAX; WORDS]);

    #[inline]
    pub fn only(member: usize) -> Self {
        Self::EMPTY.with(member)
    }

    /// All numbers below `end`, which is at most the capacity.
    #[inline]
    pub fn below(end: usize) -> Self {
        Self::FULL.lowered_by(Self::CAPACITY - end)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(self, member: usize) -> bool {
        self.0[member / WORD % WORDS] >> (member % WORD) & 1 == 1
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn with(mut self, member: usize) -> Self {
        debug_assert!(member < Self::CAPACITY);
        self.0[member / WORD % WORDS] |= 1 << (member % WORD);
        self
    }

    /// The lowest member.
    #[inline]
    pub fn first(self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(at * WORD + self.0[at].trailing_zeros() as usize)
    }

    /// One past the highest member, or 0.
    #[inline]
    pub fn end(self) -> usize {
        let last = self.0.iter().rposition(|&word| word != 0);
        last.map_or(0, |at| (at + 1) * WORD - self.0[at].leading_zeros() as usize)
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || {
            let lowest = self.first()?;
            let word = &mut self.0[lowest / WORD % WORDS];
            *word &= word.wrapping_sub(1);
            Some(lowest)
        })
    }

    /// As `>>`, by any distance.
    #[inline]
    pub fn lowered_by(self, distance: usize) -> Self {
        if distance < Self::CAPACITY { self >> distance } else { Self::EMPTY }
    }

    /// The members that a set of `FEWER` words can hold.
    #[inline]
    pub fn narrowed<const FEWER: usize>(self) -> Bits<FEWER> {
        Bits(array::from_fn(|at| self.0[at]))
    }

    /// Eight numbers to a byte, lowest first.
    #[inline]
    pub fn to_bytes(self) -> [[u8; WORD / 8]; WORDS] {
        self.0.map(u128::to_le_bytes)
    }

    /// The word at `at`, or 0 beyond either end.
    #[inline]
    fn word(self, at: usize) -> u128 {
        self.0.get(at).copied().unwrap_or(0)
    }
}

/// Word by word, because the hash of an array goes by bytes, which is slower.
impl<const WORDS: usize> Hash for Bits<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u128(word));
    }
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident($set:ident, $other:ident: $type:ty)[$at:ident] = $word:expr;)*) => {$(
        impl<const WORDS: usize> $name<$type> for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, $other: $type) -> Self {
                let $set = self;
                Self(array::from_fn(|$at| $word))
            }
        }
    )*};
}

// A shift is by less than the capacity.
operators! {
    BitAnd bitand(set, other: Self)[at] = set.0[at] & other.0[at];
    BitOr bitor(set, other: Self)[at] = set.0[at] | other.0[at];
    BitXor bitxor(set, other: Self)[at] = set.0[at] ^ other.0[at];
    Sub sub(set, other: Self)[at] = set.0[at] & !other.0[at];
    Shl shl(set, distance: usize)[at] = {
        let (from, bits) = (at.wrapping_sub(distance / WORD % WORDS), distance % WORD);
        set.word(from) << bits | set.word(from.wrapping_sub(1)) >> 1 >> (WORD - 1 - bits)
    };
    Shr shr(set, distance: usize)[at] = {
        let (from, bits) = (at + distance / WORD % WORDS, distance % WORD);
        set.word(from) >> bits | set.word(from + 1) << 1 << (WORD - 1 - bits)
    };
}

impl<const WORDS: usize> BitAndAssign for Bits<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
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

    #[test]
    fn a_shift_carries_members_from_word_to_word() {
        let set = Bits::<2>::from_iter([0, 127, 128, 255]);
        assert!((set << 1).iter().eq([1, 128, 129]) && (set >> 1).iter().eq([126, 127, 254]));
        assert!((set << 128).iter().eq([128, 255]) && (set >> 129).iter().eq([126]));
        assert_eq!((set.len(), set.end(), set << 0, set >> 0), (4, 256, set, set));
        assert_eq!((Bits::<2>::below(130).len(), set.lowered_by(256).first()), (130, None));
    }
}
