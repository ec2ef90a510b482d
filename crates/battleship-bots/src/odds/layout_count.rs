//! Numbers of layouts, which can be far beyond any machine number.

use core::fmt;

/// A number of layouts, exact or estimated. `Display` shows `30,093,975,536` or `about 2.7e21`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutCount(Kind);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Exact(u128),
    About(Large),
    Unknown,
}

impl LayoutCount {
    pub(super) const UNKNOWN: Self = Self(Kind::Unknown);

    pub(super) fn exactly(layouts: u128) -> Self {
        Self(Kind::Exact(layouts))
    }

    pub(super) fn about(layouts: Large) -> Self {
        Self(Kind::About(layouts))
    }

    /// `layouts` is positive.
    pub(super) fn roughly(layouts: f64) -> Self {
        if layouts.is_finite() { Self::about(Large::ONE.times(layouts)) } else { Self::UNKNOWN }
    }

    /// The number, if it is exact.
    pub fn exact(self) -> Option<u128> {
        match self.0 {
            Kind::Exact(layouts) => Some(layouts),
            _ => None,
        }
    }

    /// The number, exact or estimated. `None` if it is too large for an `f64`, or if the board is
    /// so tight that sampling found no layout to estimate it from.
    pub fn approximate(self) -> Option<f64> {
        match self.0 {
            Kind::Exact(layouts) => Some(layouts as f64),
            Kind::About(layouts) => Some(layouts.over(Large::ONE)).filter(|it| it.is_finite()),
            Kind::Unknown => None,
        }
    }
}

impl fmt::Display for LayoutCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Exact(layouts @ ..1000) => write!(f, "{layouts}"),
            Kind::Exact(layouts) => {
                write!(f, "{},{:03}", Self::exactly(layouts / 1000), layouts % 1000)
            }
            Kind::About(Large { digits, power }) => write!(f, "about {digits:.1}e{power}"),
            Kind::Unknown => f.write_str("an unknown number of"),
        }
    }
}

/// A positive number: `digits`, from 1 up to 10, times ten to the `power`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Large {
    digits: f64,
    power: i32,
}

impl Large {
    pub const ONE: Self = Self { digits: 1.0, power: 0 };

    /// `factor` is positive and finite.
    pub fn times(mut self, factor: f64) -> Self {
        self.digits *= factor;
        while self.digits >= 10.0 {
            self = Self { digits: self.digits / 10.0, power: self.power + 1 };
        }
        while self.digits < 1.0 {
            self = Self { digits: self.digits * 10.0, power: self.power - 1 };
        }
        self
    }

    pub fn over(self, other: Self) -> f64 {
        let powers = self.power - other.power;
        let step = if powers > 0 { 10.0 } else { 0.1 };
        (0..powers.abs().min(400)).fold(self.digits / other.digits, |ratio, _| ratio * step)
    }
}
