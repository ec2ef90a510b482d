//! Error types that several modules share.

use crate::printable::excerpt;
use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{error::Error, fmt};

/// Everything that one validation found wrong. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults<F>(Vec<F>);

impl<F> Faults<F> {
    pub(crate) fn none_in(faults: Vec<F>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }

    /// The faults, in the order in which they were found.
    pub fn faults(&self) -> &[F] {
        &self.0
    }
}

impl<F: fmt::Display> fmt::Display for Faults<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "; " })?;
        }
        Ok(())
    }
}

impl<F: Error> Error for Faults<F> {}

/// A text is not a value of a small type, such as a [`Mode`](crate::Mode) or a
/// [`Date`](crate::Date). The message quotes it and tells what is expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not {expected}")]
pub struct ValueError {
    text: String,
    expected: &'static str,
}

impl ValueError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: excerpt(text), expected }
    }
}

/// The one of `values` that prints as `text`, whatever the letter case.
pub(crate) fn named<T: fmt::Display>(
    values: impl IntoIterator<Item = T>,
    text: &str,
    expected: &'static str,
) -> Result<T, ValueError> {
    let is_named = |value: &T| value.to_string().eq_ignore_ascii_case(text);
    values.into_iter().find(is_named).ok_or_else(|| ValueError::new(text, expected))
}

/// The failure of a port. It wraps the adapter's own error and reads the same.
///
/// ```
/// use battleship_core::{FitError, PortError};
///
/// let error = PortError::new(FitError::GaveUp);
/// assert_eq!(error.downcast_ref(), Some(&FitError::GaveUp));
/// assert_eq!(PortError::new("the database is down").to_string(), "the database is down");
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct PortError(Box<dyn Error + Send + Sync>);

impl PortError {
    /// Wraps any error or message.
    pub fn new(error: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self(error.into())
    }

    /// The adapter's own error, if it is an `E`.
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        self.0.downcast_ref()
    }
}
