//! Whether layouts suit a game's rules.

use super::Refusal;
use crate::{Faults, Fleet, Layout, LayoutFault, Mode, PortError, Rules, Size, Spacing};

impl Layout {
    /// Asks whether a game under `rules` would take this layout.
    ///
    /// ```
    /// use battleship_core::{Layout, Rules, SeededRandom};
    ///
    /// let layout = Layout::random(&Rules::shared(), &mut SeededRandom::new(7))?;
    /// let error = layout.check(&Rules::classic()).unwrap_err();
    /// assert_eq!(error.to_string(), "the layout is 8x8, but this game needs 10x10");
    /// # Ok::<(), battleship_core::FitError>(())
    /// ```
    ///
    /// # Errors
    /// If its size, fleet or spacing does not suit them, or a ship lies on an island.
    pub fn check(&self, rules: &Rules) -> Result<(), GameError> {
        if self.size() != rules.size() {
            return Err(GameError::WrongSize { found: self.size(), needed: rules.size() });
        }
        if self.fleet() != rules.fleet() {
            let (found, needed) = (self.fleet().clone(), rules.fleet().clone());
            return Err(GameError::WrongFleet { found, needed });
        }
        if rules.spacing() != Spacing::MayTouch || !rules.islands().is_empty() {
            Layout::new(rules, self.placements().iter().copied())?;
        }
        Ok(())
    }
}

/// Why a game could not be set up or replayed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A game of this mode needs another number of layouts.
    #[error("a {} game needs exactly {}", .0, if .0.boards() == 1 { "one layout" } else { "two layouts" })]
    LayoutCount(Mode),
    /// A layout is for a board of another size.
    #[error("the layout is {found}, but this game needs {needed}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the layout.
        found: Size,
        /// The size in the rules.
        needed: Size,
    },
    /// A layout holds other ships than the rules' fleet.
    #[error("the layout holds {found}, but this game needs {needed}")]
    #[non_exhaustive]
    WrongFleet {
        /// The fleet of the layout.
        found: Fleet,
        /// The fleet in the rules.
        needed: Fleet,
    },
    /// A layout breaks the rules' spacing.
    #[error(transparent)]
    Layout(#[from] Faults<LayoutFault>),
    /// The [`LayoutSource`](crate::LayoutSource) failed.
    #[error(transparent)]
    Source(#[from] PortError),
    /// A shot of the record was refused.
    #[error("shot {number}: {refusal}")]
    #[non_exhaustive]
    Shot {
        /// Which shot, counted from 1.
        number: usize,
        /// Why.
        refusal: Refusal,
    },
    /// A view was given a layout of its own, in a mode in which players have none.
    #[error("only a classic game gives a player a layout")]
    NoOwnLayout,
    /// A layout would have answered a shot otherwise.
    #[error("shot {number} was not answered as this layout would answer it")]
    #[non_exhaustive]
    Contradicted {
        /// Which shot, counted from 1.
        number: usize,
    },
}
