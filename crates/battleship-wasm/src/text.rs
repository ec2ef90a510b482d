//! JSON on its way in and out.

use battleship_app::{
    Answer, Report, ShipQuery,
    json::{Fields, Form, Limits, Rejection, RejectionKind},
};
use battleship_bots::Tracker;
use battleship_core::{Letters, Rules, Tile};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cell::RefCell;

/// The error is JSON too.
pub type JsonResult<T = String> = Result<T, String>;

thread_local! {
    /// Hints, odds and the assistant's page all count with this one.
    pub static TRACKER: RefCell<Tracker> = RefCell::default();
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn read<T: DeserializeOwned>(text: &str, what: &str) -> Result<T, Rejection> {
    serde_json::from_str(text).map_err(|why| wrong(format!("this is not a {what}: {why}")))
}

pub fn wrong(why: impl ToString) -> Rejection {
    Rejection::new(RejectionKind::Invalid, why)
}

pub fn invalid(why: impl ToString) -> String {
    refused(wrong(why))
}

pub fn refused(rejection: impl Into<Rejection>) -> String {
    write(&rejection.into())
}

pub fn form(text: &str) -> JsonResult<Form> {
    Form::parse(text.as_bytes(), Limits::NONE).map_err(refused)
}

/// The named arguments of a call, which come as one object.
pub struct Arguments<'a> {
    fields: Fields,
    rules: &'a Rules,
    letters: Letters,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = r#"expected [row, column] from 0, or text such as "B7""#)]
enum TileArgument {
    Pair(Tile),
    Text(String),
}

impl<'a> Arguments<'a> {
    pub fn parse(text: &str, rules: &'a Rules, letters: Letters) -> JsonResult<Self> {
        Ok(Self { fields: Fields::parse(text.as_bytes()).map_err(refused)?, rules, letters })
    }

    pub fn needed<T: DeserializeOwned>(&mut self, key: &str) -> JsonResult<T> {
        self.fields
            .take(key)
            .map_err(refused)?
            .ok_or_else(|| invalid(format!("the {key} is missing")))
    }

    pub fn tile(&mut self) -> JsonResult<Tile> {
        let size = self.rules.size();
        match self.needed("tile")? {
            TileArgument::Pair(tile) if size.contains(tile) => Ok(tile),
            TileArgument::Pair(tile) => Err(invalid(format!(
                "[{}, {}] is outside the {size} board",
                tile.row(),
                tile.column()
            ))),
            TileArgument::Text(text) => self.letters.tile(&text, size).map_err(invalid),
        }
    }

    pub fn report(&mut self) -> JsonResult<Report> {
        let report = Report::new(self.tile()?, self.needed::<Answer>("outcome")?);
        match self.fields.take::<ShipQuery>("ship").map_err(refused)? {
            Some(ship) => Ok(report.about(ship.find(self.rules.fleet()).map_err(refused)?)),
            None => Ok(report),
        }
    }
}
