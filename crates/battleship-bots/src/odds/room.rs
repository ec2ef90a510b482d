//! The free places on a board of any size, a row of tiles to a number.

use crate::{
    bit_set::BitSet,
    evidence::{Evidence, Group, Pick, Place},
};
use alloc::{vec, vec::Vec};
use battleship_core::{RandomSource, Shape, random};

/// The places of one group.
struct Starts {
    shapes: Vec<Shape>,
    /// For each shape and row, the tiles on which it can start.
    rows: Vec<BitSet>,
}

pub(super) struct Room<'a> {
    evidence: &'a Evidence,
    /// By group.
    starts: Vec<Starts>,
    /// By row.
    closed: Vec<BitSet>,
    free: Vec<BitSet>,
}

impl<'a> Room<'a> {
    pub fn new(evidence: &'a Evidence) -> Self {
        let rows = usize::from(evidence.size.rows());
        let starts = |group: &Group| {
            let mut starts = Starts { shapes: Vec::new(), rows: Vec::new() };
            for place in group.places.iter().map(|place| place.placement) {
                if starts.shapes.last() != Some(&place.shape()) {
                    starts.shapes.push(place.shape());
                    starts.rows.resize(starts.shapes.len() * rows, BitSet::EMPTY);
                }
                let row = starts.rows.len() - rows + usize::from(place.start().row());
                starts.rows[row] |= BitSet::only(place.start().column().into());
            }
            starts
        };
        let (starts, closed) =
            (evidence.groups.iter().map(starts).collect(), vec![BitSet::EMPTY; rows]);
        Self { evidence, starts, closed, free: Vec::new() }
    }

    /// The ways in which the ships of `group` can still lie.
    pub fn shapes(&self, group: usize) -> usize {
        self.starts[group].shapes.len()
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
        let starts = &self.starts[group];
        self.free.clone_from(&starts.rows);
        for (shape, free) in starts.shapes.iter().zip(self.free.chunks_mut(self.closed.len())) {
            for tile in shape.tiles() {
                for (free, &closed) in
                    free.iter_mut().zip(self.closed.iter().skip(tile.row().into()))
                {
                    *free = *free - (closed >> tile.column().into());
                }
            }
        }
        let choices = self.free.iter().map(|free| free.len()).sum();
        let (mut rank, mut place) = (random::below(random, choices)?, 0);
        // The places of such a group are in the order of these starts.
        for (free, all) in self.free.iter().zip(&starts.rows) {
            if rank < free.len() {
                place += (*all & BitSet::below(free.iter().nth(rank)?)).len();
                break;
            }
            (rank, place) = (rank - free.len(), place + all.len());
        }
        Some((Pick { group, place }, choices))
    }
}
