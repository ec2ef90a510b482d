//! Whether any layout agrees with a view.

use super::{
    Tracker,
    census::Census,
    witness::{self, Witness},
};
use crate::evidence::Evidence;
use battleship_core::{FitError, Layout, SeededRandom, View};

/// Whether some layout gives all the answers in a view, on the board that its player fires at.
///
/// ```
/// use battleship_bots::Explained;
/// use battleship_core::{Outcome, Player, Rules, View};
///
/// let mut view = View::opening(&Rules::solo(), Player::First);
/// view.observe("A2".parse()?, Outcome::Miss)?;
/// view.observe("A1".parse()?, Outcome::Hit(None))?;
/// assert_eq!(Explained::of(&view), Explained::Yes);
/// view.observe("B1".parse()?, Outcome::Miss)?;
/// assert_eq!(Explained::of(&view), Explained::No);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explained {
    /// One does.
    Yes,
    /// It is proven that none does.
    No,
    /// None was found, and the board is too large or too tight to try them all. It never happens
    /// in a named rule set.
    NotKnown,
}

impl Explained {
    /// Looks for a layout, and counts them all only if that settles nothing.
    pub fn of(view: &View<'_>) -> Self {
        let evidence = Evidence::gather(view);
        match Self::by_looking(view, &evidence) {
            Self::NotKnown => {
                match Tracker::new().census(&evidence).or_else(|| Census::patiently(&evidence)) {
                    Some(census) if census.has_layouts() => Self::Yes,
                    Some(_) => Self::No,
                    None => Self::NotKnown,
                }
            }
            known => known,
        }
    }

    pub(super) fn by_looking(view: &View<'_>, evidence: &Evidence) -> Self {
        let mut random = SeededRandom::new(0);
        match witness::find(evidence, &mut random) {
            Witness::Found(_) => Self::Yes,
            Witness::Impossible => Self::No,
            // Packing does better on a tight board, but knows nothing of shots.
            Witness::GaveUp => match Layout::random(view.rules(), &mut random) {
                Err(FitError::CannotFit) => Self::No,
                Ok(_) if view.target().shots().next().is_none() => Self::Yes,
                _ => Self::NotKnown,
            },
        }
    }
}
