//! The stored form of every class: `Class._restore(TEXT)`, with the JSON `{"version": 2, "state": …}`.

use crate::values::invalid;
use pyo3::{PyTypeInfo, prelude::*};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// Version 1 lacks some fields, which have defaults.
const VERSION: u32 = 2;

pub type Reduced<'py> = PyResult<(Bound<'py, PyAny>, (String,))>;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    state: T,
}

pub fn reduce<'py, Class: PyTypeInfo>(py: Python<'py>, state: impl Serialize) -> Reduced<'py> {
    let text = serde_json::to_string(&Versioned { version: VERSION, state }).map_err(invalid)?;
    Ok((Class::type_object(py).getattr("_restore")?, (text,)))
}

pub fn restore<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    let damaged = |why| invalid(format!("the pickle is damaged: {why}"));
    match serde_json::from_str::<Versioned<IgnoredAny>>(text).map_err(damaged)?.version {
        1..=VERSION => Ok(serde_json::from_str::<Versioned<T>>(text).map_err(damaged)?.state),
        later => {
            Err(invalid(format!("the pickle has version {later}, and needs a newer battleship-rs")))
        }
    }
}
