//! The free places on a board of any size, a row of tiles to a number.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Group, Pick, Place},
};
use alloc::{vec, vec::Vec};
use battleship_core::{RandomSource, random};

/// By row: the tiles on which a ship can start, first horizontally and then vertically.
type Starts = Vec<BitSet>;

pub(super) struct Room<'a> {
    evidence: &'a Evidence,
    /// By group.
    starts: Vec<Starts>,
    /// By row.
    closed: Vec<BitSet>,
    free: Starts,
}

impl<'a> Room<'a> {
    pub fn new(evidence: &'a Evidence) -> Self {
        let rows = usize::from(evidence.size.rows());
        let starts = |group: &Group| {
            let mut starts = vec![BitSet::EMPTY; 2 * rows];
            for place in &group.places {
                let start = place.placement.start();
                starts[usize::from(place.is_vertical()) * rows + usize::from(start.row())] |=
                    BitSet::only(start.column().into());
            }
            starts
        };
        let (starts, closed) =
            (evidence.groups.iter().map(starts).collect(), vec![BitSet::EMPTY; rows]);
        Self { evidence, starts, closed, free: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.closed.fill(BitSet::EMPTY);
    }

    pub fn take(&mut self, place: Place) {
        for tile in place.placement.reach(self.evidence.size, self.evidence.spacing) {
            self.closed[usize::from(tile.row())] |= BitSet::only(tile.column().into());
        }
    }

    /// One of the free places of a `group` that no shot has named, and their number.
    pub fn choose(&mut self, group: usize, random: &mut dyn RandomSource) -> Option<(Pick, usize)> {
        let (Group { length, .. }, rows) = (&self.evidence.groups[group], self.closed.len());
        self.free.clone_from(&self.starts[group]);
        let (across, down) = self.free.split_at_mut(rows);
        for offset in 0..usize::from(*length) {
            across
                .iter_mut()
                .zip(&self.closed)
                .for_each(|(free, &closed)| *free = *free - (closed >> offset));
            down.iter_mut()
                .zip(self.closed.iter().skip(offset))
                .for_each(|(free, &closed)| *free = *free - closed);
        }
        let choices = self.free.iter().map(|free| free.len()).sum();
        let (mut rank, mut place) = (random::below(random, choices)?, 0);
        // The places of such a group are in the order of these starts.
        for (free, all) in self.free.iter().zip(&self.starts[group]) {
            if rank < free.len() {
                place += (*all & BitSet::below(free.iter().nth(rank)?)).len();
                break;
            }
            (rank, place) = (rank - free.len(), place + all.len());
        }
        Some((Pick { group, place }, choices))
    }
}
