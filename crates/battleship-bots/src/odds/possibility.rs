//! Whether any layout agrees with a view.

use super::{
    Tracker,
    witness::{self, Witness},
};
use crate::evidence::{Evidence, Mark};
use battleship_core::{FitError, Layout, Rules, SeededRandom, View};

/// Whether some layout gives all the answers in a view, on the board that its player fires at.
/// Finding out is much quicker than counting the layouts.
///
/// ```
/// use battleship_bots::Possibility;
/// use battleship_core::{Outcome, Player, Rules, View};
///
/// let mut view = View::opening(&Rules::solo(), Player::First);
/// view.observe("A2".parse()?, Outcome::Miss)?;
/// view.observe("A1".parse()?, Outcome::Hit(None))?;
/// assert_eq!(Possibility::of(&view), Possibility::Possible);
/// view.observe("B1".parse()?, Outcome::Miss)?;
/// assert_eq!(Possibility::of(&view), Possibility::Impossible);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Possibility {
    /// One does.
    Possible,
    /// It is proven that none does.
    Impossible,
    /// None was found, and the board is too large or too tight to try them all. It never happens
    /// in a named rule set.
    Unknown,
}

impl Possibility {
    /// Looks for a layout, and counts them all only if that settles nothing.
    pub fn of(view: &View<'_>) -> Self {
        Self::of_evidence(view.rules(), &Evidence::gather(view))
    }

    pub(crate) fn of_evidence(rules: &Rules, evidence: &Evidence) -> Self {
        match Self::by_looking(rules, evidence) {
            Self::Unknown => match Tracker::new().exact(evidence) {
                Some(odds) if odds.has_layouts() => Self::Possible,
                Some(_) => Self::Impossible,
                None => Self::Unknown,
            },
            known => known,
        }
    }

    pub(crate) fn by_searching(evidence: &Evidence) -> Self {
        match witness::find(evidence, &mut SeededRandom::new(0)) {
            Witness::Found(_) => Self::Possible,
            Witness::Impossible => Self::Impossible,
            Witness::GaveUp => Self::Unknown,
        }
    }

    pub(super) fn by_looking(rules: &Rules, evidence: &Evidence) -> Self {
        match Self::by_searching(evidence) {
            // Packing does better on a tight board, but knows nothing of shots.
            Self::Unknown => match Layout::random(rules, &mut SeededRandom::new(0)) {
                Err(FitError::CannotFit) => Self::Impossible,
                Ok(_) if evidence.marks.iter().all(|&mark| mark == Mark::Open) => Self::Possible,
                _ => Self::Unknown,
            },
            known => known,
        }
    }
}
