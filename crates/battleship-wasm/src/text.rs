//! JSON on its way in and out.

use battleship_app::json::{Form, Limits, Rejection, RejectionKind};
use battleship_bots::Tracker;
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;

/// The error is JSON too.
pub type Answer<T = String> = Result<T, String>;

thread_local! {
    /// Hints, odds and the assistant's page all count with this one.
    pub static TRACKER: RefCell<Tracker> = RefCell::default();
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn read<T: DeserializeOwned>(text: &str, what: &str) -> Answer<T> {
    serde_json::from_str(text).map_err(|why| invalid(format!("this is no {what}: {why}")))
}

pub fn invalid(why: impl ToString) -> String {
    refused(Rejection::new(RejectionKind::Invalid, why))
}

pub fn refused(rejection: impl Into<Rejection>) -> String {
    write(&rejection.into())
}

/// The page has no room for more, and a program is not held to that.
pub fn limits(is_for_the_page: bool) -> Limits {
    if is_for_the_page { Limits::PAGE } else { Limits::NONE }
}

pub fn form(text: &str, is_for_the_page: bool) -> Answer<Form> {
    Form::parse(text.as_bytes(), limits(is_for_the_page)).map_err(refused)
}
