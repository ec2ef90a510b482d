//! The places that an empty board has for a ship.

use super::{Orientation, Placement, Size, Tile};

impl Size {
    /// Every place on the empty board for a ship of `length`, horizontal ones first.
    pub fn placements(self, length: u8) -> impl Iterator<Item = Placement> + Clone {
        (0..self.placement_count(length)).map(move |index| self.placement(length, index))
    }

    /// Every place on the empty board for a ship of `length` that covers `tile`, horizontal ones
    /// first, and in each direction from the one that starts on `tile`.
    pub fn placements_through(
        self,
        tile: Tile,
        length: u8,
    ) -> impl Iterator<Item = Placement> + Clone {
        let ways = [(Orientation::Horizontal, 0, 1), (Orientation::Vertical, 1, 0)];
        let ways = ways.into_iter().take(if length > 1 { 2 } else { 1 });
        ways.flat_map(move |(orientation, down, right)| {
            (0..length).filter_map(move |back| {
                let (row, column) = (
                    tile.row().checked_sub(back * down)?,
                    tile.column().checked_sub(back * right)?,
                );
                Some(Placement::new(Tile::new(row, column), orientation, length))
            })
        })
        .filter(move |place| self.contains(place.end()))
    }

    /// The horizontal and the vertical places. A ship of one tile has only the former.
    #[inline]
    pub(crate) fn placement_counts(self, length: u8) -> (usize, usize) {
        let starts = |side: u8| usize::from((side + 1).saturating_sub(length));
        let horizontal = usize::from(self.rows()) * starts(self.columns());
        let vertical = usize::from(self.columns()) * starts(self.rows());
        (if length > 0 { horizontal } else { 0 }, if length > 1 { vertical } else { 0 })
    }

    #[inline]
    pub(crate) fn placement_count(self, length: u8) -> usize {
        let (horizontal, vertical) = self.placement_counts(length);
        horizontal + vertical
    }

    /// The place numbered `index`, which is below [`Size::placement_count`].
    #[inline]
    pub(crate) fn placement(self, length: u8, index: usize) -> Placement {
        let (horizontal, _) = self.placement_counts(length);
        // The orientation is a coin toss when placing at random: a branch would be mispredicted.
        let (orientation, index, width) = core::hint::select_unpredictable(
            index < horizontal,
            (Orientation::Horizontal, index, (self.columns() + 1).wrapping_sub(length)),
            (Orientation::Vertical, index.wrapping_sub(horizontal), self.columns()),
        );
        let (index, width) = (index as u32, u32::from(width));
        Placement::new(Tile::new((index / width) as u8, (index % width) as u8), orientation, length)
    }
}
