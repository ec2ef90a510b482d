//! Parts of the fleet: how many ships of each group are placed so far.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Group},
    sorting::sort_by,
};
use alloc::{vec, vec::Vec};

use hashbrown::HashMap;

/// A set of parts. A part's number has a digit for each group.
pub(super) type Parts = BitSet;

/// Names one set of [`Parts`]. There are few, so each state keeps only this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SetId(u32);

/// What placing one more ship of a group does to a part.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// The parts that have a ship of the group left.
    room: Parts,
    /// What it adds to a part's number.
    stride: u8,
    /// What it adds to a part's slot.
    pub slots: u16,
}

impl Step {
    /// Placing nothing.
    pub const NONE: Self = Self { room: Parts::FULL, stride: 0, slots: 0 };

    #[inline]
    pub fn after(self, parts: Parts) -> Parts {
        (parts & self.room) << usize::from(self.stride)
    }

    #[inline]
    pub fn before(self, parts: Parts) -> Parts {
        parts >> usize::from(self.stride) & self.room
    }
}

/// Numbers the parts, and lays them out in a table of *slots*. That has a spare slot below each
/// digit's zero, so that taking back a ship that was not placed leads to no part's slot.
///
/// The parts that differ only in the lowest digit are a *row*. Counts are kept and added a whole row
/// at a time, which is several times as quick as picking the live ones out.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    /// By group.
    pub steps: Vec<Step>,
    pub whole_fleet: Parts,
    /// The parts in a row.
    pub width: usize,
    /// By part.
    slot_of: Vec<u16>,
    ids: HashMap<Parts, SetId>,
    sets: Vec<Set>,
}

#[derive(Clone, Debug)]
struct Set {
    parts: Parts,
    /// Those, and all others in their rows.
    padded: Parts,
    /// The first slot of each of those rows.
    slots: Vec<u16>,
}

/// Wider rows have too many dead parts to gain from.
pub(super) const WIDEST_ROW: usize = 6;

impl Numbering {
    /// `None` if the fleet has more parts than a set has bits.
    pub fn new(evidence: &Evidence) -> Option<Self> {
        // A ship that a shot named must cover that hit, so it is placed once without being counted.
        let counted =
            |group: &Group| if group.first_named.is_some() { 0 } else { group.ships.len() };
        let mut order = Vec::from_iter(evidence.groups.iter().map(counted).enumerate());
        order.reverse();
        sort_by(&mut order, |&(_, ships)| if ships < WIDEST_ROW { -(ships as f64) } else { 1.0 });
        let width =
            order.first().map_or(1, |&(_, ships)| if ships < WIDEST_ROW { ships + 1 } else { 1 });
        let (mut slot_of, mut slots, mut digits) =
            (vec![0_u16], 1_u16, vec![(0, 0, 0); order.len()]);
        for (group, ships) in order {
            digits[group] = (slot_of.len(), ships, slots);
            if slot_of.len() * (ships + 1) > Parts::CAPACITY {
                return None;
            } else if ships > 0 {
                let with =
                    |placed: u16| slot_of.iter().map(move |slot| slot + (placed + 1) * slots);
                slot_of = (0..=ships as u16).flat_map(with).collect();
                slots *= ships as u16 + 2;
            }
        }
        let step = |(stride, ships, slots): (usize, usize, u16)| {
            let with_room = (0..slot_of.len()).filter(|part| part / stride % (ships + 1) < ships);
            let room = with_room.collect();
            if ships == 0 { Step::NONE } else { Step { room, stride: stride as u8, slots } }
        };
        Some(Self {
            steps: digits.into_iter().map(step).collect(),
            whole_fleet: Parts::only(slot_of.len() - 1),
            width,
            slot_of,
            ids: HashMap::new(),
            sets: Vec::new(),
        })
    }

    pub fn id(&mut self, parts: Parts) -> SetId {
        *self.ids.entry(parts).or_insert_with(|| {
            let row = |first: usize| Parts::below(self.width) << first;
            let firsts = (0..self.slot_of.len())
                .step_by(self.width)
                .filter(|&first| parts.meets(row(first)));
            let padded = firsts.clone().fold(Parts::EMPTY, |padded, first| padded | row(first));
            self.sets.push(Set {
                parts,
                padded,
                slots: firsts.map(|first| self.slot_of[first]).collect(),
            });
            SetId(self.sets.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn parts(&self, set: SetId) -> Parts {
        self.sets[set.0 as usize].parts
    }

    /// Where the count of `part` is among those of `set`, if it is one of them.
    #[inline]
    pub fn position(&self, set: SetId, part: Parts) -> Option<usize> {
        let Set { parts, padded, .. } = self.sets[set.0 as usize];
        Some((padded & Parts::below((parts & part).first()?)).len())
    }

    /// The first slot of each row of `set`, in order.
    #[inline]
    pub fn slots_of(&self, set: SetId) -> &[u16] {
        &self.sets[set.0 as usize].slots
    }
}
