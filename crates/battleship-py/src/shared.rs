//! The state of an object that Python's threads may share.

use crate::waiting::{self, Interest, Length};
use pyo3::prelude::*;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A value that each call sees whole and changes at once.
///
/// The lock is held only with the GIL, and never while Python runs. So no thread, signal handler
/// or forked process ever waits for it.
#[derive(Debug)]
pub struct Shared<S>(Mutex<Arc<S>>);

impl<S: Clone + Send + Sync + 'static> Shared<S> {
    pub fn new(state: S) -> Self {
        Self(Mutex::new(state.into()))
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, Arc<S>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The value as it is now. Later changes leave the result alone.
    #[inline]
    pub fn get(&self) -> Arc<S> {
        self.lock().clone()
    }

    /// Changes the value in place. The `work` must be quick, and must not call Python.
    #[inline]
    pub fn edit<T>(&self, work: impl FnOnce(&mut S) -> T) -> T {
        work(Arc::make_mut(&mut self.lock()))
    }

    /// Changes a copy of the value without the GIL, and keeps it unless Ctrl-C came meanwhile. If
    /// another thread changed the value first, the `work` is done again on the new one.
    pub fn change<T: Send + 'static>(
        &self,
        py: Python<'_>,
        length: Length,
        work: impl FnOnce(&mut S, &Interest) -> T + Clone + Send + 'static,
    ) -> PyResult<T> {
        loop {
            let (before, work) = (self.get(), work.clone());
            let mut copy = S::clone(&before);
            let (result, after) =
                waiting::run(py, length, move |interest| (work(&mut copy, interest), copy))?;
            let mut kept = self.lock();
            if Arc::ptr_eq(&kept, &before) {
                *kept = after.into();
                return Ok(result);
            }
        }
    }
}

impl<S> Clone for Shared<S> {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}
