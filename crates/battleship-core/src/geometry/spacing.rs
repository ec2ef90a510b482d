/// How close to each other ships may lie. They never overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Spacing {
    /// Ships may touch.
    #[default]
    MayTouch,
    /// Ships may not touch, even at a corner.
    NoTouch,
}

impl Spacing {
    /// Whether two tiles that lie this many rows and columns apart cannot be of different ships.
    /// This is the one definition of the neighbourhood of a ship.
    ///
    /// ```
    /// use battleship_core::Spacing;
    ///
    /// assert!(Spacing::NoTouch.is_too_close(1, 1) && !Spacing::MayTouch.is_too_close(0, 1));
    /// ```
    #[inline]
    pub const fn is_too_close(self, rows: u8, columns: u8) -> bool {
        match self {
            Self::MayTouch => rows | columns == 0,
            Self::NoTouch => rows | columns <= 1,
        }
    }

    /// The tiles of water that must lie between two ships.
    #[inline]
    pub const fn gap(self) -> u8 {
        self.is_too_close(1, 1) as u8
    }
}
