//! Parts of the fleet: how many ships of each group are placed so far.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Group},
};
use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};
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
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    /// By group.
    pub steps: Vec<Step>,
    pub whole_fleet: Parts,
    /// By part.
    slot_of: Vec<u16>,
    ids: HashMap<Parts, SetId>,
    /// By set: its parts, and the slot of each.
    sets: Vec<(Parts, Vec<u16>)>,
}

impl Numbering {
    /// `None` if the fleet has more parts than a set has bits.
    pub fn new(evidence: &Evidence) -> Option<Self> {
        // A ship that a shot named must cover that hit, so it is placed once without being counted.
        let counted =
            |group: &Group| if group.first_named.is_some() { 0 } else { group.ships.len() };
        let (mut slot_of, mut slots, mut digits) = (vec![0_u16], 1_u16, Vec::new());
        for ships in evidence.groups.iter().map(counted) {
            digits.push((slot_of.len(), ships, slots));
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
            slot_of,
            ids: HashMap::new(),
            sets: Vec::new(),
        })
    }

    pub fn id(&mut self, parts: Parts) -> SetId {
        *self.ids.entry(parts).or_insert_with(|| {
            self.sets.push((parts, parts.iter().map(|part| self.slot_of[part]).collect()));
            SetId(self.sets.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn parts(&self, set: SetId) -> Parts {
        self.sets[set.0 as usize].0
    }

    /// The slot of each part of `set`, in order.
    #[inline]
    pub fn slots_of(&self, set: SetId) -> &[u16] {
        &self.sets[set.0 as usize].1
    }
}

/// A number for each slot. Its fixed size spares the innermost loops a check of each index.
pub(super) struct Table<N>([N; MOST_SLOTS]);

/// Seven single ships have 3^7 slots, which is the most.
const MOST_SLOTS: usize = 4096;

impl<N: Copy> Table<N> {
    pub fn filled(with: N) -> Self {
        Self([with; MOST_SLOTS])
    }
}

impl<N> Index<u16> for Table<N> {
    type Output = N;

    #[inline]
    fn index(&self, slot: u16) -> &N {
        &self.0[usize::from(slot) % MOST_SLOTS]
    }
}

impl<N> IndexMut<u16> for Table<N> {
    #[inline]
    fn index_mut(&mut self, slot: u16) -> &mut N {
        &mut self.0[usize::from(slot) % MOST_SLOTS]
    }
}
