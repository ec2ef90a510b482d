//! Random fleets, drawn as uniformly as the board allows.

use super::{Sampler, covers::Covers};
use crate::evidence::Evidence;
use alloc::sync::Arc;
use battleship_core::{Draft, FitError, Game, Layout, Player, RandomSource, Rules, View};

/// Draws random fleets, with all layouts equally likely on every board whose layouts can be counted.
/// The odds assume that, so all our front-ends place their random fleets with it.
///
/// On a board with room it gives what [`Layout::random`] gives. On a crowded one it counts the
/// layouts and picks one, which can take a few seconds. Where there are too many to count, it falls
/// back on the Markov chain of [`Layout::random`].
///
/// ```
/// use battleship_bots::UniformLayouts;
/// use battleship_core::{Layout, Rules, SeededRandom};
///
/// let rules = Rules::classic();
/// let layout = UniformLayouts::new(&rules).draw(&mut SeededRandom::new(7))?;
/// assert_eq!(layout, Layout::random(&rules, &mut SeededRandom::new(7))?);
/// # Ok::<(), battleship_core::FitError>(())
/// ```
#[derive(Clone, Debug)]
pub struct UniformLayouts {
    rules: Rules,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    /// Counts only if redrawing fails, and keeps nothing.
    Unprepared,
    /// The board has so much room that redrawing is quick.
    Redrawing,
    Counted(Arc<Sampler>),
    /// The board is crowded, and has too many layouts to count.
    Uncounted,
}

impl UniformLayouts {
    /// For a few layouts under `rules`. This call does no work.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), method: Method::Unprepared }
    }

    /// For many layouts under `rules`. On a crowded board, as in the Russian and German games, this
    /// call counts the layouts and keeps tens of megabytes, which its clones share. A draw then takes
    /// microseconds, but a seed gives another layout than it does with [`UniformLayouts::new`].
    pub fn prepared(rules: &Rules) -> Self {
        let evidence = Evidence::gather(&View::opening(rules, Player::First));
        let method = match Covers::new(&evidence) {
            Some(_) => Method::Redrawing,
            None => Self::counted(rules, evidence),
        };
        Self { rules: rules.clone(), method }
    }

    fn counted(rules: &Rules, evidence: Evidence) -> Method {
        match Sampler::of(rules, evidence) {
            sampler if sampler.is_uniform() => Method::Counted(sampler.into()),
            _ => Method::Uncounted,
        }
    }

    /// Whether a draw is sure to take only microseconds.
    pub fn is_quick(&self) -> bool {
        match &self.method {
            Method::Redrawing => true,
            Method::Counted(sampler) => sampler.is_quick(),
            Method::Unprepared | Method::Uncounted => false,
        }
    }

    /// One layout.
    ///
    /// # Errors
    /// If the fleet cannot fit, or no room was found for it.
    pub fn draw(&self, random: &mut (impl RandomSource + ?Sized)) -> Result<Layout, FitError> {
        match &self.method {
            Method::Redrawing | Method::Uncounted => Layout::random(&self.rules, random),
            Method::Counted(sampler) => sampler.draw(random).ok_or(FitError::CannotFit),
            Method::Unprepared => self.complete(&Draft::new(&self.rules), random),
        }
    }

    /// A new game, with a layout for each of its boards.
    ///
    /// # Errors
    /// As for [`UniformLayouts::draw`].
    pub fn game(&self, random: &mut (impl RandomSource + ?Sized)) -> Result<Game, FitError> {
        if let Method::Redrawing = self.method {
            return Game::random(&self.rules, random);
        }
        let first = self.draw(random)?;
        let second = (self.rules.mode().boards() > 1).then(|| self.draw(random)).transpose()?;
        Game::new(&self.rules, [first].into_iter().chain(second)).map_err(|_| FitError::CannotFit)
    }

    /// A layout that keeps the placed ships of `draft`, with the others at random around them.
    ///
    /// # Errors
    /// As for [`UniformLayouts::draw`].
    pub fn complete(
        &self,
        draft: &Draft,
        random: &mut (impl RandomSource + ?Sized),
    ) -> Result<Layout, FitError> {
        let mut filled = draft.clone();
        match filled.fill_uniformly(random) {
            Err(FitError::GaveUp) => match Self::counted(&self.rules, self.evidence(draft)) {
                Method::Counted(sampler) => return sampler.draw(random).ok_or(FitError::CannotFit),
                _ => filled.fill(random)?,
            },
            result => result?,
        }
        filled.finish().map_err(|_| FitError::CannotFit)
    }

    /// The empty board, but for the placed ships of `draft`.
    fn evidence(&self, draft: &Draft) -> Evidence {
        let mut evidence = Evidence::gather(&View::opening(&self.rules, Player::First));
        for ship in self.rules.fleet().ships() {
            if let Some(placement) = draft.placement(ship.id()) {
                evidence.suppose(ship.id(), placement);
            }
        }
        evidence
    }
}
