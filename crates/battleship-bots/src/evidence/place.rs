//! A place for a ship, in the form in which the solver needs it.

use battleship_core::{Orientation, Placement, Shape, Size, Spacing};

/// A placement that knows its tiles as indices.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub placement: Placement,
    /// The top left of the rectangle around it.
    pub start: u16,
    /// Those of the board.
    columns: u8,
}

impl Place {
    /// `placement` lies on the board.
    #[inline]
    pub fn new(size: Size, placement: Placement) -> Self {
        Self {
            placement,
            start: size.index(placement.start()).unwrap_or(0) as u16,
            columns: size.columns(),
        }
    }

    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = usize> + Clone {
        self.placement
            .shape()
            .offsets(self.columns)
            .map(move |offset| usize::from(self.start) + offset)
    }

    /// The tile that sinks the ship, if it has such a head.
    #[inline]
    pub fn head(self) -> Option<usize> {
        let head = self.placement.head()?;
        Some(usize::from(head.row()) * usize::from(self.columns) + usize::from(head.column()))
    }

    /// The tiles that must be hit for the ship to sink.
    #[inline]
    pub fn vital_tiles(self) -> impl Iterator<Item = usize> + Clone {
        let head = self.head();
        self.tiles().filter(move |&at| head.is_none_or(|head| head == at))
    }

    pub fn is_vertical(self) -> bool {
        self.placement.orientation() == Orientation::Vertical
    }

    /// The order in which a board lists its places.
    #[inline]
    pub fn order(self) -> (Shape, u16) {
        (self.placement.shape(), self.start)
    }

    /// Its tiles, and those that `spacing` closes to other ships.
    pub fn reach(self, size: Size, spacing: Spacing) -> impl Iterator<Item = usize> + Clone {
        self.placement.reach(size, spacing).filter_map(move |tile| size.index(tile))
    }
}
