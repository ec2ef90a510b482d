//! How a ship is given: by its length, or by a drawing.

use crate::{Orientation, Shape, ShapeError, geometry::number};
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

/// The form of one ship of a [`Fleet`](crate::Fleet). It parses from a length such as `4`, or from a
/// [`Shape`] such as `xxx/.x.` or `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hull {
    /// So many tiles in a row or a column.
    Straight(u8),
    /// So many tiles in any shape, joined at their edges. [`Fleet::bent`](crate::Fleet::bent) makes these.
    Bent(u8),
    /// This shape, turned and mirrored in any way.
    Drawn(Shape),
}

impl Hull {
    /// The most tiles of a bent ship, which can then lie in 216 shapes.
    pub const MAX_BENT: u8 = 6;

    /// The number of its tiles.
    #[inline]
    pub const fn length(self) -> u8 {
        match self {
            Self::Straight(length) | Self::Bent(length) => length,
            Self::Drawn(shape) => shape.length(),
        }
    }

    /// Each way in which it can lie, in sorted order.
    pub(crate) fn shapes(self) -> Vec<Shape> {
        match self {
            Self::Straight(length) => {
                let ways = [Orientation::Horizontal, Orientation::Vertical].into_iter();
                ways.take(length.into()).map(|way| Shape::line(length, way)).collect()
            }
            Self::Bent(length) => Shape::all_of_length(length),
            Self::Drawn(shape) => shape.images(),
        }
    }
}

/// A length, whether the ship may bend or not, or else a drawing.
impl fmt::Display for Hull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Straight(length) | Self::Bent(length) => length.fmt(f),
            Self::Drawn(shape) => shape.fmt(f),
        }
    }
}

impl FromStr for Hull {
    type Err = ShapeError;

    /// A length above 255 reads as 255, which no fleet takes.
    fn from_str(text: &str) -> Result<Self, ShapeError> {
        match number(text) {
            Some(length) => Ok(Self::Straight(length.try_into().unwrap_or(u8::MAX))),
            None => text.parse().map(Self::Drawn),
        }
    }
}
