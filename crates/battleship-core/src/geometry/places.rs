//! The places that an empty board has for a ship with given shapes.

use super::{Placement, Shape, Size, Tile};

impl Size {
    /// Every place on the empty board for a ship that can take these `shapes`, such as those of
    /// [`Ship::shapes`](crate::Ship::shapes). They come shape by shape, and then row by row.
    pub fn placements(self, shapes: &[Shape]) -> impl Iterator<Item = Placement> + Clone {
        shapes.iter().flat_map(move |&shape| {
            let (rows, columns) = self.starts(shape);
            let row =
                move |row| (0..columns).map(move |at| Placement::of(Tile::new(row, at), shape));
            (0..rows).flat_map(row)
        })
    }

    /// Those of [`Size::placements`] that cover `tile`.
    pub fn placements_through(
        self,
        tile: Tile,
        shapes: &[Shape],
    ) -> impl Iterator<Item = Placement> + Clone {
        let through = move |&shape: &Shape| {
            shape.tiles().filter_map(move |own| {
                let row = tile.row().checked_sub(own.row())?;
                Some(Placement::of(Tile::new(row, tile.column().checked_sub(own.column())?), shape))
            })
        };
        shapes.iter().flat_map(through).filter(move |place| self.contains(place.end()))
    }

    /// The rows and the columns in which `shape` can start.
    #[inline]
    pub(crate) fn starts(self, shape: Shape) -> (u8, u8) {
        let starts = |side: u8, needed: u8| (side + 1).saturating_sub(needed);
        (starts(self.rows(), shape.rows()), starts(self.columns(), shape.columns()))
    }

    #[inline]
    pub(crate) fn placement_count(self, shapes: &[Shape]) -> usize {
        let starts = shapes.iter().map(|&shape| self.starts(shape));
        starts.map(|(rows, columns)| usize::from(rows) * usize::from(columns)).sum()
    }

    /// The place that comes at `index` among [`Size::placements`].
    #[inline]
    pub(crate) fn placement(self, shapes: &[Shape], mut index: usize) -> Option<Placement> {
        for &shape in shapes {
            let (count, width) =
                (self.placement_count(&[shape]), usize::from(self.starts(shape).1));
            if index < count {
                return Some(Placement::of(
                    Tile::new((index / width) as u8, (index % width) as u8),
                    shape,
                ));
            }
            index -= count;
        }
        None
    }
}
