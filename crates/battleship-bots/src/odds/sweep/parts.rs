//! Parts of the fleet: how many ships of each group are placed so far.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Group},
};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A set of parts. A part's number has a digit for each group.
pub(super) type Parts = BitSet;

/// The parts from the first of a set to its last. Counts are kept and added for all of those, which
/// is several times as quick as picking the set's own out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    first: u8,
    end: u8,
}

impl Span {
    #[inline]
    pub fn of(parts: Parts) -> Self {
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
    pub room: Parts,
    /// What it adds to a part's number.
    pub stride: usize,
}

impl Step {
    /// Placing nothing.
    pub const NONE: Self = Self { room: Parts::FULL, stride: 0 };

    #[inline]
    pub fn after(self, parts: Parts) -> Parts {
        (parts & self.room) << self.stride
    }

    #[inline]
    pub fn before(self, parts: Parts) -> Parts {
        parts >> self.stride & self.room
    }
}

#[derive(Clone, Debug)]
pub(super) struct Numbering {
    /// By group.
    pub steps: Vec<Step>,
    pub whole_fleet: Parts,
}

impl Numbering {
    /// `None` if the fleet has more parts than a set has bits.
    pub fn new(evidence: &Evidence) -> Option<Self> {
        // A ship that a shot named must cover that hit, so it is placed once without being counted.
        let counted =
            |group: &Group| if group.first_named.is_some() { 0 } else { group.ships.len() };
        // With the short ships as the lowest digits, a span has the fewest dead parts.
        let (mut parts, mut strides) = (1, vec![0; evidence.groups.len()]);
        for (group, stride) in evidence.groups.iter().zip(&mut strides).rev() {
            *stride = parts;
            parts = Some(parts * (counted(group) + 1)).filter(|&parts| parts <= Parts::CAPACITY)?;
        }
        let step = |(group, stride): (&Group, usize)| match counted(group) {
            0 => Step::NONE,
            ships => {
                let with_room = (0..parts).filter(|part| part / stride % (ships + 1) < ships);
                Step { room: with_room.collect(), stride }
            }
        };
        let steps = evidence.groups.iter().zip(strides).map(step).collect();
        Some(Self { steps, whole_fleet: Parts::only(parts - 1) })
    }
}
