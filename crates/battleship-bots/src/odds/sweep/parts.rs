//! Parts of the fleet: how many ships of each group are placed so far.

use crate::{
    bit_set::Bits,
    evidence::{Evidence, Group},
};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// The most parts of a fleet. The Portuguese one has 240.
const MOST_PARTS: usize = u8::MAX as usize;

/// A set of parts, in so many `WORDS` of 128. A part's number has a digit for each group.
pub(super) type Parts<const WORDS: usize> = Bits<WORDS>;

/// Enough for any fleet. Most need only one word, which saves a third of the time for the graph.
pub(super) type WideParts = Parts<2>;

/// The parts from the first of a set to its last. Counts are kept and added for all of those, which
/// is several times as quick as picking the set's own out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    first: u8,
    end: u8,
}

impl Span {
    #[inline]
    pub fn of<const WORDS: usize>(parts: Parts<WORDS>) -> Self {
        Self { first: parts.first().unwrap_or(0) as u8, end: parts.end() as u8 }
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.first.into()..self.end.into()
    }
}

/// What placing one more ship of a group does to a part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// The parts that have a ship of the group left.
    pub room: WideParts,
    /// What it adds to a part's number. It is below 128.
    pub stride: usize,
}

impl Step {
    /// Placing nothing.
    pub const NONE: Self = Self { room: Parts::FULL, stride: 0 };

    /// What this step turns `parts` into.
    #[inline]
    pub fn forwards<const WORDS: usize>(self, parts: Parts<WORDS>) -> Parts<WORDS> {
        (parts & self.room.narrowed()) << (self.stride % 128)
    }

    /// The parts that this step turns into `parts`.
    #[inline]
    pub fn back<const WORDS: usize>(self, parts: Parts<WORDS>) -> Parts<WORDS> {
        (parts >> (self.stride % 128)) & self.room.narrowed()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Numbering {
    /// By group.
    pub steps: Vec<Step>,
    /// How many there are. The last is the whole fleet.
    pub parts: usize,
}

impl Numbering {
    /// `None` if the fleet has too many parts.
    pub fn new(evidence: &Evidence) -> Option<Self> {
        // A ship that a shot named must cover that hit, so it is placed once without being counted.
        let counted =
            |group: &Group| if group.first_named.is_some() { 0 } else { group.ships.len() };
        // With the short ships as the lowest digits, a span has the fewest dead parts.
        let (mut parts, mut strides) = (1, vec![0; evidence.groups.len()]);
        for (group, stride) in evidence.groups.iter().zip(&mut strides).rev() {
            *stride = parts;
            parts = Some(parts * (counted(group) + 1)).filter(|&parts| parts <= MOST_PARTS)?;
        }
        let step = |(group, stride): (&Group, usize)| match counted(group) {
            0 => Step::NONE,
            ships => {
                let with_room = (0..parts).filter(|part| part / stride % (ships + 1) < ships);
                Step { room: with_room.collect(), stride }
            }
        };
        Some(Self { steps: evidence.groups.iter().zip(strides).map(step).collect(), parts })
    }
}
