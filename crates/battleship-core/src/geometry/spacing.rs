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
    /// The tiles of water that must lie between two ships.
    #[inline]
    pub const fn gap(self) -> u8 {
        match self {
            Self::MayTouch => 0,
            Self::NoTouch => 1,
        }
    }
}
