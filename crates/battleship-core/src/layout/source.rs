//! The [`LayoutSource`] port and its in-memory adapters.

use super::{Layout, LayoutParser};
use crate::{PortError, RandomSource, Rules};
use alloc::{boxed::Box, string::String};

/// The port that supplies layouts to [`Game::from_source`](crate::Game::from_source).
///
/// [`RandomLayouts`] draws them, [`TextLayout`] parses one, and a [`Layout`] supplies itself.
///
/// A classic game asks twice: for the first player's own ships, and then for the second's. A
/// source of one fixed layout would give both the same, so pass two to
/// [`Game::new`](crate::Game::new) instead.
///
/// ```
/// use battleship_core::{Game, Layout, LayoutSource, PortError, Rules};
///
/// /// Hands out the layouts that players sent in.
/// struct Inbox(Vec<String>);
///
/// impl LayoutSource for Inbox {
///     fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
///         let text = self.0.pop().ok_or_else(|| PortError::new("the inbox is empty"))?;
///         Layout::parse(&text, rules.fleet()).map_err(PortError::new)
///     }
/// }
///
/// let error = Game::from_source(&Rules::shared(), &mut Inbox(vec![])).unwrap_err();
/// assert_eq!(error.to_string(), "the inbox is empty");
/// ```
pub trait LayoutSource {
    /// A layout for one board of a game under `rules`. The game checks that it suits them.
    ///
    /// # Errors
    /// With the adapter's own error.
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError>;
}

impl<S: LayoutSource + ?Sized> LayoutSource for &mut S {
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
        (**self).layout(rules)
    }
}

impl<S: LayoutSource + ?Sized> LayoutSource for Box<S> {
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
        (**self).layout(rules)
    }
}

impl LayoutSource for Layout {
    fn layout(&mut self, _: &Rules) -> Result<Layout, PortError> {
        Ok(self.clone())
    }
}

/// A [`LayoutSource`] that draws each layout with [`Layout::random`].
#[derive(Clone, Debug)]
pub struct RandomLayouts<R>(R);

impl<R: RandomSource> RandomLayouts<R> {
    /// Draws from `random`.
    pub fn new(random: R) -> Self {
        Self(random)
    }
}

impl<R: RandomSource> LayoutSource for RandomLayouts<R> {
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
        Layout::random(rules, &mut self.0).map_err(PortError::new)
    }
}

/// A [`LayoutSource`] that parses text in the layout format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextLayout(String);

impl TextLayout {
    /// Keeps `text` until a game asks for its layout.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }
}

impl LayoutSource for TextLayout {
    fn layout(&mut self, rules: &Rules) -> Result<Layout, PortError> {
        LayoutParser::for_rules(rules)
            .default_size(rules.size())
            .parse(&self.0)
            .map_err(PortError::new)
    }
}
