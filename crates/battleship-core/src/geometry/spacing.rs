/// How close to each other ships may lie. They never overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Spacing {
    /// Ships may touch.
    #[default]
    MayTouch,
    /// Ships may not touch, even at a corner.
    NoTouch,
    /// Ships may meet at a corner, but not along a side.
    Corners,
}

impl Spacing {
    /// Whether two different ships may not have tiles that are this many rows and columns apart.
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
            Self::Corners => rows.saturating_add(columns) <= 1,
        }
    }

    /// The tiles of water that must lie between two ships, all the way round.
    ///
    /// That is 0 for [`Spacing::Corners`], whose neighbourhood is no rectangle. Ask
    /// [`Spacing::is_too_close`] or [`Placement::reach`](crate::Placement::reach) instead.
    #[inline]
    pub const fn gap(self) -> u8 {
        self.is_too_close(1, 1) as u8
    }
}
