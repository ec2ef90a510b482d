//! Parts of the fleet: how many ships of each group are placed so far.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Group},
};
use alloc::{vec, vec::Vec};
use core::{array, ops::Range};

/// The most parts of a fleet. The Portuguese one has 240.
const MOST_PARTS: usize = u8::MAX as usize;

/// A set of parts, in so many `WORDS` of 128. A part's number has a digit for each group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parts<const WORDS: usize>([BitSet; WORDS]);

/// Enough for any fleet. Most need only one word, which saves a third of the time for the graph.
pub(super) type WideParts = Parts<2>;

impl<const WORDS: usize> Parts<WORDS> {
    pub const EMPTY: Self = Self([BitSet::EMPTY; WORDS]);

    pub fn of(parts: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        for part in parts {
            set.0[part / BitSet::CAPACITY] |= BitSet::only(part % BitSet::CAPACITY);
        }
        set
    }

    #[inline]
    pub fn contains(self, part: usize) -> bool {
        self.0[part / BitSet::CAPACITY].contains(part % BitSet::CAPACITY)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().all(|word| word.is_empty())
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.len()).sum()
    }

    #[inline]
    pub fn and<const OTHERS: usize>(self, other: Parts<OTHERS>) -> Self {
        Self(array::from_fn(|at| self.0[at] & other.0[at]))
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] | other.0[at]))
    }

    /// The parts after one more ship of a group.
    #[inline]
    pub fn after(self, step: Step) -> Self {
        let parts = self.and(step.room).0;
        let carried = |at: usize| match at {
            0 => BitSet::EMPTY,
            _ => parts[at - 1].lowered_by(BitSet::CAPACITY - step.stride),
        };
        Self(array::from_fn(|at| parts[at] << step.stride | carried(at)))
    }

    /// The parts that one more ship of a group turns into these.
    #[inline]
    pub fn before(self, step: Step) -> Self {
        let carried = |at: usize| match self.0.get(at + 1) {
            Some(&word) if step.stride > 0 => word << (BitSet::CAPACITY - step.stride),
            _ => BitSet::EMPTY,
        };
        Self(array::from_fn(|at| self.0[at] >> step.stride | carried(at))).and(step.room)
    }

    #[inline]
    pub fn span(self) -> Span {
        let words = self.0.iter().zip((0..WORDS).map(|at| at * BitSet::CAPACITY));
        let first = words.clone().find_map(|(word, base)| Some(base + word.first()?));
        let last = words.rev().find(|(word, _)| !word.is_empty());
        Span {
            first: first.unwrap_or(0) as u8,
            end: last.map_or(0, |(it, base)| base + it.end()) as u8,
        }
    }
}

/// The parts from the first of a set to its last. Counts are kept and added for all of those, which
/// is several times as quick as picking the set's own out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    first: u8,
    end: u8,
}

impl Span {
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
    pub const NONE: Self = Self { room: Parts([BitSet::FULL; 2]), stride: 0 };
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
                Step { room: Parts::of(with_room), stride }
            }
        };
        Some(Self { steps: evidence.groups.iter().zip(strides).map(step).collect(), parts })
    }
}
