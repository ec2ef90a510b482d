//! The mirror images and rotations of a board.

use crate::evidence::{Evidence, Group, Mark, Place};
use alloc::vec::Vec;
use battleship_core::{Placement, Size, Tile};

/// One way to lay a board on itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Image {
    size: Size,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Image {
    /// Eight for a square board, and four for another. The first changes nothing.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        (0..if size.rows() == size.columns() { 8 } else { 4 }).map(move |bits: u8| Self {
            size,
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Those under which a position without hits stays as it is. With hits, only the first.
    pub fn symmetries(evidence: &Evidence) -> Vec<Self> {
        let has_hits = evidence.marks.iter().any(|mark| matches!(mark, Mark::Hit | Mark::Settled));
        let images = Self::all(evidence.size).take(if has_hits { 1 } else { usize::MAX });
        let keeps_marks = |image: &Self| {
            let mut marks = evidence.size.tiles().zip(&evidence.marks);
            marks.all(|(tile, &mark)| evidence.marks[image.index(tile)] == mark)
        };
        images.filter(keeps_marks).collect()
    }

    fn tile(self, tile: Tile) -> Tile {
        let flip = |flips: bool, at: u8, side: u8| if flips { side - 1 - at } else { at };
        let row = flip(self.flips_rows, tile.row(), self.size.rows());
        let column = flip(self.flips_columns, tile.column(), self.size.columns());
        if self.transposes { Tile::new(column, row) } else { Tile::new(row, column) }
    }

    fn index(self, tile: Tile) -> usize {
        self.size.index(self.tile(tile)).unwrap_or(0)
    }

    pub fn place(self, place: Place) -> Place {
        let Place { placement, .. } = place;
        let (one, other) = (self.tile(placement.start()), self.tile(placement.end()));
        let start = Tile::new(one.row().min(other.row()), one.column().min(other.column()));
        let shape = placement.shape().image(self.flips_rows, self.flips_columns, self.transposes);
        Place::new(self.size, Placement::of(start, shape))
    }

    /// Where in `places` the image of `place` is. They are sorted by [`Place::order`].
    pub fn find(self, place: Place, places: &[Place]) -> Option<usize> {
        places.binary_search_by_key(&self.place(place).order(), |place| place.order()).ok()
    }

    pub fn marks(self, evidence: &Evidence) -> Vec<Mark> {
        let mut marks = evidence.marks.clone();
        self.size
            .tiles()
            .zip(&evidence.marks)
            .for_each(|(tile, &mark)| marks[self.index(tile)] = mark);
        marks
    }

    /// All that counting needs of `evidence`, with each group's places sorted.
    pub fn evidence(self, evidence: &Evidence) -> Evidence {
        let group = |group: &Group| {
            let mut places = Vec::from_iter(group.places.iter().map(|&place| self.place(place)));
            places.sort_unstable_by_key(|place| place.order());
            Group { places, ships: group.ships.clone(), ..*group }
        };
        evidence.with(self.marks(evidence), evidence.groups.iter().map(group).collect())
    }
}
