//! Reading an object field by field, so that each fault names its field.

use super::rejection::Rejection;
use alloc::{
    format,
    string::{String, ToString},
};
use battleship_core::{PlayerName, printable};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The fields of a JSON object that have not been read yet, for requests of a front-end's own.
///
/// ```
/// let mut fields = battleship_app::json::Fields::parse(br#"{"name": "Bo", "age": 7}"#)?;
/// assert_eq!(fields.name("name")?, Some("Bo".parse()?));
/// assert_eq!(fields.finish().unwrap_err().to_string(), "there is no field `age`");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Fields(pub(super) Map<String, Value>);

impl Fields {
    /// Reads the object in `body`.
    ///
    /// # Errors
    /// If there is none.
    pub fn parse(body: &[u8]) -> Result<Self, Rejection> {
        let no_object =
            |error| Rejection::invalid(format!("the body is no JSON object: {}", short(error)));
        serde_json::from_slice(body).map(Self).map_err(no_object)
    }

    /// Reads a query string. A value is a text, unless it is a number, `true` or `false`.
    pub(super) fn of_query(query: &str) -> Self {
        let value = |text: &str| match serde_json::from_str(text) {
            Ok(value @ (Value::Number(_) | Value::Bool(_))) => value,
            _ => text.into(),
        };
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(pairs.map(|(key, text)| (key.into(), value(&text))).collect())
    }

    /// Takes one field out. One that is `null` counts as missing.
    ///
    /// # Errors
    /// If it is no `T`.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Rejection> {
        serde_json::from_value(self.0.remove(key).into()).map_err(|error| wrong(key, short(error)))
    }

    /// Takes a name out. A blank one counts as missing.
    ///
    /// # Errors
    /// If it is no name.
    pub fn name(&mut self, key: &str) -> Result<Option<PlayerName>, Rejection> {
        let text = self.take::<String>(key)?.filter(|text| !text.trim().is_empty());
        text.map(|text| text.parse()).transpose().map_err(|error| wrong(key, error))
    }

    /// Ends the reading.
    ///
    /// # Errors
    /// If a field is left.
    pub fn finish(self) -> Result<(), Rejection> {
        match self.0.keys().next() {
            Some(key) => Err(Rejection::invalid(format!("there is no field `{}`", short(key)))),
            None => Ok(()),
        }
    }
}

pub(super) fn wrong(key: &str, why: impl ToString) -> Rejection {
    Rejection::invalid(format!("wrong `{key}`: {}", why.to_string()))
}

/// serde quotes what it did not expect, which may be long and hold anything.
pub(super) fn short(text: impl ToString) -> String {
    printable(&text.to_string()).chars().take(200).collect()
}
